/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-NJ4N2USG.js";import{na as o,oa as r,pa as m}from"./chunk-L5ZWPOOP.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-2YB5ERUA.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-BVK6QFM7.js";import"./chunk-7TXPIWLG.js";import"./chunk-FBFOIMD5.js";import"./chunk-JPSYG73N.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{r as analyseMerge,o as outlineMerge,m as readMerge};
