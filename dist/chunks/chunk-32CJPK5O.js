/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o,b as r,c as m}from"./chunk-N74N6ARX.js";import"./chunk-JEE7J3BI.js";import"./chunk-2SNFKDBB.js";import"./chunk-45BUN3X6.js";import"./chunk-JE6XYVQU.js";import"./chunk-U6CNW4RB.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-XVTSNMBD.js";import"./chunk-TFAYIXOF.js";import"./chunk-P226G4ZF.js";import"./chunk-YAC7KYJK.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{m as completeSuite,o as detectSuites,r as ownCommands};
