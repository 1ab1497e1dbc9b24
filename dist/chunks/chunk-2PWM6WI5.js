/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as Ft}from"./chunk-ABBLWC5W.js";import{c as ft}from"./chunk-IONKEDB3.js";import{b as It,c as Ot,d as Rt,e as Tt,f as $t}from"./chunk-VR7SOA72.js";import{ga as N,ha as P,ia as Nt,ja as pt,la as G,ma as ct}from"./chunk-LUXPFVAS.js";import"./chunk-7752LETN.js";import"./chunk-JE6XYVQU.js";import{f as K}from"./chunk-NZ3X567F.js";import"./chunk-RJ6CAI7A.js";import{a as bt}from"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import{s as J}from"./chunk-WREZOFDW.js";import"./chunk-GXI3IYSK.js";import{g as xt}from"./chunk-SMYZQQUF.js";import{D as X,la as Et,pa as j,x as kt,y as jt}from"./chunk-FLPE3SHS.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";import{createHash as Re}from"node:crypto";import S from"node:fs";import T from"node:path";import A from"node:fs";import h from"node:path";var g=process.platform==="win32",B=[".venv","venv"];function b(t){return h.join(t,g?"Scripts":"bin")}function I(t){let e=g?"python.exe":"python";return[h.join(b(t),e),...g?[h.join(t,e)]:[]].find(A.existsSync)}function L(t,e){return(e.PATH??"").split(h.delimiter).filter(i=>h.isAbsolute(i)).map(i=>h.join(i,g?`${t}.exe`:t)).find(A.existsSync)}function ee(t){try{return/^[\w.-]+/m.exec(A.readFileSync(t,"utf8"))?.[0]}catch{return}}function ne(t,{env:e,workspace:s,suites:i}){let n=h.dirname(h.dirname(t)),r=h.join(n,"versions");if(h.basename(h.dirname(t))!=="shims"||!A.existsSync(r))return t;let o=A.readdirSync(r).sort((c,f)=>f.localeCompare(c,"en",{numeric:!0})),a=[i[0].root,"."].map(c=>h.join(s,c,".python-version")),p=[e.PYENV_VERSION?.split(":")[0],...[...a,h.join(n,"version")].map(ee)];for(let c of p){if(c==="system")break;let f=o.find(d=>d===c||d.startsWith(`${c}.`)),l=f&&I(h.join(r,f));if(l)return l}return t}function At(t){let{env:e,checkout:s,workspace:i,suites:n}=t,r=[...new Set([n[0].root,"."])].flatMap(p=>B.map(c=>h.join(p,c))).filter(p=>!A.existsSync(h.join(i,p))).map(p=>s&&h.join(s,p)),o=[...[e.VIRTUAL_ENV,...r,e.CONDA_PREFIX].map(p=>p&&I(p)),...["python","python3"].map(p=>L(p,e)).map(p=>p&&ne(p,t))].flatMap(p=>p||[]),a=p=>`${h.dirname(p)}\0${A.realpathSync(p)}`;return o.filter((p,c)=>o.findIndex(f=>a(f)===a(p))===c)}import qt from"node:path";var{dirname:se,join:q}=qt.posix,Ct=/\.(whl|zip|tar\.gz)$/,ie=/(^|\/)(examples?|docs?|bench\w*)(\/|$)/,re=[[/^(-n|--numprocesses|--dist)/,"pytest-xdist"],[/^--timeout/,"pytest-timeout"],[/^--reruns/,"pytest-rerunfailures"]];function oe(t){let s=t.replace(/^[\w.-]+\s*(\[.*\])?\s*@\s*/,"").replace(/(\[.*\]|#egg=.*|\s*;.*)+$/,"").replace(/^(file:(\/\/\/?\$\{PROJECT_ROOT\}\/|(?!\/))|\{root:uri\}\/)/,"./");return/^\.|^[\w-][\w./-]*\/[\w.+-]*$/.test(s)||Ct.test(s)&&!/:|^\//.test(s)?s:void 0}var lt=class{needs={packages:[],runtime:[],test:[],constraints:[],hashed:[],options:[]};#e=new Set;#t;#s;constructor(e,s){this.#t=e,this.#s=s}#n(...e){let s=e.join("\0"),i=!this.#e.has(s);return this.#e.add(s),i}async package(e,s,i=[]){this.#n("package",e.dir)&&(this.needs.packages.push(e),await this.lines(e.dependencies,e.dir,s));for(let[n,r]of Object.entries(e.extras))i.some(a=>N(a)===N(n))&&this.#n("extra",e.dir,n)&&await this.lines(r,e.dir,s)}async lines(e,s,i,n=s){for(let r of e){let[,o,a=""]=/^(--[\w-]+|-\w)[\s=]*(.*)$/.exec(r)??[];if(o==="-r"||o==="--requirement")await this.file(q(n,a),s,i);else if(o==="-c"||o==="--constraint")await this.file(q(n,a),s,"constraints");else if(o==="-e"||o==="--editable")await this.#i(a,s,i);else if(o==="-f"||o==="--find-links"){let p=/:|^\//.test(a)?[a]:[n,s].map(c=>`./${q(c,a)}`);this.needs.options.push(...new Set(p.map(c=>`--find-links ${c}`)))}else o?o!=="--require-hashes"&&this.needs.options.push(r):await this.#i(r,s,i)}}async file(e,s,i){if(!this.#n("file",e,i))return;let n=e.replace(/\.txt$/,".in");if(i==="test"&&n!==e&&this.#t.has(n))return await this.file(n,s,i),this.file(e,s,"constraints");let r=jt((await this.#t.text(e)??"").replace(/\\\r?\n/g," ")).map(o=>o.replace(/(^|\s)#.*/,"").trim()).filter(o=>o&&!pt(o));await this.lines(r,s,i,se(e))}async#i(e,s,i){let n=e.replace(/\s+--hash[=\s]\S+/g,""),r=oe(n);if(i==="constraints"){!r&&P(n)&&this.needs.constraints.push(n.replace(/^([\w.-]+)\[.*?\]/,"$1"));return}let o=r&&q(s,r).replace(/\/$/,""),a=o&&!Ct.test(o)?await G(this.#t,o):this.#s.find(({name:c})=>!o&&c&&N(c)===P(n));if(a&&["pyproject.toml","setup.py","setup.cfg"].some(c=>this.#t.has(q(a.dir,c))))return this.package(a,i,Nt(n));i==="test"&&pt(n)||(n!==e&&this.needs.hashed.push(e),this.needs[i].push(o?`./${o}`:n))}};async function ae(t,e,{name:s,dependencies:i}){return i.length>0||s!==void 0&&/^pytest/im.test(await t.text(e)??"")}async function pe(t,e){if(e.runner!=="pytest")return[];let s=await ct(t,e.dir),i=s?.words("addopts")??[];return[...s?.words("required_plugins")??[],...re.filter(([n])=>i.some(r=>n.test(r))).map(([,n])=>n),...e.env.DJANGO_SETTINGS_MODULE?["pytest-django"]:[]]}async function ce(t,e,s,i){let n=i.filter(({dir:o})=>o!==e.dir&&J(o,e.dir)&&!ie.test(o));if(!s.name)return n;let r=(await ct(t,e.dir))?.words("testpaths")??[];return n.filter(({dir:o})=>!e.command.includes(`--ignore=${qt.posix.relative(e.dir,o)}`)).filter(({dir:o})=>r.some(a=>J(o,q(e.dir,a.split("/")[0]??""))))}async function Q(t,e,s=[]){let i=Ot(t,["pyproject.toml","setup.py","setup.cfg"]),n=await Promise.all(i.map(c=>s.find(f=>f.dir===c)??G(t,c))),r=new lt(t,n),o=async c=>n.find(f=>f.dir===c)??await G(t,c);for(let c of e){let f=await o(c.dir),l=await ce(t,c,f,n);for(let d of new Set([f,await o(c.root),...l])){let{extras:_,groups:$,files:V,lines:k}=await Rt(t,d);await r.package(d,"runtime");let U=q(d.dir,"requirements.txt");await r.file(U,d.dir,await ae(t,U,d)?"test":"runtime"),await r.package(d,"test",_);let ot=$.flatMap(H=>d.groups[H]??[]);await r.lines([...ot,...k,...V.map(H=>`-r ${H}`)],d.dir,"test")}r.needs.runtime.push(...await pe(t,c))}let{needs:a}=r;a.runtime.push(...a.packages.filter(({build:c})=>c==="extensions").flatMap(c=>c.buildRequires));let p=e.some(({runner:c})=>c==="pytest")&&!a.packages.some(({name:c})=>c==="pytest");return{...a,pytest:p,runtime:[...new Set(a.runtime)],test:[...new Set(a.test)]}}import y from"node:fs";import u from"node:path";import{fileURLToPath as de}from"node:url";import O from"node:fs";import v from"node:path";function fe({prefix:t,executable:e}){let s=v.join(t,"pyvenv.cfg");return(O.existsSync(s)?/^home *= *(.+)/m.exec(O.readFileSync(s,"utf8"))?.[1]:void 0)??v.dirname(O.realpathSync(e))}function Mt(t,e,s){if(g)return t.executable;let i=/\/((?:python|pypy)\d\.\d+t?)\//.exec(t.sites.join(`
`))?.[1],n=v.join(e,"lib",i??`python${t.version.split(".",2).join(".")}`,"site-packages"),r=v.join(e,"bin");for(let p of[n,r])O.mkdirSync(p,{recursive:!0});O.writeFileSync(v.join(e,"pyvenv.cfg"),`home = ${fe(t)}
include-system-site-packages = false
`);let o=t.sites.map(p=>`import site; site.addsitedir(${JSON.stringify(p)})
`);o.push(`import sys; sys.path.insert(0, ${JSON.stringify(s)})
`),O.writeFileSync(v.join(n,"wasred.pth"),o.join(""));let a=v.dirname(t.executable);for(let p of O.readdirSync(a))O.symlinkSync(v.join(a,p),v.join(r,p));return v.join(r,v.basename(t.executable))}import Z from"node:fs";import le from"node:path";function tt(t,e,s,i){let[,n,r]=/^([\w.]+)\s*:\s*([\w.]+)/.exec(i)??[];if(!n||!r||!/^\w[\w.-]*$/.test(e))return;let o=`import sys
from ${n} import ${r.split(".")[0]}
sys.exit(${r}())
`,a=le.join(t,e);if(Z.mkdirSync(t,{recursive:!0}),g){Z.writeFileSync(`${a}-script.py`,o),Z.writeFileSync(`${a}.cmd`,`@"${s}" "${a}-script.py" %*\r
`);return}let p=`#!/bin/sh
'''exec' "${s.replace(/["$`\\]/g,"\\$&")}" "$0" "$@"
' '''
`;Z.writeFileSync(a,p+o,{mode:493})}var Vt=`"""Makes each Python process of one side import that side's code, whatever is installed or on PYTHONPATH."""

