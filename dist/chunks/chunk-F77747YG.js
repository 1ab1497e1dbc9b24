/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
var r={vitest:/^vite(st)?\.(config|workspace|projects)\./,jest:/^jest\.config\./,mocha:/^\.mocharc\.|^test\/mocha\.opts$/,ava:/^ava\.config\./,tap:/^\.taprc$/,node:/^node\.config\.json$/};function o({dir:t,files:e},a){return e.filter(n=>r[a]?.test(t==="."?n:n.slice(t.length+1)))}async function i(t,e,a){let n=await Promise.all(o(e,a).map(async s=>`${s}
${await t.text(s)}`));return[JSON.stringify(e.manifest[a])??"",...n].join(`
`)}export{o as a,i as b};
