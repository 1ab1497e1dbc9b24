/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-ATZKXOOK.js";import"./chunk-RK3YMLJP.js";import"./chunk-B2IWEFUC.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-TEOQKOIK.js";import"./chunk-ZEUROHPL.js";import"./chunk-LBV7RDEM.js";import"./chunk-A4YJNOO6.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
