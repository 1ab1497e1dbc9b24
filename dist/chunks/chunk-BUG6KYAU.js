/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{f as ee,g as Le}from"./chunk-ZMM4CVFZ.js";import"./chunk-PRITQ76Z.js";import{a as ze,b as De}from"./chunk-2WHWN2TX.js";import{a as _,b as Fe}from"./chunk-FJ6HMHCQ.js";import{a as l,b as Z,c as je,k as Ne}from"./chunk-ZJLY4T5H.js";import{a as Ee}from"./chunk-GBDATCIY.js";import{d as _e}from"./chunk-KCKSQAR6.js";import{B as v,C as ve,D as Oe}from"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import{b as V}from"./chunk-LPFBWUZS.js";import{a as Y}from"./chunk-QNMYOGNI.js";import{A as M,H as K,l as F,r as Se,z as R}from"./chunk-73TP56XI.js";import{B as $e,Ka as Be,La as Ae,Ma as Je,a as ge,aa as xe,b as S,g as k,s as w,ta as N,ua as Re,w as we,x as X,xa as E,ya as Pe,z as be,za as Ce}from"./chunk-D66FCXQL.js";import{a as pe,d as fe,f as b,g as J,i as ke,j as Me,m as Te}from"./chunk-IX2P6BZG.js";import{n as ye}from"./chunk-4JWIXRAO.js";import{E as P,G as C,I as g,Ja as Q,c as ue,e as he}from"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";import it from"node:fs";import st from"node:path";var ft=1e4;async function te(e,t,o){let n=[`--max-count=${ft}`,t,...o?[`^${o}`]:[]],r=["--encoding=UTF-8","--format=%P%n%ae%n%at%n%ct%n%B%x00"];return(await e.git(["rev-list","--first-parent",...r,...n,"--"])).split(`\0
`).filter(Boolean).map(s=>{let[a="",m="",d="",u,c,...p]=s.split(`
`);return{id:a.replace("commit ",""),parents:m.split(" ").filter(Boolean),author:d,authoredAt:Number(u),committedAt:Number(c),message:p.join(`
`)}})}var gt=/^Merge pull request '(.*)' \([#!]\d+\) from |^Merged PR \d+: (.*)/,ht=/^(?:Merged?|Auto merge) /,yt=/^(?:#|Conflicts:|See merge request |[\w-]+-by: |\* .*:$|\s)/;function Ie(e,t){let[o="",...n]=P(e).filter(a=>a.trim()),[,...r]=gt.exec(o)??[],i=r.find(Boolean);return i||(!/^Merge pull request #\d+ |\(pull request #\d+\)$/.test(o)&&!(t&&ht.test(o))?o:n[0]===void 0||yt.test(n[0])?void 0:n[0])}async function Ue(e,{message:t,parents:o}){let n=Ie(t,o.length>1);if(n!==void 0)return n;let[r=""]=P(t),[i,s]=o,a=s?await te(e,s,i):[],m=a.length===1&&a[0]&&Ie(a[0].message,a[0].parents.length>1);if(m)return m;let[,...d]=/branch '([^']+)'| from [^/\s]+\/(\S+)/.exec(r)??[];return d.find(Boolean)?.replace(/[-_/]+/g," ")??r}var wt=5;function We(e,t){let o=({parents:r,authoredAt:i,committedAt:s,message:a})=>r.length===1&&i!==s&&!/^.*\(#\d+\)\s*(\n|$)/.test(a),n=Math.abs(e.committedAt-t.committedAt)<=wt;return o(e)&&o(t)&&e.author===t.author&&n}async function qe(e,t,{id:o,parents:[n]}){return n?N(e,t,{target:n,head:o},n).catch(()=>{}):void 0}async function bt(e,t,o,n){let r=s=>s?.repair==="none"&&X(s),i=[];for(let s of n){if(!We(o,s)||!r(await qe(e,t,s)))break;i.push(s)}return i}async function He(e,t,{tip:o,since:n,count:r}){let[i,s]=await Promise.all([te(e,o,n),e.git(["rev-list","--first-parent",o,...n?[`^${n}`]:[],"--",".wasred"])]),a=[],m=0,d=0;for(let[u,c]of i.entries()){if(a.length>=r)break;if(m++,u<d||c.parents.length===0)continue;let p=await Ue(e,c),h=(G,ut)=>De({when:t.when,claimed:G,dependenciesOnly:ut,titles:[p]});if(!(await h(s.includes(c.id),!1)).judged)continue;let f=await qe(e,t,c),{judged:at,why:ct}=await(f?h(be(f),await ze(f)):h(!1,!1));if(!at)continue;let mt=f?.repair==="code"&&!X(f),le=async G=>mt?bt(e,t,c,G):[],lt=await le(i.slice(d,u).reverse()),de=await le(i.slice(u+1)),[dt=""]=(de.at(-1)??c).parents,pt=new Date(c.committedAt*1e3).toISOString();a.push({commit:(lt.at(-1)??c).id,base:dt,title:p,mergedAt:pt,judgedBecause:ct}),d=u+de.length+1}return{fixes:a,searched:m}}import ie from"node:fs";import U from"node:path";var Ge=M({reason:ee.shape.code,key:K(["suites","inert","scope","timeout","budget","whole_suite"]),values:R(F())}),Xe=M({commit:V,base:V,title:F(),mergedAt:F(),judgedBecause:F(),proof:K(pe),reasons:R(ee),notices:R(Le),ms:Se().nullable(),page:F().nullable()}),L=["proven","blocked","inconclusive","notApplicable"];function y({proof:e}){return e==="rejected"||e==="reproduced"?"blocked":e==="not_applicable"?"notApplicable":e}var $={proven:"proven",blocked:"blocked",inconclusive:"inconclusive",notApplicable:"nothing to prove"},z="No title or claim in this history calls a change a fix, and git does not keep labels. To judge every change, put `when: always` in the policy.",O=e=>C(e,"fix","fixes");function T({reasons:e}){return e.filter(t=>t===e.find(({code:o})=>o===t.code))}function Ye(e){let t=e.proof==="reproduced"?["a red test with no repair"]:T(e).map(({code:n})=>n),o=t.length>0?` (${t.join(", ")})`:"";return`${$[y(e)]}${o}${e.ms===null?"":` in ${w(e.ms)}`}`}function B({branch:e,target:t,searched:o,policyFile:n}){let r=n?`the checkout's ${n}`:"the default policy";return`From ${C(o,"commit")} of ${e} (${g(t)}), under ${r}.`}function D({time:e}){return e?`A proof takes ${w(e.medianMs)} at the median. The longest took ${w(e.longestMs)}.`:"No proof ran to its end, so none was timed."}function I({commits:e,clears:t}){return`This bears on ${O(e.length)}, and nothing else stands against ${t===e.length?t===1?"it":"them":`${t} of them`}.`}function A({changes:e},t){return e.filter(({commit:o})=>t.includes(o))}var Ke=`/* The backtest's charts. */
.overview {
  padding-bottom: 0;
}
.overview figure {
  margin: 1.5rem 0 0;
}
figcaption {
  display: flex;
  justify-content: space-between;
  margin-top: 0.3rem;
}
.strip {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(1.6rem, 1fr));
  gap: 4px;
}
.strip a {
  border-radius: 6px;
  background: var(--tone);
  color: var(--card);
  font-weight: 700;
  line-height: 3rem;
  text-align: center;
  text-decoration: none;
}
.strip a:hover {
  opacity: 0.8;
}
.overview .counts {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.75rem;
  margin-top: 1.25rem;
  padding: 0;
  list-style: none;
}
.counts li {
  padding: 0.6rem 1rem 0.75rem;
  border-radius: 10px;
  background: var(--wash);
  color: var(--tone);
}
.counts b {
  display: block;
  font-size: 1.75rem;
  line-height: 1.3;
}
.rows.card {
  padding: 0;
  overflow: hidden;
  list-style: none;
}
.rows > li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 14rem 5.5rem;
  gap: 0.3rem 1rem;
  align-items: baseline;
  padding: 0.75rem 1.25rem;
}
.rows > li + li {
  border-top: 1px solid var(--rule);
}
.rows > li:target {
  background: var(--observed-wash);
}
.rows div > p + p {
  margin-top: 0.3rem;
}
.rows .proof {
  margin-right: 0.3rem;
}
.cause {
  font-size: 0.9rem;
}
.cause > code:first-child {
  font-weight: 700;
}
.meter {
  width: 100%;
  height: 0.7rem;
  border-radius: 3px;
  background: var(--well);
  fill: var(--tone);
}
.amount {
  color: var(--soft);
  font-size: 0.875rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
@media (max-width: 46rem) {
  .overview .counts {
    grid-template-columns: repeat(2, 1fr);
    gap: 0.5rem;
  }
  .rows > li {
    grid-template-columns: minmax(0, 1fr) 5.5rem;
    padding: 0.75rem;
  }
  .rows > li > :first-child {
    grid-column: 1 / -1;
  }
}
`;var oe={proven:"good",blocked:"bad",inconclusive:"unsure",notApplicable:"quiet"},ne={proven:"\u2713",blocked:"\u2715",inconclusive:"?",notApplicable:"\u2013"},re=({commit:e})=>`fix-${e}`,Ve=e=>l`<a href="#${re(e)}"><code>${g(e.commit)}</code></a>`;function Qe(e,t,o){let n=`${Math.max(1,100*t/o).toFixed(1)}%`;return l`<svg class="meter ${e}" aria-hidden="true"><rect width="${n}" height="100%" rx="3"/></svg>`}function vt({changes:e}){let t=r=>{let i=y(r),s=`${$[i]}: ${r.title}`;return l`<a class="${oe[i]}" href="#${re(r)}" title="${s}" aria-label="${s}">${ne[i]}</a>`},[o,n]=[e[0],e.at(-1)].map(r=>r?.mergedAt.slice(0,10));return l`<figure><div class="strip">${e.toReversed().map(t)}</div>
    <figcaption class="note"><span>Oldest, ${n}</span><span>Newest, ${o}</span></figcaption></figure>`}function Ot(e){let{changes:t,counts:o}=e,n=l`<p class="note">${B(e)}</p>`;if(t.length===0)return l`<h1><span class="word quiet">No fixes</span></h1>${n}<p>${Z(k(z))}</p>`;let r=o.blocked+o.inconclusive,i=s=>l`<li class="${oe[o[s]>0?s:"notApplicable"]}"><b>${o[s]}</b> ${ne[s]} ${$[s]}</li>`;return l`<h1><span class="word">${o.proven} of ${O(t.length)} proven</span>
    The gate would have stopped ${r||"none"} of them.</h1>${n}
    ${vt(e)}<ul class="counts">${L.map(i)}</ul>`}function St(e){let t=e.byReason.map(({code:o,commits:n})=>l`<li><p>${E[o].title} <code class="note">${o}</code></p>
      ${Qe(Ce(o)?"bad":"unsure",n.length,e.changes.length)}
      <p class="amount">${n.length} of ${e.changes.length}</p></li>`);return t.length>0&&l`<ul class="rows card">${t}</ul>`}function Ft(e){return e.suggestions.map(t=>l`<div class="box"><p>${t.why}</p>${je(t.policy,4e3)}
      <p class="note">${I(t)} ${A(e,t.commits).map(o=>l`${Ve(o)} `)}</p></div>`)}function Rt(e){let t=A(e,e.neverShown).map(o=>l`<li>${Ve(o)} ${o.title}</li>`);return t.length>0&&l`<p class="note">These tests pass without the repair, or fail only because it adds something new.</p><ul>${t}</ul>`}function Pt(e,t){let o=y(e),n=T(e).map(({code:i,message:s})=>l`<p class="cause"><code>${i}</code> ${Z(k(s))}</p>`),r=[...new Set(e.notices.map(({code:i})=>` \xB7 ${Re[i].title}`))];return l`<li id="${re(e)}"><div>
    <p><span class="proof ${oe[o]}">${ne[o]} ${$[o]}</span>
    ${e.page?l`<a href="${e.page}">${e.title}</a>`:e.title}</p>${n}
    <p class="note"><code>${g(e.commit)}</code> · ${e.mergedAt.slice(0,10)}${r}</p></div>
    ${e.ms===null?l`<span></span>`:Qe("observed",e.ms,t)}
    <p class="amount">${e.ms===null?"nothing ran":w(e.ms)}</p></li>`}function Ct(e){let{changes:t}=e,o=Math.max(1,...t.map(({ms:n})=>n??0));return t.length>0&&l`<p class="note">${D(e)} Each title leads to its evidence.</p>
      <ol class="rows card">${t.map(n=>Pt(n,o))}</ol>`}function Ze(e){let t=[["Why fixes were stopped",St(e)],["Policy lines to try",e.suggestions.length>0&&Ft(e)],["Tests that never showed their bug",Rt(e)],["Each fix",Ct(e)]],o=l`<body><header><div class="banner"><div class="column">
    <span class="brand"><b>wasred</b> backtest</span><span>What the gate would have said of fixes that are merged.</span></div></div>
    <div class="column overview">${Ot(e)}</div></header>
    <main class="column">${t.map(([n,r])=>r&&l`<section><h2>${n}</h2>${r}</section>`)}</main>
    </body>`;return Ne(l`Backtest of ${e.branch}`,o,Ke)}var q="index.html",W="backtest.json",kt=/^[0-9a-f]{12}$/,se=e=>e.slice(0,12);function ae(e){let t=o=>o===q||o===W||kt.test(o);return Ee(e,{subject:"The page",whole:"a backtest",ownAmong:o=>o.includes(W)?o.filter(t):[]})}function et(e,t,o){for(let n of ae(e))n!==W&&v(U.join(e,n));ie.writeFileSync(U.join(e,W),`${JSON.stringify(t,null,2)}
`);for(let n of t.changes.filter(({page:r})=>r))ie.cpSync(o(n),U.join(e,se(n.commit)),{recursive:!0});ie.writeFileSync(U.join(e,q),Ze(t))}var tt=e=>`${Math.ceil(e/3e4)}m`;async function Mt(e,{policy:t,change:o}){let n=we(o,"repair"),r=new xe(await e.tree(o.head));if(!n.every(a=>r.isBesideProduct(a)))return[];let i=n.map(a=>{let[m=a]=a.split("/");return r.isBesideProduct(`${m}/any`)&&!m.startsWith(".")?m:a}),s=await N(e,{...t,inert:[...t.inert,...i]},o,o.base);return $e(s)?[]:i}function Tt({change:e,evidence:t,policy:o}){if(e.suggestion)return[e.suggestion.policy.replace(/^suites:\n/,"").trimEnd()];let n=t.runs.filter(({purpose:r,problem:i})=>r.kind==="setup"&&i);return n.length===0||o.suites.length>0?[]:e.suites.map(({name:r,runner:i,dir:s})=>[`  - runner: ${i}`,...s==="."?[]:[`    dir: ${JSON.stringify(s)}`],...n.some(({suite:a})=>a===r)?["    setup: YOUR INSTALL COMMAND"]:[]].join(`
`))}async function ot(e,t){let{policy:o,result:n}=t,r=new Set(n.reasons.map(({code:m})=>m)),i=r.has("no_regression_test")?await Mt(e,t):[],s=n.reasons.flatMap(({code:m,path:d})=>m==="out_of_scope"&&d||[]);return[{reason:"setup_failed",key:"suites",values:Tt(t)},{reason:"no_regression_test",key:"inert",values:i},{reason:"out_of_scope",key:"scope",values:s},{reason:"timeout",key:"timeout",values:[tt(o.timeoutMs)]},o.wholeSuite===!0?{reason:"budget_exhausted",key:"whole_suite",values:["related"]}:{reason:"budget_exhausted",key:"budget",values:[tt(o.budgetMs)]}].filter(({reason:m,values:d})=>r.has(m)&&d.length>0)}import x from"node:fs";import j from"node:path";var Bt=M({fix:Xe,remedies:R(Ge)}),At=10080*6e4,H=class{#e;constructor(t,o,n){let r=j.join(t,"wasred","backtests");this.#e=j.join(r,Y(JSON.stringify([fe,Y(n),o])).slice(0,16));for(let i of x.existsSync(r)?x.readdirSync(r):[])Date.now()-x.statSync(j.join(r,i)).mtimeMs>At&&v(j.join(r,i))}bundleOf({base:t,commit:o}){return j.join(this.#e,`${t.slice(0,12)}-${o.slice(0,12)}`)}find(t){let o=`${this.bundleOf(t)}.json`;return x.existsSync(o)?Bt.parse(JSON.parse(x.readFileSync(o,"utf8"))):void 0}add(t){let o=`${this.bundleOf(t.fix)}.json`;x.mkdirSync(this.#e,{recursive:!0}),x.writeFileSync(`${o}.new`,JSON.stringify(t)),x.renameSync(`${o}.new`,o)}forget(){v(this.#e)}};var jt={suites:"The tests could not be set up. Complete these lines, or install what the reason names.",inert:"These paths lie outside the product, and fixes to them came with no test.",scope:"Merged repairs lay outside the scope.",timeout:"A command ran out of time. If it was slow and did not hang, give it longer.",budget:"The runs did not fit in the budget.",whole_suite:"The whole suite did not fit in the budget."},ce=e=>e.map(({commit:t})=>t),me=({reasons:e},...t)=>e.some(({code:o})=>t.includes(o));function Nt(e,t,o){if(e==="inert"||e==="scope"){let n=[...new Set([...o[e],...t.flat()])];return[`${e}:`,...n.map(r=>`  - ${JSON.stringify(r)}`)].join(`
`)}return[`${e}:`,...t[0]??[]].join(e==="suites"?`
`:" ")}function _t(e,t){let o=e.flatMap(({fix:n,remedies:r})=>r.map(i=>({...i,fix:n})));return[...he(o,({key:n})=>n)].map(([n,r])=>{let i=r.map(a=>a.values),s=r.filter(({fix:a,reason:m})=>n==="inert"||a.reasons.every(({code:d})=>d===m));return{policy:Nt(n,i,t),why:jt[n],commits:ce(r.map(({fix:a})=>a)),clears:s.length}}).sort((n,r)=>r.clears-n.clears||r.commits.length-n.commits.length)}function Et(e){let t=e.flatMap(i=>i.ms===null||me(i,"setup_failed")?[]:i.ms);t.sort((i,s)=>i-s);let o=(t.length-1)/2,[n=0,r=0]=[t[Math.floor(o)],t[Math.ceil(o)]];return t.length===0?null:{medianMs:Math.round((n+r)/2),longestMs:Math.max(...t)}}function nt(e,t){let o=e.map(({fix:r})=>r),n=r=>o.filter(i=>y(i)===r).length;return{policyFile:t.file,changes:o,counts:{proven:n("proven"),blocked:n("blocked"),inconclusive:n("inconclusive"),notApplicable:n("notApplicable")},byReason:Pe.map(r=>({code:r,commits:ce(o.filter(i=>me(i,r)))})).filter(({commits:r})=>r.length>0).sort((r,i)=>i.commits.length-r.commits.length),neverShown:ce(o.filter(r=>me(r,"passes_before","weak_red"))),time:Et(o),suggestions:_t(e,t)}}var Jt={proven:"green",blocked:"red",inconclusive:"yellow",notApplicable:"dim"},Lt=" ".repeat(10);function zt(e,t){let o=y(e);return[[{text:`${g(e.commit)}   `,style:"dim"},{text:$[o].padEnd(17),style:Jt[o]},{text:`${(e.ms===null?"":w(e.ms)).padStart(11)}  `},{text:S(e.title,Math.max(t-40,30))}],..._("","dim",T(e).map(({code:n,message:r})=>[`${n}: ${r}`]),t)]}function Dt(e,t){let{changes:o,counts:n,byReason:r,neverShown:i,suggestions:s}=e,a=(c,...p)=>_(c,"bold",p.map(h=>[h]),t);if(o.length===0)return[_("No fixes","bold",[k(z),[B(e)]],t)];let d=L.filter(c=>c!=="notApplicable"||n[c]>0).map(c=>`${n[c]} ${$[c]}`).join(", "),u=A(e,i).map(({commit:c,title:p})=>`- ${g(c)} ${p}`);return[o.flatMap(c=>zt(c,t)),a("Result",`${O(o.length)}: ${d}.`,B(e)),a("Reasons",...r.map(({code:c,commits:p})=>`${p.length} ${c}: ${E[c].title}.`)),u.length>0?a("Tests","The tests of these fixes never showed their bug:",...u):[],a("Time",D(e)),...s.map(c=>[...a("Policy",`${c.why} ${I(c)}`),[],...P(c.policy).map(p=>[{text:Lt+S(p,500)}])])]}function rt(e,{colour:t,width:o}){return`
${Dt(e,o).filter(r=>r.length>0).map(r=>r.map(i=>Fe(i,t)).join(`
`)).join(`

`)}
`}var It=10;function Ut(e){J?J(`  ${S(Q(e),200)}`):b(`    ${e}`)}async function Wt({repo:e,policy:t,proofs:o,signal:n},r,i){let s=o.bundleOf(r);try{v(s);let a=await Je(e,{target:r.base,head:r.commit,policy:t,out:s,kept:i,progress:Ut,signal:n}),{proof:m,reasons:d,notices:u}=a.result,c=a.evidence.runs.length>0?a.evidence.ms:null,p=`${se(r.commit)}/${_e.page}`;return{fix:{...r,proof:m,reasons:d,notices:u,ms:c,page:p},remedies:await ot(e,a)}}catch(a){let m=[{code:"setup_failed",message:Q(ue(a))}];return{fix:{...r,proof:"inconclusive",reasons:m,notices:[],ms:null,page:null},remedies:[]}}finally{J?.("")}}async function qt(e,t){let{proofs:o,signal:n}=e,r=Oe("wasred-installs-"),i=[];try{for(let s of t){b(`[${i.length+1}/${t.length}] ${g(s.commit)} ${S(s.title,100)}`);let a=o.find(s),m=a??await Wt(e,s,r);n.throwIfAborted(),o.add(m),i.push(m),b(`    ${Ye(m.fix)}${a?", from the backtest that was stopped":""}`)}return i}finally{n.aborted&&b(`${i.length} of ${t.length} are done. Run the same command to go on.`),await ve([r])}}async function $n(e){return ye(process.cwd(),async t=>{let{target:o,targetName:n,head:r}=await ge(t,{base:e.base,head:e.since}),i=e.since===void 0?void 0:r,s=await(t.root?Ae(t.root):t.tree(o).then(Be)),a={...s,wholeSuite:e.wholeSuite??s.wholeSuite};e.out!==void 0&&ae(e.out);let m=e.last??(i?1/0:It),{fixes:d,searched:u}=await He(t,a,{tip:o,since:i,count:m});b(`Found ${O(d.length)} in ${C(u,"commit")} of ${n}.`),d.length<m&&it.existsSync(st.join(t.gitDir,"shallow"))&&b("This clone is shallow. To search further back, run git fetch --unshallow.");let c=new H(t.gitDir,a,it.readFileSync(process.argv[1]??"")),p=await Te(f=>qt({repo:t,policy:a,proofs:c,signal:f},d));if(e.out===void 0)for(let{fix:f}of p)f.page=null;let h={version:1,branch:n,target:o,searched:u,...nt(p,a)};return e.json?ke(h):process.stdout.write(rt(h,Me())),e.out!==void 0&&(et(e.out,h,f=>c.bundleOf(f)),b(`The page is ${st.join(e.out,q)}.`)),c.forget(),0})}export{$n as backtest};
