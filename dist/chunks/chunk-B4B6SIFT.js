/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import{A as i,G as e,H as n,l as r,u as o,z as t}from"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var p=i({executable:r(),prefix:r(),virtual:o(),version:r(),supported:o(),pytest:o(),pip:o(),sites:t(r()),unmet:e(r(),n(["absent","other_version"])),forgone:t(r()).optional(),versions:e(r(),r().nullable()),local:t(i({info:r(),url:r()}))}),s=i({needs:r(),python:p});export{s as Offer,p as Python};
