/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{f as U,h as W}from"./chunk-E7TKXALS.js";import{a as P,e as D}from"./chunk-RGGNYQYY.js";import{b as I,c as M}from"./chunk-IONKEDB3.js";import{d as _,j as F}from"./chunk-RDOTP5U7.js";import{f as C}from"./chunk-NZ3X567F.js";import{t as N,u as $}from"./chunk-D66FCXQL.js";import{E as y,F as j,f as x,g as E,j as b,va as A}from"./chunk-USMSD4JL.js";import{b as Y,d as B}from"./chunk-Y7A6K6N4.js";var z=Y((je,ae)=>{ae.exports=`// What every recorder shares: the plan that wasred left beside this file, and the journal that it reads back.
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
`});import Q from"node:path";import{fileURLToPath as X}from"node:url";function k(n,e){return A(e,n)?D(n,e)||".":void 0}function Z(n,e){let t=/^\s+at (?:async )?(.*)$/.exec(n)?.[1];return t===void 0?e?n:void 0:t.endsWith(")")?t.slice(t.indexOf(" (")+2,-1):t}function q(n){try{let e=n.startsWith("file://")?X(n):n;return Q.isAbsolute(e)?e:void 0}catch{return}}function J(n){let e=b(t=>{let r=q(t),s=r&&k(n,r);return s&&!s.split("/").includes("node_modules")?s:void 0});return t=>y(t).flatMap((r,s)=>{let[,o,i]=/^(.+?):([1-9]\d{0,8})(?::\d+)?$/.exec(Z(r,s===0)??"")??[],l=o&&e(o);return l?[{file:l,line:Number(i)}]:[]})}var ee=/Cannot find (name|module|namespace)|Could not find a declaration file|is not (a module|exported|generic)|has no (exported member|default export|properties in common)|does not (exist (on|in) type|have property)|only specify known properties|No overload expects/,te=/Expected (?:\d+-)?(\d+) (?:type )?arguments, but got (\d+)/g,ne=/^(.+?)(?::(\d+):\d+ -|\((\d+),\d+\):) error TS\d+: /gm;function re(n){return[...n.matchAll(te)].some(([,t,r])=>Number(r)>Number(t))||ee.test(n)}function H(n,e){return{kind:"thrown",type:re(n)?"CompileError":F,message:n,frames:e}}function L({type:n,message:e,frames:t},r){if(n===F)return H(e,t);let s=[...e.matchAll(ne)].flatMap(([,o,i,l])=>r&&`/${r}`.endsWith(`/${o}`)?{file:r,line:Number(i??l)}:[]);return s.length>0&&t.length===0?H(e,s):void 0}import K from"node:fs";import se from"node:path";var ie={mocha:3,jest:27,vitest:1,ava:4,tap:14,tape:4,jasmine:4,uvu:.5};function oe({workspace:n,suite:e}){let t=$(e.dir).map(s=>se.join(n,s,"node_modules",e.runner,"package.json")).find(s=>K.statSync(s,{throwIfNoEntry:!1})?.isFile()),r=t&&/"version"\s*:\s*"(0\.\d+|\d+)\./.exec(K.readFileSync(t,"utf8"))?.[1];return r?Number(r):void 0}function O(n){let{runner:e,dir:t}=n.suite,[r,s=0]=[oe(n),ie[e]];if(r===void 0||r>=s)return;let o=[`runner: ${e}`,`setup: npm install && npm install --no-save ${e}@${s}`];return{problem:`The project has ${e} ${r}, and wasred needs ${s} or later. A maintainer can upgrade it, or add this to .github/wasred.yml:
${_(o,t).trimEnd()}`,bySetup:!0}}import h from"node:fs";import d from"node:path";var V=B(z(),1);import{stripVTControlCharacters as v}from"node:util";function S(n,e){let t=n==="exit"?`The process ended before ${e} did.`:`The time ran out before ${e} ended.`;return P(n,t)}function le({file:n,label:e,cut:t,tests:r},s){let o=[...r].sort(([u],[a])=>u-a).map(([,u])=>u),i=o.filter(({status:u})=>u==="running"),l=new Set(i.map(({titles:u})=>JSON.stringify(u.slice(0,-1))));return o.map(({titles:u,status:a,failure:f,ms:p})=>{let c=s?u.with(-1,`${u.at(-1)}[${e}]`):u;if(a!=="running")return{file:n,titles:c,status:a,...f&&{failure:f},...p!==void 0&&{ms:p}};let g=l.has(JSON.stringify(u))?"subtest":t;return{file:n,titles:c,status:"failed",failure:{...S(t,"the test"),kind:g}}})}function ue({file:n,open:e,cut:t,faults:r,tests:s}){return e?r.length>0&&t==="exit"&&[...s.values()].every(({status:i})=>i!=="running")?r:[...r,{kind:t,path:n,failure:S(t,"the file's tests")}]:r}var w=class{began=!1;done=!1;#e;#n;#r;#t=new Map;#s=[];constructor({workspace:e,nameOf:t,cut:r}){this.#e=r,this.#n=b(t),this.#r=J(e)}add(e){if(e.event==="done"){this.done=!0;return}this.began=!0;let t=e.file===null?void 0:this.#o(e.file,e.project);if(e.event==="fault")this.#a(t,e.kind,e.failure);else if(t)if(e.event==="open")Object.assign(t,{open:!0,label:e.label??""});else if(e.event==="close")t.open=!1;else if(e.event==="quit")t.cut="exit";else if(e.event==="withdraw")t.tests.delete(e.id);else if(e.event==="start")t.tests.set(e.id,{titles:e.titles,status:"running",began:e.at});else{let r=e.status==="failed"&&e.failure?this.#i(e.failure,t):void 0,s=t.tests.get(e.id)?.began,o=s===void 0||e.at===void 0?void 0:e.at-s;t.tests.set(e.id,{titles:e.titles,status:e.status,failure:r,ms:o})}else return}report(e){let t=({file:i,label:l})=>`${i}\0${l}`,r=[...this.#t.values()].sort((i,l)=>t(i)<t(l)?-1:1),s=new Map;for(let{file:i,label:l}of r)l!==null&&E(s,i);let o=[...r.flatMap(ue),...this.#s];return e&&o.push({kind:this.#e,path:null,failure:S(this.#e,"the run")}),{cases:r.flatMap(i=>le(i,(s.get(i.file)??0)>1)),faults:o}}#o(e,t=""){let r=this.#n(e);if(r===void 0)return;let s=t?`${t}\0${e}`:e;return this.#t.has(s)||this.#t.set(s,{file:r,label:null,open:!1,cut:this.#e,tests:new Map,faults:[]}),this.#t.get(s)}#a(e,t,r){e?.faults.some(s=>s.kind===t)||(e?.faults??this.#s).push({kind:t,path:e?.file??null,failure:this.#i(r,e)})}#i({kind:e,type:t,message:r,stack:s,expected:o,actual:i,inHook:l},u){let a={kind:e,type:t,message:v(r).trim(),frames:this.#r(v(s))};return o!==void 0&&(a.expected=v(o)),i!==void 0&&(a.actual=v(i)),l&&(a.inHook=!0),L(a,u?.file)??a}};var Ge=/"event":"end"/;function T({workspace:n,suite:e}){return d.join(n,e.dir)}function de(n,e,t){let{selection:r,suite:s,workspace:o}=n,i=T(n),l=a=>[d.join(o,a),...U(d.posix.relative(s.dir,a),s).map(f=>d.join(i,f))],u=new Map;for(let{file:a,titles:f}of r.scope==="all"?[]:r.tests)x(u,a,f);return{dir:i,listOnly:n.listOnly,failFast:n.failFast??!1,timed:n.timed,files:r.scope==="all"?null:[...u].flatMap(([a,f])=>l(a).map(p=>[p,f])),without:(e.without??[]).flatMap(l),nodeOptions:t??null}}function fe(n){let{suite:e,env:t}=n,r=d.join(T(n),"node_modules",".bin");return t.PATH&&e.dir!==e.root?{PATH:r+d.delimiter+t.PATH}:{}}function ce(n,e){let{suite:t,workspace:r}=n,s=k(r,e);if(s===void 0||!N(s,t.dir))return s;let o=W(T(n),d.posix.relative(t.dir,s),t);return o?d.posix.join(t.dir,o):s}function pe({suite:n},{exit:e,output:t}){if(e.kind==="not_started")return{problem:`${n.runner} did not start: ${e.cause.replace(/\.$/,"")}. Add it to the project's devDependencies, or give the suite a \`setup\` in the policy.`,bySetup:!0};let r=y(t).filter(i=>i.trim()&&!/^\s+at /.test(i)),s=r.findIndex(i=>/error|cannot|could not|not found|unknown/i.test(i)),o=j((s<0?r.slice(-5):r.slice(s,s+5)).join(`
`),600);return{problem:`${n.runner} ${M({exit:e})} before it ran any test file.${o&&` It said: ${o}`}`}}async function Ye(n,e){let{suite:t,workspace:r}=n,s=d.join(h.mkdtempSync(d.join(n.scratch,"recorder-")),"node_modules");h.mkdirSync(s);let o=d.join(s,e.recorder.name),i=d.join(s,"journal.ndjson"),l=t.env.NODE_OPTIONS??n.env.NODE_OPTIONS;h.writeFileSync(o,e.recorder.source);for(let[m,G]of Object.entries({"journal.cjs":V.default,...e.modules}))h.writeFileSync(d.join(s,m),G);h.writeFileSync(d.join(s,"plan.json"),JSON.stringify(de(n,e,l)));let u={WASRED_RECORDER:"1",NODE_OPTIONS:`--require ${JSON.stringify(o)} ${l??""}`},[a,{readJournal:f}]=await Promise.all([n.start({command:t.command,args:e.args(o),dir:t.dir,env:{...fe(n),...t.env,...e.preload&&u},reports:()=>h.lstatSync(i,{throwIfNoEntry:!1})?.isFile()?[i]:[]}),import("./chunk-4QUX7KCP.js")]),p=I(a),c=new w({workspace:r,nameOf:m=>ce(n,m),cut:p||e.killsSlowFiles||e.saysTimedOut?.test(a.output)?"hang":"exit"}),g=f(i,m=>c.add(m));if(g)return O(n)??g;if(!c.began&&e.saysNoTests?.test(a.output))return{cases:[],faults:[]};if(!c.began&&!p&&!C(a))return O(n)??pe(n,a);let R=c.report(e.seesEnd?!c.done:a.exit.kind!=="exited");return R.cases.length===0&&R.faults.some(({kind:m})=>m==="exit")&&O(n)||R}export{k as a,H as b,oe as c,O as d,Ge as e,T as f,fe as g,Ye as h};
