/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
function s(t){return!/^[\w@%+=:,./-]+$/.test(t)}function o(t){return s(t)?`'${t.replaceAll("'","'\\''")}'`:t}function u(t){return`"${t.replace(/[\r\n]/g," ").replace(/(\\*)("|$)/g,(e,r,i)=>`${r}${r}${i&&'\\"'}`)}"`.replace(/[()%!^"<>&|]/g,"^$&")}function p(t){return process.platform==="win32"?`"${t}"`:o(t)}function c(t){return typeof t=="string"?t:t.map(o).join(" ")}function d({exit:t}){return t.kind==="exited"&&t.code===0}function m({executions:t}){return t.some(({exit:n})=>n.kind==="timeout")}function g({executions:t}){return t.reduce((n,{ms:e})=>n+e,0)}export{s as a,o as b,u as c,p as d,c as e,d as f,m as g,g as h};
