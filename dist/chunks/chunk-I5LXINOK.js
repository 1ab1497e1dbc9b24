/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-DQUJJLIP.js";import"./chunk-RK3YMLJP.js";import"./chunk-BYBMZDOB.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-MEIQY33O.js";import"./chunk-LPMDUZTV.js";import"./chunk-TBQQP5LU.js";import"./chunk-MKTMHIDC.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
