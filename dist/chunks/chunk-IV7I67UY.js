/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as t}from"./chunk-5RSLQEWX.js";import"./chunk-T2FYVV6W.js";import"./chunk-RJF4H6OY.js";import"./chunk-JE6XYVQU.js";import"./chunk-JTQDLBHU.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-ZGAUVBPO.js";import"./chunk-4OF4XUQ4.js";import"./chunk-EW2TSKPC.js";import"./chunk-KVNNJYP2.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var e={declaresTests:/^\s*(async\s+)?def test|^class \w+\(.*Test(s|Case|Mixin)\b/m,testsInProduct:!1,isTangled:!0,dependents:t};export{e as pythonRelations};