import os
import sys
from importlib.machinery import PathFinder

# wasred writes these above: SOURCES, the side's source folders; RENAMED, its packages whose folders have other names;
# COPIES, pairs of a copy of the project elsewhere and the same folder in this side; EXECUTABLES, the environment's
# Python and the one for its child processes; and PREFIX, the environment's folder.

HERE = os.path.dirname(__file__)


def within(path, folder):
    return (os.path.normcase(path) + os.sep).startswith(os.path.normcase(folder) + os.sep)


def installed(path):
    return not {"site-packages", "dist-packages"}.isdisjoint(path.split(os.sep))


def own(path):
    """The same path in this side, for one that leads into a copy of the project."""
    real = os.path.realpath(path)
    if installed(real) or any(within(real, side) for _, side in COPIES):
        return path
    for copy, side in COPIES:
        if within(real, copy) and not in_environment_under(copy, real):
            return side + real[len(copy) :]
    return path


def in_environment_under(copy, path):
    """A checkout can hold the environment, and even Python itself."""
    prefixes = [os.path.realpath(prefix) for prefix in (sys.prefix, sys.base_prefix)]
    return any(within(path, prefix) and within(prefix, copy) for prefix in prefixes)


def spec_at(name, path):
    from importlib.util import spec_from_file_location

    file = os.path.join(path, "__init__.py") if os.path.isdir(path) else path
    return spec_from_file_location(name, file) if os.path.isfile(file) else None


