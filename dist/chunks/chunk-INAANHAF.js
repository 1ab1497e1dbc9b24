/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-ECSGVHEZ.js";import"./chunk-RK3YMLJP.js";import"./chunk-EQCER6MV.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-S4DPFXIS.js";import"./chunk-244M5LMZ.js";import"./chunk-RAQD3O4X.js";import"./chunk-ODUBYHDF.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
