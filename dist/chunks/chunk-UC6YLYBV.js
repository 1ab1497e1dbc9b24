/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o,b as r}from"./chunk-MDCWXLZ5.js";import"./chunk-F77747YG.js";import"./chunk-4XGHZKVF.js";import"./chunk-UZSOIB7J.js";import"./chunk-LE26EG6C.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QK45IAUP.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-FJZXAABA.js";import"./chunk-4IBATJVT.js";import"./chunk-GOU73AFB.js";import"./chunk-WU7MDH5G.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as buildsFor,r as packageBuiltBy};
