/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m}from"./chunk-UZ4QPZ6G.js";import"./chunk-NPNAVR74.js";import"./chunk-4B5PF56C.js";import"./chunk-JE6XYVQU.js";import"./chunk-5J6NKNU3.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-MEIQY33O.js";import"./chunk-LPMDUZTV.js";import"./chunk-TBQQP5LU.js";import{oa as r,ra as t}from"./chunk-MKTMHIDC.js";import"./chunk-4F6DZVXQ.js";import{d as i}from"./chunk-Y7A6K6N4.js";var o=i(m(),1);function a(p){try{return t(r((0,o.parse)(p,{maxAliasCount:-1,logLevel:"error"}),"packages"))}catch{return[]}}export{a as pnpmPackages};
