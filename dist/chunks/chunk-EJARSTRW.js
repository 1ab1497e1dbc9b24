/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as o,c as r,d as m,e as p,f as t}from"./chunk-UE6AAX4N.js";import"./chunk-QNMYOGNI.js";import"./chunk-ATUCNCGF.js";import"./chunk-GLN67SU2.js";import"./chunk-FKW24Z3K.js";import"./chunk-42JEFRAB.js";import"./chunk-Y7A6K6N4.js";export{t as patchOf,r as patchesOf,o as readPatches,p as repairDigestOf,m as unchangedFiles};
