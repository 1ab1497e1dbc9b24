/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-DRV34KO6.js";import"./chunk-RK3YMLJP.js";import"./chunk-YUOEMODM.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-Y3OBWRC4.js";import"./chunk-A6LLFYSL.js";import"./chunk-EALLBH7P.js";import"./chunk-PVM6QQCO.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
