/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m}from"./chunk-UTQSTX4M.js";import"./chunk-RKRUINAU.js";import"./chunk-COFHHV4M.js";import"./chunk-JE6XYVQU.js";import"./chunk-OUFT2KVF.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{t as o}from"./chunk-F3LPEG4U.js";import"./chunk-RC6BWGUV.js";import"./chunk-5I3VDGWD.js";import"./chunk-T2CPTIN4.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var e={selects:!1,selectsSome:({targets:r})=>r.some(t=>m.test(t)),lists:!1,runs:(r,t)=>o(r,t.dir),run:async r=>(await import("./chunk-RHQDPFER.js")).runCommand(r)};export{e as junit};
