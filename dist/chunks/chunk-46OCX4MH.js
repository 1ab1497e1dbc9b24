/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-D4WR2QP3.js";import"./chunk-47EVWPPS.js";import"./chunk-GMOGIMG7.js";import"./chunk-VAA2WSRI.js";import"./chunk-I55DGRYD.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-PW65SBEU.js";import"./chunk-XIZRWBVM.js";import"./chunk-BVSSEV2W.js";import"./chunk-MSZXQJNJ.js";import"./chunk-Y7A6K6N4.js";export{o as renderPage};