class Renamed:
    def find_spec(self, name, path=None, target=None):
        return spec_at(name, RENAMED[name]) if name in RENAMED else None


class Redirected:
    """An editable install's finder, which would supply from its own copy a module that this side lacks."""

    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if spec and spec.has_location and own(spec.origin) != spec.origin:
            return spec_at(name, own(spec.origin))
        return spec


def arrange():
    # The children's Python loads this file whatever their flags and variables are, and passes for the environment's.
    original, for_children = EXECUTABLES
    if sys.executable == for_children:
        sys.prefix = sys.exec_prefix = PREFIX
    elif sys.prefix == PREFIX and os.path.dirname(sys.executable) == os.path.dirname(original):
        sys.executable = for_children

    standard = os.path.dirname(os.__file__)
    paths = [own(path) if os.path.isabs(path) else path for path in sys.path if path != HERE]
    first = next((at for at, path in enumerate(paths) if path == standard or path.endswith(".zip")), 0)
    last = next((at for at, path in enumerate(paths) if at > first and installed(path)), len(paths))
    # As if they were installed, the sources come after the standard library. They come before all else.
    sys.path[:] = dict.fromkeys(paths[first:last] + SOURCES + [HERE] + paths[:first] + paths[last:])

    for at, finder in enumerate(sys.meta_path):
        module = getattr(finder, "__module__", "")
        if "editable" in module and hasattr(finder, "find_spec"):
            sys.meta_path[at] = Redirected(finder)
            for folders in getattr(sys.modules.get(module), "NAMESPACES", {}).values():
                folders[:] = map(own, folders)
            mapping = getattr(sys.modules.get(module), "MAPPING", {})
            mapping.update({name: own(folder) for name, folder in mapping.items()})
    if RENAMED:
        sys.meta_path.insert(0, Renamed())

    # This file hides the environment's own.
    hidden = PathFinder.find_spec("sitecustomize", [path for path in paths if path not in SOURCES])
    if hidden and hidden.loader:
        from importlib.util import module_from_spec

        hidden.loader.exec_module(module_from_spec(hidden))


