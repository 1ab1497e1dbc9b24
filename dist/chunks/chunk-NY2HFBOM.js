/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-DPUE4IG6.js";import"./chunk-RK3YMLJP.js";import"./chunk-HRCEUHDL.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-5VTMY5P7.js";import"./chunk-6EQJ7273.js";import"./chunk-LCKKZKVX.js";import"./chunk-BWQN4VM3.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
