/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{Ca as i}from"./chunk-D66FCXQL.js";function u(e,m){let t=m.findLast(o=>o.kind==="accept"&&o.digest===e.digest&&o.text.trim()),r=e.reasons.filter(({code:o})=>o!=="ambiguous_requirement");if(!t||r.length===e.reasons.length)return e;let n=e.repaired||e.tests.some(({role:o,after:s})=>o==="regression"&&s==="passed")?"proven":"reproduced",p={by:t.by,at:t.at,text:t.text,via:t.via},a=e.findings.map(o=>{if(o.claim.requirement?.status!=="ambiguous")return o;let s=r.filter(f=>f.finding===o.id),c=o.proof==="inconclusive"&&r.length===0?n:i(s,o.proof);return{...o,answer:p,proof:c}});return{...e,reasons:r,findings:a,proof:i(r,n)}}export{u as a};
