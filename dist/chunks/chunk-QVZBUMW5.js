/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-OPJYB4AH.js";import"./chunk-RK3YMLJP.js";import"./chunk-K2Z7E7UY.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-GHXCOCDD.js";import"./chunk-P7ANOELH.js";import"./chunk-F5SIKSYO.js";import"./chunk-NGUAJJS5.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