arrange()
`;var{join:W}=u.posix;function et(t){return t.local.map(({info:e,url:s})=>{let i=u.resolve(de(s));return{name:N(u.basename(e).split("-")[0]??""),info:e,folder:y.existsSync(i)?y.realpathSync(i):i}})}var mt=t=>N(t.name??"").replaceAll("-","_");function Ut(t,e){let s=["src","lib","python"].filter(i=>{let n=W(t.dir,i),r=e.paths.filter(a=>a.endsWith(".py")&&J(a,n));if(r.some(a=>a.slice(n.length+1).split(/[/.]/)[0]===mt(t)))return!0;let o=r.filter(a=>a.endsWith("/__init__.py"));return!e.has(W(n,"__init__.py"))&&(i==="src"?r:o).length>0});return[...t.sources.length>0?t.sources:s,"."].map(i=>W(t.dir,i))}async function ue(t,e){let s=[".py",...["__init__","__about__","__version__","_version","version"].map(i=>`/${i}.py`)];for(let i of Ut(t,e).flatMap(n=>s.map(r=>W(n,mt(t)+r)))){let n=/^(?:__version__|VERSION)\b[^=\n]*=\s*["'](\d[^"']*)["']/m.exec(await e.text(i)??"")?.[1];if(n)return n}}function he(t,e,s,i,n){if(!/^\w[\w.-]*$/.test(t.name??""))return;let r=u.join(s,`${mt(t)}-${e.replace(/[^\w.+!]/g,"_")}.dist-info`),o=Object.entries(t.entryPoints).map(([a,p])=>`[${a}]
${p.join(`
`)}
`);y.mkdirSync(r,{recursive:!0}),y.writeFileSync(u.join(r,"METADATA"),`Metadata-Version: 2.1
Name: ${t.name}
Version: ${e}
`),y.writeFileSync(u.join(r,"entry_points.txt"),o.join(`
`));for(let a of t.entryPoints.console_scripts??[]){let[p="",c=""]=a.split("=").map(f=>f.trim());/^(python[\d.]*|py\.?test)$/i.test(p)||tt(i,p,n,c)}}function ye(t,e,s){let i=u.join(t,"RECORD");for(let n of y.existsSync(i)?y.readFileSync(i,"utf8").split(`
`):[]){let r=n.split(",")[0]??"",o=e.find(f=>y.existsSync(u.join(f,u.dirname(r),"__init__.py"))),a=u.join(t,"..",r);if(!o||r.includes("..")||!y.existsSync(a))continue;let p=u.join(o,r);!y.lstatSync(p,{throwIfNoEntry:!1})&&j(y.realpathSync(u.dirname(p)),s)&&y.copyFileSync(a,p)}}function ge({executable:t,prefix:e,virtual:s},i){if(s||g)return[...new Set([u.dirname(t),b(e)])];if(!/^\/(usr|opt\/homebrew|bin)\//.test(t))return[u.dirname(t)];for(let n of["python","python3"])y.symlinkSync(t,u.join(i,n));return[]}function we({version:t,versions:e,unmet:s},i){let n=Object.keys(s).flatMap(o=>{let a=P(o);return a&&!o.includes("@")?[[a,`${e[a]??"absent"} (the project asks for ${o})`]]:[]}),r=i.some(({runner:o})=>o==="pytest")&&{pytest:e.pytest??null};return{python:t,...r,...Object.fromEntries(n)}}async function Dt(t,e,s,i){let{workspace:n,store:r,checkout:o,donor:a,env:p,suites:c}=i,[f,l]=[u.join(r,"site"),u.join(r,"bin")];for(let m of[f,l])y.mkdirSync(m,{recursive:!0});let d=Mt(t,u.join(r,"child"),f),_=m=>u.resolve(n,m),V=[...c.flatMap(m=>m.env.WASRED_PYTHONPATH?.split(":").map(E=>W(m.dir,E))??[]),...e.flatMap(m=>Ut(m,s))].map(_),k=[o,a?.workspace].flatMap(m=>m?[[y.realpathSync(m),n]]:[]);for(let m of e){let E=et(t).filter(({name:F})=>F===N(m.name??"")),D=E.find(({folder:F})=>j(F,n));k.push(...E.filter(F=>F!==D).map(({folder:F})=>[F,_(m.dir)])),D&&ye(D.info,V,n);let at=m.version??await ue(m,s)??t.versions[m.name??""]??"0.0.0";D||he(m,at,f,l,d)}let U=e.flatMap(({dir:m,renamed:E})=>Object.entries(E).map(([D,at])=>[D,_(W(m,at))])),ot={SOURCES:V,RENAMED:Object.fromEntries(U),COPIES:k,EXECUTABLES:[t.executable,d],PREFIX:t.prefix},H=Object.entries(ot).map(([m,E])=>`${m} = ${JSON.stringify(E)}
`);y.writeFileSync(u.join(f,"sitecustomize.py"),H.join("")+Vt);let te=[i.kept??i.shared,r].some(m=>j(t.prefix,m));return{path:[l,...ge(t,l)],env:{PYTHONPATH:[f,p.PYTHONPATH].filter(Boolean).join(u.delimiter),...t.virtual&&{VIRTUAL_ENV:t.prefix},...te&&{UV_PROJECT_ENVIRONMENT:t.prefix,UV_NO_SYNC:"true"}},tools:we(t,c)}}import be from"node:fs";import Xt from"node:path";import nt from"node:fs";import dt from"node:path";var Lt=`"""Asks setuptools what the project in the working folder requires, and writes the answer into the given folder."""

