import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as r}from"./chunk-VAGMCLEC.js";import{b as t}from"./chunk-FE64T7MX.js";function c(o){process.stderr.write(`${t(o)}
`)}function u(o){process.stdout.write(`${JSON.stringify(o,null,2).replaceAll("##[","#\\u0023[")}
`)}async function d(o,e){if(e)u(o.result);else{let{renderTerminal:s}=await import("./terminal-SQXCN2MV.js"),{isTTY:n,columns:i}=process.stdout;process.stdout.write(s(o,{colour:n===!0&&process.stdout.hasColors(),width:i||120}))}return r[o.result.proof]}export{c as a,u as b,d as c};
