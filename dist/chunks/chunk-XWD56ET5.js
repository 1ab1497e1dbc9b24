/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-LPG2GJES.js";import"./chunk-FODGCTLL.js";import"./chunk-JE6XYVQU.js";import"./chunk-NZ3X567F.js";import"./chunk-P4I57A3C.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import{A as o,G as e,H as n,l as r,u as t,z as i}from"./chunk-73TP56XI.js";import"./chunk-5VCAHGTE.js";import"./chunk-7V7HKURP.js";import"./chunk-HJHUEJLU.js";import"./chunk-4SUC4J3L.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var p=o({executable:r(),prefix:r(),virtual:t(),version:r(),supported:t(),pytest:t(),pip:t(),sites:i(r()),unmet:e(r(),n(["absent","other_version"])),versions:e(r(),r().nullable()),local:i(o({info:r(),url:r()}))}),s=o({needs:r(),python:p});export{s as Offer,p as Python};
