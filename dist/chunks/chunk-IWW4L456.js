/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-SUHXBCDL.js";import"./chunk-RK3YMLJP.js";import"./chunk-ZSCWHTCI.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-WGXSKBOR.js";import"./chunk-ANGEYCKC.js";import"./chunk-XRVYAPE6.js";import"./chunk-WGKISOEO.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
