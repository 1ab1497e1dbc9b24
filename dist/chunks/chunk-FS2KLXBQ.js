/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{r as o,s as r,t as m,u as p,v as t}from"./chunk-LHCGH3JP.js";import"./chunk-WHLSLQIO.js";import"./chunk-JE6XYVQU.js";import"./chunk-UE6AAX4N.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-ATUCNCGF.js";import"./chunk-GLN67SU2.js";import"./chunk-FKW24Z3K.js";import"./chunk-42JEFRAB.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{t as keepsItsTests,o as mayHoldTests,m as splitInlineTests,p as splitWithDocTests,r as testItemsOf};
