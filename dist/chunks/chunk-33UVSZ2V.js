/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Ma as o,Na as r,Oa as m}from"./chunk-WREZOFDW.js";import"./chunk-GXI3IYSK.js";import"./chunk-SMYZQQUF.js";import"./chunk-FLPE3SHS.js";import"./chunk-Y7A6K6N4.js";export{o as announce,r as proveHere,m as verify};
