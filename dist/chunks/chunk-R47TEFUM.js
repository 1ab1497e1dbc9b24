/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o,b as r,c as m}from"./chunk-FD34GICY.js";import"./chunk-RW54NQBX.js";import"./chunk-L2K3Y32I.js";import"./chunk-HPKARFSI.js";import"./chunk-JE6XYVQU.js";import"./chunk-Y4MUFSBB.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-ONCOV2JW.js";import"./chunk-K6V7JPOG.js";import"./chunk-4UWR3DKV.js";import"./chunk-REGQQE5V.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{m as completeSuite,o as detectSuites,r as ownCommands};
