/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{D as e,E as i}from"./chunk-USMSD4JL.js";var c=3e3,d=64*1024,r=class{#s=Buffer.alloc(0);#i=0;#r=!1;#e=()=>{};constructor(){process.stdin.on("end",()=>this.#t()).on("error",()=>this.#t()),process.stdin.on("data",s=>{this.#s=Buffer.concat([this.#s,s]),this.#s.length>d&&this.close(),this.#e()})}async ask(s){process.stderr.write(s);let o=process.stdin.isTTY?void 0:setTimeout(()=>this.#t(),c),t=()=>i(e(this.#s));for(;!this.#r&&t().length<=this.#i+1;)await new Promise(n=>{this.#e=n});return clearTimeout(o),process.stdin.isTTY||process.stderr.write(`
`),t()[this.#i++]?.trim()??""}close(){process.stdin.destroy(),this.#t()}#t(){this.#r=!0,this.#e()}};export{r as a};
