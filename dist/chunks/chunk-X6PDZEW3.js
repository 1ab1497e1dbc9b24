/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-C577E5RP.js";import"./chunk-RK3YMLJP.js";import"./chunk-XG67LXXO.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-WVZP5M4W.js";import"./chunk-LXAYFTQM.js";import"./chunk-ZL77JUR2.js";import"./chunk-HE4RHYPW.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
