/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as p}from"./chunk-QNMYOGNI.js";import{h as i}from"./chunk-4JWIXRAO.js";import{a as f}from"./chunk-USMSD4JL.js";import d from"node:fs";import m from"node:path";var c=class extends f{name="BundleError"},h=2,w="manifest.json",x={evidence:"evidence.json",change:"change.json",policy:"policy.json",result:"result.json",tests:"tests.patch",repair:"repair.patch",page:"report.html"};function S(s,e=h){let n=Object.fromEntries(Object.entries(s).sort(([l],[a])=>l<a?-1:1)),o=p(`wasred/bundle/v${e}
${JSON.stringify(n)}`);return`${JSON.stringify({format:"wasred-bundle",version:e,digest:o,files:n},null,2)}
`}function $(s){let e=[],n=0,o=0,l=a=>{for(let r of d.readdirSync(m.join(s,a),{withFileTypes:!0})){let t=a+r.name;if(r.isDirectory()&&t.split("/").length<8)o+=1;else if(r.isFile())e.push(t);else throw new c(`${t} in the bundle is not a plain file.`);if(n+=r.isFile()?d.statSync(m.join(s,t)).size:0,n>i.bundleBytes||Math.max(e.length,o)>i.bundleFiles)throw new c(`At ${t} the bundle passes the limit of ${i.bundleBytes/2**20} MB or ${i.bundleFiles} files.`);r.isDirectory()&&l(`${t}/`)}};return l(""),e}export{c as a,h as b,w as c,x as d,S as e,$ as f};
