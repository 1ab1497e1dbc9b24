/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-ZHS23ARA.js";import"./chunk-JATERNDP.js";import"./chunk-XKK6DVZD.js";import"./chunk-TQDZWFTC.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-OKWFYSCM.js";import"./chunk-TSRRLJEP.js";import"./chunk-TS3HIEA2.js";import"./chunk-IUUZKPLZ.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
