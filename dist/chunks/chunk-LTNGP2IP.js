/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
function e(n,t){return Object.entries(t).map(([i,s])=>`${i} = ${JSON.stringify(s)}
`).join("")+n}export{e as a};
