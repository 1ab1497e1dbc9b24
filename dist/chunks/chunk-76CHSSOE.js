/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Ja as o,Ka as r,La as m,Ma as p}from"./chunk-JTAFZUHM.js";import"./chunk-3C3L3Y6L.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-CAGOLAPO.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-WVZP5M4W.js";import"./chunk-LXAYFTQM.js";import"./chunk-ZL77JUR2.js";import"./chunk-HE4RHYPW.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";export{r as ENDINGS,o as SOURCE,p as javascriptImports,m as resolveIn};
