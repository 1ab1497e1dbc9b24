/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-ZGAUVBPO.js";import"./chunk-4OF4XUQ4.js";import"./chunk-EW2TSKPC.js";import"./chunk-KVNNJYP2.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
