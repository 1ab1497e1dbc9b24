/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-ONCOV2JW.js";import"./chunk-K6V7JPOG.js";import"./chunk-4UWR3DKV.js";import"./chunk-REGQQE5V.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
