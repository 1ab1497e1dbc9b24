/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as U,e as W}from"./chunk-RGGNYQYY.js";import{b as J,c as L}from"./chunk-IONKEDB3.js";import{ua as w,xa as D}from"./chunk-LPG2GJES.js";import{d as I,j as T}from"./chunk-FODGCTLL.js";import{f as A}from"./chunk-NZ3X567F.js";import{t as y,u as P}from"./chunk-5VCAHGTE.js";import{E as O,F as C,f as N,g as _,j as b,va as M}from"./chunk-4SUC4J3L.js";import{b as te,d as ne}from"./chunk-Y7A6K6N4.js";var Z=te((Ze,Oe)=>{Oe.exports=`// What every recorder shares: the plan that wasred left beside this file, and the journal that it reads back.
// Tests replace globals and core modules, so all that is needed later is taken now.
const { openSync, readFileSync, writeSync } = require('node:fs');
const { join, resolve } = require('node:path');
const { inspect } = require('node:util');

const { stringify } = JSON;
const { uptime } = process;
const plan = JSON.parse(readFileSync(join(__dirname, 'plan.json'), 'utf8'));
const KEPT_CHARS = 16_000;

let descriptor;
let backlog = '';

/** Writes at once, so that the event outlives an exit or an endless loop in the very next statement. */
function record(event) {
  backlog += \`\${stringify(plan.timed ? { ...event, at: Math.round(uptime() * 1000) } : event)}\\n\`;
  try {
    descriptor ??= openSync(join(__dirname, 'journal.ndjson'), 'a');
    writeSync(descriptor, backlog);
    backlog = '';
  } catch {
    // A test has put a fake file system in place. The next event carries this one.
  }
}

const selected = new Map(
  (plan.files ?? []).map(([file, refs]) => [
    file,
    {
      refs: new Set(refs.map((titles) => stringify(titles))),
      parents: new Set(refs.flatMap((titles) => titles.map((_, depth) => stringify(titles.slice(0, depth))))),
    },
  ]),
);

function wantsFile(file) {
  return plan.files === null || selected.has(resolve(file));
}

/** Whether the selection covers the test: by itself, by a suite above it, as a row, or under its project's label. */
function wantsTest(file, titles, label) {
  if (plan.files === null) return true;
  const refs = selected.get(resolve(file))?.refs;
  if (!refs) return false;
  const has = (depth, title) => refs.has(stringify([...titles.slice(0, depth), title]));
  return (
    refs.has('[]') ||
    has(titles.length - 1, \`\${titles[titles.length - 1]}[\${label}]\`) ||
    titles.some(
      (title, depth) =>
        has(depth, title) || [...title.matchAll(/\\[/g)].some((at) => has(depth, title.slice(0, at.index))),
    )
  );
}

function wantsTestsUnder(file, titles) {
  return selected.get(resolve(file))?.parents.has(stringify(titles)) ?? false;
}

function show(value) {
  if (value === undefined) return undefined;
  return (typeof value === 'string' ? value : inspect(value, { depth: 5 })).slice(0, KEPT_CHARS);
}

/** Anything can be thrown, so this trusts no property of \`error\`. */
function failure(kind, error) {
  try {
    if (typeof error?.message !== 'string') return { kind, type: null, message: show(error) ?? 'undefined', stack: '' };
    const named = typeof error.name === 'string' ? error.name : null;
    const ownClass = error.constructor?.name;
    const values = error.matcherResult ?? error;
    return {
      kind,
      type: named === 'Error' && typeof ownClass === 'string' && ownClass.endsWith('Error') ? ownClass : named,
      message: show(error.message),
      // A message can quote another error's stack.
      stack: show(typeof error.stack === 'string' ? error.stack.replace(error.message, '') : ''),
      expected: show(values.expected),
      actual: show(values.actual),
    };
  } catch {
    return { kind, type: null, message: 'The test threw a value that cannot be shown.', stack: '' };
  }
}

/** Keeps a recorder that came through NODE_OPTIONS out of the processes that the tests start. */
function leaveEnvironment(env) {
  delete env.WASRED_RECORDER;
  if (plan.nodeOptions === null) delete env.NODE_OPTIONS;
  else env.NODE_OPTIONS = plan.nodeOptions;
}

module.exports = { failure, leaveEnvironment, plan, record, wantsFile, wantsTest, wantsTestsUnder };
`});import H from"node:path";var F=/\.[cm]?[jt]sx?$/;function je(t,e){if(!(!y(e,t.dir)||!F.test(e)||/(^|\/)node_modules\/|\.d\.[cm]?ts$/.test(e)))return H.posix.relative(t.dir,e)}function Ee(t){return t.scope==="all"?void 0:[...new Set(t.tests.map(({file:e})=>e))]}function K(t){return H.posix.normalize(t).replace(/\/$/,"")}function Ne(t,e){return e.targets.flatMap(n=>{let r=w(n)?D(t,n):[];return r.length>0?r:[n]})}import re from"node:fs";import se from"node:path";var z=/\.([cm]?)tsx?$/,ie=["dist","build","out","lib",".build",".test-build","dist-test","test-dist","compiled"],oe=/^[._]?(tests?[-_.])?(dist|build|out|lib|compiled|tmp|temp|cjs|esm)(?![a-z])/;function G({targets:t}){let e=t.map(K).flatMap(n=>{let r=oe.test(n)?n.split("/"):[],s=r.findIndex(i=>w(i)||F.test(i)||/^(src|_*(test|spec)s?_*)$/.test(i));return r.slice(0,s<0?void 0:s).map((i,o)=>r.slice(0,o+1).join("/"))});return[...new Set([...ie,...e])]}function R(t,e){if(!z.test(t)||!Y(e))return[];let n=t.replace(z,".$1js"),r=[...new Set([n,n.replace(/^src\//,"")])];return[n,...G(e).flatMap(s=>r.map(i=>`${s}/${i}`))]}function Me(t,e){return[t,...R(t,e)]}function V(t,e,n){if(!Y(n))return;let s=G(n).filter(i=>e.startsWith(`${i}/`)).map(i=>e.slice(i.length+1));return[e,...s.flatMap(i=>[i,`src/${i}`])].flatMap(i=>[i.replace(/\.([cm]?)js$/,".$1ts"),i.replace(/\.js$/,".tsx")]).find(i=>R(i,n).includes(e)&&re.existsSync(se.join(t,i)))}function Y(t){return t.build.length>0||t.command[0]==="borp"}import ae from"node:path";import{fileURLToPath as le}from"node:url";function $(t,e){return M(e,t)?W(t,e)||".":void 0}function ue(t,e){let n=/^\s+at (?:async )?(.*)$/.exec(t)?.[1];return n===void 0?e?t:void 0:n.endsWith(")")?n.slice(n.indexOf(" (")+2,-1):n}function de(t){try{let e=t.startsWith("file://")?le(t):t;return ae.isAbsolute(e)?e:void 0}catch{return}}function q(t){let e=b(n=>{let r=de(n),s=r&&$(t,r);return s&&!s.split("/").includes("node_modules")?s:void 0});return n=>O(n).flatMap((r,s)=>{let[,i,o]=/^(.+?):([1-9]\d{0,8})(?::\d+)?$/.exec(ue(r,s===0)??"")??[],l=i&&e(i);return l?[{file:l,line:Number(o)}]:[]})}var fe=/Cannot find (name|module|namespace)|Could not find a declaration file|is not (a module|exported|generic)|has no (exported member|default export|properties in common)|does not (exist (on|in) type|have property)|only specify known properties|No overload expects/,ce=/Expected (?:\d+-)?(\d+) (?:type )?arguments, but got (\d+)/g,pe=/^(.+?)(?::(\d+):\d+ -|\((\d+),\d+\):) error TS\d+: /gm;function me(t){return[...t.matchAll(ce)].some(([,n,r])=>Number(r)>Number(n))||fe.test(t)}function B(t,e){return{kind:"thrown",type:me(t)?"CompileError":T,message:t,frames:e}}function Q({type:t,message:e,frames:n},r){if(t===T)return B(e,n);let s=[...e.matchAll(pe)].flatMap(([,i,o,l])=>r&&`/${r}`.endsWith(`/${i}`)?{file:r,line:Number(o??l)}:[]);return s.length>0&&n.length===0?B(e,s):void 0}import X from"node:fs";import he from"node:path";var ge={mocha:3,jest:27,vitest:1,ava:6};function be({workspace:t,suite:e}){let n=P(e.dir).map(s=>he.join(t,s,"node_modules",e.runner,"package.json")).find(s=>X.statSync(s,{throwIfNoEntry:!1})?.isFile()),r=n&&/"version"\s*:\s*"(\d+)\./.exec(X.readFileSync(n,"utf8"))?.[1];return r?Number(r):void 0}function k(t){let{runner:e,dir:n}=t.suite,[r,s=0]=[be(t),ge[e]];if(r===void 0||r>=s)return;let i=[`runner: ${e}`,`setup: npm install && npm install --no-save ${e}@${s}`];return{problem:`The project has ${e} ${r}, and wasred needs ${s} or later. A maintainer can upgrade it, or add this to .github/wasred.yml:
${I(i,n).trimEnd()}`,bySetup:!0}}import m from"node:fs";import d from"node:path";var ee=ne(Z(),1);import{stripVTControlCharacters as S}from"node:util";function j(t,e){let n=t==="exit"?`The process ended before ${e} did.`:`The time ran out before ${e} ended.`;return U(t,n)}function ye({file:t,label:e,cut:n,tests:r},s){let i=[...r].sort(([u],[a])=>u-a).map(([,u])=>u),o=i.filter(({status:u})=>u==="running"),l=new Set(o.map(({titles:u})=>JSON.stringify(u.slice(0,-1))));return i.map(({titles:u,status:a,failure:f,ms:p})=>{let c=s?u.with(-1,`${u.at(-1)}[${e}]`):u;if(a!=="running")return{file:t,titles:c,status:a,...f&&{failure:f},...p!==void 0&&{ms:p}};let g=l.has(JSON.stringify(u))?"subtest":n;return{file:t,titles:c,status:"failed",failure:{...j(n,"the test"),kind:g}}})}function we({file:t,open:e,cut:n,faults:r,tests:s}){return e?r.length>0&&n==="exit"&&[...s.values()].every(({status:o})=>o!=="running")?r:[...r,{kind:n,path:t,failure:j(n,"the file's tests")}]:r}var v=class{began=!1;done=!1;#e;#n;#r;#t=new Map;#s=[];constructor({workspace:e,nameOf:n,cut:r}){this.#e=r,this.#n=b(n),this.#r=q(e)}add(e){if(e.event==="done"){this.done=!0;return}this.began=!0;let n=e.file===null?void 0:this.#o(e.file,e.project);if(e.event==="fault")this.#a(n,e.kind,e.failure);else if(n)if(e.event==="open")Object.assign(n,{open:!0,label:e.label??""});else if(e.event==="close")n.open=!1;else if(e.event==="quit")n.cut="exit";else if(e.event==="withdraw")n.tests.delete(e.id);else if(e.event==="start")n.tests.set(e.id,{titles:e.titles,status:"running",began:e.at});else{let r=e.status==="failed"&&e.failure?this.#i(e.failure,n):void 0,s=n.tests.get(e.id)?.began,i=s===void 0||e.at===void 0?void 0:e.at-s;n.tests.set(e.id,{titles:e.titles,status:e.status,failure:r,ms:i})}else return}report(e){let n=({file:o,label:l})=>`${o}\0${l}`,r=[...this.#t.values()].sort((o,l)=>n(o)<n(l)?-1:1),s=new Map;for(let{file:o,label:l}of r)l!==null&&_(s,o);let i=[...r.flatMap(we),...this.#s];return e&&i.push({kind:this.#e,path:null,failure:j(this.#e,"the run")}),{cases:r.flatMap(o=>ye(o,(s.get(o.file)??0)>1)),faults:i}}#o(e,n=""){let r=this.#n(e);if(r===void 0)return;let s=n?`${n}\0${e}`:e;return this.#t.has(s)||this.#t.set(s,{file:r,label:null,open:!1,cut:this.#e,tests:new Map,faults:[]}),this.#t.get(s)}#a(e,n,r){e?.faults.some(s=>s.kind===n)||(e?.faults??this.#s).push({kind:n,path:e?.file??null,failure:this.#i(r,e)})}#i({kind:e,type:n,message:r,stack:s,expected:i,actual:o,inHook:l},u){let a={kind:e,type:n,message:S(r).trim(),frames:this.#r(S(s))};return i!==void 0&&(a.expected=S(i)),o!==void 0&&(a.actual=S(o)),l&&(a.inHook=!0),Q(a,u?.file)??a}};var bt=/"event":"end"/;function E({workspace:t,suite:e}){return d.join(t,e.dir)}function Re(t,e,n){let{selection:r,suite:s,workspace:i}=t,o=E(t),l=a=>[d.join(i,a),...R(d.posix.relative(s.dir,a),s).map(f=>d.join(o,f))],u=new Map;for(let{file:a,titles:f}of r.scope==="all"?[]:r.tests)N(u,a,f);return{dir:o,listOnly:t.listOnly,failFast:t.failFast??!1,timed:t.timed,files:r.scope==="all"?null:[...u].flatMap(([a,f])=>l(a).map(p=>[p,f])),without:(e.without??[]).flatMap(l),nodeOptions:n??null}}function Se(t){let{suite:e,env:n}=t,r=d.join(E(t),"node_modules",".bin");return n.PATH&&e.dir!==e.root?{PATH:r+d.delimiter+n.PATH}:{}}function ve(t,e){let{suite:n,workspace:r}=t,s=$(r,e);if(s===void 0||!y(s,n.dir))return s;let i=V(E(t),d.posix.relative(n.dir,s),n);return i?d.posix.join(n.dir,i):s}function xe({suite:t},{exit:e,output:n}){if(e.kind==="not_started")return{problem:`${t.runner} did not start: ${e.cause.replace(/\.$/,"")}. Add it to the project's devDependencies, or give the suite a \`setup\` in the policy.`,bySetup:!0};let r=O(n).filter(o=>o.trim()&&!/^\s+at /.test(o)),s=r.findIndex(o=>/error|cannot|could not|not found|unknown/i.test(o)),i=C((s<0?r.slice(-5):r.slice(s,s+5)).join(`
`),600);return{problem:`${t.runner} ${L({exit:e})} before it ran any test file.${i&&` It said: ${i}`}`}}async function Ot(t,e){let{suite:n,workspace:r}=t,s=d.join(m.mkdtempSync(d.join(t.scratch,"recorder-")),"node_modules");m.mkdirSync(s);let i=d.join(s,e.recorder.name),o=d.join(s,"journal.ndjson"),l=n.env.NODE_OPTIONS??t.env.NODE_OPTIONS;m.writeFileSync(i,e.recorder.source),m.writeFileSync(d.join(s,"journal.cjs"),ee.default),m.writeFileSync(d.join(s,"plan.json"),JSON.stringify(Re(t,e,l)));let u={WASRED_RECORDER:"1",NODE_OPTIONS:`--require ${JSON.stringify(i)} ${l??""}`},[a,{readJournal:f}]=await Promise.all([t.start({command:n.command,args:e.args(i),dir:n.dir,env:{...Se(t),...n.env,...e.preload&&u},reports:()=>m.lstatSync(o,{throwIfNoEntry:!1})?.isFile()?[o]:[]}),import("./chunk-CAO2PTQ7.js")]),p=J(a),c=new v({workspace:r,nameOf:h=>ve(t,h),cut:p||e.killsSlowFiles||e.saysTimedOut?.test(a.output)?"hang":"exit"}),g=f(o,h=>c.add(h));if(g)return g;if(!c.began&&e.saysNoTests?.test(a.output))return{cases:[],faults:[]};if(!c.began&&!p&&!A(a))return k(t)??xe(t,a);let x=c.report(e.seesEnd?!c.done:a.exit.kind!=="exited");return x.cases.length===0&&x.faults.some(({kind:h})=>h==="exit")&&k(t)||x}export{je as a,Ee as b,K as c,Ne as d,R as e,Me as f,$ as g,B as h,be as i,bt as j,E as k,Se as l,Ot as m};
