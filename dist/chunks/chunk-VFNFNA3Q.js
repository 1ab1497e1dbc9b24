/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-JUQTMXGH.js";import"./chunk-RK3YMLJP.js";import"./chunk-TVBPSX5I.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-WREZOFDW.js";import"./chunk-GXI3IYSK.js";import"./chunk-SMYZQQUF.js";import"./chunk-FLPE3SHS.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
