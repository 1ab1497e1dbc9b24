/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{c as o,d as r,e as m,f as p}from"./chunk-UARJ4EFX.js";import"./chunk-E7TKXALS.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as SAMPLED_TESTS,m as buildsFor,r as entryFoldersOf,p as packageBuiltBy};
