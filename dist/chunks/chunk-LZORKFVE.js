/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Na as o,Oa as r,Pa as m}from"./chunk-S4DPFXIS.js";import"./chunk-244M5LMZ.js";import"./chunk-RAQD3O4X.js";import"./chunk-ODUBYHDF.js";import"./chunk-Y7A6K6N4.js";export{o as announce,r as proveHere,m as verify};
