/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Za as o}from"./chunk-LUXPFVAS.js";import"./chunk-7752LETN.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-RJ6CAI7A.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-WREZOFDW.js";import"./chunk-GXI3IYSK.js";import"./chunk-SMYZQQUF.js";import"./chunk-FLPE3SHS.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as Workspaces};
