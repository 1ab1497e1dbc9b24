/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import"./chunk-4JWIXRAO.js";import{pa as m,ta as d,ua as l}from"./chunk-USMSD4JL.js";import{c as f,d as g}from"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";var $=[["tool","pytest","ini_options"],["tool","pytest"],["pytest"]];function A(n,p){let[o,i]=[f(n),f(p)],r=$.find(e=>m(i,e).markers);if(!r)return n;let s=$.find(e=>Object.keys(m(o,e)).length>0)??r;return d(o,[...s,"markers"],m(i,r).markers),g(o)}function j(n,p){let[o,i]=[l(n),l(p)],r=["pytest","tool:pytest"].find(t=>i[t]?.markers);if(!r)return n;let s=o[r]?.markers,e=(i[r]?.markers??[]).filter(t=>!s?.includes(t)),a=(t="")=>e.map(c=>`
${t}    ${c}`).join("");if(!o[r])return`${n.trimEnd()}
[${r}]
markers =${a()}
`;let k=`^\\[${r}\\].*`;if(s){let t=new RegExp(`${k}[^]*?^([ \\t]*)markers[ \\t]*[=:].*`,"m");return n.replace(t,(c,y)=>c+a(y))}let u=new RegExp(`${k}(\\r?\\n(?!\\[).*)*`,"m");return n.replace(u,t=>`${t}
markers =${a()}`)}export{j as withIniMarkers,A as withTomlMarkers};
