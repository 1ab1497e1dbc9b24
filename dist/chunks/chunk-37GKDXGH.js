/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as m,b as a}from"./chunk-FZYVCAIE.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import{pa as o,ta as s}from"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var x=["dependencies","optionalDependencies"],D=/^(?:(?:file|link|portal):|(?=\.\.?\/))(.+)/,S=async t=>{let[i,r]=[t.baseText,t.headText].map(e=>JSON.parse(e)),d=[o(i,["devDependencies"]),...x.flatMap(e=>[o(i,[e]),o(r,[e])])],p=Object.entries(o(r,["devDependencies"])).filter(([e,n])=>!d.some(l=>e in l)&&m(t,D.exec(String(n))?.[1]));for(let[e,n]of p)s(i,["devDependencies",e],n);let c=/^[ \t]+/m.exec(t.baseText)?.[0],f=p.map(([e])=>e);return a(t,f,`${JSON.stringify(i,null,c)}
`)};export{S as share};
