/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{l as o}from"./chunk-J3Y4UMYM.js";import"./chunk-I5PMO3A6.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-T54SBI5F.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-BOY6SQCH.js";import"./chunk-NCRNPJCN.js";import"./chunk-2V4HC6BP.js";import"./chunk-WHUFM6YY.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as findCommandFiles};
