/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as p}from"./chunk-UZ4QPZ6G.js";import{c as g}from"./chunk-USMSD4JL.js";import{d as c}from"./chunk-Y7A6K6N4.js";var r=c(p(),1);function F(o){return o.paths.filter(n=>/^\.github\/workflows\/[^/]+\.ya?ml$/.test(n))}async function d(o,n){let a=new r.LineCounter,u=e=>Math.max(1,a.linePos(e).line),i=(e,t=0)=>({fault:{file:n,line:u(t),message:e}}),f=(await o.text(n))?.replace(/\r\n?/g,`
`);if(f===void 0)return i("it is missing, too large, or not a plain file");try{let e=(0,r.parseDocument)(f,{lineCounter:a,logLevel:"error",prettyErrors:!1,merge:!0}),[t]=e.errors;if(t)return i(t.message,t.pos[0]);let m=s=>{let l=e.getIn(s,!0);return(0,r.isNode)(l)&&l.range?u(l.range[0]):s.length>0?m(s.slice(0,-1)):1};return{value:JSON.parse(JSON.stringify(e.toJS())),lineOf:m}}catch(e){return i(g(e))}}export{F as a,d as b};
