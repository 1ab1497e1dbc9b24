/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as o,c as r,d as m,e as p,f as t}from"./chunk-Y4MUFSBB.js";import"./chunk-QNMYOGNI.js";import"./chunk-ONCOV2JW.js";import"./chunk-K6V7JPOG.js";import"./chunk-4UWR3DKV.js";import"./chunk-REGQQE5V.js";import"./chunk-Y7A6K6N4.js";export{t as patchOf,r as patchesOf,o as readPatches,p as repairDigestOf,m as unchangedFiles};
