/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-GWIWHXQZ.js";import{c as o}from"./chunk-7IU7QIY3.js";import"./chunk-JE6XYVQU.js";import"./chunk-DRZGUYJ6.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-37JDQ552.js";import"./chunk-AQFE6PXT.js";import"./chunk-NFARHECC.js";import"./chunk-PX5XECOS.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{o as parseSource};
