/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-M7CRSU6D.js";import"./chunk-R2UFUBBN.js";import"./chunk-OCYYMEDO.js";import"./chunk-NIBJO2FG.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
