/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{c as o,d as r,e as m,f as p}from"./chunk-L5CSSW6F.js";import"./chunk-RKAGKJUL.js";import"./chunk-BHIQAVIJ.js";import"./chunk-YVMOXHK5.js";import"./chunk-JE6XYVQU.js";import"./chunk-NLZIF2OH.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-M7CRSU6D.js";import"./chunk-R2UFUBBN.js";import"./chunk-OCYYMEDO.js";import"./chunk-NIBJO2FG.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as SAMPLED_TESTS,m as buildsFor,r as entryFoldersOf,p as packageBuiltBy};
