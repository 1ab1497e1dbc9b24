/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-A5S4EIWP.js";import"./chunk-EQQ4T6YV.js";import"./chunk-W2QKUMPY.js";import"./chunk-AO2FYE45.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-XVTSNMBD.js";import"./chunk-TFAYIXOF.js";import"./chunk-P226G4ZF.js";import"./chunk-YAC7KYJK.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
