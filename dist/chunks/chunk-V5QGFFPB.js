/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Ya as o}from"./chunk-KEJIXVWJ.js";import"./chunk-3FEXAFDL.js";import"./chunk-JE6XYVQU.js";import"./chunk-BNBI4XSW.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-WGXSKBOR.js";import"./chunk-ANGEYCKC.js";import"./chunk-XRVYAPE6.js";import"./chunk-WGKISOEO.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as observe};
