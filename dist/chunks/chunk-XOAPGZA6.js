/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-WGXSKBOR.js";import"./chunk-ANGEYCKC.js";import"./chunk-XRVYAPE6.js";import"./chunk-WGKISOEO.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
