/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as o,c as r,d as m,e as p,f as t}from"./chunk-5J6NKNU3.js";import"./chunk-QNMYOGNI.js";import"./chunk-MEIQY33O.js";import"./chunk-LPMDUZTV.js";import"./chunk-TBQQP5LU.js";import"./chunk-MKTMHIDC.js";import"./chunk-Y7A6K6N4.js";export{t as patchOf,r as patchesOf,o as readPatches,p as repairDigestOf,m as unchangedFiles};
