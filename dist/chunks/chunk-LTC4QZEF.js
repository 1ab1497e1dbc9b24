/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{k as H}from"./chunk-PB2O2NA3.js";import{b as u}from"./chunk-Y7A6K6N4.js";var Q=u((I,k)=>{k.exports="../wasm/tree-sitter-rust.wasm"});function m(W){let i=W.filter(e=>/^(\/\/[/!](?!\/)|\/\*[*!])/.test(e)).join(`
`),g=!1,A="";for(let e of i.split(/\r?\n/)){let a=e.replace(/^\s*(\/\/[/!]|\/\*[*!]|\*)/,""),_=/^\s*(```|~~~)/.test(a);(g||_||/^ {5}.*[;{}]\s*$/.test(a))&&(A+=`${a.trim()}
`),_&&(g=!g)}return A}function t(W){return W.flatMap(({from:i,to:g,text:A},e)=>{let a=W[e+1]?.text??"";return(A==="raw"?!/^(const|mut)$/.test(a):/^(try|str)$/.test(A)&&a==="!")?{from:i,to:g,text:"any"}:A==="~"?{from:i,to:g,text:"@"}:[]})}var j=await H({wasm:import.meta.resolve(Q()),strings:/^(string|raw_string|char)_literal$/,numbers:/^(integer|float)_literal$/,comments:/^(line_comment|block_comment|shebang)$/,directive:W=>W.map(({text:i})=>i.startsWith("#!")?i:"").join("")+m(W.map(({text:i})=>i)),standIns:t});export{m as a,j as b};
