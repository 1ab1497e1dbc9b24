/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as i,c as a,g as c}from"./chunk-E7TKXALS.js";import{ya as f}from"./chunk-VSO6K5KT.js";import{t as m}from"./chunk-D66FCXQL.js";function p(r,t,n){let s=(e,o)=>m(o,a(e))||f(o,e);return c(t,n).some(e=>r.some(o=>s(o,e)))}function h(r,t){let n=i(t,r);if(n===void 0)return!1;let s=t.targets.filter(e=>!e.startsWith("!"));return s.length===0||p(s,n,t)}function _(r,t){let n=i(t,r);if(n===void 0)return!1;let s=t.targets.flatMap(o=>[o,`${a(o)}.js`]);return/(^|\/)(tests?|specs?|__tests__)[/.]|[._-](test|spec)\.\w+$/.test(n)||p(s,n,t)}export{h as a,_ as b};
