/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
var i=process.platform==="win32"?6e3:1e5;function o(t){return t.reduce((e,n)=>e+n.length+3,0)<=i}function r({exit:t}){return t.kind==="timeout"||t.kind==="budget"}function d({exit:t}){return t.kind==="not_started"?`could not be started: ${t.cause.replace(/\.$/,"")}`:t.kind==="exited"?`ended with status ${t.code}`:t.kind==="killed"?`was ended by ${t.signal}`:"was stopped at a limit"}var s=12;export{o as a,r as b,d as c,s as d};
