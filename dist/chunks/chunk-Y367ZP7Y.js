/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-4OZOEG5B.js";import"./chunk-VHXFYEQC.js";import"./chunk-DIIZ4YGA.js";import"./chunk-3ESADLNJ.js";import"./chunk-DNQXEGE4.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-F3LPEG4U.js";import"./chunk-RC6BWGUV.js";import"./chunk-5I3VDGWD.js";import"./chunk-T2CPTIN4.js";import"./chunk-Y7A6K6N4.js";export{o as renderPage};
