/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-YTQX6NCQ.js";import"./chunk-AGBQ3B4J.js";import"./chunk-SXCMNAXE.js";import"./chunk-OFVCI3DP.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-ZGAUVBPO.js";import"./chunk-4OF4XUQ4.js";import"./chunk-EW2TSKPC.js";import"./chunk-KVNNJYP2.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
