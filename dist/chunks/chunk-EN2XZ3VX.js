/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a,c as r,g as p}from"./chunk-GQQO3UPM.js";import{xa as f}from"./chunk-W5LRBYI4.js";import{t as m}from"./chunk-VWMOVVC6.js";function _(i,n){let o=a(n,i);if(o===void 0)return!1;let s=n.targets.filter(t=>!t.startsWith("!")),c=t=>s.some(e=>m(t,r(e))||f(t,e));return s.length===0||p(o,n).some(c)}function b(i,n){let o=a(n,i);if(o===void 0)return!1;let s=t=>n.targets.some(e=>m(t,r(e))||t===`${r(e)}.js`||f(t,e));return/(^|\/)(tests?|specs?|__tests__)[/.]|[._-](test|spec)\.\w+$/.test(o)||p(o,n).some(s)}export{_ as a,b};
