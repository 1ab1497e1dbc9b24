/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Ya as o}from"./chunk-5CCFQZZS.js";import"./chunk-U46I3T3Z.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-B66IQSP2.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-4GIQEWTP.js";import"./chunk-ML4SNKGA.js";import"./chunk-HHNSUKCV.js";import"./chunk-2CYHTG7A.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as observe};
