/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-P37OXPQY.js";import{na as o,oa as r,pa as m}from"./chunk-IOV5S6CE.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-Q3BCSJFY.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-RMLWHV7D.js";import"./chunk-5H6C2INC.js";import"./chunk-X3OMV3MF.js";import"./chunk-PI7NXBSV.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{r as analyseMerge,o as outlineMerge,m as readMerge};
