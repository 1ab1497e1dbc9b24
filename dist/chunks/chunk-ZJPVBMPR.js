/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Na as o,Oa as r,Pa as m}from"./chunk-BVK6QFM7.js";import"./chunk-7TXPIWLG.js";import"./chunk-FBFOIMD5.js";import"./chunk-JPSYG73N.js";import"./chunk-Y7A6K6N4.js";export{o as announce,r as proveHere,m as verify};
