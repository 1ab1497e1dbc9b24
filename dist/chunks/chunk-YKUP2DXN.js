/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{u as n}from"./chunk-TEOQKOIK.js";import{posix as a}from"node:path";function s(e,{dir:i},o){return n(i).flatMap(t=>o.map(r=>a.join(t,r))).find(t=>e.has(t))}async function u(e,i,o,t){let r=s(e,i,[".tool-versions"]),p=r!==void 0&&t.test(await e.text(r)??"");return s(e,i,o)??(p?r:void 0)}export{s as a,u as b};
