/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{x as o}from"./chunk-WFGDFVPL.js";import"./chunk-PUNELL4V.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-BBNQROQC.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-AW3RIIOU.js";import"./chunk-KQIXH54S.js";import"./chunk-OVC2WR3K.js";import"./chunk-NIMXROOL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as findSuspectLines};
