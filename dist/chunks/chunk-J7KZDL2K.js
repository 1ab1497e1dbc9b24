/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-ILMOAJTE.js";import"./chunk-RK3YMLJP.js";import"./chunk-RNB4AQYG.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-37JDQ552.js";import"./chunk-AQFE6PXT.js";import"./chunk-NFARHECC.js";import"./chunk-PX5XECOS.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
