/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as s,c as o}from"./chunk-USMSD4JL.js";import r from"node:fs";function f(t,{subject:c,whole:a,ownAmong:m}){let n;try{r.mkdirSync(t,{recursive:!0}),r.accessSync(t,r.constants.W_OK),n=r.readdirSync(t)}catch(e){throw new s(`${c} cannot be written to ${t}: ${o(e)}`)}let g=m(n),i=n.find(e=>!g.includes(e));if(!i)return n;throw new s(`${t} holds ${i}, which is no part of ${a}. Name a new or empty folder.`)}export{f as a};
