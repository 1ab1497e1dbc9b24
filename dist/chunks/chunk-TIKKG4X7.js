/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-BL5NZ5WK.js";import"./chunk-RK3YMLJP.js";import"./chunk-BWHO4ITJ.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-BOY6SQCH.js";import"./chunk-NCRNPJCN.js";import"./chunk-2V4HC6BP.js";import"./chunk-WHUFM6YY.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
