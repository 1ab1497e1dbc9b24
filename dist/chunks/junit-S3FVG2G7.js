import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as r}from"./chunk-TYAHX7F2.js";import"./chunk-PRSNB5LZ.js";var e={name:"junit",selects:!1,listing:"none",runs:(n,t)=>r(n,t.dir),run:async n=>(await import("./run-TERA47MU.js")).runCommand(n)};export{e as junit};
