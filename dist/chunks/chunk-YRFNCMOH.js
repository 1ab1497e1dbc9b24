/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-JXOCIEZB.js";import{ma as o}from"./chunk-GEJEPBQF.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-GWVSLMKY.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-BDSX3M3T.js";import"./chunk-QJZH3UJV.js";import"./chunk-RJWB7L5U.js";import"./chunk-UXM4NTPK.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as analyseChange};
