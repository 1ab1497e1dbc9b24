/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-5VCAHGTE.js";import"./chunk-7V7HKURP.js";import"./chunk-HJHUEJLU.js";import"./chunk-4SUC4J3L.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
