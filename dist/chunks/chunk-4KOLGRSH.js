/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{g as m}from"./chunk-VSO6K5KT.js";function d(t,n){let e=m(t)??[],r={};for(;/^\w+=/.test(e[0]??"");){let[s="",...a]=e.shift()?.split("=")??[];r[s]=a.join("=")}let u=new RegExp(`(^|[/\\\\])${n}[\\d.]*(\\.exe)?$`),i=e.findIndex(s=>u.test(s)),o=e.indexOf("test",i);return i<0||o<0?void 0:{launcher:e.slice(0,o+1),rest:e.slice(o+1),env:r}}function p(t,n){return{...n,name:t.name??n.name,source:"the policy",declared:!0,command:t.command??n.command,build:t.build?[t.build]:[],...t.setup?{root:t.dir,setup:{command:t.setup,declared:!0}}:{}}}export{d as a,p as b};
