/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import{Ba as o,Ca as r,Da as m,Ea as p,Fa as t,Ga as e}from"./chunk-USMSD4JL.js";import"./chunk-Y7A6K6N4.js";export{m as CONVENTIONS,o as ECOSYSTEMS,p as FAILURES,r as RUNNERS,t as ecosystemOf,e as loadRunner};
