/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m}from"./chunk-I7QCJWF5.js";import"./chunk-5CCFQZZS.js";import"./chunk-U46I3T3Z.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-B66IQSP2.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{t as o}from"./chunk-4GIQEWTP.js";import"./chunk-ML4SNKGA.js";import"./chunk-HHNSUKCV.js";import"./chunk-2CYHTG7A.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var e={selects:!1,selectsSome:({targets:r})=>r.some(t=>m.test(t)),lists:!1,runs:(r,t)=>o(r,t.dir),run:async r=>(await import("./chunk-CXRHYESJ.js")).runCommand(r)};export{e as junit};
