/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-6BCENTPG.js";import"./chunk-RK3YMLJP.js";import"./chunk-YNNN3G4T.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-M7CRSU6D.js";import"./chunk-R2UFUBBN.js";import"./chunk-OCYYMEDO.js";import"./chunk-NIBJO2FG.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
