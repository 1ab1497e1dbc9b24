/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as hn}from"./chunk-EPKPWL2L.js";import{a as dn}from"./chunk-2GXTVQHY.js";import"./chunk-RK3YMLJP.js";import"./chunk-VSIJZGFB.js";import{a as Pe,b as ln}from"./chunk-GWBU3L77.js";import{a as cn,b as un}from"./chunk-PUETVZBE.js";import{a as lt}from"./chunk-UZ4QPZ6G.js";import{d as at,j as Qt,k as Xt}from"./chunk-WFGDFVPL.js";import{e as Zt,f as en}from"./chunk-PUNELL4V.js";import"./chunk-JE6XYVQU.js";import{e as Se}from"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-BBNQROQC.js";import"./chunk-QNMYOGNI.js";import{A as N,D as ct,G as q,J as ut,l as k,r as rn,u as sn,w as on,x as D,z as Ee}from"./chunk-73TP56XI.js";import{N as Yt,ba as tn,ca as nn}from"./chunk-AW3RIIOU.js";import{d as ot,e as _,f as ft,m as fn}from"./chunk-KQIXH54S.js";import{a as Gt,d as ce,h as Bt,n as it}from"./chunk-OVC2WR3K.js";import{Ba as ue,D as Wt,Da as X,E as I,F as z,Fa as pt,G as Kt,H as De,J as Jt,Ja as pn,M as Vt,N as Q,a as U,b as Ht,c as ye,d as zt,i as qt,ma as an}from"./chunk-NIMXROOL.js";import"./chunk-4F6DZVXQ.js";import{c as Wr,d as st}from"./chunk-Y7A6K6N4.js";import Hr from"node:fs";import Ut from"node:path";import P from"node:fs";import G from"node:path";var mn='name: wasred\ndescription: Proves that a pull request\'s test was red before its fix and is green after it, and records who accepted the test.\nbranding:\n  icon: check-circle\n  color: red\n\ninputs:\n  mode:\n    description: >-\n      `run` observes the pull request\'s tests and hands on the evidence; give it a read-only token. `gate` judges the\n      evidence and posts the comment, the check run and the commit status; it runs none of the change\'s code.\n    default: run\n  token:\n    description: The token for the API and for git. On Gitea the gate needs a repository admin\'s.\n    default: ${{ github.token }}\n  evidence:\n    description: A folder that `run` writes to and `gate` reads from, in place of an artifact.\n    required: false\n  fail-on-reject:\n    description: For `run`. Fail the step unless the proof is `proven` or `not_applicable`.\n    default: "false"\n  held-out:\n    description: For `run`. A folder of tests that the author cannot see, laid over the head.\n    required: false\n  install-env:\n    description: >-\n      For `run`. The names of variables that installs get and that builds, tests and checks do not, such as\n      `NODE_AUTH_TOKEN`. Separate them with commas or white space, and set their values under `env`.\n    required: false\n  suite:\n    description: For `run` in a matrix. The name of the one suite that this job runs.\n    required: false\n  workflow:\n    description: For `gate`. The file name of the workflow that makes the evidence. Evidence from any other is refused.\n    default: wasred.yml\n  workflow-token:\n    description: Leave this as it is. By it the gate knows whether `token` is the workflow\'s own.\n    default: ${{ github.token }}\n\noutputs:\n  proof:\n    description: "`proven`, `not_applicable`, `reproduced`, `rejected` or `inconclusive`. Empty while there is none."\n  verdict:\n    description: "From `gate`: `verified`, `awaiting_acceptance`, `waiting`, `blocked`, `waived` or `not_applicable`."\n  digest:\n    description: The SHA-256 of the test set, which `/accept` binds to.\n\nruns:\n  using: node24\n  main: dist/action.js\n';var gn=`MIT License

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
`;import dt from"node:fs";import ht from"node:path";function ne(e){try{return dt.lstatSync(e,{throwIfNoEntry:!1})!==void 0}catch{return!1}}function mt(e,t){return[`${t}.yml`,`${t}.yaml`].find(n=>ne(ht.join(e,n)))}function le(e,t,n){let r=ht.join(e,t);if(ne(r))return`Kept ${t}, which already exists.`;try{return dt.mkdirSync(ht.dirname(r),{recursive:!0}),dt.writeFileSync(r,n,{flag:"wx"}),`Wrote ${t}`}catch(s){throw gt(t,s)}}function gt(e,t){let r=["ENOTDIR","EEXIST"].includes(zt(t)??"")?"A file stands where a folder is needed. Move it":"Make the folder writable";return new U(`Could not write ${e}: ${ye(t)}. ${r}, and run the command again.`)}import wt from"node:fs";import Fe from"node:path";import{fileURLToPath as Yr}from"node:url";var Ue=Fe.resolve(Yr(import.meta.url),"../../.."),Qr=/^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?github\.com[:/](\w[\w-]*\/[\w.-]+?)(?:\.git)?\/?$/i,Xr=N({packages:q(k(),N({resolved:k().optional()}))});function wn(e,t){let[,n]=Qr.exec(e)??[];return n&&/^[0-9a-f]{40}$/.test(t)?`${n}@${t}`:void 0}async function Zr(e){let t=async(...s)=>(await ce(e,s)).toString().trim();if(await t("cat-file","-e","HEAD:dist/action.js"),await t("status","--porcelain","--","action.yml","dist"))return;let n=await t("rev-parse","HEAD"),r=(await t("remote")).split(`
`).filter(Boolean);for(let s of r.toSorted((o,i)=>+(i==="origin")-+(o==="origin"))){let o=wn(await t("remote","get-url","--",s),n);if(o&&await t("for-each-ref","--count=1","--contains=HEAD",`refs/remotes/${s}/`))return o}}function es(e){let t=Fe.join(e,"../.package-lock.json");if(!wt.existsSync(t))return;let n=Xr.safeParse(Jt(wt.readFileSync(t,"utf8"))).data?.packages,[r="",s=""]=n?.[`node_modules/${Fe.basename(e)}`]?.resolved?.split("#")??[];return wn(r,s)}async function bn(e){try{return wt.existsSync(Fe.join(e,".git"))?await Zr(e):es(e)}catch(t){if(t instanceof Gt)return;throw t}}var yn="This is a copy of the action of wasred",ts={"action.yml":mn,LICENSE:gn,"README.md":`${yn} ${ot}. Do not edit it: \`wasred init --update\` replaces the whole folder.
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
`};function ns(e){P.mkdirSync(G.dirname(e),{recursive:!0});let t=P.mkdtempSync(`${e}-`);try{let n=G.join(t,"new");P.cpSync(G.join(Ue,"dist"),G.join(n,"dist"),{recursive:!0,dereference:!0});for(let[r,s]of Object.entries(ts))P.writeFileSync(G.join(n,r),s);ne(e)&&P.renameSync(e,G.join(t,"old")),P.renameSync(n,e)}finally{P.rmSync(t,{recursive:!0,force:!0})}}async function Sn(e,t){try{ns(G.join(e,_))}catch(s){throw gt(_,s)}let n=`${t} ${_}, the action of wasred ${ot}`;return(await ce(e,["ls-files","--others","--ignored","--exclude-standard","--",_])).length>0?`${n}. Git ignores that folder, so run \`git add --force ${_}\`.`:n}function En(e){let t=G.join(e,_);if(!ne(t))return!1;let n=P.lstatSync(t).isDirectory();if(n&&P.readdirSync(t).length===0)return!1;let r=G.join(t,"README.md");if(n&&P.existsSync(r)&&P.readFileSync(r,"utf8").includes(yn))return!0;throw new U(`${_} is not a copy that \`wasred init\` made. Move it, and run the command again.`)}async function vn(e){return En(e)?`Kept ${_}, which already exists. \`wasred init --update\` replaces it.`:Sn(e,"Wrote")}function xn(e){return Sn(e,En(e)?"Replaced":"Wrote")}var ve={kind:"copy"},bt=".wasred-action",rs=/^\w[\w-]*(\/[\w.-]+)+@[\w.+/-]+$/;function yt(e){if(rs.test(e)&&!e.includes(".."))return{kind:"published",address:e};throw new U(`--action is ${JSON.stringify(z(e,80))}. Give OWNER/REPO@REF, where REF is a commit, a tag or a branch.`)}function Tn(e){return e.kind==="copy"?`./${bt}`:e.address}import kn from"node:fs";import ss from"node:path";async function An(e){let t=await ce(e,["ls-files","-z","--cached","--others","--exclude-standard"]),n=new Set(t.toString().split("\0").filter(Boolean));return{paths:[...n].sort(),has:r=>n.has(r),async text(r){let s=ss.join(e,r),o=n.has(r)?await kn.promises.lstat(s).catch(()=>{}):void 0;return o?.isFile()&&o.size<=Bt.parsedSourceBytes?Wt(kn.readFileSync(s)):void 0}}}var br=st(lt(),1);import{isDeepStrictEqual as ao}from"node:util";var St="a pull request's other workflows can put its code into this cache",os=/^[\w-]+\/cache(\/restore)?@/i,is=/(?<![a-z])s?c?cache(?![a-z])[^@]*@/i;function On(e,t,n){if(os.test(e)){let s=I(t.path??"").flatMap(a=>a.trim()||[]),o=s.filter(a=>n.some(({downloads:c})=>c.test(a))),i=s.filter(a=>!o.includes(a)&&!a.startsWith("!")).map(a=>`the path ${a}`);return o.length===0?{inputs:void 0,left:i}:{inputs:i.length>0?{...t,path:o.join(`
`)}:t,left:i}}let r=n.map(({buildCache:s})=>s).find(s=>s?.action.test(e));return r?{inputs:{...t,...r.off},left:["the build outputs"]}:is.test(e)?{inputs:void 0,left:[]}:void 0}var $=class{},B=class extends ${constructor(t,n){super(),this.literal=t,this.token=n}accept(t){return t.visitLiteral(this)}},Me=class extends ${constructor(t,n){super(),this.operator=t,this.expr=n}accept(t){return t.visitUnary(this)}},xe=class extends ${constructor(t,n){super(),this.functionName=t,this.args=n}accept(t){return t.visitFunctionCall(this)}},Te=class extends ${constructor(t,n,r){super(),this.left=t,this.operator=n,this.right=r}accept(t){return t.visitBinary(this)}},ke=class extends ${constructor(t,n){super(),this.operator=t,this.args=n}accept(t){return t.visitLogical(this)}},Ae=class extends ${constructor(t){super(),this.group=t}accept(t){return t.visitGrouping(this)}},Oe=class extends ${constructor(t){super(),this.name=t}accept(t){return t.visitContextAccess(this)}},pe=class extends ${constructor(t,n){super(),this.expr=t,this.index=n}accept(t){return t.visitIndexAccess(this)}},re=class extends ${accept(){throw new Error("Method not implemented.")}};var p;(function(e){e[e.String=0]="String",e[e.Array=1]="Array",e[e.Dictionary=2]="Dictionary",e[e.Boolean=3]="Boolean",e[e.Number=4]="Number",e[e.CaseSensitiveDictionary=5]="CaseSensitiveDictionary",e[e.Null=6]="Null"})(p||(p={}));function He(e){switch(e){case p.Array:return"Array";case p.Boolean:return"Boolean";case p.Null:return"Null";case p.Number:return"Number";case p.Dictionary:return"Object";case p.String:return"String"}return"unknown"}var W=class{constructor(...t){this.keys=[],this.v=[],this.indexMap={},this.kind=p.Dictionary,this.primitive=!1;for(let n of t)this.add(n.key,n.value)}coerceString(){return He(this.kind)}number(){return NaN}add(t,n){t.toLowerCase()in this.indexMap||(this.keys.push(t),this.v.push(n),this.indexMap[t.toLowerCase()]=this.v.length-1)}get(t){let n=this.indexMap[t.toLowerCase()];if(n!==void 0)return this.v[n]}values(){return this.v}pairs(){let t=[];for(let n of this.keys)t.push({key:n,value:this.v[this.indexMap[n.toLowerCase()]]});return t}};var K={};Wr(K,{Array:()=>M,BooleanData:()=>w,Dictionary:()=>W,Kind:()=>p,Null:()=>R,NumberData:()=>A,StringData:()=>x,replacer:()=>ze,reviver:()=>qe});var M=class{constructor(...t){this.v=[],this.kind=p.Array,this.primitive=!1;for(let n of t)this.add(n)}coerceString(){return He(this.kind)}number(){return NaN}add(t){this.v.push(t)}get(t){return this.v[t]}values(){return this.v}};var w=class{constructor(t){this.value=t,this.kind=p.Boolean,this.primitive=!0}coerceString(){return this.value?"true":"false"}number(){return this.value?1:0}};var R=class{constructor(){this.kind=p.Null,this.primitive=!0}coerceString(){return""}number(){return 0}};var A=class{constructor(t){this.value=t,this.kind=p.Number,this.primitive=!0}coerceString(){return this.value===0?"0":(+this.value.toFixed(15)).toString()}number(){return this.value}};var x=class{constructor(t){this.value=t,this.kind=p.String,this.primitive=!0}coerceString(){return this.value}number(){return Number(this.value)}};function ze(e,t){if(t instanceof R)return null;if(t instanceof w)return t.value;if(t instanceof A)return t.number();if(t instanceof x)return t.coerceString();if(t instanceof M)return t.values();if(t instanceof W){let n=t.pairs(),r={};for(let s of n)r[s.key]=s.value;return r}return t}function qe(e,t){return t===null?new R:typeof t=="string"?new x(t):typeof t=="number"?new A(t):typeof t=="boolean"?new w(t):Array.isArray(t)?new M(...t):typeof t=="object"?new W(...Object.keys(t).map(n=>({key:n,value:t[n]}))):t}var Z=class extends M{};var u;(function(e){e[e.UNKNOWN=0]="UNKNOWN",e[e.LEFT_PAREN=1]="LEFT_PAREN",e[e.RIGHT_PAREN=2]="RIGHT_PAREN",e[e.LEFT_BRACKET=3]="LEFT_BRACKET",e[e.RIGHT_BRACKET=4]="RIGHT_BRACKET",e[e.COMMA=5]="COMMA",e[e.DOT=6]="DOT",e[e.BANG=7]="BANG",e[e.BANG_EQUAL=8]="BANG_EQUAL",e[e.EQUAL_EQUAL=9]="EQUAL_EQUAL",e[e.GREATER=10]="GREATER",e[e.GREATER_EQUAL=11]="GREATER_EQUAL",e[e.LESS=12]="LESS",e[e.LESS_EQUAL=13]="LESS_EQUAL",e[e.AND=14]="AND",e[e.OR=15]="OR",e[e.STAR=16]="STAR",e[e.NUMBER=17]="NUMBER",e[e.STRING=18]="STRING",e[e.IDENTIFIER=19]="IDENTIFIER",e[e.TRUE=20]="TRUE",e[e.FALSE=21]="FALSE",e[e.NULL=22]="NULL",e[e.EOF=23]="EOF"})(u||(u={}));function Rn(e){switch(e.type){case u.EOF:return"EOF";case u.NUMBER:return e.lexeme;case u.STRING:return e.value.toString();default:return e.lexeme}}var fe=class{constructor(t){this.input=t,this.start=0,this.offset=0,this.line=0,this.lastLineOffset=0,this.tokens=[]}lex(){if(this.input.length>Et)throw new Error("ErrorExceededMaxLength");for(;!this.atEnd();){this.start=this.offset;let t=this.next();switch(t){case"(":this.addToken(u.LEFT_PAREN);break;case")":this.addToken(u.RIGHT_PAREN);break;case"[":this.addToken(u.LEFT_BRACKET);break;case"]":this.addToken(u.RIGHT_BRACKET);break;case",":this.addToken(u.COMMA);break;case".":this.previous()!=u.IDENTIFIER&&this.previous()!=u.RIGHT_BRACKET&&this.previous()!=u.RIGHT_PAREN&&this.previous()!=u.STAR?this.consumeNumber():this.addToken(u.DOT);break;case"-":case"+":this.consumeNumber();break;case"!":this.addToken(this.match("=")?u.BANG_EQUAL:u.BANG);break;case"=":if(!this.match("=")){this.consumeIdentifier();break}this.addToken(u.EQUAL_EQUAL);break;case"<":this.addToken(this.match("=")?u.LESS_EQUAL:u.LESS);break;case">":this.addToken(this.match("=")?u.GREATER_EQUAL:u.GREATER);break;case"&":if(!this.match("&")){this.consumeIdentifier();break}this.addToken(u.AND);break;case"|":if(!this.match("|")){this.consumeIdentifier();break}this.addToken(u.OR);break;case"*":this.addToken(u.STAR);break;case" ":case"\r":case"	":break;case`
`:++this.line,this.lastLineOffset=this.offset;break;case"'":this.consumeString();break;default:!0===as(t)?this.consumeNumber():this.consumeIdentifier()}}return this.tokens.push({type:u.EOF,lexeme:"",range:this.range()}),{tokens:this.tokens}}pos(){return{line:this.line,column:this.start-this.lastLineOffset}}endPos(){return{line:this.line,column:this.offset-this.lastLineOffset}}range(){return{start:this.pos(),end:this.endPos()}}atEnd(){return this.offset>=this.input.length}peek(){return this.atEnd()?"\0":this.input[this.offset]}peekNext(){return this.offset+1>=this.input.length?"\0":this.input[this.offset+1]}previous(){let t=this.tokens.length;return t==0?u.EOF:this.tokens[t-1].type}next(){return this.input[this.offset++]}match(t){return this.atEnd()||this.input[this.offset]!==t?!1:(this.offset++,!0)}addToken(t,n){this.tokens.push({type:t,lexeme:this.input.substring(this.start,this.offset),range:this.range(),value:n})}consumeNumber(){for(;!this.atEnd()&&(!Nn(this.peek())||this.peek()==".");)this.next();let t=this.input.substring(this.start,this.offset),n=new x(t).number();if(isNaN(n))throw new Error(`Unexpected symbol: '${t}'. Located at position ${this.start+1} within expression: ${this.input}`);this.addToken(u.NUMBER,n)}consumeString(){for(;(this.peek()!=="'"||this.peekNext()==="'")&&!this.atEnd();)this.peek()===`
`&&this.line++,this.peek()==="'"&&this.peekNext()==="'"&&this.next(),this.next();if(this.atEnd())throw new Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start+1} within expression: ${this.input}`);this.next();let t=this.input.substring(this.start+1,this.offset-1);t=t.replace("''","'"),this.addToken(u.STRING,t)}consumeIdentifier(){for(;!this.atEnd()&&!Nn(this.peek());)this.next();let t=u.IDENTIFIER,n,r=this.input.substring(this.start,this.offset);if(this.previous()!=u.DOT)switch(r){case"true":t=u.TRUE;break;case"false":t=u.FALSE;break;case"null":t=u.NULL;break;case"NaN":t=u.NUMBER,n=NaN;break;case"Infinity":t=u.NUMBER,n=1/0;break}if(!cs(r))throw new Error(`Unexpected symbol: '${r}'. Located at position ${this.start+1} within expression: ${this.input}`);this.addToken(t,n)}};function as(e){return e>="0"&&e<="9"}function Nn(e){switch(e){case"(":case"[":case")":case"]":case",":case".":case"!":case">":case"<":case"=":case"&":case"|":return!0}return/\s/.test(e)}function cs(e){if(e=="")return!1;let t=e[0];if(t>="a"&&t<="z"||t>="A"&&t<="Z"||t=="_"){for(let n of e.substring(1).split(""))if(!(n>="a"&&n<="z"||n>="A"&&n<="Z"||n>="0"&&n<="9"||n=="_"||n=="-"))return!1;return!0}return!1}var vt=50,Et=21e3,S;(function(e){e[e.ErrorUnexpectedSymbol=0]="ErrorUnexpectedSymbol",e[e.ErrorUnrecognizedNamedValue=1]="ErrorUnrecognizedNamedValue",e[e.ErrorUnexpectedEndOfExpression=2]="ErrorUnexpectedEndOfExpression",e[e.ErrorExceededMaxDepth=3]="ErrorExceededMaxDepth",e[e.ErrorExceededMaxLength=4]="ErrorExceededMaxLength",e[e.ErrorTooFewParameters=5]="ErrorTooFewParameters",e[e.ErrorTooManyParameters=6]="ErrorTooManyParameters",e[e.ErrorEvenParameters=7]="ErrorEvenParameters",e[e.ErrorUnrecognizedContext=8]="ErrorUnrecognizedContext",e[e.ErrorUnrecognizedFunction=9]="ErrorUnrecognizedFunction"})(S||(S={}));var H=class extends Error{constructor(t,n){super(`${us(t)}: '${Rn(n)}'`),this.typ=t,this.tok=n,this.pos=this.tok.range.start}};function us(e){switch(e){case S.ErrorUnexpectedEndOfExpression:return"Unexpected end of expression";case S.ErrorUnexpectedSymbol:return"Unexpected symbol";case S.ErrorUnrecognizedNamedValue:return"Unrecognized named-value";case S.ErrorExceededMaxDepth:return`Exceeded max expression depth ${vt}`;case S.ErrorExceededMaxLength:return`Exceeded max expression length ${Et}`;case S.ErrorTooFewParameters:return"Too few parameters supplied";case S.ErrorTooManyParameters:return"Too many parameters supplied";case S.ErrorEvenParameters:return"Even number of parameters supplied, requires an odd number of parameters";case S.ErrorUnrecognizedContext:return"Unrecognized named-value";case S.ErrorUnrecognizedFunction:return"Unrecognized function";default:return"Unknown error"}}var Ne=class extends Error{};var _n={name:"case",description:"`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",minArgs:3,maxArgs:Number.MAX_SAFE_INTEGER,call:(...e)=>{for(let t=0;t<e.length-1;t+=2){let n=e[t];if(n.kind!==p.Boolean)throw new Error("case predicate must evaluate to a boolean value");if(n.value)return e[t+1]}return e[e.length-1]}};function Ge(e){switch(e.kind){case p.Null:return!0;case p.Boolean:return!e.value;case p.Number:{let t=e.value;return t===0||isNaN(t)}case p.String:return e.value.length===0}return!1}function In(e){return!Ge(e)}function Re(e,t){let n=e,r=t;if(e.kind===t.kind)return[n,r];switch(e.kind){case p.Number:if(t.kind===p.String)return r=new A(t.number()),[n,r];break;case p.String:if(t.kind===p.Number)return n=new A(e.number()),[n,r];break;case p.Null:case p.Boolean:return n=new A(e.number()),Re(n,r)}switch(t.kind){case p.Null:case p.Boolean:return r=new A(t.number()),Re(n,r)}return[n,r]}function se(e,t){let[n,r]=Re(e,t);if(n.kind!=r.kind)return!1;switch(n.kind){case p.Null:return!0;case p.Number:{let s=n.value,o=r.value;return isNaN(s)||isNaN(o)?!1:s==o}case p.String:{let s=n.value,o=r.value;return C(s)===C(o)}case p.Boolean:{let s=n.value,o=r.value;return s==o}case p.Dictionary:case p.Array:return n===r}return!1}function xt(e,t){let[n,r]=Re(e,t);if(n.kind!=r.kind)return!1;switch(n.kind){case p.Number:{let s=n.value,o=r.value;return isNaN(s)||isNaN(o)?!1:s>o}case p.String:{let s=n.value,o=r.value;return s=C(s),o=C(o),s>o}case p.Boolean:{let s=n.value,o=r.value;return s&&!o}}return!1}function Tt(e,t){let[n,r]=Re(e,t);if(n.kind!=r.kind)return!1;switch(n.kind){case p.Number:{let s=n.value,o=r.value;return isNaN(s)||isNaN(o)?!1:s<o}case p.String:{let s=n.value,o=r.value;return s=C(s),o=C(o),s<o}case p.Boolean:{let s=n.value,o=r.value;return!s&&o}}return!1}function C(e){let t=[],n=0,r=e.length,s=e.indexOf("\u0131");for(;n<r;)if(n<s)t.push(e.substring(n,s).toUpperCase()),n=s;else if(n==s)t.push(e.substring(n,n+1)),n+=1,s=e.indexOf("\u0131",n);else{t.push(e.substring(n).toUpperCase());break}return t.join("")}var $n={name:"contains",description:"`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...e)=>{let t=e[0],n=e[1];if(t.primitive){let r=t.coerceString();if(n.primitive){let s=n.coerceString();return new w(r.toLowerCase().includes(s.toLowerCase()))}}else if(t.kind===p.Array){let r=t;if(r.values().length===0)return new w(!1);for(let s of r.values())if(se(n,s))return new w(!0)}return new w(!1)}};var Cn={name:"endsWith",description:"`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...e)=>{let t=e[0];if(!t.primitive)return new w(!1);let n=e[1];if(!n.primitive)return new w(!1);let r=C(t.coerceString()),s=C(n.coerceString());return new w(r.endsWith(s))}};var Ln={name:"format",description:"`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",minArgs:1,maxArgs:255,call:(...e)=>{let t=e[0].coerceString(),n=[],r=0;for(;r<t.length;){let s=t.indexOf("{",r),o=t.indexOf("}",r);if(s>=0&&(o<0||o>s)){if(kt(t,s+1)==="{"){n.push(t.substr(r,s-r+1)),r=s+2;continue}if(o>s+1){let i=ls(t,s+1);if(i.success){if(1+i.result>e.length-1)throw new Error(`The following format string references more arguments than were supplied: ${t}`);s>r&&n.push(t.substr(r,s-r)),n.push(`${e[1+i.result].coerceString()}`),r=o+1;continue}}throw new Error(`The following format string is invalid: ${t}`)}else if(o>=0)if(kt(t,o+1)==="}")n.push(t.substr(r,o-r+1)),r=o+2;else throw new Error(`The following format string is invalid: ${t}`);else{n.push(t.substr(r));break}}return new x(n.join(""))}};function kt(e,t){return e.length>t?e[t]:"\0"}function ls(e,t){let n=0;for(;;){let o=kt(e,t+n);if(o>="0"&&o<="9")n++;else break}if(n<1)return{success:!1};let r=t+n-1,s=parseInt(e.substr(t,n));return{success:!isNaN(s),result:s,endIndex:r}}var jn={name:"fromJson",description:"`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",minArgs:1,maxArgs:1,call:(...e)=>{let n=e[0].coerceString();if(n.trim()==="")throw new Error("empty input");try{return JSON.parse(n,qe)}catch(r){throw new Ne("Error parsing JSON when evaluating fromJson",{cause:r})}}};var Dn={name:"join",description:"`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",minArgs:1,maxArgs:2,call:(...e)=>{if(e[0].primitive)return new x(e[0].coerceString());if(e[0].kind===p.Array){let t=",";return e.length>1&&e[1].primitive&&(t=e[1].coerceString()),new x(e[0].values().map(n=>n.coerceString()).join(t))}return new x("")}};var Pn={name:"startsWith",description:"`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...e)=>{let t=e[0];if(!t.primitive)return new w(!1);let n=e[1];if(!n.primitive)return new w(!1);let r=C(t.coerceString()),s=C(n.coerceString());return new w(r.startsWith(s))}};var Fn={name:"toJson",description:"`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",minArgs:1,maxArgs:1,call:(...e)=>new x(JSON.stringify(e[0],ze,"  "))};var _e={case:_n,contains:$n,endswith:Cn,format:Ln,fromjson:jn,join:Dn,startswith:Pn,tojson:Fn};function Un(e,t,n){let r=t.lexeme.toLowerCase(),s;if(s=_e[r],!s&&(s=e.extensionFunctions.get(r),!s)){if(!e.allowUnknownKeywords)throw new H(S.ErrorUnrecognizedFunction,t);return}if(n<s.minArgs)throw new H(S.ErrorTooFewParameters,t);if(n>s.maxArgs)throw new H(S.ErrorTooManyParameters,t);if(r==="case"&&n%2===0)throw new H(S.ErrorEvenParameters,t)}var Ie=class{constructor(t,n){if(this.star=t,!!n&&!t){n.primitive&&(this.str=n.coerceString());let r=n.number();!isNaN(r)&&isFinite(r)&&r>=0&&(r=Math.floor(r),this.int=r)}}};var de=class{constructor(t,n,r){this.n=t,this.context=n,this.functions=r}evaluate(){return this.eval(this.n)}eval(t){return t.accept(this)}visitLiteral(t){return t.literal}visitUnary(t){let n=this.eval(t.expr);if(t.operator.type===u.BANG)return new w(Ge(n));throw new Error(`unknown unary operator: ${t.operator.lexeme}`)}visitBinary(t){let n=this.eval(t.left),r=this.eval(t.right);switch(t.operator.type){case u.EQUAL_EQUAL:return new w(se(n,r));case u.BANG_EQUAL:return new w(!se(n,r));case u.GREATER:return new w(xt(n,r));case u.GREATER_EQUAL:return new w(se(n,r)||xt(n,r));case u.LESS:return new w(Tt(n,r));case u.LESS_EQUAL:return new w(se(n,r)||Tt(n,r))}throw new Error(`unknown binary operator: ${t.operator.lexeme}`)}visitLogical(t){let n;for(let r of t.args)if(n=this.eval(r),t.operator.type===u.AND&&Ge(n)||t.operator.type===u.OR&&In(n))break;return n}visitGrouping(t){return this.eval(t.group)}visitContextAccess(t){return this.context.get(t.name.lexeme)}visitIndexAccess(t){let n;if(t.index instanceof re)n=new Ie(!0,void 0);else{let o;try{o=this.eval(t.index)}catch(i){throw new Error(`could not evaluate index for index access: ${i.message}`,{cause:i})}n=new Ie(!1,o)}let r=this.eval(t.expr),s;switch(r.kind){case p.Array:{let o=r;o instanceof Z?s=ps(o,n):s=fs(o,n);break}case p.Dictionary:{s=ds(r,n);break}default:n.star?s=new Z:s=new R}return s}visitFunctionCall(t){let n=t.args.map(o=>this.eval(o)),r=t.functionName.lexeme.toLowerCase();return(this.functions?.get(r)||_e[r]).call(...n)}};function ps(e,t){let n=new Z;for(let r of e.values())switch(r.kind){case p.Dictionary:{let s=r;if(t.star)for(let o of s.values())n.add(o);else if(t.str!==void 0){let o=s.get(t.str);o!==void 0&&n.add(o)}break}case p.Array:{let s=r;if(t.star)for(let o of s.values())n.add(o);else t.int!==void 0&&t.int<s.values().length&&n.add(s.get(t.int));break}}return n}function fs(e,t){if(t.star){let n=new Z;for(let r of e.values())n.add(r);return n}return t.int!==void 0&&t.int<e.values().length?e.get(t.int):new R}function ds(e,t){if(t.star)return new Z(...e.values());if(t.str!==void 0){let n=e.get(t.str);if(n!==void 0)return n}return new R}var he=class{constructor(t,n,r){this.tokens=t,this.offset=0,this.depth=0,this.extContexts=new Map,this.extFuncs=new Map;for(let s of n)this.extContexts.set(s.toLowerCase(),!0);for(let{name:s,func:o}of r.map(i=>({name:i.name,func:i})))this.extFuncs.set(s.toLowerCase(),o);this.context={allowUnknownKeywords:!1,extensionContexts:this.extContexts,extensionFunctions:this.extFuncs}}parse(){let t;if(this.atEnd())return t;if(t=this.expression(),!this.atEnd())throw this.buildError(S.ErrorUnexpectedSymbol,this.peek());return t}expression(){this.incrDepth();try{return this.logicalOr()}finally{this.decrDepth()}}logicalOr(){let t=this.logicalAnd();if(this.check(u.OR)){this.incrDepth();try{let n=new ke(this.peek(),[t]);for(t=n;this.match(u.OR);){let r=this.logicalAnd();n.args.push(r)}}finally{this.decrDepth()}}return t}logicalAnd(){let t=this.equality();if(this.check(u.AND)){this.incrDepth();try{let n=new ke(this.peek(),[t]);for(t=n;this.match(u.AND);){let r=this.equality();n.args.push(r)}}finally{this.decrDepth()}}return t}equality(){let t=this.comparison();for(;this.match(u.BANG_EQUAL,u.EQUAL_EQUAL);){let n=this.previous(),r=this.comparison();t=new Te(t,n,r)}return t}comparison(){let t=this.unary();for(;this.match(u.GREATER,u.GREATER_EQUAL,u.LESS,u.LESS_EQUAL);){let n=this.previous(),r=this.unary();t=new Te(t,n,r)}return t}unary(){if(this.match(u.BANG)){this.incrDepth();let t=this.previous(),n=this.unary();try{return new Me(t,n)}finally{this.decrDepth()}}return this.index()}index(){let t=this.call(),n=0;if(t instanceof Ae||t instanceof xe||t instanceof Oe){let r=!0;for(;r;)switch(!0){case this.match(u.LEFT_BRACKET):{let s;this.match(u.STAR)?s=new re:s=this.expression(),this.consume(u.RIGHT_BRACKET,S.ErrorUnexpectedSymbol),this.incrDepth(),n++,t=new pe(t,s);break}case this.match(u.DOT):if(this.incrDepth(),n++,this.match(u.IDENTIFIER)){let s=this.previous();t=new pe(t,new B(new x(s.lexeme),s))}else if(this.match(u.STAR))t=new pe(t,new re);else throw this.buildError(S.ErrorUnexpectedSymbol,this.peek());break;default:r=!1}}for(let r=0;r<n;r++)this.decrDepth();return t}call(){if(!this.check(u.IDENTIFIER))return this.primary();let t=this.next();if(!this.match(u.LEFT_PAREN)){if(!this.extContexts.has(t.lexeme.toLowerCase()))throw this.buildError(S.ErrorUnrecognizedContext,t);return new Oe(t)}let n=[];for(;!this.match(u.RIGHT_PAREN);){let r=this.expression();n.push(r),this.check(u.RIGHT_PAREN)||this.consume(u.COMMA,S.ErrorUnexpectedSymbol)}return Un(this.context,t,n.length),new xe(t,n)}primary(){switch(!0){case this.match(u.FALSE):return new B(new w(!1),this.previous());case this.match(u.TRUE):return new B(new w(!0),this.previous());case this.match(u.NULL):return new B(new R,this.previous());case this.match(u.NUMBER):return new B(new A(this.previous().value),this.previous());case this.match(u.STRING):return new B(new x(this.previous().value),this.previous());case this.match(u.LEFT_PAREN):{let t=this.expression();if(this.atEnd())throw this.buildError(S.ErrorUnexpectedEndOfExpression,this.previous());return this.consume(u.RIGHT_PAREN,S.ErrorUnexpectedSymbol),new Ae(t)}case this.atEnd():throw this.buildError(S.ErrorUnexpectedEndOfExpression,this.previous())}throw this.buildError(S.ErrorUnexpectedSymbol,this.peek())}match(...t){for(let n of t)if(this.check(n))return this.next(),!0;return!1}check(t){return this.atEnd()?!1:this.peek().type==t}atEnd(){return this.peek().type==u.EOF}next(){return this.atEnd()||this.offset++,this.previous()}peek(){return this.tokens[this.offset]}previous(){return this.tokens[this.offset-1]}consume(t,n){if(this.check(t)){this.next();return}throw this.buildError(n,this.peek())}incrDepth(){if(this.depth++,this.depth>vt)throw this.buildError(S.ErrorExceededMaxDepth,this.peek())}decrDepth(){this.depth--}buildError(t,n){return new H(t,n)}};var E=class{why;constructor(t){this.why=t}},Be=/\$\{\{((?:'[^']*'|[^'])*?)\}\}/g,ms=/'[^']*'|\d[\w.]*|[a-z_][\w-]*\s*\((\s*\))?|\.\s*[\w-]+|([a-z_][\w-]*)((?:\s*\.\s*[\w-]+|\s*\[\s*(?:'[^']*'|\d+)\s*\])*)/gi,gs=/'([^']*)'|[\w-]+/g,ws=new Map(Object.entries({success:"true",always:"true",failure:"false",cancelled:"false"})),Mn=new Map(Object.entries({"runner.os":"Linux","github.event_name":"pull_request"})),bs=/^(runner|job|vars)\.|^github\.(workspace|repository(_owner)?|job|workflow|run_\w+|sha|ref(_name)?|base_ref|server_url)$/;function me(e){return typeof e=="string"?`'${e.replaceAll("'","''")}'`:typeof e=="object"&&e?`fromJSON(${me(JSON.stringify(e))})`:String(e??null)}function Hn(e,t){return e+t.map(n=>/^[a-z_][\w-]*$/i.test(n)?`.${n}`:`[${me(n)}]`).join("")}function ys(e,t){return t.reduce((n,r)=>n instanceof E?n:Object.entries(n??{}).find(([s])=>s.toLowerCase()===r.toLowerCase())?.[1],e)}function zn(e){return e instanceof E?e:typeof e=="object"&&e?Object.values(e).map(zn).find(Boolean):void 0}function Ss(e,t,n){let r=Hn(e,t),s=r.toLowerCase();if(e==="secrets"||/^github(\.token)?$/.test(s))return new E("secret");if(Mn.has(s))return me(Mn.get(s));if(bs.test(s)||/^(true|false|null)$/.test(s))return r;let o=e==="steps"?n.steps.get(t[0]??""):void 0;if(o===null)return me("");if(o)return Hn(e,[o,...t.slice(1)]);let i=e==="matrix"||e==="inputs"||e==="env"?n[e]:void 0;if(!i)return new E("unknown");let a=ys(i,t),c=zn(a);if(c)return c;let l=JSON.stringify(a??"").includes("${{");return e==="env"&&t.length===1&&(l||a===void 0)?r:l?typeof a=="string"?Es(a):new E("unknown"):me(a)}function Es(e){let t=e.split(Be),n=t.map((r,s)=>s%2?`{${(s-1)/2}}`:r.replace(/[{}]/g,"$&$&")).join("");return`format(${[me(n),...t.filter((r,s)=>s%2)].join(", ")})`}var qn=e=>e.find(({why:t})=>t==="secret")??e[0];function At(e,t){let n=[],r=e.trim().replace(ms,(o,i,a,c="")=>{if(i)return ws.get(o.replace(/\W/g,"").toLowerCase())??o;if(!a)return o;let l=[...String(c).matchAll(gs)].map(([d,m])=>m??d),f=Ss(a.toLowerCase(),l,t);return typeof f=="string"?f:(n.push(f),o)}),s=qn(n);if(s)return s;try{let o=new he(new fe(r).lex().tokens,[],[]).parse();return{value:JSON.parse(JSON.stringify(new de(o,new K.Dictionary).evaluate(),K.replacer))}}catch{return{rest:r}}}function L(e,t){let n=[],r=0,s=e.replace(Be,(i,a)=>{let c=At(a,t);if(c instanceof E)return n.push(c),i;if("rest"in c)return r++,`\${{ ${c.rest} }}`;let l=typeof c.value=="object"&&c.value?JSON.stringify(c.value):c.value;return String(l??"")}),o=s.split("${{").length-1!==r;return qn(n)??(o?new E("unknown"):s)}function oe(e,t){if(Array.isArray(e))return e.map(a=>oe(a,t));if(typeof e=="object"&&e)return Object.fromEntries(Object.entries(e).map(([a,c])=>[a,oe(c,t)]));if(typeof e!="string")return e;let n=L(e,t),[r,s,...o]=e.trim().split(Be);if(n instanceof E||r!==""||!s||o.join("")!=="")return n;let i=At(s,t);return"value"in i?i.value:n}function ee(e,t){if(!e)return!0;let n=At(e.replace(Be,"($1)"),t);return n instanceof E?n:"rest"in n?n.rest.replace(/^\(\s*([^()]*?)\s*\)$/,"$1"):!!n.value}function ie(e,t){let n=Object.entries(t).map(([r,s])=>[r,L(s,e)]);return{...e,env:{...e.env,...Object.fromEntries(n)}}}import{posix as Yn}from"node:path";var O=ct([k(),rn(),sn()]).transform(String),Ot=([e])=>!e.includes("${{"),$e=ct([q(k(),O.nullable()),k(),on()]).optional().transform(e=>typeof e=="object"&&e?Object.fromEntries(Object.entries(e).filter(Ot).map(([t,n])=>[t,n??""])):{}),Bn=N({shell:k().optional(),"working-directory":O.optional()}),Wn=N({run:Bn.nullish()}).nullish(),Kn=Bn.extend({id:O.optional(),name:O.nullish(),if:O.nullish(),uses:k().optional(),run:O.optional(),with:$e,env:$e,"continue-on-error":O.optional()}),Gn=ut(e=>typeof e=="string"?{image:e}:e,N({image:k().default(""),env:$e,ports:Ee(O).optional(),volumes:Ee(O).optional(),options:O.optional(),command:O.optional(),entrypoint:O.optional(),credentials:D().optional()})),vs=N({name:O.nullish(),if:O.nullish(),"runs-on":D().optional(),"continue-on-error":O.optional(),strategy:N({matrix:D().optional()}).catch({}),uses:k().optional(),with:q(k(),D()).nullish(),env:$e,defaults:Wn,container:Gn.nullish(),services:q(k(),Gn).nullish(),permissions:D().optional(),environment:D().optional(),steps:Ee(Kn).default([])}),Jn=q(k(),N({default:D().optional(),type:k().optional()}).catch({})).catch({}),xs=N({inputs:Jn,branches:D().optional(),tags:D().optional()}).catch({inputs:{}}),Ke=N({on:ut(e=>typeof e=="string"||Array.isArray(e)?Object.fromEntries([e].flat().map(t=>[t,{}])):e,q(k(),xs).catch({})),env:$e,defaults:Wn,permissions:D().optional(),jobs:q(k(),vs)}),Vn=N({inputs:Jn,runs:N({steps:Ee(Kn).optional()})}),We=class{tree;faults=[];#e=new Map;constructor(t){this.tree=t}async read(t,n){return this.#e.has(t)||this.#e.set(t,await this.#t(t,n)),this.#e.get(t)}async#t(t,n){let r=await ln(this.tree,t);if("fault"in r){this.faults.push(r.fault);return}let{data:s,error:o}=n.safeParse(r.value);for(let{path:i,message:a}of o?.issues.slice(0,1)??[])this.faults.push({file:t,line:r.lineOf(i),message:`${i.join(".")||"the file"}: ${a}`});return s}};var Ts=10,ks=new Map(Object.entries({boolean:!1,number:0}));function Je(e,t,n){let r=Object.entries(e).map(([o,i])=>[o,i.default??ks.get(i.type)??""]),s=Object.entries({...Object.fromEntries(r),...t});return Object.fromEntries(s.map(([o,i])=>[o,oe(i,n)]))}function J(e){return e&&/^[.$]\//.test(e)?Yn.join(e.slice(2),"."):void 0}async function Nt(e,t,n,r=0){let s=[];for(let o of e){let i=ie(t,o.env);if(ee(o.if,i)===!1)continue;let a=l=>{let f=L(l,i);return f instanceof E?l:f},c=J(o.uses);if(o.run!==void 0){let l=await n.scripts.read(a(o.run),a(o["working-directory"]??"."));s.push({step:o,scope:i,script:l})}else c!==void 0?s.push({step:o,scope:i,...await Os(c,o,i,n,r)}):s.push({step:o,scope:i,script:await As(a(o.with.command??o.with.run??""),n)})}return s}async function As(e,t){let n=await t.scripts.read(e);return n.tested.length>0||n.isNamedForTests?{...n,beforeTests:""}:void 0}async function Os(e,t,n,r,s){let{files:o}=r,i=["action.yml","action.yaml"].map(y=>Yn.join(e,y)).find(y=>o.tree.has(y)),a=i!==void 0&&s<Ts?await o.read(i,Vn):void 0;if(!a?.runs.steps)return{isOpaque:!0};let c=Je(a.inputs,t.with,n),l=Object.entries(c).map(([y,T])=>[y,T instanceof E?T:String(T)]),f=/\$\{\{\s*github\.action_path\s*\}\}|\$\{GITHUB_ACTION_PATH\}|\$GITHUB_ACTION_PATH\b/g,d=a.runs.steps.map(y=>({...y,run:y.run?.replace(f,`./${e}`)})),m={...n,inputs:Object.fromEntries(l),steps:new Map},b=await Nt(d,m,r,s+1),g=/\bmatrix\.|\bgithub\.event/i.test(JSON.stringify(d))||b.some(y=>y.readsItsJob);return{inner:b,readsItsJob:g}}function V(e){return e.flatMap(t=>t.inner?V(t.inner):t)}var F={secret:"it needs a secret",unknown:"it needs a value that our job does not have"},Ns=/^(PATH|(BASH_)?ENV|LD_(PRELOAD|AUDIT)|TAR_OPTIONS|GIT_(?!AUTHOR|COMMITTER).*|(INPUT|ACTIONS|GITHUB|WASRED)_.*)$/i,Rs=/(^|\s)(-r|--(require|import|(experimental-)?loader))\b/,_s=/github\.workspace|GITHUB_WORKSPACE/i;function Is(e,t){if(Ns.test(e)||e==="NODE_OPTIONS"&&Rs.test(t))return"it would steer wasred itself";if(_s.test(t)&&!/CACHE|_HOME$|STORE_DIR$/i.test(e))return"it points into the checkout, and the tests run in copies"}function Ce(e,t,n){let r={};for(let s of e){let o=t.env[s],i=o instanceof E?F[o.why]:Is(s,String(o));i?n(`the variable ${s}`,i):r[s]=String(o)}return r}function Rt(e,t,n,r){let{credentials:s,env:o,ports:i,volumes:a,...c}=t,l=(m,b)=>{let g=L(b,n);return typeof g=="string"?[g]:(r(`${m} of ${e}`,F[g.why]),[])},f=(m,b)=>Object.fromEntries(Object.entries(m).flatMap(([g,y])=>l(b+g,y).map(T=>[g,T]))),d=f(c,"the ");if(d.image)return s&&r(`the credentials of ${e}`,F.secret),{...d,env:f(o,"the variable "),ports:i?.flatMap(m=>l("a port",m)),volumes:a?.flatMap(m=>l("a volume",m))}}var Ve="it may publish or upload",It="it does not look like setup",$s=/^actions\/checkout@/i,Cs=/(?<![a-z])(setup|install(er)?|toolchains?|s?c?cache|mise|asdf|nix|devbox|apt|redis|postgres(ql)?|mysql|mariadb|mongodb)(?![a-z])/i,Ls=/publish|submit|upload|deploy|push/i,js=/(?<![a-z])(login|auth|credentials?|ssh|vault|secrets?|oidc|tokens?)(?![a-z])/i;function _t({step:e,scope:t}){let n=e.name??e.uses?.replace(/@.*/,"")??e.run??"",r=L(n,t);return`the step "${z(I((typeof r=="string"?r:n).trim())[0]??"",60)}"`}function Ds({step:e,scope:t},{setup:n}){let r=o=>L(e.with[o]??"",t),{repository:s=""}=e.with;if(s&&!/github\.repository\b|\.head\.repo\./.test(s))return"it checks out another repository";for(let[o,i]of Object.entries({lfs:/^true$/,submodules:/^(true|recursive)$/,"fetch-depth":/^0$/})){let a=r(o);typeof a=="string"&&i.test(a)&&(n.checkout[o]=a)}return[]}function Qn(e,{leave:t,toolchains:n}){let{step:r,scope:s,isOpaque:o,inner:i}=e,{uses:a=""}=r,c=a.replace(/@.*/,""),l=i!==void 0||n.some(({setupAction:g})=>g.test(a));if(!l&&(cn(c)||/\/save$/.test(c)))return Ve;if(!l&&js.test(c))return F.secret;if(o)return"it is a local action whose work cannot be read";if(!l&&!Cs.test(c))return It;let f={},d=[];for(let[g,y]of Object.entries(r.with)){let T=L(y,s);if(T instanceof E){if(!(T.why==="secret"&&(l||/token/i.test(g))))return F[T.why];d.push([g,F.secret])}else T!=="false"&&!/\s|\//.test(T)&&Ls.test(`${g} ${T}`)?d.push([g,Ve]):f[g]=T}for(let[g,y]of d)t(`the input ${g} of ${_t(e)}`,y);let m=J(a);if(m!==void 0)return[{uses:`./${m}`,with:f}];let b=On(a,f,n);if(!b)return[{uses:a,with:f}];if(r.id&&!l&&b.inputs!==f&&s.steps.set(r.id,null),!b.inputs)return St;for(let g of b.left)t(`${g} of ${_t(e)}`,St);return[{uses:a,with:b.inputs}]}async function Ps({step:e,scope:t,script:n},{scripts:r}){let s=[e.run,e.shell,e["working-directory"]].map(d=>L(d??"",t));if(n?.publishes&&n.tested.length===0)return Ve;let o=s.find(d=>d instanceof E);if(o)return F[o.why];let[i="",a,c]=s.map(String),l=n?.tested.length?n.beforeTests:i,f=await r.read(l,c||".");if(f.publishes)return Ve;if(f.movesCheckout)return"it could bring the pull request's files into the checkout";if(!f.prepares||f.isNamedForTests)return n?.tested.length?"it runs tests":It;for(let[d,m]of Object.entries(t.env)){let b=new RegExp(`\\b${De(d)}\\b`).test(l);if(m instanceof E&&b)return F[m.why]}return[{run:l,shell:a||void 0,"working-directory":c||void 0}]}async function Fs(e,t,n){let r=[],o=await $t(t,{...n,leave:(c,l)=>r.push([`${c} in ${e.step.uses}`,l])}),i=V(t);if(!e.readsItsJob&&!i.some(c=>c===n.test||/checkout/i.test(c.step.uses??""))&&r.every(([c,l])=>l===It||l===F.secret&&!c.startsWith("the step"))&&o.length>0)return Qn(e,n);for(let[c,l]of r)n.leave(c,l);return o}function Us(e,t){return e.inner?Fs(e,e.inner,t):e.script?Ps(e,t):$s.test(e.step.uses??"")?Ds(e,t):Qn(e,t)}function Ms({step:e,scope:t},{ids:n}){if(e.id===void 0||t.steps.has(e.id))return;let r=e.id;for(let s=2;n.has(r);s++)r=`${e.id}-${s}`;return n.add(r),t.steps.set(e.id,r),r}async function Hs(e,t){let{step:n,scope:r}=e,s=ee(n.if,r),o=n.if===t.test.step.if&&r.steps===t.test.scope.steps,i=s instanceof E&&o?!0:s,a=await Us(e,t);if(typeof a=="string"||a.length===0)return a;if(i instanceof E)return F[i.why];let c=Ce(Object.keys(n.env),r,t.leave),l=L(n.name??"",r),d=e.inner!==void 0&&a[0]?.uses!==`./${J(n.uses)}`?{}:{id:Ms(e,t),name:typeof l=="string"&&l||void 0},m=ee(n["continue-on-error"]??"false",r)===!0;return a.map(b=>{let g=[i,b.if].filter(y=>typeof y=="string");return{...d,...b,if:g.length>1?g.map(y=>`(${y})`).join(" && "):g[0],env:{...c,...b.env},...m&&{"continue-on-error":!0}}})}function zs(e){return e.run===void 0&&!/\bsteps\./.test(JSON.stringify(e.with))?e:{...e,"continue-on-error":!0}}async function $t(e,t){let n=[],r=!1,s=!1;for(let o of e){let i=r?"it comes after the tests":await Hs(o,t);typeof i!="string"?n.push(...s?i.map(zs):i):o!==t.test&&t.leave(_t(o),i),s||=typeof i=="string",r||=V([o]).includes(t.test)}return n}function Ye(){return{services:{},env:{},checkout:{},steps:[],testEnv:{}}}import{posix as Ws}from"node:path";import{isDeepStrictEqual as qs}from"node:util";var Xn=256,Zn="9999",er=/^(ubuntu|macos|windows)\b/i,Gs=[/^(stable|latest|current)$/i,...X.newestReleases],Bs=[/nightly|canary|beta|alpha|\brc\b|\drc|\bdev\b|\btip\b|\bhead\b|\bmain\b|\bmaster\b|\bnext\b|\bmin(imum|imal)?\b|lowest|oldest|\barm|aarch|i686|musl|wasm/i,...X.unusualReleases];function Qe(e){return an(e)&&!(e instanceof E)}function Ct(e,t){return!Qe(e)||!Qe(t)?qs(e,t)||`${e}`==`${t}`:Object.entries(t).every(([n,r])=>Ct(e[n],r))}function nr(e){if(e===void 0)return[{}];if(!Qe(e))return;let{include:t,exclude:n,...r}=e,s=l=>[l].flat().filter(Qe),o=Object.keys(r).length>0?[{}]:[];for(let[l,f]of Object.entries(r)){let d=Array.isArray(f)?f:[new E("unknown")];o=o.flatMap(m=>d.map(b=>({...m,[l]:b}))),o=o.slice(0,16*Xn)}let i=o.filter(l=>!s(n).some(f=>Ct(l,f))),a=[];for(let l of s(t)){let f=Object.fromEntries(Object.entries(l).filter(([m])=>m in r)),d=i.filter(m=>Ct(m,f));for(let m of d)Object.assign(m,l);d.length===0&&a.push(l)}let c=[...i,...a].slice(0,Xn);return c.length>0?c:void 0}function Le(e,t=""){return e instanceof E?[]:typeof e!="object"||e===null?[[t,String(e)]]:Object.entries(e).flatMap(([n,r])=>Le(r,t?`${t}.${n}`:n))}function Xe(e){return Le(e).map(([t,n])=>`${t} ${n}`).join(", ")}function Lt(e){return Le(e).some(([t,n])=>Q(Bs,n)||n==="true"&&/experimental/.test(t))}function tr(e){return Q(Gs,e)||e.endsWith("-latest")?Zn:/\d+(\.(\d+|[x*]))*/i.exec(e)?.[0].replace(/[x*]/gi,Zn)??""}function jt(e,t){let n=new Map(Le(t));return Le(e).filter(([o])=>n.has(o)&&!/(^|\.)(name|shard|group|index)$/i.test(o)).toSorted(([,o],[,i])=>Number(er.test(o))-Number(er.test(i))).map(([o,i])=>tr(n.get(o)??"").localeCompare(tr(i),"en",{numeric:!0})).find(Boolean)??0}var rr=/^((unit[-_]?)?tests?|unit|ci|main)$/i,Ks=[/lint|spell|style|format|type|docs?\b|e2e|end-to-end|integration|browser|bench|fuzz|smoke|release|publish|deploy|nightly|canary|downstream|compat|san\b|wasm|cross|\bmin/i,...X.specialJobs];function Ze({runsOn:e}){return!/macos|windows/i.test(e)}function Js({on:e}){return e.push!==void 0&&!e.push.branches&&!e.push.tags||"pull_request"in e||"pull_request_target"in e}function Vs(e,t){return(nr(oe(e.strategy.matrix,t))??[void 0]).map(s=>{let o=ie({...t,matrix:s},e.env),a=[oe(e["runs-on"],o)].flat().map(d=>typeof d=="string"?d:JSON.stringify(d)).join(", "),c=ee(e["continue-on-error"]??"false",o)===!0,l=s??{},f=!Ze({runsOn:e.uses?Xe(l):a});return{scope:o,entry:l,runsOn:a,rank:2*Number(f)+Number(c||Lt(l))}}).toSorted((s,o)=>s.rank-o.rank||jt(s.entry,o.entry))}function Ys(e,t){let n=V(e),r=({script:o})=>o?.tested.includes(t),s=({script:o})=>o?.isNamedForTests&&o.tested.length===0;return n.find(r)??n.findLast(s)}async function sr(e,t,n,r){let s=r?.files.includes(e)?void 0:await n.files.read(e,Ke);if(!s)return[];let{on:o}=s,i={inputs:{},env:{},steps:new Map},a=r?{...Je(o.workflow_call?.inputs??{},{},i),...r.inputs}:{},c=ie({...i,inputs:a},s.env),l=[];for(let[f,d]of Object.entries(s.jobs)){let b=(r?.onPullRequests??Js(s))&&ee(d.if,c)!==!1;for(let{scope:g,runsOn:y,entry:T}of Vs(d,c)){let h={...r?.entry,...T},v=J(d.uses);if(v){let Y=[...r?.files??[],e],Br={inputs:Je({},d.with??{},g),entry:h,onPullRequests:b,files:Y};l.push(...await sr(v,t,n,Br));break}let j={...s.defaults?.run,...d.defaults?.run},je=d.steps.map(Y=>Y.run===void 0?Y:{...j,...Y}),te=await Nt(je,g,n),be=Ys(te,t);if(be){l.push({file:e,id:f,job:d,workflow:s,entry:h,scope:g,runsOn:y,onPullRequests:b,steps:te,test:be});break}}}return l}function Qs(e,t){let{file:n,id:r,job:s,test:o,steps:i}=e,{name:a}=Ws.parse(n),c=!!o.script?.tested.includes(t),l=V(i).some(({step:f})=>t.setupAction.test(f.uses??""));return[c||l,e.onPullRequests,!Q(Ks,`${r} ${a}`),Ze(e),!Lt(e.entry),/test|unit|spec/i.test(`${r} ${s.name}`),c,rr.test(r),rr.test(a),s.strategy.matrix!==void 0]}async function or(e,t){let n=[];for(let s of Pe(t.files.tree))n.push(...await sr(s,e,t));let r=s=>Qs(s,e).reduce((o,i)=>2*o+Number(i),0);return n.toSorted((s,o)=>r(o)-r(s)||jt(s.entry,o.entry))[0]}var ir={commit:"27d5ce7f107fe9357f9df03efb73ab90386fccae",release:"v5.0.5"},Xs=["actions/cache","actions/cache/restore"].map(e=>({address:e,upTo:3,successor:t=>({uses:`${e}@${ir.commit}`,release:ir.release,with:t})}));function ar(e,t){let{uses:n="",release:r,with:s={},...o}=e,[i="",a=""]=n.split("@"),c=/^[0-9a-f]{40}$/.test(a)?r:a,l=Number(/^(?:releases\/|tag=)?v?(\d+)(\.|$)/.exec(c??"")?.[1]),f=[...Xs,...t.flatMap(d=>d.retired)].find(d=>d.address.toLowerCase()===i.toLowerCase()&&l<=d.upTo);return f&&{...o,...f.successor(s,l)}}function cr(e,{uses:t,release:n,run:r}){return`${e.uses} by ${t?n:`\`${r?.split(`
`)[0]}\``}`}import{posix as Zs}from"node:path";var pr=[/^(\S+ )+?(install|add|sync|update)( |$)|^\S+ (ci|i)( |$)/,...X.installCommands],eo=[/(^|[ /:_-])(install|setup|bootstrap|prepare|provision|deps|enable|download|toolchain)([ :_.-]|$)/,...X.preparingCommands,/^(sudo )?(apt(-get)?|add-apt-repository|locale-gen|systemctl|service|sysctl|psql|createdb|createuser|mysql|Xvfb)( |$)/,/^docker[ -](compose( \S+)* up|run( \S+)* (-d|--detach))( |$)|^git (config|submodule|lfs) /],to=/\bGITHUB_(ENV|PATH|OUTPUT)\b/,no=/(^|[ /:_-])(lint|vet|fmt|format|typecheck|docs?|bench)([ :_.-]|$)/,ro=/^(\S+ (run )?)?(\S*\/)?(run[-_]?)?(unit[-_]?)?tests?([:_.-]\S*)?( |$)/,so=/\bgit( \S+)* (checkout|switch|fetch|pull|merge|rebase|reset|restore|cherry-pick|worktree|apply|am|remote)( |$)|(^| )gh /,oo=/^(brew|choco|winget|xcode-select) /;function fr({words:e}){let t=e.map(({text:r})=>r),n=t.findIndex(r=>!/^\w+=/.test(r));return t.slice(Math.max(0,n)).join(" ")}function io({words:e}){let t=e.map(({text:r})=>r).slice(+(e[0]?.text==="export")),n=t.findIndex(r=>!/^\w+=/.test(r));return t.slice(0,n<0?void 0:n).flatMap(r=>{let[,s,o=""]=/^(\w+)=([^$`~]*)$/.exec(r)??[];return s?[[s,o]]:[]})}var ur=({commands:e})=>e.flatMap(at).map(fr),lr=e=>!Q(pr,e)&&!Qt.test(e.split(" ")[0]??""),et=class{#e;#t;#n;#s=new Map;constructor(t,n,r){this.#e=t,this.#t=n,this.#n=r}read(t,n="."){let r=Zs.join(n.replace(/^\$\{\{.*?\}\}/,"."),".");return qt(this.#s,JSON.stringify([t,n]),()=>this.#o(t,r))}async#o(t,n){let r=t.replace(/\$\{\{.*?\}\}/gs,h=>"$".padEnd(h.length,"_")),s=h=>Xt([{kind:"commands",text:h,dir:n}],this.#e,this.#t),o=await s(r),i=ur(o),a=at(r),c=a.map(fr),l=h=>Q([...pr,...eo],h),f=c.some(h=>no.test(h)&&!l(h)),d=c.filter(lr).some(h=>ro.test(h)&&!l(h)),b=(await Promise.all(a.map(({raw:h})=>s(h)))).findIndex(h=>this.#r(ur(h)).length>0),g=a[b],y=g?.after===";"&&!g.conditional&&g.subshells.length<=1,T=a.slice(0,b+1).filter(h=>h===g||h.words[0]?.text==="export"&&!h.conditional);return{tested:this.#r(i),isNamedForTests:d,beforeTests:y?t.slice(0,r.lastIndexOf(`
`,g.words[0]?.start)+1):"",variables:Object.fromEntries(T.flatMap(io)),publishes:await un(o,this.#e),movesCheckout:i.some(h=>so.test(h)),prepares:!f&&!c.some(h=>oo.test(h))&&(to.test(r)||i.some(l))}}#r(t){let n=t.filter(r=>lr(r)&&!/ (--version|--notest|--no-run)( |$)/.test(r));return this.#n.filter(({testCommand:r})=>n.some(s=>r.test(s)))}};var co=/^ubuntu-(latest|\d+\.\d+)(-arm)?$/;function uo({job:e,workflow:t,scope:n,runsOn:r},s,o){co.test(r)?s.runsOn??=r:Ze({runsOn:r})?o("its runner","a pull request's code is run on GitHub's own machines"):o(`the runner ${r}`,"our job runs on Linux"),(e.permissions??t.permissions)&&o("its permissions","our job may only read"),e.environment&&o("its environment","our job may only read"),s.container??=e.container?Rt("the container",e.container,n,o):void 0;for(let[i,a]of Object.entries(e.services??{}).filter(Ot)){let c=Rt(`the service ${i}`,a,n,o);c&&(s.services[i]??=c)}}async function lo(e,t,n){let{setup:r,leave:s}=t,{scope:o,test:i}=e;uo(e,r,s),r.env={...Ce(Object.keys(o.env),o,s),...r.env};let a=await $t(e.steps,{...t,test:i}),c=ie(i.scope,i.script?.variables??{}),l=Object.keys(c.env).filter(m=>c.env[m]!==o.env[m]);r.testEnv={...Ce(l,c,s),...r.testEnv};let f=await n.text(e.file)??"",d=m=>new RegExp(`${De(m)}["']? +# *([\\w.=/-]+)`).exec(f)?.[1];return a.map(m=>m.uses?{...m,release:d(m.uses)}:m)}function po(e,t,n){let r=i=>n.some(({uses:a})=>a&&a===i),s=t.steps.filter(({step:i,inner:a})=>a&&r(`./${J(i.uses)}`));return[...n,...V(s).map(({step:i})=>i)].map(({uses:i=""})=>i).some(i=>e.setupAction.test(i)||/\/(setup|mise-action)@/.test(i))}async function fo(e){let t=e.paths.filter(s=>/(^|\/)\.gitattributes$/.test(s));return{...(await Promise.all(t.map(s=>e.text(s)))).some(s=>/^[^#\n]*\sfilter=lfs\b/m.test(s??""))&&{lfs:"true"},...e.has(".gitmodules")&&{submodules:"recursive"}}}async function dr(e,t){let n=await Promise.all(ue.map(h=>h.toolchain())),r=(await Promise.all(ue.map(h=>h.commands()))).filter(h=>h!==null),s=new We(e),o=new et(e,r,n),i=Ye(),a=new Map,c=(h,v)=>a.set(v,(a.get(v)??new Set).add(h)),l={setup:i,toolchains:n,scripts:o,leave:c,ids:new Set(["action"])},f=new Map,d=[],m=t.length>0,b=await Promise.all(Pe(e).map(h=>s.read(h,Ke)));for(let h of t.length>0?new Set(t.map(({runner:v})=>pt(v))):ue){let v=await h.toolchain(),j=await or(v,{files:s,scripts:o});if(m&&=j?.onPullRequests??!1,j){let te=Xe(j.entry),be=`the job ${j.id} of ${j.file}${te&&` (${te})`}`,Y=f.get(be)??await lo(j,l,e);if(f.set(be,Y),i.container||po(v,j,Y))continue}let je=t.find(({runner:te})=>pt(te)===h);je&&d.push(...await v.steps(e,je))}let g=new Set,y=h=>{let v=ar(h,n);return v&&g.add(cr(h,v)),v??h};for(let h of[d,...f.values()].map(v=>v.map(y)))i.steps.push(...h.filter(v=>!i.steps.some(j=>ao(v,j))));if(f.size===0){i.checkout=await fo(e);for(let{uses:h}of b.flatMap(v=>Object.values(v?.jobs??{})))h&&J(h)===void 0&&c(`the workflow ${h}`,"it lies in another repository")}i.container&&c("the sandbox","it does not work in a container");let T=[...f.keys(),...d.length>0?["the project's version files and lock files"]:[]];return{setup:i,sources:T,left:a,renewals:[...g],faults:s.faults,isTestedByCi:m}}var hr=st(lt(),1);function ho(e,t){if(e instanceof Error&&"line"in e)return Number(e.line);let n=/position (\d+)/.exec(ye(e))?.[1],r=n?Number(n):(0,hr.parseDocument)(t,{schema:"json"}).errors[0]?.pos[0];return I(t.trimEnd().slice(0,r)).length}async function mr(e){let t=[];for(let n of ue.flatMap(({manifests:r})=>r))for(let r of e.paths.filter(s=>n.path.test(s)&&!Yt(s))){let s=await e.text(r);try{s!==void 0&&await n.keys(s)}catch(o){t.push({file:r,line:ho(o,s??""),message:I(ye(o))[0]??""})}}return t}var tt=6e4;async function gr(e){let t=tn.find(e.has),n=nn,r;try{t&&(n=await dn(t,Buffer.from(await e.text(t)??"")))}catch(a){if(!(a instanceof Ht))throw a;r=a.message}let s=await en(n,{paths:[]},e,e),o=await dr(e,s),i=[...o.faults,...await mr(e)];return{...o,faults:i,policy:n,policyFault:r,suites:s,suggestion:(await Zt(e)).policy}}function ge(e){return"problem"in e?!0:e.failed>e.passed||e.passed===0&&!e.outlasted}function nt(e){return e.some(t=>"outlasted"in t&&t.outlasted)}function wr({suites:e,policyFault:t},n){return e.length>0&&t===void 0&&!n.some(ge)}function Dt({isTestedByCi:e},t){return nt(t)&&e}function mo({suites:e,suggestion:t},n){if(e.length>0&&!n.some(ge))return;let r=e.map(({runner:o,dir:i,setup:a,command:c,report:l})=>({runner:o,dir:i,setup:a?Se(a.command):"THE COMMAND THAT INSTALLS WHAT THE TESTS NEED",command:Se(c),...l.length>0&&{report:l}}));return`# Complete these lines so that the tests run, and remove each "# " before them.
${(e.length>0?(0,br.stringify)({suites:r},{lineWidth:0}):t).trimEnd().replace(/^/gm,"# ")}`}function yr({selfAccept:e,advisory:t},n,r){return[t&&"enforce: false # The verdict is advice. Remove this line to let it block.",Dt(n,r)&&"whole_suite: related # The suite is long, and the project's own CI runs all of it.",e&&`accept:
  self: true # Authors with write permission may accept their own tests.`,mo(n,r)].filter(s=>typeof s=="string")}function Sr(e){return["# The policy of wasred. Every key is optional.","version: 1",...e,""].join(`
`)}var Er=e=>I(e.trim()).slice(0,6).map(t=>`    ${z(t,300)}`);function go(e){if("problem"in e)return["    It could not run:",...Er(e.problem)];let{passed:t,failed:n,firstFailure:r,outlasted:s,ms:o}=e;if(s&&o===0)return["    It was not run, since the time was up."];let i=`${Math.ceil(o/1e3)} s${s?", when it was stopped":""}`,a=`    ${Kt(t,"test")} passed and ${n} failed in ${i}.`;return ge(e)&&r?[`${a} The first failure:`,...Er(r)]:[a]}function wo({suites:e},t){if(e.length===0)return["No test suite was found, so no fix can be proven yet."];let n=t.filter(ge).map(({suite:r})=>r.name);return n.length===0?[]:[`Most tests of ${n.join(", ")} fail or do not run here, so a fix may be blocked for its setup alone.`]}function bo(e,t){if(!nt(t))return[];let n=Dt(e,t)?"The project's own CI runs them all, so a proof needs only those near the change: `whole_suite: related`.":"No workflow of the project was seen to run them for a pull request, so each proof runs them all.";return[`The tests take more than ${tt/1e3} s. ${n}`]}function vr(e,t){let{faults:n,policyFault:r,suites:s}=e;return[...wo(e,t),...n.map(({file:o,line:i,message:a})=>`${o}:${i}: ${a}. This file was passed over.`),...r?I(r):[],...s.length>0?[t.length>0?"Suites:":"Suites, which were not run:"]:[],...s.flatMap(o=>[`  ${o.name}: ${z(Se(o.command),100)}, from ${o.source}`,...t.filter(i=>i.suite===o).flatMap(go)]),...bo(e,t)]}function xr({sources:e,left:t,renewals:n}){let r=[...t].flatMap(([o,i])=>[`  Left out, because ${o}:`,...[...i].map(a=>`    ${a}`)]);if(e.length===0)return["No test job and no version file was found, so it has the runner's tools.",...r];let s=n.map(o=>`    ${o}`);return[`Its setup comes from ${e.join(", and from ")}.`,...s.length>0?["  Replaced, because the release is too old for GitHub:",...s]:[],...r]}function Tr(e){let t="Run `wasred backtest` to see how the last fixes would have been judged.";return e.isReady?["Next:",`1. ${t}`,"2. Commit these files and merge them into the default branch. The gate runs from there,","   so the pull request that adds it gets no verdict.",'3. Dispatch the gate once, so that open pull requests get a status: `gh workflow run "wasred gate"`.',"4. In that branch's ruleset or protection, require the commit status `wasred`.","   Give that name alone, and not a job or the check run `wasred verdict`.",...e.isAdvisory?[`   It blocks nothing until you remove \`enforce: false\` from ${e.policyFile}.`]:[]]:["Next:",`1. Complete ${e.policyFile}, or install what the tests lack on this machine.`,"2. Run `wasred init` again. It runs the suites, and gives the last steps once they work.","   If only your CI has what they need, such as a database, add --no-check.",`3. ${t}`]}var kr=`---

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
`;var So=[".agents/skills",".claude/skills"];function Ar(e){return So.map(t=>le(e,`${t}/wasred/SKILL.md`,kr)).join(`
`)}var Or=`# These events run on the default branch, so this is its copy of the action, and no pull request's.
- uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
  with:
    path: TRUSTED_FOLDER
    sparse-checkout: ACTION_FOLDER
    persist-credentials: false

- uses: ./TRUSTED_FOLDER/ACTION_FOLDER
  with:
    mode: gate
`;var Nr=`# Judges the evidence, posts the verdict and the status \`wasred\`, and records /accept.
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
`;var Rr=`# Wakes the gate when a review may hold a decision. A review's own job cannot write on a fork, so it does nothing else.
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
`;var _r=`# This comes after the setup, so that no step and no cache can put another copy of the action in its place.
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
`;var Ir=`# Runs a pull request's tests without its repair and with it, and uploads the evidence.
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
`;var $r=`- name: Set up the sandbox
  if: runner.environment == 'github-hosted'
  run: |
    sudo apt-get update --quiet
    sudo apt-get install --quiet --yes bubblewrap
    sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
`;var ae=st(lt(),1),Cr="The project's own workflow has it so.",Lr=e=>e===void 0||typeof e=="object"&&!Object.keys(e??{}).length,Oo=e=>typeof e=="string"&&/^(true|false|0)$/.test(e)?JSON.parse(e):e;function No(e,t,n){if(e==="image"&&!t.includes("@sha256:"))return`zizmor: ignore[unpinned-images] ${Cr}`;if(!(e!=="uses"||t.startsWith("./")))return/@[0-9a-f]{40}$/.test(t)?n:`zizmor: ignore[unpinned-uses,superfluous-actions] ${Cr}`}function we(e,t){let n=JSON.parse(JSON.stringify(e,(s,o)=>s&&Lr(o)?void 0:Oo(o)));if(Lr(n))return"";let r=new ae.Document(n);return(0,ae.visit)(r,{Pair(s,{key:o,value:i}){if(!(0,ae.isScalar)(o)||!(0,ae.isScalar)(i))return;let a=No(o.value,String(i.value),t);a&&(i.comment=` ${a}`)}}),r.toString({lineWidth:0})}function Pt({id:e,name:t,if:n,release:r,...s}){return we([{id:e,name:t,if:n,...s}],r)}var jr=`# Wakes the gate once a day, for what sends no event: a new policy, a reviewer who lost access, an expired status.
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
`;var Dr=`# No file of the pull request may run before the action, which makes its own copies of both sides.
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
`;var Io={run:'git config --global --add safe.directory "$GITHUB_WORKSPACE"'};function $o(e,t){let r=/@[0-9a-f]{40}$/.test(e)?"":" # zizmor: ignore[unpinned-uses] This ref can move. Pin a commit to review each update.";return`- uses: ${e}${r}
  with:
    mode: ${t}
`}function Ft(e,t){return e.replace(/^( +)# ([A-Z_]+)\n/gm,(n,r,s)=>(t[s]??"").replace(/^(?=.)/gm,r))}function Pr(e,t,n){return n.kind==="copy"?e.replaceAll("ACTION_FOLDER",_).replaceAll("TRUSTED_FOLDER",bt):$o(n.address,t)}function Co({container:e,checkout:t}){let r={LEAVE_SUBMODULES:`git submodule --quiet deinit --force --all
`,ENTER_SUBMODULES:`git -c "url.$GITHUB_SERVER_URL/.insteadOf=git@github.com:" submodule --quiet update --init${t.submodules==="recursive"?" --recursive":""}
`},s=Ft(Dr,t.submodules?r:{});return(e?[Pt(Io),s]:[s,$r]).join(`
`)}function Fr(e=ve,t=Ye()){let{runsOn:n="ubuntu-latest",container:r,services:s,env:o,checkout:i,steps:a,testEnv:c}=t;return Ft(Ir,{MACHINE:we({"runs-on":n}),SURROUNDINGS:we({container:r,services:s,env:o}),CHECKOUT:we(i),FIRST_STEPS:Co(t),SETUP_STEPS:a.map(Pt).join(`
`),ACTION_STEPS:Pr(_r,"run",e)+we({env:c}).replace(/^(?=.)/gm,"  ")})}function Ur(e,t=ve){let n=e==="wasred.yml"?"":`          workflow: ${e}
`;return Ft(Nr,{ACTION_STEPS:Pr(Or,"gate",t)})+n}var Mr={"wasred-review":Rr,"wasred-sweep":jr};var Mt=".github/wasred",Lo=`
Next: commit it in a pull request of its own. The new copy takes over once that is merged.`;async function Gr(){let e=await it(process.cwd(),async t=>t.root);if(e)return e;throw new U("There is no checkout here to write workflows into. Run `wasred init` in a clone of the project.")}function jo(e,t,n,r){if(!t&&n.length>0)return[le(e,`${Mt}.yml`,Sr(n))];if(!t)return["No policy file is needed. Someone other than the author will accept each test."];let s=r.selfAccept===!1?[...n,`accept:
  self: false`]:n,o=s.length>0?" See that it has these lines:":"";return[`Kept ${t}, which already exists.${o}`,...s.flatMap(I).map(i=>`  ${i}`)]}function rt(e){for(let t of e)console.log(Vt(pn(t)))}async function Do(e,{policy:t,suites:n}){return it(e,async r=>{let s=await r.tryGit(["rev-parse","--verify","--quiet","HEAD"]);if(!s||n.length===0)return[];ft("Running the suites of the last commit once, in a copy. --no-check leaves this out.");let{trySuites:o}=await import("./chunk-6WZWRG37.js");return await fn(i=>o({repo:r,policy:t,commit:s,suites:n,boundMs:tt,progress:ft,signal:i}))})}function zr(e,t,n,r){let s=le(e,t,n),o=Ut.join(e,t),i=Tn(r);if(Hr.statSync(o,{throwIfNoEntry:!1})?.isFile()&&Hr.readFileSync(o,"utf8").includes(i))return s;let c=r.kind==="copy"?`the copy in ${_}`:i;return`${s} It does not use ${c}. To have it written anew, move it away and run this command again.`}async function qr(e,t){let n=`${t} [y/N] `;for(;;){let r=await e.ask(n);if(/^(y|yes|n|no|)$/i.test(r))return/^y/i.test(r);if(!process.stdin.isTTY){let s="Answer y or n, or pass --self-accept or --no-self-accept.";throw new U(`${JSON.stringify(z(r,40))} is neither yes nor no. ${s}`)}n="Please answer y or n. [y/N] "}}async function Po(e){let t=new hn;try{let n=await qr(t,"May authors accept their own tests? Say yes only if the project has one maintainer."),r=e!==void 0&&process.stdin.isTTY&&await qr(t,`Use the action ${e} in place of a copy in this project?`);return{selfAccept:n,action:r?e:void 0}}finally{t.close()}}async function Fo({update:e,check:t,...n}){if(Object.keys(n).length>0)throw new U("`--update` replaces the copy of the action and nothing else, so it takes no other flag.");return console.log(await xn(await Gr())),console.log(Lo),0}async function Hl(e){if(e.update)return Fo(e);let t=e.action===void 0?void 0:yt(e.action),n=await Gr(),r=mt(n,Mt),s=t?void 0:await bn(Ue),o=e.selfAccept===void 0&&!r?await Po(s):void 0,i=t??(o?.action?yt(o.action):ve),a={advisory:e.advisory,selfAccept:e.selfAccept??o?.selfAccept},c=await gr(await An(n)),l=e.check?await Do(n,c):[];rt([...vr(c,l),""]);let f=g=>mt(n,`.github/workflows/${g}`)??`.github/workflows/${g}.yml`,d=f("wasred");i.kind==="copy"&&console.log(await vn(n));let m=!ne(Ut.join(n,d));console.log(zr(n,d,Fr(i,c.setup),i)),m&&rt(xr(c).map(g=>`  ${g}`)),console.log(zr(n,f("wasred-gate"),Ur(Ut.posix.basename(d),i),i));for(let[g,y]of Object.entries(Mr))console.log(le(n,f(g),y));rt(jo(n,r,yr(a,c,l),a)),e.skill&&console.log(Ar(n)),s&&i.kind==="copy"&&(console.log(`
This wasred came from GitHub. To use it from there, remove the copy, wasred.yml and wasred-gate.yml, and run:`),console.log(`  wasred init --action ${s}`));let b=r?!c.policy.enforce:e.advisory===!0;return rt(["",...Tr({isReady:wr(c,l),isAdvisory:b,policyFile:r??`${Mt}.yml`})]),0}export{Hl as init};
