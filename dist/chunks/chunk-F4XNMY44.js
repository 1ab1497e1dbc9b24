/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-WREZOFDW.js";import"./chunk-GXI3IYSK.js";import"./chunk-SMYZQQUF.js";import{Aa as e,va as o,wa as r,xa as m,ya as p,za as t}from"./chunk-FLPE3SHS.js";import"./chunk-Y7A6K6N4.js";export{m as CONVENTIONS,o as ECOSYSTEMS,p as FAILURES,r as RUNNERS,t as ecosystemOf,e as loadRunner};
