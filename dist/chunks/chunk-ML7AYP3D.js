/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-27ARSN2M.js";import"./chunk-NXLWFQK3.js";import"./chunk-DFJVV2G6.js";import"./chunk-YL7RJGSA.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
