/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as hn}from"./chunk-Q5JXFHKV.js";import{a as dn}from"./chunk-ATZKXOOK.js";import"./chunk-RK3YMLJP.js";import"./chunk-B2IWEFUC.js";import{a as Ce,b as un}from"./chunk-EEOP3SAL.js";import{a as an,b as cn}from"./chunk-PUETVZBE.js";import{a as ct}from"./chunk-UZ4QPZ6G.js";import{d as it,j as Yt,k as Qt}from"./chunk-VSY2XQWF.js";import{e as Xt,f as Zt}from"./chunk-RIY5KEI7.js";import"./chunk-JE6XYVQU.js";import{e as we}from"./chunk-NZ3X567F.js";import"./chunk-7XCQO2GW.js";import"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import{A as O,D as ot,G as z,J as at,l as k,r as nn,u as rn,w as sn,x as C,z as be}from"./chunk-73TP56XI.js";import{N as Vt,ba as en,ca as tn}from"./chunk-TEOQKOIK.js";import{d as nt,e as R,f as lt,m as fn}from"./chunk-ZEUROHPL.js";import{a as Ht,d as re,h as Bt,n as rt}from"./chunk-LBV7RDEM.js";import{Ba as se,D as Gt,Da as ln,E as _,F as M,Fa as ut,G as Wt,H as Le,J as Kt,Ja as pn,M as Jt,N as st,a as P,b as Mt,c as ge,d as zt,i as qt,ma as on}from"./chunk-A4YJNOO6.js";import"./chunk-4F6DZVXQ.js";import{c as qr,d as tt}from"./chunk-Y7A6K6N4.js";import Pr from"node:fs";import Pt from"node:path";import j from"node:fs";import q from"node:path";var mn='name: wasred\ndescription: Proves that a pull request\'s test was red before its fix and is green after it, and records who accepted the test.\nbranding:\n  icon: check-circle\n  color: red\n\ninputs:\n  mode:\n    description: >-\n      `run` observes the pull request\'s tests and hands on the evidence; give it a read-only token. `gate` judges the\n      evidence and posts the comment, the check run and the commit status; it runs none of the change\'s code.\n    default: run\n  token:\n    description: The token for the API and for git. On Gitea the gate needs a repository admin\'s.\n    default: ${{ github.token }}\n  evidence:\n    description: A folder that `run` writes to and `gate` reads from, in place of an artifact.\n    required: false\n  fail-on-reject:\n    description: For `run`. Fail the step unless the proof is `proven` or `not_applicable`.\n    default: "false"\n  held-out:\n    description: For `run`. A folder of tests that the author cannot see, laid over the head.\n    required: false\n  install-env:\n    description: >-\n      For `run`. The names of variables that installs get and that builds, tests and checks do not, such as\n      `NODE_AUTH_TOKEN`. Separate them with commas or white space, and set their values under `env`.\n    required: false\n  suite:\n    description: For `run` in a matrix. The name of the one suite that this job runs.\n    required: false\n  workflow:\n    description: For `gate`. The file name of the workflow that makes the evidence. Evidence from any other is refused.\n    default: wasred.yml\n  workflow-token:\n    description: Leave this as it is. By it the gate knows whether `token` is the workflow\'s own.\n    default: ${{ github.token }}\n\noutputs:\n  proof:\n    description: "`proven`, `not_applicable`, `reproduced`, `rejected` or `inconclusive`. Empty while there is none."\n  verdict:\n    description: "From `gate`: `verified`, `awaiting_acceptance`, `waiting`, `blocked`, `waived` or `not_applicable`."\n  digest:\n    description: The SHA-256 of the test set, which `/accept` binds to.\n\nruns:\n  using: node24\n  main: dist/action.js\n';var gn=`MIT License