import glob
import json
import os
import sys
from importlib.metadata import Distribution

from setuptools import build_meta

folder = sys.argv[1]
# Unlike the hook for a wheel's metadata, this needs no other package and leaves nothing among the sources.
sys.argv[1:] = ["-q", "egg_info", "--egg-base", folder]
build_meta.__legacy__.run_setup()
with open(os.path.join(folder, "requires.json"), "w", encoding="utf-8") as answer:
    json.dump(Distribution.at(glob.glob(glob.escape(folder) + "/*.egg-info")[0]).requires or [], answer)
`;var ut=/\s*(?:;|\band)\s*extra == "([^"]+)"$/;async function ht(t,e,s){let i=nt.mkdtempSync(dt.join(s.store,"backend-")),[n,r]=[dt.join(i,"ask.py"),dt.join(i,"requires.json")];if(nt.writeFileSync(n,Lt),await s.start({command:[e],args:[n,i],dir:t.dir}),!nt.existsSync(r))return;let o=Et(X(nt.readFileSync(r,"utf8"))),a=c=>o.filter(f=>ut.exec(f)?.[1]===c).map(f=>f.replace(ut,"")),p=new Set(o.flatMap(c=>ut.exec(c)?.[1]??[]));return{...t,dependencies:a(),extras:Object.fromEntries([...p].map(c=>[c,a(c)]))}}var Se=/^[ \t]*(import|from|@|(async )?def test).*/gm,_e=/^if (typing\.)?type_checking:\r?\n([ \t].*\r?\n|\r?\n)*/gm,ve={pillow:"pil",beautifulsoup:"bs4",scikit:" sk",attrs:"attr"};function xe(t){let e=/^(?:pytest-|python-|py)?([a-z]+)/.exec(P(t)??"")?.[1]??"";return ve[e]??e}function Wt(t){return t.paths.filter(e=>e.endsWith(".py")&&(It(e)||/test[^/]*$/.test(e)))}async function Ht(t,e,s,i){let n=t.test.filter(o=>P(o)!=="coverage"||e.unmet[o]!=="absent"),r=({declared:o,command:a,steps:p})=>o||String([a,p]).includes("coverage");if(n.length===t.test.length||i.some(r))return t;for(let o of Wt(s))if((await s.text(o))?.includes("coverage"))return t;return{...t,test:n}}async function Jt(t,e,s,i){let n=new Set(t.test.filter(a=>e.unmet[a]==="absent"));for(let a of Wt(s)){let p=(await s.text(a))?.toLowerCase().replace(_e,"")??"",c=p.match(Se)?.join(`
`)??"",f=p.match(/importorskip\(\s*["'][\w.]+/g)?.join(`
`)??"";for(let l of n){let d=xe(l);(!d||c.includes(d)&&!f.includes(d))&&n.delete(l)}}let r=t.test.filter(a=>!n.has(a)&&(i||e.unmet[a]!=="other_version")),o=new Set([...t.runtime,...r].map(P));return{...t,test:r,hashed:t.hashed.filter(a=>o.has(P(a)))}}import z from"node:fs";import st from"node:path";var Bt=`"""Describes this interpreter, and says which of the given requirements it does not meet."""

import glob
import json
import os
import platform
import sys
from importlib import import_module
from importlib.util import find_spec


def first_module(*names):
    for name in names:
        try:
            return import_module(name)
        except ImportError:
            pass


def packaging(part):
    return first_module("packaging." + part, "pip._vendor.packaging." + part)


def distribution(name):
    try:
        return first_module("importlib.metadata", "importlib_metadata").distribution(name)
    except Exception:
        return None


def shortfall(line, extra=""):
    """\`absent\`, \`other_version\`, or None when the requirement is met."""
    try:
        wanted = packaging("requirements").Requirement(line)
        if wanted.marker and not wanted.marker.evaluate({"extra": extra}):
            return None
    except Exception:
        return "absent"
    found = distribution(wanted.name)
    if not found:
        return "absent"
    if wanted.url or not wanted.specifier.contains(found.version, prereleases=True):
        return "other_version"
    optional = [need for need in found.requires or [] if "extra" in need] if not extra else []
    return "absent" if any(shortfall(need, name) for name in wanted.extras for need in optional) else None


def supported(versions):
    try:
        return packaging("specifiers").SpecifierSet(versions).contains(platform.python_version(), prereleases=True)
    except Exception:
        return True


