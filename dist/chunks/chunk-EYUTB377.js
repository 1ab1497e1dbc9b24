/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Na as o,Oa as r,Pa as m}from"./chunk-WGXSKBOR.js";import"./chunk-ANGEYCKC.js";import"./chunk-XRVYAPE6.js";import"./chunk-WGKISOEO.js";import"./chunk-Y7A6K6N4.js";export{o as announce,r as proveHere,m as verify};
