/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{q as o}from"./chunk-RUCDWU3Y.js";import"./chunk-457AGABL.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-QV3FDWBJ.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-27ARSN2M.js";import"./chunk-NXLWFQK3.js";import"./chunk-DFJVV2G6.js";import"./chunk-YL7RJGSA.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as sameCode};