def installed_from_folders(sites):
    for record in (file for folder in sites for file in glob.glob(glob.escape(folder) + "/*.dist-info/direct_url.json")):
        with open(record, encoding="utf-8") as source:
            origin = json.load(source)
        if "dir_info" in origin and origin["url"].startswith("file:"):
            yield {"info": os.path.dirname(record), "url": origin["url"]}


def version_of(name):
    return getattr(distribution(name), "version", None)


with open(sys.argv[1], encoding="utf-8") as source:
    request = json.load(source)
sites = [folder for folder in sys.path if os.path.basename(folder) in ("site-packages", "dist-packages")]
print()
json.dump(
    {
        "executable": sys.executable,
        "prefix": sys.prefix,
        "virtual": sys.prefix != sys.base_prefix,
        "version": platform.python_version(),
        "supported": all(supported(versions) for versions in request["python"]),
        "pytest": bool(find_spec("pytest")),
        "pip": bool(find_spec("pip")),
        "sites": sites,
        "unmet": {line: why for line, why in ((line, shortfall(line)) for line in request["requirements"]) if why},
        "versions": {name: version_of(name) for name in request["names"]},
        "local": list(installed_from_folders(sites)),
    },
    sys.stdout,
)
`;async function yt(t,e,s){let i=z.mkdtempSync(st.join(s.store,"probe-")),n=st.join(i,"probe.py"),r=st.join(i,"ask.json"),o=st.join(i,"out"),a=[...e.runtime,...e.test],p={requirements:a,python:e.packages.flatMap(({python:l})=>l||[]),names:["pytest",...e.packages.flatMap(({name:l})=>l??[]),...a.flatMap(l=>P(l)??[])]};z.writeFileSync(n,Bt),z.writeFileSync(r,JSON.stringify(p));let[c,f]=await Promise.all([s.start({command:[t],args:[n,r],dir:s.suites[0].root,stdoutFile:o}),import("./chunk-7LLODLAR.js")]);if(!(!K(c)||!z.existsSync(o)))return f.Python.safeParse(X(z.readFileSync(o,"utf8").split(`
`).at(-1))).data}import R from"node:fs";import x from"node:path";var w=class extends Error{};function je({exit:t,output:e}){if(t.kind!=="exited")return ft({exit:t});let s=e.trim().split(`
`),i=s.findLast(n=>/^\s*(error\b|×)/i.test(n))??s.findLast(n=>/^[\s|]*\w.*\b(failed|not exist|changed significantly)\b/.test(n))??s.at(-1);return`${ft({exit:t})}${i?`: ${i.replace(/^[\s|]+|\.?\s*$/g,"")}`:""}`}var Y=class t{folder;#e;#t;constructor(e,s,i){this.folder=e,this.#e=s,this.#t=i}static async create(e,s,i){let n=new t(x.join(R.mkdtempSync(x.join(e,"python-")),"venv"),s,i),r=s.pip||L("uv",i.env)?["--without-pip"]:[];return await n.run("Making a virtual environment",[s.executable,"-I","-m","venv",...r],[n.folder]),n}get python(){return I(this.folder)??x.join(b(this.folder),"python")}layer(){let e=x.join(this.folder,g?"Lib":"lib"),i=(g?["."]:R.readdirSync(e)).map(c=>x.join(e,c,"site-packages")).find(R.existsSync),n=this.#e.sites.map(c=>`import site; site.addsitedir(${JSON.stringify(c)})
`);i&&R.writeFileSync(x.join(i,"zz-wasred-base.pth"),n.join(""));let r=!this.#e.pip&&L("uv",this.#t.env)?"wasred_pip:main":"pip._internal.cli.main:main";i&&r.startsWith("wasred")&&R.writeFileSync(x.join(i,"wasred_pip.py"),`import subprocess, sys


def main():
    return subprocess.call(["uv", "pip"] + sys.argv[1:])
