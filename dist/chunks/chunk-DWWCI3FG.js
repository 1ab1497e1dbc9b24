/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-GM7GYPRI.js";import"./chunk-RK3YMLJP.js";import"./chunk-V6DLA764.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-OUXXWZKY.js";import"./chunk-GTVTKIAX.js";import"./chunk-NR6Z4BCI.js";import"./chunk-RO7LDDTG.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
