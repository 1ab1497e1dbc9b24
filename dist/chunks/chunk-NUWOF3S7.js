/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-NTXH6NMV.js";import"./chunk-MMK6LOVU.js";import"./chunk-4JW5NMDP.js";import"./chunk-AKKBVMG7.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-VWMOVVC6.js";import"./chunk-WUSROUP2.js";import"./chunk-E22KQFEJ.js";import"./chunk-FGZXQQRN.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
