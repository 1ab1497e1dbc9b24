/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-FKCWJFZW.js";import"./chunk-XVTSNMBD.js";import"./chunk-TFAYIXOF.js";import"./chunk-P226G4ZF.js";import"./chunk-YAC7KYJK.js";import"./chunk-Y7A6K6N4.js";export{o as wasTarget};
