/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-RKR22QBI.js";import"./chunk-WCGWXPLD.js";import"./chunk-UV4L57DP.js";import"./chunk-RF4ZEFG3.js";import"./chunk-IIQNPW4A.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-OUXXWZKY.js";import"./chunk-GTVTKIAX.js";import"./chunk-NR6Z4BCI.js";import"./chunk-RO7LDDTG.js";import"./chunk-Y7A6K6N4.js";export{o as renderPage};
