/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Na as o,Oa as r,Pa as m}from"./chunk-Y3OBWRC4.js";import"./chunk-A6LLFYSL.js";import"./chunk-EALLBH7P.js";import"./chunk-PVM6QQCO.js";import"./chunk-Y7A6K6N4.js";export{o as announce,r as proveHere,m as verify};
