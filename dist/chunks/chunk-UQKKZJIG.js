/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-QPT46BIV.js";import"./chunk-F253GAW2.js";import"./chunk-VS45QFCG.js";import"./chunk-62NGZMUG.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-RMLWHV7D.js";import"./chunk-5H6C2INC.js";import"./chunk-X3OMV3MF.js";import"./chunk-PI7NXBSV.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
