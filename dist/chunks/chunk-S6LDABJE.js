/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-UZUGATYX.js";import"./chunk-RK3YMLJP.js";import"./chunk-FWHCT66A.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-ATUCNCGF.js";import"./chunk-GLN67SU2.js";import"./chunk-FKW24Z3K.js";import"./chunk-42JEFRAB.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
