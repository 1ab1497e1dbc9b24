/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as o,c as r,d as m,e as p,f as t}from"./chunk-F7C2DMZC.js";import"./chunk-QNMYOGNI.js";import"./chunk-ZKJMOPXP.js";import"./chunk-3MGDS54H.js";import"./chunk-6QMKE5JJ.js";import"./chunk-5CLZ3KUT.js";import"./chunk-Y7A6K6N4.js";export{t as patchOf,r as patchesOf,o as readPatches,p as repairDigestOf,m as unchangedFiles};