`);let p=["pip","pip3",`pip${this.#e.version.split(".").slice(0,2).join(".")}`].map(c=>[c,r]);for(let[c,f]of[...p,["pytest","pytest:console_main"]])R.existsSync(x.join(b(this.folder),c))||tt(b(this.folder),c,this.python,f)}async run(e,s,i=[],n=this.#t.suites[0].root){let{env:r}=this.#t,o=await this.#t.start({command:s,args:i,dir:n,env:{PATH:[b(this.folder),r.PATH].join(x.delimiter),VIRTUAL_ENV:this.folder,UV_PROJECT_ENVIRONMENT:this.folder,UV_SYSTEM_PYTHON:"false",POETRY_VIRTUALENVS_CREATE:"true",CONDA_DEFAULT_ENV:"",PIP_USER:"false",PIP_TARGET:"",PIP_PREFIX:"",PIP_REQUIRE_VIRTUALENV:"true",PIP_NO_INPUT:"true",PIP_DISABLE_PIP_VERSION_CHECK:"true"}});if(!K(o))throw new w(`${e} ${je(o)}`)}pip(e,s){let i=R.readdirSync(b(this.folder)).some(n=>/^pip(\.exe|\.cmd)?$/.test(n));return this.run(e,i?["pip","install"]:["uv","pip","install"],s,".")}async installRequirements(e,s){let{workspace:i}=this.#t,n=(a,p)=>{let c=x.join(this.folder,a),f=p.map(l=>l.replace(/^--find-links \.\/(.*)/,(d,_)=>`--find-links ${JSON.stringify(x.join(i,_))}`));return R.writeFileSync(c,f.join(`
`)),c},r="Installing the dependencies";e.hashed.length>0&&await this.pip(r,["--no-deps","-r",n("hashed.txt",[...e.options,...e.hashed])]);let o=n("requirements.txt",[...e.options,...e.runtime,...e.test,...e.pytest?["pytest"]:[]]);await this.pip(r,["-r",o,"-c",n("constraints.txt",[...e.constraints,...s])])}};var M=({packages:t})=>t.filter(({build:e})=>e==="backend"),rt=(t,e)=>t.pytest||!e.pytest,C=(t,e)=>rt(t,e)&&![...e.runtime,...e.test].some(s=>t.unmet[s]),Kt=(t,e)=>rt(t,e)&&!e.runtime.some(s=>t.unmet[s]==="absent");async function zt({request:t,needs:e}){let s=[];for(let n of At(t)){let r=await yt(n,e,t);if(!r)continue;if((t.suites[0].setup?.declared?rt(r,e):C(r,e))&&r.supported)return r;s.push(r)}let i=s.find(n=>C(n,e))??s.find(n=>n.supported&&Kt(n,e))??s.find(({supported:n})=>n)??s[0];if(!i)throw new w("No working Python 3 is on PATH. Install one, on GitHub with actions/setup-python");return i}async function it(t,{needs:e,request:s}){let i=await yt(t,e,s);if(!i)throw new w("The install left an environment whose Python does not start");return i}function wt(t,{request:e}){let{dependenciesChanged:s,donor:i,store:n,shared:r,kept:o=r}=e;return Y.create(s||i?n:o,t,e)}async function Ee(t,e){let{suites:s,workspace:i}=e.request,[{setup:n,root:r}]=s,o=B.map(f=>Xt.join(i,r,f)).filter(f=>!be.existsSync(f)),a=await wt(t,e);a.layer(),n&&await a.run("The suite's `setup`",n.command);let p=o.map(I).find(Boolean),c=await it(p??a.python,e);return rt(c,e.needs)||p?c:(await a.pip("Installing pytest",["pytest"]),it(a.python,e))}async function Gt(t,e){for(let{dir:s}of M(e.needs)){let i=["--no-deps","-e",Xt.join(e.request.workspace,s)],n=`Building ${s==="."?"the project":s}`;await t.pip(n,["--no-build-isolation",...i]).catch(()=>t.pip(n,i))}return it(t.python,e)}async function Ne(t,e,s){let{needs:i}=s,n=await wt(t,s);await n.run(`Installing from ${e.file}`,e.command);let r=await it(n.python,s),o=p=>r.unmet[p]==="absent"&&!p.startsWith("./"),a={...i,hashed:[],runtime:i.runtime.filter(o),test:i.test.filter(o)};return C(r,a)&&M(i).length===0?r:(r.version===t.version&&n.layer(),C(r,a)||await n.installRequirements(a,[]),Gt(n,s))}async function gt(t,e,s){let{needs:i,lock:n,tree:r}=e,o=C(t,i)&&!s;if(o&&M(i).length===0)return t;let a=n&&!o?$t(await r.text(n.file)):[];if(!a)throw new w(`${n?.file} has sources that only ${n?.manager} can use. Install it`);let p=await wt(t,e);return p.layer(),o||await p.installRequirements(i,a),Gt(p,e)}async function Ie(t){let e=[];for(let i of t)try{let n=await i();if(n)return n}catch(n){if(!(n instanceof w))throw n;e.push(n.message)}let s=[...new Set([e[0],e.at(-1)])].join(". Another way failed too. ");throw new w(`${s}. If the project installs another way, give the suite a \`setup\` in the policy`)}async function Oe(t,e){let{request:s,needs:i,tree:n}=e,r=[];for(let o of i.packages.filter(({computed:a})=>a)){let a=async()=>{let p=await Y.create(s.store,t,s);return p.layer(),await p.pip("Installing setuptools",o.buildRequires),ht(o,p.python,s)};r.push(await ht(o,t.executable,s)??await a().catch(()=>{})??o)}return{...e,needs:await Q(n,s.suites,r)}}async function Pt(t){let e=await zt(t);if(t.request.suites[0].setup?.declared)return Ee(e,t);if(!t.needs.packages.some(({computed:i})=>i))return Yt(e,t);let s=await Oe(e,t);return Yt(await zt(s),s)}async function Yt(t,e){let{request:s,lock:i,tree:n}=e,r=await Ht(e.needs,t,n,s.suites),o={...e,needs:r},a=s.dependenciesChanged||s.donor!==null&&M(r).length===0,p=a&&(i!==void 0||r.constraints.length>0),c=C(t,r)&&t.supported&&!p;return Ie([async()=>i&&!c&&L(i.manager,s.env)?Ne(t,i,o):void 0,()=>gt(t,o,p),async()=>{let f=await Jt(r,t,n,a);return f.test.length<r.test.length?gt(t,{...o,needs:f},p):void 0},async()=>{let f={...o,needs:{...r,runtime:[],test:[]}};if(!(a||!Kt(t,r)||C(t,r)))return{...await gt(t,f,!1),unmet:t.unmet}}])}import St from"node:fs";import _t from"node:path";function Qt(t){let e=[],s=n=>{for(let r of St.readdirSync(_t.join(t,n),{withFileTypes:!0}))r.isDirectory()?/^(\.|node_modules$)/.test(r.name)||s(`${n}${r.name}/`):e.push(n+r.name)};s("");let i=n=>{try{let r=St.statSync(_t.join(t,n));return r.isFile()&&!n.startsWith("../")?r.size:void 0}catch{return}};return{paths:e.sort(),has:n=>i(n)!==void 0,text:async n=>(i(n)??Number.POSITIVE_INFINITY)>xt.parsedSourceBytes?void 0:kt(St.readFileSync(_t.join(t,n)))}}var Zt="python.json",Te="python -m pytest --junitxml=report.xml";function vt({needs:t,request:e}){let s=[t.runtime,t.test,t.constraints,t.options].flat(),i=Re("sha256").update(JSON.stringify(s));for(let n of s.filter(r=>/^\.\/.*\.(whl|zip|gz)$/.test(r))){let r=T.join(e.workspace,n);S.existsSync(r)&&i.update(S.readFileSync(r))}return i.digest("hex")}async function $e(t){let{donor:e,suites:s}=t.request,i=e&&T.join(e.store,Zt);if(!i||!S.existsSync(i)||s[0].setup?.declared&&e.left.length>0)return;let{Offer:n}=await import("./chunk-7LLODLAR.js"),r=n.parse(JSON.parse(S.readFileSync(i,"utf8"))),o=[r.python.prefix,...et(r.python).map(({folder:p})=>p)].some(p=>j(p,e.workspace)||j(p,e.store)),a=!s[0].setup?.declared&&M(t.needs).length>0;return r.needs===vt(t)&&!o&&!a?r.python:void 0}async function Fe(t){let{request:e,needs:s,lock:i,tree:n}=t,{kept:r,donor:o,dependenciesChanged:a,suites:p,workspace:c}=e,f=p[0].setup?.declared||M(s).length>0||s.packages.some(k=>k.computed);if(!r||o||a||f)return Pt(t);let l=i&&[i.command,await n.text(i.file)],d=bt(JSON.stringify([vt(t),{...s,packages:s.packages.map(({name:k,python:U})=>[k,U])},l])),_=T.join(r,`python-${d}.json`);if(S.existsSync(_))return(await import("./chunk-7LLODLAR.js")).Python.parse(JSON.parse(S.readFileSync(_,"utf8")));let $=await Pt(t),V=et($).some(({folder:k})=>j(k,c));return j($.prefix,r)&&!V&&S.writeFileSync(_,JSON.stringify($)),$}function Ae({checkout:t,workspace:e,shared:s,suites:i}){let n=T.join(s,"python-environments"),r=[i[0].root,"."].flatMap(l=>B.map(d=>T.posix.join(l,d))),o=S.existsSync(n)?S.readFileSync(n,"utf8").split(`
`):[],a=r.filter(l=>t&&I(T.join(t,l))),p=l=>S.existsSync(T.join(e,l)),c=a.find(l=>o.includes(l)&&p(l));if(c)throw new w(`The change commits the environment ${c}. Remove it from the change`);let f=a.filter(l=>!p(l));S.appendFileSync(n,f.map(l=>`${l}
`).join(""))}function qe({version:t,versions:e},{suites:s}){for(let i of s){let n=i.runner==="pytest"&&e.pytest||"",r=/^[1-5]\b/.test(n)&&`pytest ${n} is too old: wasred needs 6 or later`,o=/^(2|3\.[0-6])\b/.test(t)?`Python ${t} is too old: wasred needs 3.7 or later`:r;if(o)throw new w(`${o}. To keep it, add this to the policy:
${Ft(i.dir,Te)}`)}}async function us(t){let e=Qt(t.workspace),s=await Q(e,t.suites),i={request:t,tree:e,needs:s,lock:await Tt(e,t.suites[0].root)};try{Ae(t);let n=await $e(i)??await Fe(i);return qe(n,t),S.writeFileSync(T.join(t.store,Zt),JSON.stringify({needs:vt(i),python:n})),{environment:await Dt(n,s.packages,e,t)}}catch(n){if(n instanceof w)return{problem:n.message.includes(`
`)?n.message:`${n.message}.`};throw n}}export{us as install};
