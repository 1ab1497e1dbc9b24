/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{c as u}from"./chunk-LPFBWUZS.js";import{A as l,H as a,l as n,z as i}from"./chunk-73TP56XI.js";function c({file:t,titles:e,occurrence:s}){return[t,...e].join("::")+(s?` #${s}`:"")}function f(t,e){let s=t.titles.length-1;return t.file===e.file&&t.titles.every((r,o)=>r===e.titles[o]||o===s&&e.titles[o]?.startsWith(`${r}[`))}function g(t,e){return e===t||e.startsWith(`${t}::`)||e.startsWith(`${t}[`)}var p=l({kind:a(["revert","result","boundary","operator","condition","constant"]),path:n(),line:u,from:i(n()),to:i(n())}),m=p.extend({outcome:a(["caught","passed","invalid","unreached"]),by:n().optional()});function x(t=[]){let e=t.filter(({outcome:r})=>r==="passed"),s=t.filter(({outcome:r})=>r==="caught").length;return{caught:s,passed:e,total:s+e.length}}export{c as a,f as b,g as c,p as d,m as e,x as f};