Copyright (c) 2026 The wasred contributors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
`;import pt from"node:fs";import ft from"node:path";function Y(e){try{return pt.lstatSync(e,{throwIfNoEntry:!1})!==void 0}catch{return!1}}function dt(e,t){return[`${t}.yml`,`${t}.yaml`].find(n=>Y(ft.join(e,n)))}function ie(e,t,n){let r=ft.join(e,t);if(Y(r))return`Kept ${t}, which already exists.`;try{return pt.mkdirSync(ft.dirname(r),{recursive:!0}),pt.writeFileSync(r,n,{flag:"wx"}),`Wrote ${t}`}catch(s){throw ht(t,s)}}function ht(e,t){let r=["ENOTDIR","EEXIST"].includes(zt(t)??"")?"A file stands where a folder is needed. Move it":"Make the folder writable";return new P(`Could not write ${e}: ${ge(t)}. ${r}, and run the command again.`)}import mt from"node:fs";import je from"node:path";import{fileURLToPath as Wr}from"node:url";var De=je.resolve(Wr(import.meta.url),"../../.."),Kr=/^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?github\.com[:/](\w[\w-]*\/[\w.-]+?)(?:\.git)?\/?$/i,Jr=O({packages:z(k(),O({resolved:k().optional()}))});function wn(e,t){let[,n]=Kr.exec(e)??[];return n&&/^[0-9a-f]{40}$/.test(t)?`${n}@${t}`:void 0}async function Vr(e){let t=async(...s)=>(await re(e,s)).toString().trim();if(await t("cat-file","-e","HEAD:dist/action.js"),await t("status","--porcelain","--","action.yml","dist"))return;let n=await t("rev-parse","HEAD"),r=(await t("remote")).split(`
`).filter(Boolean);for(let s of r.toSorted((i,o)=>+(o==="origin")-+(i==="origin"))){let i=wn(await t("remote","get-url","--",s),n);if(i&&await t("for-each-ref","--count=1","--contains=HEAD",`refs/remotes/${s}/`))return i}}function Yr(e){let t=je.join(e,"../.package-lock.json");if(!mt.existsSync(t))return;let n=Jr.safeParse(Kt(mt.readFileSync(t,"utf8"))).data?.packages,[r="",s=""]=n?.[`node_modules/${je.basename(e)}`]?.resolved?.split("#")??[];return wn(r,s)}async function bn(e){try{return mt.existsSync(je.join(e,".git"))?await Vr(e):Yr(e)}catch(t){if(t instanceof Ht)return;throw t}}var yn="This is a copy of the action of wasred",Qr={"action.yml":mn,LICENSE:gn,"README.md":`${yn} ${nt}. Do not edit it: \`wasred init --update\` replaces the whole folder.
`,".gitignore":`# Every file here is needed, even if the project ignores dist/.
!*
`,".gitattributes":`# Git keeps these bytes as they are, and out of Git LFS.
* -text -filter -ident -working-tree-encoding -export-ignore linguist-vendored linguist-generated
dist/** -diff
`,".ignore":`# Linters and search tools that read this file pass the folder over.
*
`,".npmignore":`# The project's own package leaves this folder out.
*
`,"eslint.config.mjs":`export default [{ ignores: ['**'] }];
`,".prettierrc":`{ "requirePragma": true }
`};function Xr(e){j.mkdirSync(q.dirname(e),{recursive:!0});let t=j.mkdtempSync(`${e}-`);try{let n=q.join(t,"new");j.cpSync(q.join(De,"dist"),q.join(n,"dist"),{recursive:!0,dereference:!0});for(let[r,s]of Object.entries(Qr))j.writeFileSync(q.join(n,r),s);Y(e)&&j.renameSync(e,q.join(t,"old")),j.renameSync(n,e)}finally{j.rmSync(t,{recursive:!0,force:!0})}}async function Sn(e,t){try{Xr(q.join(e,R))}catch(s){throw ht(R,s)}let n=`${t} ${R}, the action of wasred ${nt}`;return(await re(e,["ls-files","--others","--ignored","--exclude-standard","--",R])).length>0?`${n}. Git ignores that folder, so run \`git add --force ${R}\`.`:n}function En(e){let t=q.join(e,R);if(!Y(t))return!1;let n=j.lstatSync(t).isDirectory();if(n&&j.readdirSync(t).length===0)return!1;let r=q.join(t,"README.md");if(n&&j.existsSync(r)&&j.readFileSync(r,"utf8").includes(yn))return!0;throw new P(`${R} is not a copy that \`wasred init\` made. Move it, and run the command again.`)}async function vn(e){return En(e)?`Kept ${R}, which already exists. \`wasred init --update\` replaces it.`:Sn(e,"Wrote")}function xn(e){return Sn(e,En(e)?"Replaced":"Wrote")}var ye={kind:"copy"},gt=".wasred-action",Zr=/^\w[\w-]*(\/[\w.-]+)+@[\w.+/-]+$/;function wt(e){if(Zr.test(e)&&!e.includes(".."))return{kind:"published",address:e};throw new P(`--action is ${JSON.stringify(M(e,80))}. Give OWNER/REPO@REF, where REF is a commit, a tag or a branch.`)}function kn(e){return e.kind==="copy"?`./${gt}`:e.address}import Tn from"node:fs";import es from"node:path";async function An(e){let t=await re(e,["ls-files","-z","--cached","--others","--exclude-standard"]),n=new Set(t.toString().split("\0").filter(Boolean));return{paths:[...n].sort(),has:r=>n.has(r),async text(r){let s=es.join(e,r),i=n.has(r)?await Tn.promises.lstat(s).catch(()=>{}):void 0;return i?.isFile()&&i.size<=Bt.parsedSourceBytes?Gt(Tn.readFileSync(s)):void 0}}}var hr=tt(ct(),1);import{isDeepStrictEqual as ni}from"node:util";var bt="a pull request's other workflows can put its code into this cache",ts=/^[\w-]+\/cache(\/restore)?@/i,ns=/(?<![a-z])s?c?cache(?![a-z])[^@]*@/i;function On(e,t,n){if(ts.test(e)){let s=_(t.path??"").flatMap(a=>a.trim()||[]),i=s.filter(a=>n.some(({downloads:c})=>c.test(a))),o=s.filter(a=>!i.includes(a)&&!a.startsWith("!")).map(a=>`the path ${a}`);return i.length===0?{inputs:void 0,left:o}:{inputs:o.length>0?{...t,path:i.join(`
`)}:t,left:o}}let r=n.map(({buildCache:s})=>s).find(s=>s?.action.test(e));return r?{inputs:{...t,...r.off},left:["the build outputs"]}:ns.test(e)?{inputs:void 0,left:[]}:void 0}var I=class{},H=class extends I{constructor(t,n){super(),this.literal=t,this.token=n}accept(t){return t.visitLiteral(this)}},Pe=class extends I{constructor(t,n){super(),this.operator=t,this.expr=n}accept(t){return t.visitUnary(this)}},Se=class extends I{constructor(t,n){super(),this.functionName=t,this.args=n}accept(t){return t.visitFunctionCall(this)}},Ee=class extends I{constructor(t,n,r){super(),this.left=t,this.operator=n,this.right=r}accept(t){return t.visitBinary(this)}},ve=class extends I{constructor(t,n){super(),this.operator=t,this.args=n}accept(t){return t.visitLogical(this)}},xe=class extends I{constructor(t){super(),this.group=t}accept(t){return t.visitGrouping(this)}},ke=class extends I{constructor(t){super(),this.name=t}accept(t){return t.visitContextAccess(this)}},oe=class extends I{constructor(t,n){super(),this.expr=t,this.index=n}accept(t){return t.visitIndexAccess(this)}},Q=class extends I{accept(){throw new Error("Method not implemented.")}};var p;(function(e){e[e.String=0]="String",e[e.Array=1]="Array",e[e.Dictionary=2]="Dictionary",e[e.Boolean=3]="Boolean",e[e.Number=4]="Number",e[e.CaseSensitiveDictionary=5]="CaseSensitiveDictionary",e[e.Null=6]="Null"})(p||(p={}));function Fe(e){switch(e){case p.Array:return"Array";case p.Boolean:return"Boolean";case p.Null:return"Null";case p.Number:return"Number";case p.Dictionary:return"Object";case p.String:return"String"}return"unknown"}var B=class{constructor(...t){this.keys=[],this.v=[],this.indexMap={},this.kind=p.Dictionary,this.primitive=!1;for(let n of t)this.add(n.key,n.value)}coerceString(){return Fe(this.kind)}number(){return NaN}add(t,n){t.toLowerCase()in this.indexMap||(this.keys.push(t),this.v.push(n),this.indexMap[t.toLowerCase()]=this.v.length-1)}get(t){let n=this.indexMap[t.toLowerCase()];if(n!==void 0)return this.v[n]}values(){return this.v}pairs(){let t=[];for(let n of this.keys)t.push({key:n,value:this.v[this.indexMap[n.toLowerCase()]]});return t}};var G={};qr(G,{Array:()=>F,BooleanData:()=>b,Dictionary:()=>B,Kind:()=>p,Null:()=>N,NumberData:()=>T,StringData:()=>x,replacer:()=>Ue,reviver:()=>Me});var F=class{constructor(...t){this.v=[],this.kind=p.Array,this.primitive=!1;for(let n of t)this.add(n)}coerceString(){return Fe(this.kind)}number(){return NaN}add(t){this.v.push(t)}get(t){return this.v[t]}values(){return this.v}};var b=class{constructor(t){this.value=t,this.kind=p.Boolean,this.primitive=!0}coerceString(){return this.value?"true":"false"}number(){return this.value?1:0}};var N=class{constructor(){this.kind=p.Null,this.primitive=!0}coerceString(){return""}number(){return 0}};var T=class{constructor(t){this.value=t,this.kind=p.Number,this.primitive=!0}coerceString(){return this.value===0?"0":(+this.value.toFixed(15)).toString()}number(){return this.value}};var x=class{constructor(t){this.value=t,this.kind=p.String,this.primitive=!0}coerceString(){return this.value}number(){return Number(this.value)}};function Ue(e,t){if(t instanceof N)return null;if(t instanceof b)return t.value;if(t instanceof T)return t.number();if(t instanceof x)return t.coerceString();if(t instanceof F)return t.values();if(t instanceof B){let n=t.pairs(),r={};for(let s of n)r[s.key]=s.value;return r}return t}function Me(e,t){return t===null?new N:typeof t=="string"?new x(t):typeof t=="number"?new T(t):typeof t=="boolean"?new b(t):Array.isArray(t)?new F(...t):typeof t=="object"?new B(...Object.keys(t).map(n=>({key:n,value:t[n]}))):t}var J=class extends F{};var u;(function(e){e[e.UNKNOWN=0]="UNKNOWN",e[e.LEFT_PAREN=1]="LEFT_PAREN",e[e.RIGHT_PAREN=2]="RIGHT_PAREN",e[e.LEFT_BRACKET=3]="LEFT_BRACKET",e[e.RIGHT_BRACKET=4]="RIGHT_BRACKET",e[e.COMMA=5]="COMMA",e[e.DOT=6]="DOT",e[e.BANG=7]="BANG",e[e.BANG_EQUAL=8]="BANG_EQUAL",e[e.EQUAL_EQUAL=9]="EQUAL_EQUAL",e[e.GREATER=10]="GREATER",e[e.GREATER_EQUAL=11]="GREATER_EQUAL",e[e.LESS=12]="LESS",e[e.LESS_EQUAL=13]="LESS_EQUAL",e[e.AND=14]="AND",e[e.OR=15]="OR",e[e.STAR=16]="STAR",e[e.NUMBER=17]="NUMBER",e[e.STRING=18]="STRING",e[e.IDENTIFIER=19]="IDENTIFIER",e[e.TRUE=20]="TRUE",e[e.FALSE=21]="FALSE",e[e.NULL=22]="NULL",e[e.EOF=23]="EOF"})(u||(u={}));function Rn(e){switch(e.type){case u.EOF:return"EOF";case u.NUMBER:return e.lexeme;case u.STRING:return e.value.toString();default:return e.lexeme}}var ae=class{constructor(t){this.input=t,this.start=0,this.offset=0,this.line=0,this.lastLineOffset=0,this.tokens=[]}lex(){if(this.input.length>yt)throw new Error("ErrorExceededMaxLength");for(;!this.atEnd();){this.start=this.offset;let t=this.next();switch(t){case"(":this.addToken(u.LEFT_PAREN);break;case")":this.addToken(u.RIGHT_PAREN);break;case"[":this.addToken(u.LEFT_BRACKET);break;case"]":this.addToken(u.RIGHT_BRACKET);break;case",":this.addToken(u.COMMA);break;case".":this.previous()!=u.IDENTIFIER&&this.previous()!=u.RIGHT_BRACKET&&this.previous()!=u.RIGHT_PAREN&&this.previous()!=u.STAR?this.consumeNumber():this.addToken(u.DOT);break;case"-":case"+":this.consumeNumber();break;case"!":this.addToken(this.match("=")?u.BANG_EQUAL:u.BANG);break;case"=":if(!this.match("=")){this.consumeIdentifier();break}this.addToken(u.EQUAL_EQUAL);break;case"<":this.addToken(this.match("=")?u.LESS_EQUAL:u.LESS);break;case">":this.addToken(this.match("=")?u.GREATER_EQUAL:u.GREATER);break;case"&":if(!this.match("&")){this.consumeIdentifier();break}this.addToken(u.AND);break;case"|":if(!this.match("|")){this.consumeIdentifier();break}this.addToken(u.OR);break;case"*":this.addToken(u.STAR);break;case" ":case"\r":case"	":break;case`
`:++this.line,this.lastLineOffset=this.offset;break;case"'":this.consumeString();break;default:!0===rs(t)?this.consumeNumber():this.consumeIdentifier()}}return this.tokens.push({type:u.EOF,lexeme:"",range:this.range()}),{tokens:this.tokens}}pos(){return{line:this.line,column:this.start-this.lastLineOffset}}endPos(){return{line:this.line,column:this.offset-this.lastLineOffset}}range(){return{start:this.pos(),end:this.endPos()}}atEnd(){return this.offset>=this.input.length}peek(){return this.atEnd()?"\0":this.input[this.offset]}peekNext(){return this.offset+1>=this.input.length?"\0":this.input[this.offset+1]}previous(){let t=this.tokens.length;return t==0?u.EOF:this.tokens[t-1].type}next(){return this.input[this.offset++]}match(t){return this.atEnd()||this.input[this.offset]!==t?!1:(this.offset++,!0)}addToken(t,n){this.tokens.push({type:t,lexeme:this.input.substring(this.start,this.offset),range:this.range(),value:n})}consumeNumber(){for(;!this.atEnd()&&(!Nn(this.peek())||this.peek()==".");)this.next();let t=this.input.substring(this.start,this.offset),n=new x(t).number();if(isNaN(n))throw new Error(`Unexpected symbol: '${t}'. Located at position ${this.start+1} within expression: ${this.input}`);this.addToken(u.NUMBER,n)}consumeString(){for(;(this.peek()!=="'"||this.peekNext()==="'")&&!this.atEnd();)this.peek()===`
`&&this.line++,this.peek()==="'"&&this.peekNext()==="'"&&this.next(),this.next();if(this.atEnd())throw new Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start+1} within expression: ${this.input}`);this.next();let t=this.input.substring(this.start+1,this.offset-1);t=t.replace("''","'"),this.addToken(u.STRING,t)}consumeIdentifier(){for(;!this.atEnd()&&!Nn(this.peek());)this.next();let t=u.IDENTIFIER,n,r=this.input.substring(this.start,this.offset);if(this.previous()!=u.DOT)switch(r){case"true":t=u.TRUE;break;case"false":t=u.FALSE;break;case"null":t=u.NULL;break;case"NaN":t=u.NUMBER,n=NaN;break;case"Infinity":t=u.NUMBER,n=1/0;break}if(!ss(r))throw new Error(`Unexpected symbol: '${r}'. Located at position ${this.start+1} within expression: ${this.input}`);this.addToken(t,n)}};function rs(e){return e>="0"&&e<="9"}function Nn(e){switch(e){case"(":case"[":case")":case"]":case",":case".":case"!":case">":case"<":case"=":case"&":case"|":return!0}return/\s/.test(e)}function ss(e){if(e=="")return!1;let t=e[0];if(t>="a"&&t<="z"||t>="A"&&t<="Z"||t=="_"){for(let n of e.substring(1).split(""))if(!(n>="a"&&n<="z"||n>="A"&&n<="Z"||n>="0"&&n<="9"||n=="_"||n=="-"))return!1;return!0}return!1}var St=50,yt=21e3,E;(function(e){e[e.ErrorUnexpectedSymbol=0]="ErrorUnexpectedSymbol",e[e.ErrorUnrecognizedNamedValue=1]="ErrorUnrecognizedNamedValue",e[e.ErrorUnexpectedEndOfExpression=2]="ErrorUnexpectedEndOfExpression",e[e.ErrorExceededMaxDepth=3]="ErrorExceededMaxDepth",e[e.ErrorExceededMaxLength=4]="ErrorExceededMaxLength",e[e.ErrorTooFewParameters=5]="ErrorTooFewParameters",e[e.ErrorTooManyParameters=6]="ErrorTooManyParameters",e[e.ErrorEvenParameters=7]="ErrorEvenParameters",e[e.ErrorUnrecognizedContext=8]="ErrorUnrecognizedContext",e[e.ErrorUnrecognizedFunction=9]="ErrorUnrecognizedFunction"})(E||(E={}));var U=class extends Error{constructor(t,n){super(`${is(t)}: '${Rn(n)}'`),this.typ=t,this.tok=n,this.pos=this.tok.range.start}};function is(e){switch(e){case E.ErrorUnexpectedEndOfExpression:return"Unexpected end of expression";case E.ErrorUnexpectedSymbol:return"Unexpected symbol";case E.ErrorUnrecognizedNamedValue:return"Unrecognized named-value";case E.ErrorExceededMaxDepth:return`Exceeded max expression depth ${St}`;case E.ErrorExceededMaxLength:return`Exceeded max expression length ${yt}`;case E.ErrorTooFewParameters:return"Too few parameters supplied";case E.ErrorTooManyParameters:return"Too many parameters supplied";case E.ErrorEvenParameters:return"Even number of parameters supplied, requires an odd number of parameters";case E.ErrorUnrecognizedContext:return"Unrecognized named-value";case E.ErrorUnrecognizedFunction:return"Unrecognized function";default:return"Unknown error"}}var Te=class extends Error{};var _n={name:"case",description:"`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",minArgs:3,maxArgs:Number.MAX_SAFE_INTEGER,call:(...e)=>{for(let t=0;t<e.length-1;t+=2){let n=e[t];if(n.kind!==p.Boolean)throw new Error("case predicate must evaluate to a boolean value");if(n.value)return e[t+1]}return e[e.length-1]}};function ze(e){switch(e.kind){case p.Null:return!0;case p.Boolean:return!e.value;case p.Number:{let t=e.value;return t===0||isNaN(t)}case p.String:return e.value.length===0}return!1}function In(e){return!ze(e)}function Ae(e,t){let n=e,r=t;if(e.kind===t.kind)return[n,r];switch(e.kind){case p.Number:if(t.kind===p.String)return r=new T(t.number()),[n,r];break;case p.String:if(t.kind===p.Number)return n=new T(e.number()),[n,r];break;case p.Null:case p.Boolean:return n=new T(e.number()),Ae(n,r)}switch(t.kind){case p.Null:case p.Boolean:return r=new T(t.number()),Ae(n,r)}return[n,r]}function X(e,t){let[n,r]=Ae(e,t);if(n.kind!=r.kind)return!1;switch(n.kind){case p.Null:return!0;case p.Number:{let s=n.value,i=r.value;return isNaN(s)||isNaN(i)?!1:s==i}case p.String:{let s=n.value,i=r.value;return $(s)===$(i)}case p.Boolean:{let s=n.value,i=r.value;return s==i}case p.Dictionary:case p.Array:return n===r}return!1}function Et(e,t){let[n,r]=Ae(e,t);if(n.kind!=r.kind)return!1;switch(n.kind){case p.Number:{let s=n.value,i=r.value;return isNaN(s)||isNaN(i)?!1:s>i}case p.String:{let s=n.value,i=r.value;return s=$(s),i=$(i),s>i}case p.Boolean:{let s=n.value,i=r.value;return s&&!i}}return!1}function vt(e,t){let[n,r]=Ae(e,t);if(n.kind!=r.kind)return!1;switch(n.kind){case p.Number:{let s=n.value,i=r.value;return isNaN(s)||isNaN(i)?!1:s<i}case p.String:{let s=n.value,i=r.value;return s=$(s),i=$(i),s<i}case p.Boolean:{let s=n.value,i=r.value;return!s&&i}}return!1}function $(e){let t=[],n=0,r=e.length,s=e.indexOf("\u0131");for(;n<r;)if(n<s)t.push(e.substring(n,s).toUpperCase()),n=s;else if(n==s)t.push(e.substring(n,n+1)),n+=1,s=e.indexOf("\u0131",n);else{t.push(e.substring(n).toUpperCase());break}return t.join("")}var $n={name:"contains",description:"`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...e)=>{let t=e[0],n=e[1];if(t.primitive){let r=t.coerceString();if(n.primitive){let s=n.coerceString();return new b(r.toLowerCase().includes(s.toLowerCase()))}}else if(t.kind===p.Array){let r=t;if(r.values().length===0)return new b(!1);for(let s of r.values())if(X(n,s))return new b(!0)}return new b(!1)}};var Ln={name:"endsWith",description:"`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...e)=>{let t=e[0];if(!t.primitive)return new b(!1);let n=e[1];if(!n.primitive)return new b(!1);let r=$(t.coerceString()),s=$(n.coerceString());return new b(r.endsWith(s))}};var Cn={name:"format",description:"`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",minArgs:1,maxArgs:255,call:(...e)=>{let t=e[0].coerceString(),n=[],r=0;for(;r<t.length;){let s=t.indexOf("{",r),i=t.indexOf("}",r);if(s>=0&&(i<0||i>s)){if(xt(t,s+1)==="{"){n.push(t.substr(r,s-r+1)),r=s+2;continue}if(i>s+1){let o=os(t,s+1);if(o.success){if(1+o.result>e.length-1)throw new Error(`The following format string references more arguments than were supplied: ${t}`);s>r&&n.push(t.substr(r,s-r)),n.push(`${e[1+o.result].coerceString()}`),r=i+1;continue}}throw new Error(`The following format string is invalid: ${t}`)}else if(i>=0)if(xt(t,i+1)==="}")n.push(t.substr(r,i-r+1)),r=i+2;else throw new Error(`The following format string is invalid: ${t}`);else{n.push(t.substr(r));break}}return new x(n.join(""))}};function xt(e,t){return e.length>t?e[t]:"\0"}function os(e,t){let n=0;for(;;){let i=xt(e,t+n);if(i>="0"&&i<="9")n++;else break}if(n<1)return{success:!1};let r=t+n-1,s=parseInt(e.substr(t,n));return{success:!isNaN(s),result:s,endIndex:r}}var jn={name:"fromJson",description:"`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",minArgs:1,maxArgs:1,call:(...e)=>{let n=e[0].coerceString();if(n.trim()==="")throw new Error("empty input");try{return JSON.parse(n,Me)}catch(r){throw new Te("Error parsing JSON when evaluating fromJson",{cause:r})}}};var Dn={name:"join",description:"`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",minArgs:1,maxArgs:2,call:(...e)=>{if(e[0].primitive)return new x(e[0].coerceString());if(e[0].kind===p.Array){let t=",";return e.length>1&&e[1].primitive&&(t=e[1].coerceString()),new x(e[0].values().map(n=>n.coerceString()).join(t))}return new x("")}};var Pn={name:"startsWith",description:"`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...e)=>{let t=e[0];if(!t.primitive)return new b(!1);let n=e[1];if(!n.primitive)return new b(!1);let r=$(t.coerceString()),s=$(n.coerceString());return new b(r.startsWith(s))}};var Fn={name:"toJson",description:"`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",minArgs:1,maxArgs:1,call:(...e)=>new x(JSON.stringify(e[0],Ue,"  "))};var Oe={case:_n,contains:$n,endswith:Ln,format:Cn,fromjson:jn,join:Dn,startswith:Pn,tojson:Fn};function Un(e,t,n){let r=t.lexeme.toLowerCase(),s;if(s=Oe[r],!s&&(s=e.extensionFunctions.get(r),!s)){if(!e.allowUnknownKeywords)throw new U(E.ErrorUnrecognizedFunction,t);return}if(n<s.minArgs)throw new U(E.ErrorTooFewParameters,t);if(n>s.maxArgs)throw new U(E.ErrorTooManyParameters,t);if(r==="case"&&n%2===0)throw new U(E.ErrorEvenParameters,t)}var Ne=class{constructor(t,n){if(this.star=t,!!n&&!t){n.primitive&&(this.str=n.coerceString());let r=n.number();!isNaN(r)&&isFinite(r)&&r>=0&&(r=Math.floor(r),this.int=r)}}};var ce=class{constructor(t,n,r){this.n=t,this.context=n,this.functions=r}evaluate(){return this.eval(this.n)}eval(t){return t.accept(this)}visitLiteral(t){return t.literal}visitUnary(t){let n=this.eval(t.expr);if(t.operator.type===u.BANG)return new b(ze(n));throw new Error(`unknown unary operator: ${t.operator.lexeme}`)}visitBinary(t){let n=this.eval(t.left),r=this.eval(t.right);switch(t.operator.type){case u.EQUAL_EQUAL:return new b(X(n,r));case u.BANG_EQUAL:return new b(!X(n,r));case u.GREATER:return new b(Et(n,r));case u.GREATER_EQUAL:return new b(X(n,r)||Et(n,r));case u.LESS:return new b(vt(n,r));case u.LESS_EQUAL:return new b(X(n,r)||vt(n,r))}throw new Error(`unknown binary operator: ${t.operator.lexeme}`)}visitLogical(t){let n;for(let r of t.args)if(n=this.eval(r),t.operator.type===u.AND&&ze(n)||t.operator.type===u.OR&&In(n))break;return n}visitGrouping(t){return this.eval(t.group)}visitContextAccess(t){return this.context.get(t.name.lexeme)}visitIndexAccess(t){let n;if(t.index instanceof Q)n=new Ne(!0,void 0);else{let i;try{i=this.eval(t.index)}catch(o){throw new Error(`could not evaluate index for index access: ${o.message}`,{cause:o})}n=new Ne(!1,i)}let r=this.eval(t.expr),s;switch(r.kind){case p.Array:{let i=r;i instanceof J?s=as(i,n):s=cs(i,n);break}case p.Dictionary:{s=us(r,n);break}default:n.star?s=new J:s=new N}return s}visitFunctionCall(t){let n=t.args.map(i=>this.eval(i)),r=t.functionName.lexeme.toLowerCase();return(this.functions?.get(r)||Oe[r]).call(...n)}};function as(e,t){let n=new J;for(let r of e.values())switch(r.kind){case p.Dictionary:{let s=r;if(t.star)for(let i of s.values())n.add(i);else if(t.str!==void 0){let i=s.get(t.str);i!==void 0&&n.add(i)}break}case p.Array:{let s=r;if(t.star)for(let i of s.values())n.add(i);else t.int!==void 0&&t.int<s.values().length&&n.add(s.get(t.int));break}}return n}function cs(e,t){if(t.star){let n=new J;for(let r of e.values())n.add(r);return n}return t.int!==void 0&&t.int<e.values().length?e.get(t.int):new N}function us(e,t){if(t.star)return new J(...e.values());if(t.str!==void 0){let n=e.get(t.str);if(n!==void 0)return n}return new N}var ue=class{constructor(t,n,r){this.tokens=t,this.offset=0,this.depth=0,this.extContexts=new Map,this.extFuncs=new Map;for(let s of n)this.extContexts.set(s.toLowerCase(),!0);for(let{name:s,func:i}of r.map(o=>({name:o.name,func:o})))this.extFuncs.set(s.toLowerCase(),i);this.context={allowUnknownKeywords:!1,extensionContexts:this.extContexts,extensionFunctions:this.extFuncs}}parse(){let t;if(this.atEnd())return t;if(t=this.expression(),!this.atEnd())throw this.buildError(E.ErrorUnexpectedSymbol,this.peek());return t}expression(){this.incrDepth();try{return this.logicalOr()}finally{this.decrDepth()}}logicalOr(){let t=this.logicalAnd();if(this.check(u.OR)){this.incrDepth();try{let n=new ve(this.peek(),[t]);for(t=n;this.match(u.OR);){let r=this.logicalAnd();n.args.push(r)}}finally{this.decrDepth()}}return t}logicalAnd(){let t=this.equality();if(this.check(u.AND)){this.incrDepth();try{let n=new ve(this.peek(),[t]);for(t=n;this.match(u.AND);){let r=this.equality();n.args.push(r)}}finally{this.decrDepth()}}return t}equality(){let t=this.comparison();for(;this.match(u.BANG_EQUAL,u.EQUAL_EQUAL);){let n=this.previous(),r=this.comparison();t=new Ee(t,n,r)}return t}comparison(){let t=this.unary();for(;this.match(u.GREATER,u.GREATER_EQUAL,u.LESS,u.LESS_EQUAL);){let n=this.previous(),r=this.unary();t=new Ee(t,n,r)}return t}unary(){if(this.match(u.BANG)){this.incrDepth();let t=this.previous(),n=this.unary();try{return new Pe(t,n)}finally{this.decrDepth()}}return this.index()}index(){let t=this.call(),n=0;if(t instanceof xe||t instanceof Se||t instanceof ke){let r=!0;for(;r;)switch(!0){case this.match(u.LEFT_BRACKET):{let s;this.match(u.STAR)?s=new Q:s=this.expression(),this.consume(u.RIGHT_BRACKET,E.ErrorUnexpectedSymbol),this.incrDepth(),n++,t=new oe(t,s);break}case this.match(u.DOT):if(this.incrDepth(),n++,this.match(u.IDENTIFIER)){let s=this.previous();t=new oe(t,new H(new x(s.lexeme),s))}else if(this.match(u.STAR))t=new oe(t,new Q);else throw this.buildError(E.ErrorUnexpectedSymbol,this.peek());break;default:r=!1}}for(let r=0;r<n;r++)this.decrDepth();return t}call(){if(!this.check(u.IDENTIFIER))return this.primary();let t=this.next();if(!this.match(u.LEFT_PAREN)){if(!this.extContexts.has(t.lexeme.toLowerCase()))throw this.buildError(E.ErrorUnrecognizedContext,t);return new ke(t)}let n=[];for(;!this.match(u.RIGHT_PAREN);){let r=this.expression();n.push(r),this.check(u.RIGHT_PAREN)||this.consume(u.COMMA,E.ErrorUnexpectedSymbol)}return Un(this.context,t,n.length),new Se(t,n)}primary(){switch(!0){case this.match(u.FALSE):return new H(new b(!1),this.previous());case this.match(u.TRUE):return new H(new b(!0),this.previous());case this.match(u.NULL):return new H(new N,this.previous());case this.match(u.NUMBER):return new H(new T(this.previous().value),this.previous());case this.match(u.STRING):return new H(new x(this.previous().value),this.previous());case this.match(u.LEFT_PAREN):{let t=this.expression();if(this.atEnd())throw this.buildError(E.ErrorUnexpectedEndOfExpression,this.previous());return this.consume(u.RIGHT_PAREN,E.ErrorUnexpectedSymbol),new xe(t)}case this.atEnd():throw this.buildError(E.ErrorUnexpectedEndOfExpression,this.previous())}throw this.buildError(E.ErrorUnexpectedSymbol,this.peek())}match(...t){for(let n of t)if(this.check(n))return this.next(),!0;return!1}check(t){return this.atEnd()?!1:this.peek().type==t}atEnd(){return this.peek().type==u.EOF}next(){return this.atEnd()||this.offset++,this.previous()}peek(){return this.tokens[this.offset]}previous(){return this.tokens[this.offset-1]}consume(t,n){if(this.check(t)){this.next();return}throw this.buildError(n,this.peek())}incrDepth(){if(this.depth++,this.depth>St)throw this.buildError(E.ErrorExceededMaxDepth,this.peek())}decrDepth(){this.depth--}buildError(t,n){return new U(t,n)}};var v=class{why;constructor(t){this.why=t}},qe=/\$\{\{((?:'[^']*'|[^'])*?)\}\}/g,ps=/'[^']*'|\d[\w.]*|[a-z_][\w-]*\s*\((\s*\))?|\.\s*[\w-]+|([a-z_][\w-]*)((?:\s*\.\s*[\w-]+|\s*\[\s*(?:'[^']*'|\d+)\s*\])*)/gi,fs=/'([^']*)'|[\w-]+/g,ds=new Map(Object.entries({success:"true",always:"true",failure:"false",cancelled:"false"})),Mn=new Map(Object.entries({"runner.os":"Linux","github.event_name":"pull_request"})),hs=/^(runner|job|vars)\.|^github\.(workspace|repository(_owner)?|job|workflow|run_\w+|sha|ref(_name)?|base_ref|server_url)$/;function le(e){return typeof e=="string"?`'${e.replaceAll("'","''")}'`:typeof e=="object"&&e?`fromJSON(${le(JSON.stringify(e))})`:String(e??null)}function zn(e,t){return e+t.map(n=>/^[a-z_][\w-]*$/i.test(n)?`.${n}`:`[${le(n)}]`).join("")}function ms(e,t){return t.reduce((n,r)=>n instanceof v?n:Object.entries(n??{}).find(([s])=>s.toLowerCase()===r.toLowerCase())?.[1],e)}function qn(e){return e instanceof v?e:typeof e=="object"&&e?Object.values(e).map(qn).find(Boolean):void 0}function gs(e,t,n){let r=zn(e,t),s=r.toLowerCase();if(e==="secrets"||/^github(\.token)?$/.test(s))return new v("secret");if(Mn.has(s))return le(Mn.get(s));if(hs.test(s)||/^(true|false|null)$/.test(s))return r;let i=e==="steps"?n.steps.get(t[0]??""):void 0;if(i===null)return le("");if(i)return zn(e,[i,...t.slice(1)]);let o=e==="matrix"||e==="inputs"||e==="env"?n[e]:void 0;if(!o)return new v("unknown");let a=ms(o,t),c=qn(a);if(c)return c;let l=JSON.stringify(a??"").includes("${{");return e==="env"&&t.length===1&&(l||a===void 0)?r:l?typeof a=="string"?ws(a):new v("unknown"):le(a)}function ws(e){let t=e.split(qe),n=t.map((r,s)=>s%2?`{${(s-1)/2}}`:r.replace(/[{}]/g,"$&$&")).join("");return`format(${[le(n),...t.filter((r,s)=>s%2)].join(", ")})`}var Hn=e=>e.find(({why:t})=>t==="secret")??e[0];function kt(e,t){let n=[],r=e.trim().replace(ps,(i,o,a,c="")=>{if(o)return ds.get(i.replace(/\W/g,"").toLowerCase())??i;if(!a)return i;let l=[...String(c).matchAll(fs)].map(([d,h])=>h??d),f=gs(a.toLowerCase(),l,t);return typeof f=="string"?f:(n.push(f),i)}),s=Hn(n);if(s)return s;try{let i=new ue(new ae(r).lex().tokens,[],[]).parse();return{value:JSON.parse(JSON.stringify(new ce(i,new G.Dictionary).evaluate(),G.replacer))}}catch{return{rest:r}}}function L(e,t){let n=[],r=0,s=e.replace(qe,(o,a)=>{let c=kt(a,t);if(c instanceof v)return n.push(c),o;if("rest"in c)return r++,`\${{ ${c.rest} }}`;let l=typeof c.value=="object"&&c.value?JSON.stringify(c.value):c.value;return String(l??"")}),i=s.split("${{").length-1!==r;return Hn(n)??(i?new v("unknown"):s)}function Z(e,t){if(Array.isArray(e))return e.map(a=>Z(a,t));if(typeof e=="object"&&e)return Object.fromEntries(Object.entries(e).map(([a,c])=>[a,Z(c,t)]));if(typeof e!="string")return e;let n=L(e,t),[r,s,...i]=e.trim().split(qe);if(n instanceof v||r!==""||!s||i.join("")!=="")return n;let o=kt(s,t);return"value"in o?o.value:n}function V(e,t){if(!e)return!0;let n=kt(e.replace(qe,"($1)"),t);return n instanceof v?n:"rest"in n?n.rest.replace(/^\(\s*([^()]*?)\s*\)$/,"$1"):!!n.value}function ee(e,t){let n=Object.entries(t).map(([r,s])=>[r,L(s,e)]);return{...e,env:{...e.env,...Object.fromEntries(n)}}}import{posix as Yn}from"node:path";var A=ot([k(),nn(),rn()]).transform(String),Tt=([e])=>!e.includes("${{"),Re=ot([z(k(),A.nullable()),k(),sn()]).optional().transform(e=>typeof e=="object"&&e?Object.fromEntries(Object.entries(e).filter(Tt).map(([t,n])=>[t,n??""])):{}),Gn=O({shell:k().optional(),"working-directory":A.optional()}),Wn=O({run:Gn.nullish()}).nullish(),Kn=Gn.extend({id:A.optional(),name:A.nullish(),if:A.nullish(),uses:k().optional(),run:A.optional(),with:Re,env:Re,"continue-on-error":A.optional()}),Bn=at(e=>typeof e=="string"?{image:e}:e,O({image:k().default(""),env:Re,ports:be(A).optional(),volumes:be(A).optional(),options:A.optional(),command:A.optional(),entrypoint:A.optional(),credentials:C().optional()})),bs=O({name:A.nullish(),if:A.nullish(),"runs-on":C().optional(),"continue-on-error":A.optional(),strategy:O({matrix:C().optional()}).catch({}),uses:k().optional(),with:z(k(),C()).nullish(),env:Re,defaults:Wn,container:Bn.nullish(),services:z(k(),Bn).nullish(),permissions:C().optional(),environment:C().optional(),steps:be(Kn).default([])}),Jn=z(k(),O({default:C().optional(),type:k().optional()}).catch({})).catch({}),ys=O({inputs:Jn,branches:C().optional(),tags:C().optional()}).catch({inputs:{}}),Be=O({on:at(e=>typeof e=="string"||Array.isArray(e)?Object.fromEntries([e].flat().map(t=>[t,{}])):e,z(k(),ys).catch({})),env:Re,defaults:Wn,permissions:C().optional(),jobs:z(k(),bs)}),Vn=O({inputs:Jn,runs:O({steps:be(Kn).optional()})}),He=class{tree;faults=[];#e=new Map;constructor(t){this.tree=t}async read(t,n){return this.#e.has(t)||this.#e.set(t,await this.#t(t,n)),this.#e.get(t)}async#t(t,n){let r=await un(this.tree,t);if("fault"in r){this.faults.push(r.fault);return}let{data:s,error:i}=n.safeParse(r.value);for(let{path:o,message:a}of i?.issues.slice(0,1)??[])this.faults.push({file:t,line:r.lineOf(o),message:`${o.join(".")||"the file"}: ${a}`});return s}};var Ss=10,Es=new Map(Object.entries({boolean:!1,number:0}));function Ge(e,t,n){let r=Object.entries(e).map(([i,o])=>[i,o.default??Es.get(o.type)??""]),s=Object.entries({...Object.fromEntries(r),...t});return Object.fromEntries(s.map(([i,o])=>[i,Z(o,n)]))}function W(e){return e&&/^[.$]\//.test(e)?Yn.join(e.slice(2),"."):void 0}async function At(e,t,n,r=0){let s=[];for(let i of e){let o=ee(t,i.env);if(V(i.if,o)===!1)continue;let a=l=>{let f=L(l,o);return f instanceof v?l:f},c=W(i.uses);if(i.run!==void 0){let l=await n.scripts.read(a(i.run),a(i["working-directory"]??"."));s.push({step:i,scope:o,script:l})}else c!==void 0?s.push({step:i,scope:o,...await xs(c,i,o,n,r)}):s.push({step:i,scope:o,script:await vs(a(i.with.command??i.with.run??""),n)})}return s}async function vs(e,t){let n=await t.scripts.read(e);return n.tested.length>0||n.isNamedForTests?{...n,beforeTests:""}:void 0}async function xs(e,t,n,r,s){let{files:i}=r,o=["action.yml","action.yaml"].map(m=>Yn.join(e,m)).find(m=>i.tree.has(m)),a=o!==void 0&&s<Ss?await i.read(o,Vn):void 0;if(!a?.runs.steps)return{isOpaque:!0};let c=Ge(a.inputs,t.with,n),l=Object.entries(c).map(([m,S])=>[m,S instanceof v?S:String(S)]),f=/\$\{\{\s*github\.action_path\s*\}\}|\$\{GITHUB_ACTION_PATH\}|\$GITHUB_ACTION_PATH\b/g,d=a.runs.steps.map(m=>({...m,run:m.run?.replace(f,`./${e}`)})),h={...n,inputs:Object.fromEntries(l),steps:new Map},y=await At(d,h,r,s+1),g=/\bmatrix\.|\bgithub\.event/i.test(JSON.stringify(d))||y.some(m=>m.readsItsJob);return{inner:y,readsItsJob:g}}function K(e){return e.flatMap(t=>t.inner?K(t.inner):t)}var D={secret:"it needs a secret",unknown:"it needs a value that our job does not have"},ks=/^(PATH|(BASH_)?ENV|LD_(PRELOAD|AUDIT)|TAR_OPTIONS|GIT_(?!AUTHOR|COMMITTER).*|(INPUT|ACTIONS|GITHUB|WASRED)_.*)$/i,Ts=/(^|\s)(-r|--(require|import|(experimental-)?loader))\b/,As=/github\.workspace|GITHUB_WORKSPACE/i;function Os(e,t){if(ks.test(e)||e==="NODE_OPTIONS"&&Ts.test(t))return"it would steer wasred itself";if(As.test(t)&&!/CACHE|_HOME$|STORE_DIR$/i.test(e))return"it points into the checkout, and the tests run in copies"}function _e(e,t,n){let r={};for(let s of e){let i=t.env[s],o=i instanceof v?D[i.why]:Os(s,String(i));o?n(`the variable ${s}`,o):r[s]=String(i)}return r}function Ot(e,t,n,r){let{credentials:s,env:i,ports:o,volumes:a,...c}=t,l=(h,y)=>{let g=L(y,n);return typeof g=="string"?[g]:(r(`${h} of ${e}`,D[g.why]),[])},f=(h,y)=>Object.fromEntries(Object.entries(h).flatMap(([g,m])=>l(y+g,m).map(S=>[g,S]))),d=f(c,"the ");if(d.image)return s&&r(`the credentials of ${e}`,D.secret),{...d,env:f(i,"the variable "),ports:o?.flatMap(h=>l("a port",h)),volumes:a?.flatMap(h=>l("a volume",h))}}var We="it may publish or upload",Rt="it does not look like setup",Ns=/^actions\/checkout@/i,Rs=/(?<![a-z])(setup|install(er)?|toolchains?|s?c?cache|mise|asdf|nix|devbox|apt|redis|postgres(ql)?|mysql|mariadb|mongodb)(?![a-z])/i,_s=/publish|submit|upload|deploy|push/i,Is=/(?<![a-z])(login|auth|credentials?|ssh|vault|secrets?|oidc|tokens?)(?![a-z])/i;function Nt({step:e,scope:t}){let n=e.name??e.uses?.replace(/@.*/,"")??e.run??"",r=L(n,t);return`the step "${M(_((typeof r=="string"?r:n).trim())[0]??"",60)}"`}function $s({step:e,scope:t},{setup:n}){let r=i=>L(e.with[i]??"",t),{repository:s=""}=e.with;if(s&&!/github\.repository\b|\.head\.repo\./.test(s))return"it checks out another repository";for(let[i,o]of Object.entries({lfs:/^true$/,submodules:/^(true|recursive)$/,"fetch-depth":/^0$/})){let a=r(i);typeof a=="string"&&o.test(a)&&(n.checkout[i]=a)}return[]}function Qn(e,{leave:t,toolchains:n}){let{step:r,scope:s,isOpaque:i,inner:o}=e,{uses:a=""}=r,c=a.replace(/@.*/,""),l=o!==void 0||n.some(({setupAction:g})=>g.test(a));if(!l&&(an(c)||/\/save$/.test(c)))return We;if(!l&&Is.test(c))return D.secret;if(i)return"it is a local action whose work cannot be read";if(!l&&!Rs.test(c))return Rt;let f={},d=[];for(let[g,m]of Object.entries(r.with)){let S=L(m,s);if(S instanceof v){if(!(S.why==="secret"&&(l||/token/i.test(g))))return D[S.why];d.push([g,D.secret])}else S!=="false"&&!/\s|\//.test(S)&&_s.test(`${g} ${S}`)?d.push([g,We]):f[g]=S}for(let[g,m]of d)t(`the input ${g} of ${Nt(e)}`,m);let h=W(a);if(h!==void 0)return[{uses:`./${h}`,with:f}];let y=On(a,f,n);if(!y)return[{uses:a,with:f}];if(r.id&&!l&&y.inputs!==f&&s.steps.set(r.id,null),!y.inputs)return bt;for(let g of y.left)t(`${g} of ${Nt(e)}`,bt);return[{uses:a,with:y.inputs}]}async function Ls({step:e,scope:t,script:n},{scripts:r}){let s=[e.run,e.shell,e["working-directory"]].map(d=>L(d??"",t));if(n?.publishes&&n.tested.length===0)return We;let i=s.find(d=>d instanceof v);if(i)return D[i.why];let[o="",a,c]=s.map(String),l=n?.tested.length?n.beforeTests:o,f=await r.read(l,c||".");if(f.publishes)return We;if(f.movesCheckout)return"it could bring the pull request's files into the checkout";if(!f.prepares||f.isNamedForTests)return n?.tested.length?"it runs tests":Rt;for(let[d,h]of Object.entries(t.env)){let y=new RegExp(`\\b${Le(d)}\\b`).test(l);if(h instanceof v&&y)return D[h.why]}return[{run:l,shell:a||void 0,"working-directory":c||void 0}]}async function Cs(e,t,n){let r=[],i=await _t(t,{...n,leave:(c,l)=>r.push([`${c} in ${e.step.uses}`,l])}),o=K(t);if(!e.readsItsJob&&!o.some(c=>c===n.test||/checkout/i.test(c.step.uses??""))&&r.every(([c,l])=>l===Rt||l===D.secret&&!c.startsWith("the step"))&&i.length>0)return Qn(e,n);for(let[c,l]of r)n.leave(c,l);return i}function js(e,t){return e.inner?Cs(e,e.inner,t):e.script?Ls(e,t):Ns.test(e.step.uses??"")?$s(e,t):Qn(e,t)}function Ds({step:e,scope:t},{ids:n}){if(e.id===void 0||t.steps.has(e.id))return;let r=e.id;for(let s=2;n.has(r);s++)r=`${e.id}-${s}`;return n.add(r),t.steps.set(e.id,r),r}async function Ps(e,t){let{step:n,scope:r}=e,s=V(n.if,r),i=await js(e,t);if(typeof i=="string"||i.length===0)return i;if(s instanceof v)return D[s.why];let o=_e(Object.keys(n.env),r,t.leave),a=L(n.name??"",r),l=e.inner!==void 0&&i[0]?.uses!==`./${W(n.uses)}`?{}:{id:Ds(e,t),name:typeof a=="string"&&a||void 0},f=V(n["continue-on-error"]??"false",r)===!0;return i.map(d=>{let h=[s,d.if].filter(y=>typeof y=="string");return{...l,...d,if:h.length>1?h.map(y=>`(${y})`).join(" && "):h[0],env:{...o,...d.env},...f&&{"continue-on-error":!0}}})}function Fs(e){return e.run===void 0&&!/\bsteps\./.test(JSON.stringify(e.with))?e:{...e,"continue-on-error":!0}}async function _t(e,t){let n=[],r=!1,s=!1;for(let i of e){let o=r?"it comes after the tests":await Ps(i,t);typeof o!="string"?n.push(...s?o.map(Fs):o):i!==t.test&&t.leave(Nt(i),o),s||=typeof o=="string",r||=K([i]).includes(t.test)}return n}function Ke(){return{services:{},env:{},checkout:{},steps:[],testEnv:{}}}import{posix as qs}from"node:path";import{isDeepStrictEqual as Us}from"node:util";var Xn=256,Zn=/^(ubuntu|macos|windows)\b/i,Ms=/^(stable|latest|current|node|lts\/\*|\d+\.x)$/i,zs=/pypy|graal|jruby|truffle|nightly|canary|beta|alpha|\brc\b|\drc|\bdev\b|\btip\b|\bhead\b|\bmain\b|\bmaster\b|\bnext\b|^\d+\.\d+t$|\bmin(imum|imal)?\b|lowest|oldest|msrv|\barm|aarch|i686|musl|wasm/i;function Je(e){return on(e)&&!(e instanceof v)}function It(e,t){return!Je(e)||!Je(t)?Us(e,t)||`${e}`==`${t}`:Object.entries(t).every(([n,r])=>It(e[n],r))}function tr(e){if(e===void 0)return[{}];if(!Je(e))return;let{include:t,exclude:n,...r}=e,s=l=>[l].flat().filter(Je),i=Object.keys(r).length>0?[{}]:[];for(let[l,f]of Object.entries(r)){let d=Array.isArray(f)?f:[new v("unknown")];i=i.flatMap(h=>d.map(y=>({...h,[l]:y}))),i=i.slice(0,16*Xn)}let o=i.filter(l=>!s(n).some(f=>It(l,f))),a=[];for(let l of s(t)){let f=Object.fromEntries(Object.entries(l).filter(([h])=>h in r)),d=o.filter(h=>It(h,f));for(let h of d)Object.assign(h,l);d.length===0&&a.push(l)}let c=[...o,...a].slice(0,Xn);return c.length>0?c:void 0}function Ie(e,t=""){return e instanceof v?[]:typeof e!="object"||e===null?[[t,String(e)]]:Object.entries(e).flatMap(([n,r])=>Ie(r,t?`${t}.${n}`:n))}function Ve(e){return Ie(e).map(([t,n])=>`${t} ${n}`).join(", ")}function $t(e){return Ie(e).some(([t,n])=>zs.test(n)||n==="true"&&/experimental/.test(t))}function er(e){return Ms.test(e)||e.endsWith("-latest")?"9999":/\d+(\.\d+)*/.exec(e)?.[0]??""}function Lt(e,t){let n=new Map(Ie(t));return Ie(e).filter(([i])=>n.has(i)&&!/(^|\.)(name|shard|group|index)$/i.test(i)).toSorted(([,i],[,o])=>Number(Zn.test(i))-Number(Zn.test(o))).map(([i,o])=>er(n.get(i)??"").localeCompare(er(o),"en",{numeric:!0})).find(Boolean)??0}var nr=/^((unit[-_]?)?tests?|unit|ci|main)$/i,Hs=/lint|spell|style|format|type|docs?\b|e2e|end-to-end|integration|browser|bench|fuzz|smoke|release|publish|deploy|nightly|canary|downstream|compat|miri|san\b|wasm|cross|msrv|\bmin/i;function Ye({runsOn:e}){return!/macos|windows/i.test(e)}function Bs({on:e}){return e.push!==void 0&&!e.push.branches&&!e.push.tags||"pull_request"in e||"pull_request_target"in e}function Gs(e,t){return(tr(Z(e.strategy.matrix,t))??[void 0]).map(s=>{let i=ee({...t,matrix:s},e.env),a=[Z(e["runs-on"],i)].flat().map(d=>typeof d=="string"?d:JSON.stringify(d)).join(", "),c=V(e["continue-on-error"]??"false",i)===!0,l=s??{},f=!Ye({runsOn:e.uses?Ve(l):a});return{scope:i,entry:l,runsOn:a,rank:2*Number(f)+Number(c||$t(l))}}).toSorted((s,i)=>s.rank-i.rank||Lt(s.entry,i.entry))}function Ws(e,t){let n=K(e),r=({script:i})=>i?.tested.includes(t),s=({script:i})=>i?.isNamedForTests&&i.tested.length===0;return n.find(r)??n.findLast(s)}async function rr(e,t,n,r){let s=r?.files.includes(e)?void 0:await n.files.read(e,Be);if(!s)return[];let{on:i}=s,o={inputs:{},env:{},steps:new Map},a=r?{...Ge(i.workflow_call?.inputs??{},{},o),...r.inputs}:{},c=ee({...o,inputs:a},s.env),l=[];for(let[f,d]of Object.entries(s.jobs)){let y=(r?.onPullRequests??Bs(s))&&V(d.if,c)!==!1;for(let{scope:g,runsOn:m,entry:S}of Gs(d,c)){let w={...r?.entry,...S},de=W(d.uses);if(de){let me=[...r?.files??[],e],zr={inputs:Ge({},d.with??{},g),entry:w,onPullRequests:y,files:me};l.push(...await rr(de,t,n,zr));break}let ne={...s.defaults?.run,...d.defaults?.run},$e=d.steps.map(me=>me.run===void 0?me:{...ne,...me}),he=await At($e,g,n),Ut=Ws(he,t);if(Ut){l.push({file:e,id:f,job:d,workflow:s,entry:w,scope:g,runsOn:m,onPullRequests:y,steps:he,test:Ut});break}}}return l}function Ks(e,t){let{file:n,id:r,job:s,test:i,steps:o}=e,{name:a}=qs.parse(n),c=!!i.script?.tested.includes(t),l=K(o).some(({step:f})=>t.setupAction.test(f.uses??""));return[c||l,e.onPullRequests,!Hs.test(`${r} ${a}`),Ye(e),!$t(e.entry),/test|unit|spec/i.test(`${r} ${s.name}`),c,nr.test(r),nr.test(a),s.strategy.matrix!==void 0]}async function sr(e,t){let n=[];for(let s of Ce(t.files.tree))n.push(...await rr(s,e,t));let r=s=>Ks(s,e).reduce((i,o)=>2*i+Number(o),0);return n.toSorted((s,i)=>r(i)-r(s)||Lt(s.entry,i.entry))[0]}import{posix as Js}from"node:path";var ar=[/^(\S+ )+?(install|add|sync|update)( |$)|^\S+ (ci|i)( |$)/,...ln.installCommands],Vs=[/(^|[ /:_-])(install|setup|bootstrap|prepare|provision|deps|enable|download|toolchain|venv)([ :_.-]|$)/,/^(sudo )?(apt(-get)?|add-apt-repository|locale-gen|systemctl|service|sysctl|psql|createdb|createuser|mysql|Xvfb)( |$)/,/^docker[ -](compose( \S+)* up|run( \S+)* (-d|--detach))( |$)|^git (config|submodule|lfs) /],Ys=/\bGITHUB_(ENV|PATH|OUTPUT)\b/,Qs=/(^|[ /:_-])(lint|vet|fmt|format|typecheck|docs?|bench)([ :_.-]|$)/,Xs=/^(\S+ (run )?)?(\S*\/)?(run[-_]?)?(unit[-_]?)?tests?([:_.-]\S*)?( |$)/,Zs=/\bgit( \S+)* (checkout|switch|fetch|pull|merge|rebase|reset|restore|cherry-pick|worktree|apply|am|remote)( |$)|(^| )gh /,ei=/^(brew|choco|winget|xcode-select) /;function cr({words:e}){let t=e.map(({text:r})=>r),n=t.findIndex(r=>!/^\w+=/.test(r));return t.slice(Math.max(0,n)).join(" ")}function ti({words:e}){let t=e.map(({text:r})=>r).slice(+(e[0]?.text==="export")),n=t.findIndex(r=>!/^\w+=/.test(r));return t.slice(0,n<0?void 0:n).flatMap(r=>{let[,s,i=""]=/^(\w+)=([^$`~]*)$/.exec(r)??[];return s?[[s,i]]:[]})}var ir=({commands:e})=>e.flatMap(it).map(cr),or=e=>!st(ar,e)&&!Yt.test(e.split(" ")[0]??""),Qe=class{#e;#t;#n;#s=new Map;constructor(t,n,r){this.#e=t,this.#t=n,this.#n=r}read(t,n="."){let r=Js.join(n.replace(/^\$\{\{.*?\}\}/,"."),".");return qt(this.#s,JSON.stringify([t,n]),()=>this.#i(t,r))}async#i(t,n){let r=t.replace(/\$\{\{.*?\}\}/gs,w=>"$".padEnd(w.length,"_")),s=w=>Qt([{kind:"commands",text:w,dir:n}],this.#e,this.#t),i=await s(r),o=ir(i),a=it(r),c=a.map(cr),l=w=>st([...ar,...Vs],w),f=c.some(w=>Qs.test(w)&&!l(w)),d=c.filter(or).some(w=>Xs.test(w)&&!l(w)),y=(await Promise.all(a.map(({raw:w})=>s(w)))).findIndex(w=>this.#r(ir(w)).length>0),g=a[y],m=g?.after===";"&&!g.conditional&&g.subshells.length<=1,S=a.slice(0,y+1).filter(w=>w===g||w.words[0]?.text==="export"&&!w.conditional);return{tested:this.#r(o),isNamedForTests:d,beforeTests:m?t.slice(0,r.lastIndexOf(`
`,g.words[0]?.start)+1):"",variables:Object.fromEntries(S.flatMap(ti)),publishes:await cn(i,this.#e),movesCheckout:o.some(w=>Zs.test(w)),prepares:!f&&!c.some(w=>ei.test(w))&&(Ys.test(r)||o.some(l))}}#r(t){let n=t.filter(r=>or(r)&&!/ (--version|--notest|--no-run)( |$)/.test(r));return this.#n.filter(({testCommand:r})=>n.some(s=>r.test(s)))}};var ri=/^ubuntu-(latest|\d+\.\d+)(-arm)?$/;function si({job:e,workflow:t,scope:n,runsOn:r},s,i){ri.test(r)?s.runsOn??=r:Ye({runsOn:r})?i("its runner","a pull request's code is run on GitHub's own machines"):i(`the runner ${r}`,"our job runs on Linux"),(e.permissions??t.permissions)&&i("its permissions","our job may only read"),e.environment&&i("its environment","our job may only read"),s.container??=e.container?Ot("the container",e.container,n,i):void 0;for(let[o,a]of Object.entries(e.services??{}).filter(Tt)){let c=Ot(`the service ${o}`,a,n,i);c&&(s.services[o]??=c)}}async function ii(e,t,n){let{setup:r,leave:s}=t,{scope:i,test:o}=e;si(e,r,s),r.env={..._e(Object.keys(i.env),i,s),...r.env};let a=await _t(e.steps,{...t,test:o}),c=ee(o.scope,o.script?.variables??{}),l=Object.keys(c.env).filter(h=>c.env[h]!==i.env[h]);r.testEnv={..._e(l,c,s),...r.testEnv};let f=await n.text(e.file)??"",d=h=>new RegExp(`${Le(h)}["']? +# *([\\w.=/-]+)`).exec(f)?.[1];return a.map(h=>h.uses?{...h,release:d(h.uses)}:h)}function oi(e,t,n){let r=o=>n.some(({uses:a})=>a&&a===o),s=t.steps.filter(({step:o,inner:a})=>a&&r(`./${W(o.uses)}`));return[...n,...K(s).map(({step:o})=>o)].map(({uses:o=""})=>o).some(o=>e.setupAction.test(o)||/\/(setup|mise-action)@/.test(o))}async function ai(e){let t=e.paths.filter(s=>/(^|\/)\.gitattributes$/.test(s));return{...(await Promise.all(t.map(s=>e.text(s)))).some(s=>/^[^#\n]*\sfilter=lfs\b/m.test(s??""))&&{lfs:"true"},...e.has(".gitmodules")&&{submodules:"recursive"}}}async function ur(e,t){let n=await Promise.all(se.map(m=>m.toolchain())),r=(await Promise.all(se.map(m=>m.commands()))).filter(m=>m!==null),s=new He(e),i=new Qe(e,r,n),o=Ke(),a=new Map,c=(m,S)=>a.set(S,(a.get(S)??new Set).add(m)),l={setup:o,toolchains:n,scripts:i,leave:c,ids:new Set(["action"])},f=new Map,d=[],h=t.length>0,y=await Promise.all(Ce(e).map(m=>s.read(m,Be)));for(let m of t.length>0?new Set(t.map(({runner:S})=>ut(S))):se){let S=await m.toolchain(),w=await sr(S,{files:s,scripts:i});if(h&&=w?.onPullRequests??!1,w){let ne=Ve(w.entry),$e=`the job ${w.id} of ${w.file}${ne&&` (${ne})`}`,he=f.get($e)??await ii(w,l,e);if(f.set($e,he),o.container||oi(S,w,he))continue}let de=t.find(({runner:ne})=>ut(ne)===m);de&&d.push(...await S.steps(e,de))}for(let m of[d,...f.values()])o.steps.push(...m.filter(S=>!o.steps.some(w=>ni(S,w))));if(f.size===0){o.checkout=await ai(e);for(let{uses:m}of y.flatMap(S=>Object.values(S?.jobs??{})))m&&W(m)===void 0&&c(`the workflow ${m}`,"it lies in another repository")}o.container&&c("the sandbox","it does not work in a container");let g=[...f.keys(),...d.length>0?["the project's version files and lock files"]:[]];return{setup:o,sources:g,left:a,faults:s.faults,isTestedByCi:h}}var lr=tt(ct(),1);function ci(e,t){if(e instanceof Error&&"line"in e)return Number(e.line);let n=/position (\d+)/.exec(ge(e))?.[1],r=n?Number(n):(0,lr.parseDocument)(t,{schema:"json"}).errors[0]?.pos[0];return _(t.trimEnd().slice(0,r)).length}async function pr(e){let t=[];for(let n of se.flatMap(({manifests:r})=>r))for(let r of e.paths.filter(s=>n.path.test(s)&&!Vt(s))){let s=await e.text(r);try{s!==void 0&&await n.keys(s)}catch(i){t.push({file:r,line:ci(i,s??""),message:_(ge(i))[0]??""})}}return t}var Xe=6e4;async function fr(e){let t=en.find(e.has),n=tn,r;try{t&&(n=await dn(t,Buffer.from(await e.text(t)??"")))}catch(a){if(!(a instanceof Mt))throw a;r=a.message}let s=await Zt(n,{paths:[]},e,e),i=await ur(e,s),o=[...i.faults,...await pr(e)];return{...i,faults:o,policy:n,policyFault:r,suites:s,suggestion:(await Xt(e)).policy}}function pe(e){return"problem"in e?!0:e.failed>e.passed||e.passed===0&&!e.outlasted}function Ze(e){return e.some(t=>"outlasted"in t&&t.outlasted)}function dr({suites:e,policyFault:t},n){return e.length>0&&t===void 0&&!n.some(pe)}function Ct({isTestedByCi:e},t){return Ze(t)&&e}function ui({suites:e,suggestion:t},n){if(e.length>0&&!n.some(pe))return;let r=e.map(({runner:i,dir:o,setup:a,command:c,report:l})=>({runner:i,dir:o,setup:a?we(a.command):"THE COMMAND THAT INSTALLS WHAT THE TESTS NEED",command:we(c),...l.length>0&&{report:l}}));return`# Complete these lines so that the tests run, and remove each "# " before them.
${(e.length>0?(0,hr.stringify)({suites:r},{lineWidth:0}):t).trimEnd().replace(/^/gm,"# ")}`}function mr({selfAccept:e,advisory:t},n,r){return[t&&"enforce: false # The verdict is advice. Remove this line to let it block.",Ct(n,r)&&"whole_suite: related # The suite is long, and the project's own CI runs all of it.",e&&`accept:
  self: true # Authors with write permission may accept their own tests.`,ui(n,r)].filter(s=>typeof s=="string")}function gr(e){return["# The policy of wasred. Every key is optional.","version: 1",...e,""].join(`
`)}var wr=e=>_(e.trim()).slice(0,6).map(t=>`    ${M(t,300)}`);function li(e){if("problem"in e)return["    It could not run:",...wr(e.problem)];let{passed:t,failed:n,firstFailure:r,outlasted:s,ms:i}=e;if(s&&i===0)return["    It was not run, since the time was up."];let o=`${Math.ceil(i/1e3)} s${s?", when it was stopped":""}`,a=`    ${Wt(t,"test")} passed and ${n} failed in ${o}.`;return pe(e)&&r?[`${a} The first failure:`,...wr(r)]:[a]}function pi({suites:e},t){if(e.length===0)return["No test suite was found, so no fix can be proven yet."];let n=t.filter(pe).map(({suite:r})=>r.name);return n.length===0?[]:[`Most tests of ${n.join(", ")} fail or do not run here, so a fix may be blocked for its setup alone.`]}function fi(e,t){if(!Ze(t))return[];let n=Ct(e,t)?"The project's own CI runs them all, so a proof needs only those near the change: `whole_suite: related`.":"No workflow of the project was seen to run them for a pull request, so each proof runs them all.";return[`The tests take more than ${Xe/1e3} s. ${n}`]}function br(e,t){let{faults:n,policyFault:r,suites:s}=e;return[...pi(e,t),...n.map(({file:i,line:o,message:a})=>`${i}:${o}: ${a}. This file was passed over.`),...r?_(r):[],...s.length>0?[t.length>0?"Suites:":"Suites, which were not run:"]:[],...s.flatMap(i=>[`  ${i.name}: ${M(we(i.command),100)}, from ${i.source}`,...t.filter(o=>o.suite===i).flatMap(li)]),...fi(e,t)]}function yr({sources:e,left:t}){let n=[...t].flatMap(([r,s])=>[`  Left out, because ${r}:`,...[...s].map(i=>`    ${i}`)]);return e.length===0?["No test job and no version file was found, so it has the runner's tools.",...n]:[`Its setup comes from ${e.join(", and from ")}.`,...n]}function Sr(e){let t="Run `wasred backtest` to see how the last fixes would have been judged.";return e.isReady?["Next:",`1. ${t}`,"2. Commit these files and merge them into the default branch. The gate runs from there,","   so the pull request that adds it gets no verdict.",'3. Dispatch the gate once, so that open pull requests get a status: `gh workflow run "wasred gate"`.',"4. In that branch's ruleset or protection, require the commit status `wasred`.","   Give that name alone, and not a job or the check run `wasred verdict`.",...e.isAdvisory?[`   It blocks nothing until you remove \`enforce: false\` from ${e.policyFile}.`]:[]]:["Next:",`1. Complete ${e.policyFile}, or install what the tests lack on this machine.`,"2. Run `wasred init` again. It runs the suites, and gives the last steps once they work.","   If only your CI has what they need, such as a database, add --no-check.",`3. ${t}`]}var Er=`---

name: wasred
description: Fixes a bug test first, and proves the fix with the wasred command line. Use it when asked to fix, reproduce or investigate a bug, a regression or a bug report in a git repository, or to make a pull request pass the wasred check. It finds the requirement, stops for the person's acceptance, shows a red test, makes the smallest repair, and reads the verdict from wasred's JSON.
license: MIT
compatibility: Needs git, Node.js 20.19 or later, the wasred command on PATH, and the project's own test tools.
---

# No reproduction, no patch

Go through the seven stages in order. What you say is a claim. Only what wasred observes counts.

- \`--uncommitted\` judges the working tree, new files included. Without it only commits count. wasred never changes the
  checkout.
- The commands below use \`main\` for the target branch and \`fix-the-bug\` for yours. Put the real names in their place.
- Exit codes 1 and 3 are answers: read the JSON. Exit code 2 is a mistake in the call or the policy.
- Never run \`wasred accept\` or comment \`/accept\`. Those are the person's decisions.

## 1. Baseline

\`\`\`sh
git status --short
git switch -c fix-the-bug main
wasred explain --base main --json
\`\`\`

If \`git status\` lists anything, ask the person what to do with it before you switch.

\`explain\` runs nothing. It shows the policy and the suites. Run each suite's \`command\` once in its \`dir\`, and note
which tests fail already. Those are not yours to mend. Note the policy's \`protected\`, \`scope\`, \`checks\` and \`forbid\`.

## 2. Two investigators

Start two read-only investigators, as subagents if you have them, or else as two separate passes. Give each the bug
report. Neither edits a file, and neither sees the other's notes.

| Investigator | Reads                                                                | Brings back                                                                                                   |
| ------------ | -------------------------------------------------------------------- | ------------------------------------------------------------------------------------------------------------- |
| Documents    | The README, contracts, specifications and API documents, but no code | What is required: the file, the lines and an exact quote. Or that nothing says, or that two passages disagree |
| Code         | The code and its tests, but no documents                             | What happens: the symbol, what it takes for granted, and the smallest input that breaks that                  |

## 3. The finding

Set the two reports side by side, and write one finding for each fault:

- **Requirement**, with its status: \`documented\` (you can quote it), \`inferred\` (you cannot), or \`ambiguous\` (it can
  be read in two ways, and you have a question).
- **Assumption**: what the code wrongly takes for granted, and in which symbol.
- **Counterexample**: an input, the required result, and today's result.
- **The test** that you propose, and the **guards**: behaviour next to it that has to stay as it is.

If the code does what the documents require, say so and end here.

## 4. Full stop

Show the finding, ask any question, and ask whether the person accepts it. **End your turn.** Write no test and no
repair until they have said yes. If they correct the finding, show it again.

## 5. The red run

Write the test, and no product code. It calls the project's present interface and asserts the required result. Save
the accepted finding as \`.wasred/<name>.yml\`:

\`\`\`yaml
findings:
  - id: leading-zero
    requirement:
      file: docs/contract.md
      lines: 3-4
      quote: It is read back character for character as the supplier sent it.
      status: documented
    assumption: A column of type STRING holds text.
    symbol: invoices.database.SCHEMA
    counterexample: "0731"
    tests: [tests/test_numbers.py::test_keeps_a_leading_zero]
    fails_with: "'731' == '0731'"
    guards: [tests/test_numbers.py::test_keeps_letters_and_dashes]
\`\`\`

Only \`id\` and \`tests\` are required. An \`inferred\` requirement needs no file. If the person left a question open, keep
\`status: ambiguous\` and add \`question:\`. Every run then gives \`ambiguous_requirement\`, which only a reviewer can lift.

\`\`\`sh
wasred verify --uncommitted --base main --json
\`\`\`

Go on when \`proof\` is \`reproduced\`, and the failure in \`tests[].failures.before\` is the one that the finding
predicts. Note the \`digest\`. Otherwise read \`reasons\`, correct the test, and run it again:

| You see                                        | It means                                                                      |
| ---------------------------------------------- | ----------------------------------------------------------------------------- |
| \`passes_before\`, or the proof \`not_applicable\` | The test does not show the bug. If no test can, go back to stage 2            |
| \`weak_red\`                                     | It fails only for the lack of new code. Assert on behaviour that exists today |
| \`wrong_failure\`                                | It fails for another cause than \`fails_with\`                                  |
| \`flaky\`                                        | Its runs disagree. Take out clocks, chance and leftover state                 |
| \`requirement_mismatch\`, \`invalid_claim\`        | The quote or the claim is wrong, at the file and line given                   |

## 6. The smallest repair

Change the product code that holds the wrong assumption, and nothing else. Leave the tests, the claim, the policy and
the runner's settings as they are. Do not treat the test's input as a special case. If the test turns out to be wrong,
go back to stage 4.

## 7. The verdict

\`\`\`sh
wasred verify --uncommitted --base main --json
\`\`\`

Read the verdict from this JSON. Never assert one from your own test runs.

| \`proof\`                        | What to do                                                                 |
| ------------------------------ | -------------------------------------------------------------------------- |
| \`proven\`                       | Check that \`digest\` is that of stage 5, commit, and report                 |
| \`rejected\`                     | Mend what each of the \`reasons\` names, and run it again                    |
| \`inconclusive\`                 | The evidence cannot tell. Mend the cause if it is yours, or else report it |
| \`reproduced\`, \`not_applicable\` | There is no repair in your work                                            |

Once it is proven, commit just what was judged:

\`\`\`sh
git add --all
git commit --message "Fix the bug"
\`\`\`

After three repairs that are not proven, stop and report that. Your report gives, as the JSON has them: \`proof\`,
\`digest\`, each test whose \`role\` is \`regression\` with its \`before\` and \`after\`, and every reason and notice. Keep what
you claim apart from what was observed, and say that the proof covers the tested scenarios only.
`;var hi=[".agents/skills",".claude/skills"];function vr(e){return hi.map(t=>ie(e,`${t}/wasred/SKILL.md`,Er)).join(`
`)}var xr=`# These events run on the default branch, so this is its copy of the action, and no pull request's.
- uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
  with:
    path: TRUSTED_FOLDER
    sparse-checkout: ACTION_FOLDER
    persist-credentials: false

- uses: ./TRUSTED_FOLDER/ACTION_FOLDER
  with:
    mode: gate
`;var kr=`# Judges the evidence, posts the verdict and the status \`wasred\`, and records /accept.
# This job can write. Add no step that checks out or runs a pull request's code.
name: wasred gate # zizmor: ignore[concurrency-limits] The one job has a group of its own.

on: # zizmor: ignore[dangerous-triggers] No job here runs a pull request's code, and its artifact is read as hostile data.
  workflow_run:
    workflows: [wasred, wasred review, wasred sweep]
    types: [requested, completed]
  issue_comment:
    types: [created, edited, deleted]
  workflow_dispatch:

permissions: {}

jobs:
  gate:
    name: Post the verdict
    # Each job is billed, so one starts only for the end of a run, or for a comment that may bear on a decision.
    if: >-
      github.event_name == 'workflow_dispatch'
      || endsWith(github.event.workflow_run.display_title, '(changed)')
      || github.event.action == 'completed'
      && (github.event.workflow_run.conclusion != 'skipped' || github.event.workflow_run.event == 'pull_request')
      || github.event.issue.pull_request
      && (github.event.sender.type != 'Bot' || github.event.sender.login != github.event.comment.user.login)
      && (github.event.action == 'edited' || contains(github.event.comment.body, 'wasred:verdict')
      || contains(github.event.comment.body, '/accept') || contains(github.event.comment.body, '/waive')
      || contains(github.event.comment.body, '/revoke'))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # A newer gate replaces a waiting one of the same pull request. It reads the whole present state, so nothing is lost.
    # A job that will be skipped must replace none, so the group repeats the condition above.
    concurrency:
      group: >-
        wasred-gate-\${{ !(github.event_name == 'workflow_dispatch'
        || endsWith(github.event.workflow_run.display_title, '(changed)')
        || github.event.action == 'completed'
        && (github.event.workflow_run.conclusion != 'skipped' || github.event.workflow_run.event == 'pull_request')
        || github.event.issue.pull_request
        && (github.event.sender.type != 'Bot' || github.event.sender.login != github.event.comment.user.login)
        && (github.event.action == 'edited' || contains(github.event.comment.body, 'wasred:verdict')
        || contains(github.event.comment.body, '/accept') || contains(github.event.comment.body, '/waive')
        || contains(github.event.comment.body, '/revoke')))
        && github.run_id
        || github.event.issue && format('wasred #{0}', github.event.issue.number)
        || startsWith(github.event.workflow_run.display_title, 'wasred #') && github.event.workflow_run.display_title
        || github.event.workflow_run.head_sha || 'sweep' }}
      cancel-in-progress: false
    permissions:
      actions: write # Downloads the evidence, and starts a run again that came before a workflow's label.
      checks: write # Posts the check run with its annotations.
      contents: read
      issues: read # A pull request that closes a bug is judged.
      pull-requests: write # Keeps the verdict comment and reacts to commands.
      statuses: write # Posts the status that you require.
    steps:
      # ACTION_STEPS
`;var Tr=`# Wakes the gate when a review may hold a decision. A review's own job cannot write on a fork, so it does nothing else.
name: wasred review # zizmor: ignore[concurrency-limits] Every run has to reach its end, since that wakes the gate.

# The gate reads this title, since a fork's run names its pull request nowhere else.
run-name: "wasred #\${{ github.event.pull_request.number }}"

on:
  pull_request_review:
    types: [submitted, edited, dismissed]
  pull_request_review_comment:
    types: [created, edited, deleted]

permissions: {}

jobs:
  wake:
    name: Wake the gate
    # The two review states matter only with \`accept.approval\` in the policy.
    if: >-
      github.event.action == 'dismissed' || github.event.changes.body
      || github.event.review.state == 'approved' || github.event.review.state == 'changes_requested'
      || contains(github.event.review.body || github.event.comment.body, '/accept')
      || contains(github.event.review.body || github.event.comment.body, '/waive')
      || contains(github.event.review.body || github.event.comment.body, '/revoke')
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo "The gate reads the review when this run ends."
`;var Ar=`# This comes after the setup, so that no step and no cache can put another copy of the action in its place.
- id: action
  name: Take the action from the target branch
  if: github.event_name == 'pull_request' && github.event.action != 'closed'
  shell: bash
  env:
    TARGET: \${{ github.event.pull_request.base.ref }}
    TOKEN: \${{ github.token }}
    CREDENTIALS: '!f() { echo username=x-access-token; echo "password=$TOKEN"; }; f'
  run: |
    if [ -e .git/shallow ]; then set -- --depth=1; fi
    git -c credential.helper= -c credential.helper="$CREDENTIALS" fetch --quiet --no-tags "$@" origin "refs/heads/$TARGET"
    if git cat-file -e FETCH_HEAD:ACTION_FOLDER/action.yml 2> /dev/null; then
      rm -rf TRUSTED_FOLDER
      git archive --prefix=TRUSTED_FOLDER/ FETCH_HEAD:ACTION_FOLDER | tar -xf -
      echo found=true >> "$GITHUB_OUTPUT"
    else
      echo "Nothing was run: the target branch does not have wasred yet." | tee -a "$GITHUB_STEP_SUMMARY"
    fi

- if: steps.action.outputs.found == 'true'
  uses: ./TRUSTED_FOLDER
  with:
    mode: run
`;var Or=`# Runs a pull request's tests without its repair and with it, and uploads the evidence.
# This job runs the pull request's code. Give it no secrets and no permission to write.
name: wasred

# The gate reads this title. A fork's run names its pull request nowhere else, and "(changed)" marks an event
# after which the old status may be wrong, so that the gate does not wait for the run to end.
run-name: >-
  \${{ github.event.pull_request && format('wasred #{0}{1}', github.event.pull_request.number,
  (github.event.action == 'reopened' || github.event.changes.base || github.event.changes.title
  || contains(github.event.label.name, 'bug') || contains(github.event.label.name, 'fix'))
  && ' (changed)' || '') || '' }}

on:
  pull_request:
    types:
      - opened
      - synchronize
      - reopened
      - edited
      - labeled
      - ready_for_review
      - converted_to_draft
      - closed
  merge_group:

permissions: {}

# A push cancels the run of the push before it. Any other event has a group to itself, and cancels nothing.
concurrency:
  group: >-
    wasred-push-\${{ (github.event.action == 'opened' || github.event.action == 'synchronize')
    && github.event.pull_request.number || github.run_id }}
  cancel-in-progress: \${{ github.event.action == 'synchronize' }}

jobs:
  evidence:
    name: Gather evidence
    if: github.event.action != 'closed'
    # MACHINE
    timeout-minutes: 60
    # The runs of one commit take turns, so a later one finds the evidence and runs no test.
    concurrency:
      group: >-
        wasred-run-\${{ github.event.pull_request.number }}-\${{ github.event.pull_request.head.sha || github.sha
        }}-\${{ github.event.pull_request.state }}-\${{ strategy.job-index }}
      cancel-in-progress: false
    permissions:
      actions: read # Finds the evidence that this commit already has.
      contents: read
      issues: read # A pull request that closes a bug is judged.
      pull-requests: read # Reads the present title, labels and draft state.
      statuses: read # A pull request that was judged once stays judged, and the status says whether it was.
    # SURROUNDINGS
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          # CHECKOUT

      # FIRST_STEPS

      # Set up here what the tests need and the runner lacks. These steps see the target branch's files.
      # SETUP_STEPS

      # ACTION_STEPS
`;var Nr=`- name: Set up the sandbox
  if: runner.environment == 'github-hosted'
  run: |
    sudo apt-get update --quiet
    sudo apt-get install --quiet --yes bubblewrap
    sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
`;var te=tt(ct(),1),Rr="The project's own workflow has it so.",_r=e=>e===void 0||typeof e=="object"&&!Object.keys(e??{}).length,Ei=e=>typeof e=="string"&&/^(true|false|0)$/.test(e)?JSON.parse(e):e;function vi(e,t,n){if(e==="image"&&!t.includes("@sha256:"))return`zizmor: ignore[unpinned-images] ${Rr}`;if(!(e!=="uses"||t.startsWith("./")))return/@[0-9a-f]{40}$/.test(t)?n:`zizmor: ignore[unpinned-uses,superfluous-actions] ${Rr}`}function fe(e,t){let n=JSON.parse(JSON.stringify(e,(s,i)=>s&&_r(i)?void 0:Ei(i)));if(_r(n))return"";let r=new te.Document(n);return(0,te.visit)(r,{Pair(s,{key:i,value:o}){if(!(0,te.isScalar)(i)||!(0,te.isScalar)(o))return;let a=vi(i.value,String(o.value),t);a&&(o.comment=` ${a}`)}}),r.toString({lineWidth:0})}function jt({id:e,name:t,if:n,release:r,...s}){return fe([{id:e,name:t,if:n,...s}],r)}var Ir=`# Wakes the gate once a day, for what sends no event: a new policy, a reviewer who lost access, an expired status.
# After 60 quiet days GitHub switches off a workflow that has a schedule, so the schedule has a file to itself.
name: wasred sweep # zizmor: ignore[concurrency-limits] It runs once a day, and writes nothing.

on:
  schedule:
    - cron: "17 4 * * *"

permissions: {}

jobs:
  wake:
    name: Wake the gate
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo "The gate goes through the open pull requests when this run ends."
`;var $r=`# No file of the pull request may run before the action, which makes its own copies of both sides.
- name: Switch to the target branch
  if: github.event_name == 'pull_request'
  shell: bash
  env:
    TARGET: \${{ github.event.pull_request.base.ref }}
    TOKEN: \${{ github.token }}
    CREDENTIALS: '!f() { echo username=x-access-token; echo "password=$TOKEN"; }; f'
  run: |
    origin=$(git remote get-url origin)
    git() { command git -c credential.helper= -c "credential.\${origin%/*/*}.helper=$CREDENTIALS" "$@"; }
    if [ -e .git/shallow ]; then set -- --depth=1; fi
    git fetch --quiet --no-tags --no-recurse-submodules "$@" origin "refs/heads/$TARGET"
    # LEAVE_SUBMODULES
    git checkout --quiet --force --detach FETCH_HEAD
    git clean --quiet -ffdx
    # ENTER_SUBMODULES
`;var Ti={run:'git config --global --add safe.directory "$GITHUB_WORKSPACE"'};function Ai(e,t){let r=/@[0-9a-f]{40}$/.test(e)?"":" # zizmor: ignore[unpinned-uses] This ref can move. Pin a commit to review each update.";return`- uses: ${e}${r}
  with:
    mode: ${t}
`}function Dt(e,t){return e.replace(/^( +)# ([A-Z_]+)\n/gm,(n,r,s)=>(t[s]??"").replace(/^(?=.)/gm,r))}function Lr(e,t,n){return n.kind==="copy"?e.replaceAll("ACTION_FOLDER",R).replaceAll("TRUSTED_FOLDER",gt):Ai(n.address,t)}function Oi({container:e,checkout:t}){let r={LEAVE_SUBMODULES:`git submodule --quiet deinit --force --all
`,ENTER_SUBMODULES:`git -c "url.$GITHUB_SERVER_URL/.insteadOf=git@github.com:" submodule --quiet update --init${t.submodules==="recursive"?" --recursive":""}
`},s=Dt($r,t.submodules?r:{});return(e?[jt(Ti),s]:[s,Nr]).join(`
`)}function Cr(e=ye,t=Ke()){let{runsOn:n="ubuntu-latest",container:r,services:s,env:i,checkout:o,steps:a,testEnv:c}=t;return Dt(Or,{MACHINE:fe({"runs-on":n}),SURROUNDINGS:fe({container:r,services:s,env:i}),CHECKOUT:fe(o),FIRST_STEPS:Oi(t),SETUP_STEPS:a.map(jt).join(`
`),ACTION_STEPS:Lr(Ar,"run",e)+fe({env:c}).replace(/^(?=.)/gm,"  ")})}function jr(e,t=ye){let n=e==="wasred.yml"?"":`          workflow: ${e}
`;return Dt(kr,{ACTION_STEPS:Lr(xr,"gate",t)})+n}var Dr={"wasred-review":Tr,"wasred-sweep":Ir};var Ft=".github/wasred",Ni=`
Next: commit it in a pull request of its own. The new copy takes over once that is merged.`;async function Mr(){let e=await rt(process.cwd(),async t=>t.root);if(e)return e;throw new P("There is no checkout here to write workflows into. Run `wasred init` in a clone of the project.")}function Ri(e,t,n,r){if(!t&&n.length>0)return[ie(e,`${Ft}.yml`,gr(n))];if(!t)return["No policy file is needed. Someone other than the author will accept each test."];let s=r.selfAccept===!1?[...n,`accept:
  self: false`]:n,i=s.length>0?" See that it has these lines:":"";return[`Kept ${t}, which already exists.${i}`,...s.flatMap(_).map(o=>`  ${o}`)]}function et(e){for(let t of e)console.log(Jt(pn(t)))}async function _i(e,{policy:t,suites:n}){return rt(e,async r=>{let s=await r.tryGit(["rev-parse","--verify","--quiet","HEAD"]);if(!s||n.length===0)return[];lt("Running the suites of the last commit once, in a copy. --no-check leaves this out.");let{trySuites:i}=await import("./chunk-3YRV4OMK.js");return await fn(o=>i({repo:r,policy:t,commit:s,suites:n,boundMs:Xe,progress:lt,signal:o}))})}function Fr(e,t,n,r){let s=ie(e,t,n),i=Pt.join(e,t),o=kn(r);if(Pr.statSync(i,{throwIfNoEntry:!1})?.isFile()&&Pr.readFileSync(i,"utf8").includes(o))return s;let c=r.kind==="copy"?`the copy in ${R}`:o;return`${s} It does not use ${c}. To have it written anew, move it away and run this command again.`}async function Ur(e,t){let n=`${t} [y/N] `;for(;;){let r=await e.ask(n);if(/^(y|yes|n|no|)$/i.test(r))return/^y/i.test(r);if(!process.stdin.isTTY){let s="Answer y or n, or pass --self-accept or --no-self-accept.";throw new P(`${JSON.stringify(M(r,40))} is neither yes nor no. ${s}`)}n="Please answer y or n. [y/N] "}}async function Ii(e){let t=new hn;try{let n=await Ur(t,"May authors accept their own tests? Say yes only if the project has one maintainer."),r=e!==void 0&&process.stdin.isTTY&&await Ur(t,`Use the action ${e} in place of a copy in this project?`);return{selfAccept:n,action:r?e:void 0}}finally{t.close()}}async function $i({update:e,check:t,...n}){if(Object.keys(n).length>0)throw new P("`--update` replaces the copy of the action and nothing else, so it takes no other flag.");return console.log(await xn(await Mr())),console.log(Ni),0}async function _l(e){if(e.update)return $i(e);let t=e.action===void 0?void 0:wt(e.action),n=await Mr(),r=dt(n,Ft),s=t?void 0:await bn(De),i=e.selfAccept===void 0&&!r?await Ii(s):void 0,o=t??(i?.action?wt(i.action):ye),a={advisory:e.advisory,selfAccept:e.selfAccept??i?.selfAccept},c=await fr(await An(n)),l=e.check?await _i(n,c):[];et([...br(c,l),""]);let f=g=>dt(n,`.github/workflows/${g}`)??`.github/workflows/${g}.yml`,d=f("wasred");o.kind==="copy"&&console.log(await vn(n));let h=!Y(Pt.join(n,d));console.log(Fr(n,d,Cr(o,c.setup),o)),h&&et(yr(c).map(g=>`  ${g}`)),console.log(Fr(n,f("wasred-gate"),jr(Pt.posix.basename(d),o),o));for(let[g,m]of Object.entries(Dr))console.log(ie(n,f(g),m));et(Ri(n,r,mr(a,c,l),a)),e.skill&&console.log(vr(n)),s&&o.kind==="copy"&&(console.log(`
This wasred came from GitHub. To use it from there, remove the copy, wasred.yml and wasred-gate.yml, and run:`),console.log(`  wasred init --action ${s}`));let y=r?!c.policy.enforce:e.advisory===!0;return et(["",...Sr({isReady:dr(c,l),isAdvisory:y,policyFile:r??`${Ft}.yml`})]),0}export{_l as init};
