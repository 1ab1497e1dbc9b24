/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-IEVTU6LE.js";import"./chunk-4DZAB2MO.js";import"./chunk-TTBDAE2B.js";import"./chunk-ETBWPEZP.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-S4DPFXIS.js";import"./chunk-244M5LMZ.js";import"./chunk-RAQD3O4X.js";import"./chunk-ODUBYHDF.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
