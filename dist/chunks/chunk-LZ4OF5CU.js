/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-LXDSF2WA.js";import"./chunk-ELPYEJDI.js";import"./chunk-K5A63CNH.js";import"./chunk-6RBEAIOL.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-M7CRSU6D.js";import"./chunk-R2UFUBBN.js";import"./chunk-OCYYMEDO.js";import"./chunk-NIBJO2FG.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
