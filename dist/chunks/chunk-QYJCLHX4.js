/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m}from"./chunk-CIU5G3NL.js";import"./chunk-VSY2XQWF.js";import"./chunk-RIY5KEI7.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-7XCQO2GW.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import{t as o}from"./chunk-TEOQKOIK.js";import"./chunk-ZEUROHPL.js";import"./chunk-LBV7RDEM.js";import"./chunk-A4YJNOO6.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var e={selects:!1,selectsSome:({targets:r})=>r.some(t=>m.test(t)),lists:!1,runs:(r,t)=>o(r,t.dir),run:async r=>(await import("./chunk-HFUY4I6T.js")).runCommand(r)};export{e as junit};
