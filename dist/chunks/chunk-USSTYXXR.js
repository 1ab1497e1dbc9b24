/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-LPP7OHSQ.js";import"./chunk-MO26DWKX.js";import"./chunk-QKBD7UEP.js";import"./chunk-633BSRX2.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-BVK6QFM7.js";import"./chunk-7TXPIWLG.js";import"./chunk-FBFOIMD5.js";import"./chunk-JPSYG73N.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
