/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-5VTMY5P7.js";import"./chunk-6EQJ7273.js";import"./chunk-LCKKZKVX.js";import"./chunk-BWQN4VM3.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
