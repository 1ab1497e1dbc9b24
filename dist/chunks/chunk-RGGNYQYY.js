/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{relative as o,sep as s}from"node:path";function f(e,r){return{kind:e,type:null,message:r,frames:[]}}function u(e,r){let t=new Map;for(let[n,i]of e){let a=n&&r(n);a&&Number(i)>0&&t.set(`${a}:${i}`,{file:a,line:Number(i)})}return[...t.values()]}function l(e,r){return[...e.matchAll(r)].map(([,t,n])=>[t,n])}function c(e,r,t){return u(l(e,r),t)}function m(e,r){return o(e,r).split(s).join("/")}export{f as a,u as b,l as c,c as d,m as e};
