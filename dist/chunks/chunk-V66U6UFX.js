/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-OELJOWCI.js";import"./chunk-E4QZ4MIB.js";import"./chunk-5QYK2SO2.js";import"./chunk-PSGHO62B.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-FJZXAABA.js";import"./chunk-4IBATJVT.js";import"./chunk-GOU73AFB.js";import"./chunk-WU7MDH5G.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
