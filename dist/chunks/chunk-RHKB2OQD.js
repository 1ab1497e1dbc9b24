/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{k as H}from"./chunk-PB2O2NA3.js";import{E as K}from"./chunk-USMSD4JL.js";import{b as E}from"./chunk-Y7A6K6N4.js";var u=E((r,t)=>{t.exports="../wasm/tree-sitter-go.wasm"});var J=/^\/\/(go:(?!generate\b)|export |line |extern |\s*\+build )/,x=/^\/\/\s*\+build /,w=/^\/[/*]\s*(unordered )?output:/i,N=/^(import\s*(\(\s*)?)?"C"/;function L(O,F,B){let A=N.test(F.slice(B,B+40)),G=F[B]==="}"?O.findIndex(j=>w.test(j.text)):-1;return O.flatMap((j,I)=>{if(!(A||G>=0&&I>=G||J.test(j.text)))return[];let D=K(j.text.trimEnd()).map(M=>`${M.trimEnd()}
`),C=F.slice(j.to,A?O[I+1]?.from??B:B);return(A||x.test(j.text))&&/\n\s*\n/.test(C)?[...D,`
`]:D}).join("")}function z(O){let F=({text:B,parent:A})=>B==="new"&&(A?.broken||A?.type!=="call_expression");return O.filter(F).map(({from:B,to:A})=>({from:B,to:A,text:"New"}))}var e=await H({wasm:import.meta.resolve(u()),strings:/^(interpreted_string|raw_string|rune)_literal$/,numbers:/^(int|float|imaginary)_literal$/,comments:/^comment$/,directive:L,standIns:z});var v=new RegExp("^(Test|Fuzz|Example)(?!\\p{Ll})","u");function k(O){let F=e.outerTokens(O,"block");return F.filter((A,G)=>F[G-1]==="func"&&F[G+1]==="(").filter(A=>v.test(A)&&A!=="TestMain")}export{e as a,v as b,k as c};
