/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as o,c as r,d as m,e as p,f as t}from"./chunk-OUFT2KVF.js";import"./chunk-QNMYOGNI.js";import"./chunk-F3LPEG4U.js";import"./chunk-RC6BWGUV.js";import"./chunk-5I3VDGWD.js";import"./chunk-T2CPTIN4.js";import"./chunk-Y7A6K6N4.js";export{t as patchOf,r as patchesOf,o as readPatches,p as repairDigestOf,m as unchangedFiles};
