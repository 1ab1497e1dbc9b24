/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-7DN7PZAA.js";import"./chunk-RP37JGSF.js";import"./chunk-TOC4V5YS.js";import"./chunk-JVBLOT5F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-ATUCNCGF.js";import"./chunk-GLN67SU2.js";import"./chunk-FKW24Z3K.js";import"./chunk-42JEFRAB.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
