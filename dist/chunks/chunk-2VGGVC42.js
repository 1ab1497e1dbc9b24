/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{q as o}from"./chunk-OFCAOQ3S.js";import"./chunk-5AXBYY63.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-OFZDQ7DB.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-OKWFYSCM.js";import"./chunk-TSRRLJEP.js";import"./chunk-TS3HIEA2.js";import"./chunk-IUUZKPLZ.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as sameCode};
