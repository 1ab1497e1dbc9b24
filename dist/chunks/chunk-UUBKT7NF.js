/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-AWRZL6DR.js";import"./chunk-RK3YMLJP.js";import"./chunk-GCUBYAJI.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-ZGAUVBPO.js";import"./chunk-4OF4XUQ4.js";import"./chunk-EW2TSKPC.js";import"./chunk-KVNNJYP2.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
