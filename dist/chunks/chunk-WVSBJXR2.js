/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{q as o}from"./chunk-RKRUINAU.js";import"./chunk-COFHHV4M.js";import"./chunk-JE6XYVQU.js";import"./chunk-OUFT2KVF.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-F3LPEG4U.js";import"./chunk-RC6BWGUV.js";import"./chunk-5I3VDGWD.js";import"./chunk-T2CPTIN4.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as sameCode};
