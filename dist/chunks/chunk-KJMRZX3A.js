/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-5QMGJRND.js";import"./chunk-T2VUNCP7.js";import"./chunk-ZOJFMX7C.js";import"./chunk-XNF7YSXG.js";import"./chunk-5I2BV2JC.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-ONCOV2JW.js";import"./chunk-K6V7JPOG.js";import"./chunk-4UWR3DKV.js";import"./chunk-REGQQE5V.js";import"./chunk-Y7A6K6N4.js";export{o as renderPage};
