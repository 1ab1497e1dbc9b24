/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as d,d as s,i as l,k as m}from"./chunk-D66FCXQL.js";var p=600,w={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","'":"&#39;"};function c(e){return e.replace(/[&<>"']/g,r=>w[r]??"")}function i(e){return Array.isArray(e)?e.map(i).join(""):typeof e=="string"?c(d(e,p)):typeof e=="number"?`${e}`:e?e.markup:""}function a(e,...r){return{markup:e.map((o,t)=>o.replace(/\n\s*/g,`
`)+i(r[t])).join("")}}function T(e){return a`${m(e,p).map(r=>typeof r=="string"?r:a`<code>${r.literal}</code>`)}`}function j(e,r){let{lines:o,cut:t}=s(e,r),n={markup:c(o.join(`
`))};return a`<pre>${n}</pre>${t&&a`<p class="note">The rest is cut.</p>`}`}var O=a`<span class="missing">missing</span>`;function P(e,r,o){return e>r&&a`<p class="note">${l(e-r,o)}</p>`}function A(e){let r=e.filter(([,o])=>i(o)!=="");return r.length>0&&a`<dl>${r.map(([o,t])=>a`<dt>${o}</dt><dd>${t}</dd>`)}</dl>`}function M(e,r){let o=t=>a`<tr>${t.map((n,v)=>a`<td data-label="${e[v]}">${n}</td>`)}</tr>`;return r.length>0&&a`<table><thead><tr>${e.map(t=>a`<th scope="col">${t}</th>`)}</tr></thead>
      <tbody>${r.map(o)}</tbody></table>`}var x={claimed:"Claimed",observed:"Observed",decided:"Decided"};function y(e){return a`<span class="origin ${e}">${x[e]}</span>`}function N(e,r,...o){return a`<div class="box ${e}"><p class="box-title">${y(e)} ${r}</p>${o}</div>`}function R(e){return a`<span class="state ${e}">${e}</span>`}import{createHash as H}from"node:crypto";var g=`/* What opens and closes: diffs, runs and attempts. */
.diff {
  overflow: hidden;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
}
.diff summary {
  box-shadow: 0 1px var(--rule);
  padding: 0.5rem 0.85rem;
}
.line {
  display: grid;
  grid-template-columns: 3rem 3rem minmax(0, 1fr);
  font: 0.8rem / 1.6 var(--mono);
}
.line i {
  padding-right: 0.7rem;
  color: var(--soft);
  font-style: normal;
  text-align: right;
  user-select: none;
}
.line span {
  padding: 0 0.5rem 0 1ch;
  text-indent: -1ch;
  white-space: pre-wrap;
}
.line.added,
.line.removed {
  background: var(--wash);
}
.line.meta {
  background: var(--well);
  color: var(--soft);
}

.timeline {
  padding: 0.3rem 0;
}
.run + .run {
  border-top: 1px solid var(--rule);
}
.run summary {
  display: grid;
  grid-template-columns: 0.8rem minmax(0, 5fr) 4.4rem minmax(0, 3.4fr) minmax(0, 6fr) 5.4rem;
  gap: 0.2rem 0.7rem;
  align-items: center;
  padding: 0.4rem 1rem;
  font-size: 0.875rem;
}
:is(.run, .attempt) > :where(summary)::before {
  color: var(--soft);
  content: "\u25B8" / "";
}
:is(.run, .attempt)[open] > :where(summary)::before {
  content: "\u25BE" / "";
}
.run :where(summary):hover {
  background: var(--well);
}
.side {
  padding: 0;
  font-size: 0.78rem;
  text-align: center;
}
.run-end,
.run-time {
  color: var(--soft);
}
.run-time {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.bar {
  width: 100%;
  height: 10px;
  border-radius: 2px;
  background: var(--well);
  fill: var(--tone);
}
.run-body {
  padding: 0.4rem 1rem 1rem 2.5rem;
}

.attempt {
  overflow: hidden;
  padding: 0;
}
.attempt > summary {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 0.7rem;
  align-items: baseline;
  padding: 0.7rem 1rem;
}
.attempt > :not(summary) {
  margin: 0.8rem 1rem;
}
.attempt-note {
  flex: 1 1 16rem;
  font-size: 0.9rem;
}
`;var u=`/* Where things stand on the page. */
html {
  scroll-padding-top: 4rem;
}
.column {
  max-width: 66rem;
  margin: 0 auto;
  padding: 0 1.25rem;
}
.banner > div {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 2rem;
  justify-content: space-between;
  padding-block: 0.7rem;
}
.brand {
  color: var(--soft);
}
.brand b {
  color: var(--ink);
}
.overview {
  padding-block: 2.2rem 2rem;
}
:where(.overview) > * + * {
  margin-top: 0.5rem;
}
.answers {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.75rem;
  margin-top: 1.5rem;
  padding: 0;
  list-style: none;
}
.answers li {
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
  gap: 0.2rem;
  padding: 0.85rem 1rem;
  border: 1px solid var(--rule);
  border-radius: 10px;
  background: var(--card);
}
.question {
  font-size: 0.9rem;
  line-height: 1.35;
}
.answer {
  font-size: 1.25rem;
}
.overview .next {
  display: flex;
  gap: 1rem;
  margin-top: 1.25rem;
}
.next b {
  flex: none;
}
.next ol:has(li:only-child) {
  padding: 0;
  list-style: none;
}

nav {
  position: sticky;
  top: 0;
  z-index: 1;
  border-block: 1px solid var(--rule);
  background: var(--page);
}
nav .column {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.4rem;
}
nav a {
  padding: 0.6rem 0;
  color: var(--soft);
  font-size: 0.9rem;
  text-decoration: none;
}
nav a:hover {
  color: var(--ink);
  text-decoration: underline;
}
main.column {
  padding-bottom: 5rem;
}
section {
  margin-top: 2.6rem;
}
section > * + *,
.box > * + *,
.run-body > * + * {
  margin-top: 0.7rem;
}
section > h3 {
  margin-top: 1.6rem;
}
section > pre {
  border: 1px solid var(--rule);
  background: var(--card);
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 1.5rem;
  color: var(--soft);
  font-size: 0.875rem;
}

.card {
  padding: 1rem 1.25rem;
  border: 1px solid var(--rule);
  border-radius: 10px;
  background: var(--card);
}
.card-title {
  display: flex;
  gap: 1rem;
  align-items: baseline;
  justify-content: space-between;
  margin-bottom: 0.9rem;
}
.box-title {
  font-size: 0.9rem;
  font-weight: 600;
}
.box-title .origin {
  margin-right: 0.3rem;
}
.remark {
  padding: 0.85rem 1rem;
  border-left: 3px solid var(--tone);
  border-radius: 8px;
  background: var(--wash);
}
.remark > * + * {
  margin-top: 0.35rem;
}
.remark pre {
  background: var(--card);
}
.remark ul:has(li:only-child) {
  padding: 0;
  list-style: none;
}

.chain {
  padding: 0;
  list-style: none;
}
.chain > li {
  position: relative;
  padding: 0 0 0.8rem 1.75rem;
}
.chain > li:last-child {
  padding-bottom: 0.2rem;
}
.chain > li::before {
  position: absolute;
  top: 1.3rem;
  bottom: -1.3rem;
  left: 5px;
  border-left: 2px solid var(--rule);
  content: "";
}
.chain > li:last-child::before {
  display: none;
}
.chain > li::after {
  position: absolute;
  top: 1.2rem;
  left: 0;
  width: 8px;
  height: 8px;
  border: 2px solid var(--tone);
  border-radius: 50%;
  background: var(--tone);
  content: "";
}
.chain > .gap::after {
  background: var(--card);
}
.gap p {
  padding: 0.85rem 0 0.3rem;
  font-style: italic;
}
.box .test-name {
  margin-top: 1rem;
  font-weight: 600;
}
.sides,
.compare {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.75rem;
}
.pane {
  padding: 0.7rem 0.85rem;
  border-radius: 8px;
  background: var(--wash);
}
.pane > * + * {
  margin-top: 0.3rem;
}
.pane pre {
  background: var(--card);
}
.actual pre {
  color: var(--bad);
}

dl {
  display: grid;
  grid-template-columns: 10rem minmax(0, 1fr);
  gap: 0.2rem 1rem;
  font-size: 0.925rem;
}
dt {
  color: var(--soft);
}
dd {
  margin: 0;
}
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.9rem;
}
th {
  color: var(--soft);
  font-size: 0.8rem;
  font-weight: 600;
  text-align: left;
  white-space: nowrap;
}
th,
td {
  padding: 0.4rem 1rem 0.4rem 0;
  vertical-align: baseline;
}
td {
  min-width: 6.5rem;
  border-top: 1px solid var(--rule);
}
.gist {
  display: block;
  color: var(--soft);
}
`;var f=`/* The marks that carry meaning. Each differs in shape or text too, never in colour alone. */
.good,
.passed,
.yes,
.added {
  --tone: var(--good);
  --wash: var(--good-wash);
}
.bad,
.failed,
.no,
.removed,
.protected {
  --tone: var(--bad);
  --wash: var(--bad-wash);
}
.unsure,
.pending,
.flaky,
.skipped {
  --tone: var(--unsure);
  --wash: var(--unsure-wash);
}
.quiet,
.open,
.unrun,
.gap {
  --tone: var(--soft);
  --wash: var(--well);
}
.claimed {
  --tone: var(--claimed);
  --wash: var(--claimed-wash);
}
.observed,
.after {
  --tone: var(--observed);
  --wash: var(--observed-wash);
}
.decided {
  --tone: var(--decided);
  --wash: var(--decided-wash);
}
.before {
  --tone: var(--soft);
  --wash: var(--well);
}

.word {
  display: block;
  color: var(--tone);
  font-size: 2.4rem;
  font-weight: 700;
  letter-spacing: -0.02em;
}
.outcome,
.answer,
.role.protected {
  color: var(--tone);
  font-weight: 600;
}
.outcome {
  white-space: nowrap;
}
.outcome::before,
.answer::before {
  content: "\u2013 " / "";
}
.outcome.passed::before,
.yes .answer::before {
  content: "\u2713 " / "";
}
.outcome.failed::before,
.no .answer::before {
  content: "\u2715 " / "";
}
.outcome.flaky::before {
  content: "\xB1 " / "";
}
.proof,
.side {
  padding: 0.1rem 0.65rem;
  border-radius: 1rem;
  background: var(--wash);
  color: var(--tone);
  font-size: 0.85rem;
  font-weight: 600;
  white-space: nowrap;
}

.origin,
.state {
  display: inline-block;
  padding: 0 0.45rem;
  border: 1px solid var(--tone);
  border-radius: 4px;
  color: var(--tone);
  font-size: 0.72rem;
  font-weight: 700;
  letter-spacing: 0.06em;
  text-transform: uppercase;
  white-space: nowrap;
}
.origin.claimed {
  border-style: dashed;
}
.origin.observed {
  background: var(--wash);
}
.origin.decided {
  background: var(--tone);
  color: var(--card);
}
.box {
  padding: 0.85rem 1rem;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
}
.box.claimed {
  border: 1px dashed var(--tone);
  background: var(--wash);
}
.box.observed {
  border-left: 3px solid var(--tone);
}
.box.decided {
  border: 3px double var(--tone);
  background: var(--wash);
}

.state.current {
  --tone: var(--ink);
}
.state.replayed {
  --tone: var(--observed);
  border-style: dotted;
}
.state.superseded {
  --tone: var(--soft);
  background: var(--tone);
  color: var(--card);
}
.banner {
  border-bottom: 1px solid var(--rule);
  background: var(--card);
  font-size: 0.875rem;
}
.banner.replayed {
  border-bottom: 3px dotted var(--observed);
  background: var(--observed-wash);
}
.attempt.superseded > summary {
  background: repeating-linear-gradient(135deg, var(--well) 0 8px, var(--card) 8px 16px);
}
`;var b=`@media (max-width: 46rem) {
  html {
    scroll-padding-top: 0;
  }
  nav {
    position: static;
  }
  .column {
    padding-inline: 0.85rem;
  }
  .overview {
    padding-block: 1.4rem;
  }
  .word {
    font-size: 1.9rem;
  }
  .answers {
    grid-template-columns: 1fr;
    gap: 0.5rem;
  }
  .answers li {
    display: block;
    padding: 0.6rem 0.75rem;
  }
  .answer {
    font-size: 1.05rem;
  }
  nav a {
    padding: 0.4rem 0;
  }
  .overview .next,
  .card-title {
    flex-wrap: wrap;
    gap: 0.2rem 1rem;
  }
  .card:not(.timeline, .attempt),
  .box {
    padding: 0.75rem;
  }
  .chain > li {
    padding-left: 0;
  }
  .chain > li::before,
  .chain > li::after {
    display: none;
  }
  .gap p {
    padding: 0;
  }
  .sides,
  dl {
    grid-template-columns: minmax(0, 1fr);
  }
  dl {
    gap: 0;
  }
  dd + dt {
    margin-top: 0.4rem;
  }
  thead {
    display: none;
  }
  tr {
    display: block;
    padding: 0.5rem 0;
  }
  tr + tr {
    border-top: 1px solid var(--rule);
  }
  td {
    display: block;
    padding: 0;
    border: 0;
  }
  td + td::before {
    color: var(--soft);
    content: attr(data-label) ": ";
  }
  .line {
    grid-template-columns: 0 2.4rem minmax(0, 1fr);
  }
  .line i:first-child {
    visibility: hidden;
    white-space: nowrap;
  }
  .run summary {
    grid-template-columns: 0.8rem minmax(0, 1fr) 5.4rem;
  }
  .run-end {
    grid-area: 2 / 2;
  }
  .run-time {
    grid-area: 2 / 3;
  }
  .bar {
    grid-area: 3 / 2 / auto / -1;
  }
  .run-body {
    padding-left: 1rem;
  }
}
`;var h=`/* Colours and type. */
:root {
  color-scheme: light dark;
  --page: #f7f6f3;
  --card: #ffffff;
  --well: #f3f2ee;
  --rule: #dedbd3;
  --ink: #1f2226;
  --soft: #5a6068;
  --good: #176b3f;
  --good-wash: #e8f5ec;
  --bad: #ab2a24;
  --bad-wash: #fcecea;
  --unsure: #855400;
  --unsure-wash: #fdf3dd;
  --claimed: #80560f;
  --claimed-wash: #fffaee;
  --observed: #235a97;
  --observed-wash: #eaf1fa;
  --decided: #66409f;
  --decided-wash: #f5f0fc;
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14161a;
    --card: #1c1f24;
    --well: #25292f;
    --rule: #363b43;
    --ink: #e6e8eb;
    --soft: #a4abb5;
    --good: #72d19a;
    --good-wash: #182c21;
    --bad: #ff978d;
    --bad-wash: #35201f;
    --unsure: #eebf68;
    --unsure-wash: #312915;
    --claimed: #e3bd76;
    --claimed-wash: #252117;
    --observed: #8bb9f2;
    --observed-wash: #1a2637;
    --decided: #c4a6f5;
    --decided-wash: #251f33;
  }
}
* {
  box-sizing: border-box;
}
body {
  margin: 0;
  background: var(--page);
  color: var(--ink);
  font:
    1rem / 1.55 system-ui,
    "Segoe UI",
    Roboto,
    sans-serif;
  overflow-wrap: anywhere;
}
:where(h1, h2, h3, p, ul, ol, dl, pre, blockquote) {
  margin: 0;
}
h1 {
  font-size: 1.35rem;
  font-weight: 400;
  line-height: 1.35;
}
h2 {
  font-size: 1.25rem;
}
h3 {
  font-size: 1rem;
}
ul,
ol {
  padding-left: 1.3rem;
}
a {
  color: var(--observed);
}
code,
pre {
  font: 0.85em / 1.55 var(--mono);
  white-space: pre-wrap;
  unicode-bidi: isolate;
}
pre {
  padding: 0.55rem 0.75rem;
  border-radius: 6px;
  background: var(--well);
  font-size: 0.8rem;
  overflow: hidden;
}
blockquote {
  font:
    italic 1.15rem / 1.45 Georgia,
    "Times New Roman",
    serif;
  quotes: "\u201C" "\u201D";
}
blockquote::before {
  content: open-quote;
}
blockquote::after {
  content: close-quote;
}
summary {
  cursor: pointer;
}
:focus-visible {
  outline: 3px solid var(--observed);
  outline-offset: -1px;
  border-radius: 4px;
}
.note,
.label {
  color: var(--soft);
  font-size: 0.875rem;
}
.missing {
  padding: 0 0.4em;
  border: 1px dashed var(--soft);
  border-radius: 4px;
  color: var(--soft);
  font-style: italic;
}
`;function Y(e,r,o=""){let t=[h,f,u,g,b,o].join("").replace(/\r?\n */g,`
`),n=H("sha256").update(t).digest("base64");return a`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${n}'; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${e} · wasred</title>
    <style>${{markup:t}}</style></head>
    ${r}</html>
  `.markup}export{a,T as b,j as c,O as d,P as e,A as f,M as g,y as h,N as i,R as j,Y as k};
