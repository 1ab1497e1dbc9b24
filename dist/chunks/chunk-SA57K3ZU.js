/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{u as s}from"./chunk-D66FCXQL.js";import{posix as a}from"node:path";function o(e,{dir:i},n){return s(i).flatMap(t=>n.map(r=>a.join(t,r))).find(t=>e.has(t))}async function l(e,i,n,t){let r=o(e,i,[".tool-versions"]),p=r!==void 0&&t.test(await e.text(r)??"");return o(e,i,n)??(p?r:void 0)}export{o as a,l as b};
