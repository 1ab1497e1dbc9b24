/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{c as o,d as r,e as m,f as p}from"./chunk-PRBJBURR.js";import"./chunk-YJZ7ZVGY.js";import"./chunk-EB7T37XB.js";import"./chunk-X7NOILAZ.js";import"./chunk-JE6XYVQU.js";import"./chunk-KTZFH3D2.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-Y3OBWRC4.js";import"./chunk-A6LLFYSL.js";import"./chunk-EALLBH7P.js";import"./chunk-PVM6QQCO.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as SAMPLED_TESTS,m as buildsFor,r as entryFoldersOf,p as packageBuiltBy};
