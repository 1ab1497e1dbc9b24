/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-VSY2XQWF.js";import"./chunk-RIY5KEI7.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-7XCQO2GW.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import{A as o,G as e,H as n,l as r,u as t,z as i}from"./chunk-73TP56XI.js";import"./chunk-TEOQKOIK.js";import"./chunk-ZEUROHPL.js";import"./chunk-LBV7RDEM.js";import"./chunk-A4YJNOO6.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var p=o({executable:r(),prefix:r(),virtual:t(),version:r(),supported:t(),pytest:t(),pip:t(),sites:i(r()),unmet:e(r(),n(["absent","other_version"])),versions:e(r(),r().nullable()),local:i(o({info:r(),url:r()}))}),s=o({needs:r(),python:p});export{s as Offer,p as Python};
