/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-42JPE44B.js";import"./chunk-RK3YMLJP.js";import"./chunk-HDAHZYT4.js";import"./chunk-UZ4QPZ6G.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-BDSX3M3T.js";import"./chunk-QJZH3UJV.js";import"./chunk-RJWB7L5U.js";import"./chunk-UXM4NTPK.js";import"./chunk-Y7A6K6N4.js";export{o as parsePolicy};
