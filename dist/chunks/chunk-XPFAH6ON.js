/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as s}from"./chunk-5RSLQEWX.js";import{Ja as i,ta as r}from"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var f={declaresTests:/(?<![.\w])(describe|suite|it|test)(\.\w+)*\s*[(`]/,testsInProduct:!1,isTangled:!1,async dependents(p,m){let e=await i(m),a=new Set(p);return s(e,e.filter(({files:t})=>t.some(o=>a.has(o))),(t,o)=>t.root===o.root&&r(t.manifest).includes(o.manifest.name??"")).flatMap(({files:t})=>t)}};export{f as javascriptRelations};
