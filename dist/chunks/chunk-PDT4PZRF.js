/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-KPATEP23.js";import"./chunk-CWD62UAA.js";import"./chunk-3GX3QXYF.js";import"./chunk-ZEWFVU4D.js";import"./chunk-7JA357VX.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-4GIQEWTP.js";import"./chunk-ML4SNKGA.js";import"./chunk-HHNSUKCV.js";import"./chunk-2CYHTG7A.js";import"./chunk-Y7A6K6N4.js";export{o as renderPage};
