/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{c as o}from"./chunk-IONKEDB3.js";import{f as i}from"./chunk-NZ3X567F.js";function c(e,t){return`\`${e}\` ${o(t)}.
${t.output.trim().slice(-2e3)}`.trim()}async function l({suites:[e],donor:t,start:s},d){if(!e.setup||t?.left.length===0)return;let{command:n,declared:u}=e.setup,r=await s({command:n,dir:e.root,env:{...e.env,...d}});return i(r)?void 0:{problem:(u?"":"The dependencies could not be fetched. Check the network, or give the suite a `setup`. ")+c([n].flat().join(" "),r)}}export{c as a,l as b};
