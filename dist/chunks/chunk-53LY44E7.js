/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-VSO6K5KT.js";import{c as p}from"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{U as f}from"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";async function l({path:r,...t}){let s=f(r)?.hookFiles;if(!s?.paths.test(r)||t.base===t.head)return[];let a=(o="")=>s.normalise?.(o)??o,[m,n]=[a(t.base),a(t.head)],c=[...new Set(`${m}
${n}`.match(s.names))].sort();if(c.length===0&&!`${m}${n}`.includes("*"))return[];let e=(await p(r,m))?.hooks?.(),i=(await p(r,n))?.hooks?.();if(!e||!i)return c;let h=[...e.used].filter(o=>i.used.has(o));return[...new Set([...e.hooks,...i.hooks,...h])].filter(o=>(e.forms.get(o)??"")!==(i.forms.get(o)??"")).sort()}export{l as changedHooks};
