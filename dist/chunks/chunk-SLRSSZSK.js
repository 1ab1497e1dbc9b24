/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m}from"./chunk-IHOZOHOL.js";import"./chunk-EB7T37XB.js";import"./chunk-X7NOILAZ.js";import"./chunk-JE6XYVQU.js";import"./chunk-KTZFH3D2.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{t as o}from"./chunk-Y3OBWRC4.js";import"./chunk-A6LLFYSL.js";import"./chunk-EALLBH7P.js";import"./chunk-PVM6QQCO.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var e={selects:!1,selectsSome:({targets:r})=>r.some(t=>m.test(t)),lists:!1,runs:(r,t)=>o(r,t.dir),run:async r=>(await import("./chunk-2GJSMMYU.js")).runCommand(r)};export{e as junit};
