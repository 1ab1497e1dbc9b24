/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as o,c as r,d as m,e as p,f as t}from"./chunk-P4I57A3C.js";import"./chunk-QNMYOGNI.js";import"./chunk-5VCAHGTE.js";import"./chunk-7V7HKURP.js";import"./chunk-HJHUEJLU.js";import"./chunk-4SUC4J3L.js";import"./chunk-Y7A6K6N4.js";export{t as patchOf,r as patchesOf,o as readPatches,p as repairDigestOf,m as unchangedFiles};
