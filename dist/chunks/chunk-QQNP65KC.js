/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{w as o}from"./chunk-L44YZ3FH.js";import"./chunk-5TZNIGD6.js";import"./chunk-JE6XYVQU.js";import"./chunk-ETINGHXM.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-S4DPFXIS.js";import"./chunk-244M5LMZ.js";import"./chunk-RAQD3O4X.js";import"./chunk-ODUBYHDF.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as compareTests};
