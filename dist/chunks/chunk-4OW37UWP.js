/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-URTG3I6E.js";import"./chunk-LSICTAVT.js";import"./chunk-VSY2XQWF.js";import"./chunk-RIY5KEI7.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-7XCQO2GW.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-TEOQKOIK.js";import"./chunk-ZEUROHPL.js";import"./chunk-LBV7RDEM.js";import"./chunk-A4YJNOO6.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as judge};
