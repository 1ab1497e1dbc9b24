/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{f as p}from"./chunk-UAUGTDIO.js";import{b as f,d as c}from"./chunk-E7TKXALS.js";import u from"node:path";function F(i){return async r=>{let{suite:t,selection:m}=r;if(!t.fileByFile)return i(r);let a=c(p(r),t).map(e=>u.posix.join(t.dir,e)),l=f(m),d=l?.every(e=>a.includes(e))?l:a,n={cases:[],faults:[]};for(let e of d){let s=await i({...r,suite:{...t,targets:[u.posix.relative(t.dir,e)]}});if("problem"in s)return s;n.cases=n.cases.concat(s.cases);let h=s.faults.some(o=>o.path===e);for(let o of s.faults)(o.path!==null||!h)&&n.faults.push({...o,path:o.path??e})}return n}}export{F as a};
