/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{u as o}from"./chunk-AW3RIIOU.js";import{posix as u}from"node:path";function s(e,{dir:i},n){return o(i).flatMap(t=>n.map(r=>u.join(t,r))).find(t=>e.has(t))}async function g(e,i,n,t){let r=s(e,i,[".tool-versions"]),p=r!==void 0&&t.test(await e.text(r)??"");return s(e,i,n)??(p?r:void 0)}export{s as a,g as b};
