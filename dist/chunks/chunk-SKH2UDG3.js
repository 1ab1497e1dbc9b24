/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{q as o}from"./chunk-VOLOVAOM.js";import"./chunk-HH4PHR42.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-F7C2DMZC.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-ZKJMOPXP.js";import"./chunk-3MGDS54H.js";import"./chunk-6QMKE5JJ.js";import"./chunk-5CLZ3KUT.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as sameCode};
