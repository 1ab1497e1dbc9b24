/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
var o={vitest:/^vite(st)?\.(config|workspace|projects)\./,jest:/^jest\.config\./,mocha:/^\.mocharc\.|^test\/mocha\.opts$/,ava:/^ava\.config\./,node:/^node\.config\.json$/};function r({dir:t,files:e},a){return e.filter(n=>o[a].test(t==="."?n:n.slice(t.length+1)))}async function i(t,e,a){let n=await Promise.all(r(e,a).map(async s=>`${s}
${await t.text(s)}`));return[JSON.stringify(e.manifest[a])??"",...n].join(`
`)}export{r as a,i as b};
