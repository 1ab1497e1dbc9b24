/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-I35C6RHW.js";import"./chunk-FWNTVAAD.js";import"./chunk-LL4SQEYF.js";import"./chunk-B4L43OEW.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-27ARSN2M.js";import"./chunk-NXLWFQK3.js";import"./chunk-DFJVV2G6.js";import"./chunk-YL7RJGSA.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
