/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-JWJDY52V.js";import"./chunk-RK3YMLJP.js";import"./chunk-3SMPEFXV.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-4GIQEWTP.js";import"./chunk-ML4SNKGA.js";import"./chunk-HHNSUKCV.js";import"./chunk-2CYHTG7A.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
