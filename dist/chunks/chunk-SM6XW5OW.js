/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Ja as o,Ka as r,La as m,Ma as p}from"./chunk-LPG2GJES.js";import"./chunk-FODGCTLL.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-P4I57A3C.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-5VCAHGTE.js";import"./chunk-7V7HKURP.js";import"./chunk-HJHUEJLU.js";import"./chunk-4SUC4J3L.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{r as ENDINGS,o as SOURCE,p as javascriptImports,m as resolveIn};
