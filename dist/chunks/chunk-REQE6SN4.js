/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-RKRUINAU.js";import"./chunk-COFHHV4M.js";import"./chunk-JE6XYVQU.js";import"./chunk-OUFT2KVF.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import{A as i,G as e,H as n,l as r,u as o,z as t}from"./chunk-73TP56XI.js";import"./chunk-F3LPEG4U.js";import"./chunk-RC6BWGUV.js";import"./chunk-5I3VDGWD.js";import"./chunk-T2CPTIN4.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var p=i({executable:r(),prefix:r(),virtual:o(),version:r(),supported:o(),pytest:o(),pip:o(),sites:t(r()),unmet:e(r(),n(["absent","other_version"])),forgone:t(r()).optional(),versions:e(r(),r().nullable()),local:t(i({info:r(),url:r()}))}),s=i({needs:r(),python:p});export{s as Offer,p as Python};
