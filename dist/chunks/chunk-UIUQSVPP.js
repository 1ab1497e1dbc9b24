/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-BVK6QFM7.js";import"./chunk-7TXPIWLG.js";import"./chunk-FBFOIMD5.js";import"./chunk-JPSYG73N.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
