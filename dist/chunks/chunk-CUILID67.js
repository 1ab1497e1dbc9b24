/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-RMLWHV7D.js";import"./chunk-5H6C2INC.js";import"./chunk-X3OMV3MF.js";import"./chunk-PI7NXBSV.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
