/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as o,c as r,d as m,e as p,f as t}from"./chunk-Q3BCSJFY.js";import"./chunk-QNMYOGNI.js";import"./chunk-RMLWHV7D.js";import"./chunk-5H6C2INC.js";import"./chunk-X3OMV3MF.js";import"./chunk-PI7NXBSV.js";import"./chunk-Y7A6K6N4.js";export{t as patchOf,r as patchesOf,o as readPatches,p as repairDigestOf,m as unchangedFiles};
