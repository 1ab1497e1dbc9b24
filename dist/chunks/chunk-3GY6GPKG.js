/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-NPNAVR74.js";import{ma as o}from"./chunk-4B5PF56C.js";import"./chunk-JE6XYVQU.js";import"./chunk-5J6NKNU3.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-MEIQY33O.js";import"./chunk-LPMDUZTV.js";import"./chunk-TBQQP5LU.js";import"./chunk-MKTMHIDC.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as analyseChange};
