/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m}from"./chunk-CJ7LIRIR.js";import"./chunk-LUXPFVAS.js";import"./chunk-7752LETN.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-RJ6CAI7A.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import{s as o}from"./chunk-WREZOFDW.js";import"./chunk-GXI3IYSK.js";import"./chunk-SMYZQQUF.js";import"./chunk-FLPE3SHS.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var e={selects:!1,selectsSome:({targets:r})=>r.some(t=>m.test(t)),lists:!1,runs:(r,t)=>o(r,t.dir),run:async r=>(await import("./chunk-CYB74IAM.js")).runCommand(r)};export{e as junit};
