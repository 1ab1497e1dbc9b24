/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m}from"./chunk-UZ4QPZ6G.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import{oa as r,ra as t}from"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{d as i}from"./chunk-Y7A6K6N4.js";var o=i(m(),1);function a(p){try{return t(r((0,o.parse)(p,{maxAliasCount:-1,logLevel:"error"}),"packages"))}catch{return[]}}export{a as pnpmPackages};
