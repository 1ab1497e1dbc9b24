/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-C2JRUUC4.js";import"./chunk-3EHVH3YX.js";import"./chunk-3S4DL3JI.js";import"./chunk-QTWXZKPX.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-ZKJMOPXP.js";import"./chunk-3MGDS54H.js";import"./chunk-6QMKE5JJ.js";import"./chunk-5CLZ3KUT.js";import"./chunk-Y7A6K6N4.js";export{o as renderTerminal};
