/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{k as a}from"./chunk-D66FCXQL.js";import{M as p}from"./chunk-USMSD4JL.js";var f={bold:"1",dim:"2",red:"1;31",green:"1;32",yellow:"1;33"},l=10,d=500;function c(r,i){let n=a(r,d).map(t=>typeof t=="string"?t.replaceAll(" ",`
`):`\`${t.literal}\``).join("").split(`
`).filter(Boolean),o=/^(?:-|\d+\.)$/.test(n[0]??"")?" ".repeat(`${n[0]} `.length):"",e=[];for(let t of n){let s=e.at(-1);s!==void 0&&s.length+1+t.length<=i?e[e.length-1]=`${s} ${t}`:e.push(s===void 0?t:o+t)}return e}function g(r,i,n,o){return n.flatMap(e=>c(e,o-l)).map((e,t)=>[t?{text:" ".repeat(l)}:{text:r.padEnd(l),style:i},{text:e}])}function h(r,i){let n=r.map(({text:e})=>e).join(""),o=p(n);return!i||o!==n?o.trimEnd():r.map(({text:e,style:t})=>t&&e?`\x1B[${f[t]}m${e}\x1B[0m`:e).join("")}export{g as a,h as b};
