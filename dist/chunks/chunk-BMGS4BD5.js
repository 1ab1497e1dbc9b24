/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as $t}from"./chunk-ABBLWC5W.js";import{c as pt}from"./chunk-IONKEDB3.js";import{b as Nt,c as Ot,d as It,e as Tt,f as Rt}from"./chunk-GLDESXQ2.js";import{$ as jt,Z as j,_ as g,aa as ot,ca as Y,da as at,fa as x,ha as X,ia as E,ja as V,ka as H,la as Et}from"./chunk-VSY2XQWF.js";import"./chunk-RIY5KEI7.js";import"./chunk-JE6XYVQU.js";import{f as z}from"./chunk-NZ3X567F.js";import"./chunk-7XCQO2GW.js";import{a as kt}from"./chunk-QNMYOGNI.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import{t as L}from"./chunk-TEOQKOIK.js";import"./chunk-ZEUROHPL.js";import{h as St}from"./chunk-LBV7RDEM.js";import{D as vt,E as xt,J as B,ra as bt,va as k}from"./chunk-A4YJNOO6.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";import{createHash as Ee}from"node:crypto";import w from"node:fs";import I from"node:path";import Ft from"node:path";var{dirname:Zt,join:$}=Ft.posix,At=/\.(whl|zip|tar\.gz)$/,te=/(^|\/)(examples?|docs?|bench\w*)(\/|$)/,ee=[[/^(-n|--numprocesses|--dist)/,"pytest-xdist"],[/^--timeout/,"pytest-timeout"],[/^--reruns/,"pytest-rerunfailures"]];function ne(e){let s=e.replace(/^[\w.-]+\s*(\[.*\])?\s*@\s*/,"").replace(/(\[.*\]|#egg=.*|\s*;.*)+$/,"").replace(/^(file:(\/\/\/?\$\{PROJECT_ROOT\}\/|(?!\/))|\{root:uri\}\/)/,"./");return/^\.|^[\w-][\w./-]*\/[\w.+-]*$/.test(s)||At.test(s)&&!/:|^\//.test(s)?s:void 0}var ct=class{needs={packages:[],runtime:[],test:[],constraints:[],hashed:[],options:[]};#e=new Set;#t;#s;constructor(t,s){this.#t=t,this.#s=s}#n(...t){let s=t.join("\0"),i=!this.#e.has(s);return this.#e.add(s),i}async package(t,s,i=[]){this.#n("package",t.dir)&&(this.needs.packages.push(t),await this.lines(t.dependencies,t.dir,s));for(let[n,r]of Object.entries(t.extras))i.some(a=>j(a)===j(n))&&this.#n("extra",t.dir,n)&&await this.lines(r,t.dir,s)}async lines(t,s,i,n=s){for(let r of t){let[,o,a=""]=/^(--[\w-]+|-\w)[\s=]*(.*)$/.exec(r)??[];if(o==="-r"||o==="--requirement")await this.file($(n,a),s,i);else if(o==="-c"||o==="--constraint")await this.file($(n,a),s,"constraints");else if(o==="-e"||o==="--editable")await this.#i(a,s,i);else if(o==="-f"||o==="--find-links"){let c=/:|^\//.test(a)?[a]:[n,s].map(p=>`./${$(p,a)}`);this.needs.options.push(...new Set(c.map(p=>`--find-links ${p}`)))}else o?o!=="--require-hashes"&&this.needs.options.push(r):await this.#i(r,s,i)}}async file(t,s,i){if(!this.#n("file",t,i))return;let n=t.replace(/\.txt$/,".in");if(i==="test"&&n!==t&&this.#t.has(n))return await this.file(n,s,i),this.file(t,s,"constraints");let r=xt((await this.#t.text(t)??"").replace(/\\\r?\n/g," ")).map(o=>o.replace(/(^|\s)#.*/,"").trim()).filter(o=>o&&!ot(o));await this.lines(r,s,i,Zt(t))}async#i(t,s,i){let n=t.replace(/\s+--hash[=\s]\S+/g,""),r=ne(n);if(i==="constraints"){!r&&g(n)&&this.needs.constraints.push(n.replace(/^([\w.-]+)\[.*?\]/,"$1"));return}let o=r&&$(s,r).replace(/\/$/,""),a=o&&!At.test(o)?await Y(this.#t,o):this.#s.find(({name:p})=>!o&&p&&j(p)===g(n));if(a&&["pyproject.toml","setup.py","setup.cfg"].some(p=>this.#t.has($(a.dir,p))))return this.package(a,i,jt(n));i==="test"&&ot(n)||(n!==t&&this.needs.hashed.push(t),this.needs[i].push(o?`./${o}`:n))}};async function se(e,t,{name:s,dependencies:i}){return i.length>0||s!==void 0&&/^pytest/im.test(await e.text(t)??"")}async function ie(e,t){if(t.runner!=="pytest")return[];let s=await at(e,t.dir),i=s?.words("addopts")??[];return[...s?.words("required_plugins")??[],...ee.filter(([n])=>i.some(r=>n.test(r))).map(([,n])=>n),...t.env.DJANGO_SETTINGS_MODULE?["pytest-django"]:[]]}async function re(e,t,s,i){let n=i.filter(({dir:o})=>o!==t.dir&&L(o,t.dir)&&!te.test(o));if(!s.name)return n;let r=(await at(e,t.dir))?.words("testpaths")??[];return n.filter(({dir:o})=>!t.command.includes(`--ignore=${Ft.posix.relative(t.dir,o)}`)).filter(({dir:o})=>r.some(a=>L(o,$(t.dir,a.split("/")[0]??""))))}async function K(e,t,s=[]){let i=Ot(e,["pyproject.toml","setup.py","setup.cfg"]),n=await Promise.all(i.map(p=>s.find(f=>f.dir===p)??Y(e,p))),r=new ct(e,n),o=async p=>n.find(f=>f.dir===p)??await Y(e,p);for(let p of t){let f=await o(p.dir),m=await re(e,p,f,n);for(let u of new Set([f,await o(p.root),...m])){let{extras:P,groups:T,files:C,lines:v}=await It(e,u);await r.package(u,"runtime");let q=$(u.dir,"requirements.txt");await r.file(q,u.dir,await se(e,q,u)?"test":"runtime"),await r.package(u,"test",P);let it=T.flatMap(D=>u.groups[D]??[]);await r.lines([...it,...v,...C.map(D=>`-r ${D}`)],u.dir,"test")}r.needs.runtime.push(...await ie(e,p))}let{needs:a}=r;a.runtime.push(...a.packages.filter(({build:p})=>p==="extensions").flatMap(p=>p.buildRequires));let c=t.some(({runner:p})=>p==="pytest")&&!a.packages.some(({name:p})=>p==="pytest");return{...a,pytest:c,runtime:[...new Set(a.runtime)],test:[...new Set(a.test)]}}import h from"node:fs";import d from"node:path";import{fileURLToPath as ce}from"node:url";import N from"node:fs";import _ from"node:path";function oe({prefix:e,executable:t}){let s=_.join(e,"pyvenv.cfg");return(N.existsSync(s)?/^home *= *(.+)/m.exec(N.readFileSync(s,"utf8"))?.[1]:void 0)??_.dirname(N.realpathSync(t))}function Ct(e,t,s){if(x)return e.executable;let i=/\/((?:python|pypy)\d\.\d+t?)\//.exec(e.sites.join(`
`))?.[1],n=_.join(t,"lib",i??`python${e.version.split(".",2).join(".")}`,"site-packages"),r=_.join(t,"bin");for(let c of[n,r])N.mkdirSync(c,{recursive:!0});N.writeFileSync(_.join(t,"pyvenv.cfg"),`home = ${oe(e)}
include-system-site-packages = false
`);let o=e.sites.map(c=>`import site; site.addsitedir(${JSON.stringify(c)})
`);o.push(`import sys; sys.path.insert(0, ${JSON.stringify(s)})
`),N.writeFileSync(_.join(n,"wasred.pth"),o.join(""));let a=_.dirname(e.executable);for(let c of N.readdirSync(a))N.symlinkSync(_.join(a,c),_.join(r,c));return _.join(r,_.basename(e.executable))}import G from"node:fs";import ae from"node:path";function Q(e,t,s,i){let[,n,r]=/^([\w.]+)\s*:\s*([\w.]+)/.exec(i)??[];if(!n||!r||!/^\w[\w.-]*$/.test(t))return;let o=`import sys
from ${n} import ${r.split(".")[0]}
sys.exit(${r}())
`,a=ae.join(e,t);if(G.mkdirSync(e,{recursive:!0}),x){G.writeFileSync(`${a}-script.py`,o),G.writeFileSync(`${a}.cmd`,`@"${s}" "${a}-script.py" %*\r
`);return}let c=`#!/bin/sh
'''exec' "${s.replace(/["$`\\]/g,"\\$&")}" "$0" "$@"
' '''
`;G.writeFileSync(a,c+o,{mode:493})}var qt=`"""Makes each Python process of one side import that side's code, whatever is installed or on PYTHONPATH."""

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
`;var{join:U}=d.posix;function Z(e){return e.local.map(({info:t,url:s})=>{let i=d.resolve(ce(s));return{name:j(d.basename(t).split("-")[0]??""),info:t,folder:h.existsSync(i)?h.realpathSync(i):i}})}var ft=e=>j(e.name??"").replaceAll("-","_");function Mt(e,t){let s=["src","lib","python"].filter(i=>{let n=U(e.dir,i),r=t.paths.filter(a=>a.endsWith(".py")&&L(a,n));if(r.some(a=>a.slice(n.length+1).split(/[/.]/)[0]===ft(e)))return!0;let o=r.filter(a=>a.endsWith("/__init__.py"));return!t.has(U(n,"__init__.py"))&&(i==="src"?r:o).length>0});return[...e.sources.length>0?e.sources:s,"."].map(i=>U(e.dir,i))}async function fe(e,t){let s=[".py",...["__init__","__about__","__version__","_version","version"].map(i=>`/${i}.py`)];for(let i of Mt(e,t).flatMap(n=>s.map(r=>U(n,ft(e)+r)))){let n=/^(?:__version__|VERSION)\b[^=\n]*=\s*["'](\d[^"']*)["']/m.exec(await t.text(i)??"")?.[1];if(n)return n}}function me(e,t,s,i,n){if(!/^\w[\w.-]*$/.test(e.name??""))return;let r=d.join(s,`${ft(e)}-${t.replace(/[^\w.+!]/g,"_")}.dist-info`),o=Object.entries(e.entryPoints).map(([a,c])=>`[${a}]
${c.join(`
`)}
`);h.mkdirSync(r,{recursive:!0}),h.writeFileSync(d.join(r,"METADATA"),`Metadata-Version: 2.1
Name: ${e.name}
Version: ${t}
`),h.writeFileSync(d.join(r,"entry_points.txt"),o.join(`
`));for(let a of e.entryPoints.console_scripts??[]){let[c="",p=""]=a.split("=").map(f=>f.trim());/^(python[\d.]*|py\.?test)$/i.test(c)||Q(i,c,n,p)}}function le(e,t,s){let i=d.join(e,"RECORD");for(let n of h.existsSync(i)?h.readFileSync(i,"utf8").split(`
`):[]){let r=n.split(",")[0]??"",o=t.find(f=>h.existsSync(d.join(f,d.dirname(r),"__init__.py"))),a=d.join(e,"..",r);if(!o||r.includes("..")||!h.existsSync(a))continue;let c=d.join(o,r);!h.lstatSync(c,{throwIfNoEntry:!1})&&k(h.realpathSync(d.dirname(c)),s)&&h.copyFileSync(a,c)}}function de({executable:e,prefix:t,virtual:s},i){if(s||x)return[...new Set([d.dirname(e),E(t)])];if(!/^\/(usr|opt\/homebrew|bin)\//.test(e))return[d.dirname(e)];for(let n of["python","python3"])h.symlinkSync(e,d.join(i,n));return[]}function ue({version:e,versions:t,unmet:s},i){let n=Object.keys(s).flatMap(o=>{let a=g(o);return a&&!o.includes("@")?[[a,`${t[a]??"absent"} (the project asks for ${o})`]]:[]}),r=i.some(({runner:o})=>o==="pytest")&&{pytest:t.pytest??null};return{python:e,...r,...Object.fromEntries(n)}}async function Vt(e,t,s,i){let{workspace:n,store:r,checkout:o,donor:a,env:c,suites:p}=i,[f,m]=[d.join(r,"site"),d.join(r,"bin")];for(let l of[f,m])h.mkdirSync(l,{recursive:!0});let u=Ct(e,d.join(r,"child"),f),P=l=>d.resolve(n,l),C=[...p.flatMap(l=>l.env.WASRED_PYTHONPATH?.split(":").map(b=>U(l.dir,b))??[]),...t.flatMap(l=>Mt(l,s))].map(P),v=[o,a?.workspace].flatMap(l=>l?[[h.realpathSync(l),n]]:[]);for(let l of t){let b=Z(e).filter(({name:R})=>R===j(l.name??"")),M=b.find(({folder:R})=>k(R,n));v.push(...b.filter(R=>R!==M).map(({folder:R})=>[R,P(l.dir)])),M&&le(M.info,C,n);let rt=l.version??await fe(l,s)??e.versions[l.name??""]??"0.0.0";M||me(l,rt,f,m,u)}let q=t.flatMap(({dir:l,renamed:b})=>Object.entries(b).map(([M,rt])=>[M,P(U(l,rt))])),it={SOURCES:C,RENAMED:Object.fromEntries(q),COPIES:v,EXECUTABLES:[e.executable,u],PREFIX:e.prefix},D=Object.entries(it).map(([l,b])=>`${l} = ${JSON.stringify(b)}
`);h.writeFileSync(d.join(f,"sitecustomize.py"),D.join("")+qt);let Qt=[i.kept??i.shared,r].some(l=>k(e.prefix,l));return{path:[m,...de(e,m)],env:{PYTHONPATH:[f,c.PYTHONPATH].filter(Boolean).join(d.delimiter),...e.virtual&&{VIRTUAL_ENV:e.prefix},...Qt&&{UV_PROJECT_ENVIRONMENT:e.prefix,UV_NO_SYNC:"true"}},tools:ue(e,p)}}import ve from"node:fs";import zt from"node:path";import tt from"node:fs";import mt from"node:path";var Ut=`"""Asks setuptools what the project in the working folder requires, and writes the answer into the given folder."""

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
`;var lt=/\s*(?:;|\band)\s*extra == "([^"]+)"$/;async function dt(e,t,s){let i=tt.mkdtempSync(mt.join(s.store,"backend-")),[n,r]=[mt.join(i,"ask.py"),mt.join(i,"requires.json")];if(tt.writeFileSync(n,Ut),await s.start({command:[t],args:[n,i],dir:e.dir}),!tt.existsSync(r))return;let o=bt(B(tt.readFileSync(r,"utf8"))),a=p=>o.filter(f=>lt.exec(f)?.[1]===p).map(f=>f.replace(lt,"")),c=new Set(o.flatMap(p=>lt.exec(p)?.[1]??[]));return{...e,dependencies:a(),extras:Object.fromEntries([...c].map(p=>[p,a(p)]))}}var ye=/^[ \t]*(import|from|@|(async )?def test).*/gm,ge=/^if (typing\.)?type_checking:\r?\n([ \t].*\r?\n|\r?\n)*/gm,we={pillow:"pil",beautifulsoup:"bs4",scikit:" sk",attrs:"attr"};function Pe(e){let t=/^(?:pytest-|python-|py)?([a-z]+)/.exec(g(e)??"")?.[1]??"";return we[t]??t}function Dt(e){return e.paths.filter(t=>t.endsWith(".py")&&(Nt(t)||/test[^/]*$/.test(t)))}async function Lt(e,t,s,i){let n=e.test.filter(o=>g(o)!=="coverage"||t.unmet[o]!=="absent"),r=({declared:o,command:a})=>o||String(a).includes("coverage");if(n.length===e.test.length||i.some(r))return e;for(let o of Dt(s))if((await s.text(o))?.includes("coverage"))return e;return{...e,test:n}}async function Ht(e,t,s,i){let n=new Set(e.test.filter(a=>t.unmet[a]==="absent"));for(let a of Dt(s)){let c=(await s.text(a))?.toLowerCase().replace(ge,"")??"",p=c.match(ye)?.join(`
`)??"",f=c.match(/importorskip\(\s*["'][\w.]+/g)?.join(`
`)??"";for(let m of n){let u=Pe(m);(!u||p.includes(u)&&!f.includes(u))&&n.delete(m)}}let r=e.test.filter(a=>!n.has(a)&&(i||t.unmet[a]!=="other_version")),o=new Set([...e.runtime,...r].map(g));return{...e,test:r,hashed:e.hashed.filter(a=>o.has(g(a)))}}import W from"node:fs";import et from"node:path";var Wt=`"""Describes this interpreter, and says which of the given requirements it does not meet."""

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
`;async function ut(e,t,s){let i=W.mkdtempSync(et.join(s.store,"probe-")),n=et.join(i,"probe.py"),r=et.join(i,"ask.json"),o=et.join(i,"out"),a=[...t.runtime,...t.test],c={requirements:a,python:t.packages.flatMap(({python:m})=>m||[]),names:["pytest",...t.packages.flatMap(({name:m})=>m??[]),...a.flatMap(m=>g(m)??[])]};W.writeFileSync(n,Wt),W.writeFileSync(r,JSON.stringify(c));let[p,f]=await Promise.all([s.start({command:[e],args:[n,r],dir:s.suites[0].root,stdoutFile:o}),import("./chunk-CCMJX6PF.js")]);if(!(!z(p)||!W.existsSync(o)))return f.Python.safeParse(B(W.readFileSync(o,"utf8").split(`
`).at(-1))).data}import O from"node:fs";import S from"node:path";var y=class extends Error{};function Se({exit:e,output:t}){if(e.kind!=="exited")return pt({exit:e});let s=t.trim().split(`
`),i=s.findLast(n=>/^\s*(error\b|×)/i.test(n))??s.findLast(n=>/^[\s|]*\w.*\b(failed|not exist|changed significantly)\b/.test(n))??s.at(-1);return`${pt({exit:e})}${i?`: ${i.replace(/^[\s|]+|\.?\s*$/g,"")}`:""}`}var J=class e{folder;#e;#t;constructor(t,s,i){this.folder=t,this.#e=s,this.#t=i}static async create(t,s,i){let n=new e(S.join(O.mkdtempSync(S.join(t,"python-")),"venv"),s,i),r=s.pip||H("uv",i.env)?["--without-pip"]:[];return await n.run("Making a virtual environment",[s.executable,"-I","-m","venv",...r],[n.folder]),n}get python(){return V(this.folder)??S.join(E(this.folder),"python")}layer(){let t=S.join(this.folder,x?"Lib":"lib"),i=(x?["."]:O.readdirSync(t)).map(p=>S.join(t,p,"site-packages")).find(O.existsSync),n=this.#e.sites.map(p=>`import site; site.addsitedir(${JSON.stringify(p)})
`);i&&O.writeFileSync(S.join(i,"zz-wasred-base.pth"),n.join(""));let r=!this.#e.pip&&H("uv",this.#t.env)?"wasred_pip:main":"pip._internal.cli.main:main";i&&r.startsWith("wasred")&&O.writeFileSync(S.join(i,"wasred_pip.py"),`import subprocess, sys


def main():
    return subprocess.call(["uv", "pip"] + sys.argv[1:])
`);let c=["pip","pip3",`pip${this.#e.version.split(".").slice(0,2).join(".")}`].map(p=>[p,r]);for(let[p,f]of[...c,["pytest","pytest:console_main"]])O.existsSync(S.join(E(this.folder),p))||Q(E(this.folder),p,this.python,f)}async run(t,s,i=[],n=this.#t.suites[0].root){let{env:r}=this.#t,o=await this.#t.start({command:s,args:i,dir:n,env:{PATH:[E(this.folder),r.PATH].join(S.delimiter),VIRTUAL_ENV:this.folder,UV_PROJECT_ENVIRONMENT:this.folder,UV_SYSTEM_PYTHON:"false",POETRY_VIRTUALENVS_CREATE:"true",CONDA_DEFAULT_ENV:"",PIP_USER:"false",PIP_TARGET:"",PIP_PREFIX:"",PIP_REQUIRE_VIRTUALENV:"true",PIP_NO_INPUT:"true",PIP_DISABLE_PIP_VERSION_CHECK:"true"}});if(!z(o))throw new y(`${t} ${Se(o)}`)}pip(t,s){let i=O.readdirSync(E(this.folder)).some(n=>/^pip(\.exe|\.cmd)?$/.test(n));return this.run(t,i?["pip","install"]:["uv","pip","install"],s,".")}async installRequirements(t,s){let{workspace:i}=this.#t,n=(a,c)=>{let p=S.join(this.folder,a),f=c.map(m=>m.replace(/^--find-links \.\/(.*)/,(u,P)=>`--find-links ${JSON.stringify(S.join(i,P))}`));return O.writeFileSync(p,f.join(`
`)),p},r="Installing the dependencies";t.hashed.length>0&&await this.pip(r,["--no-deps","-r",n("hashed.txt",[...t.options,...t.hashed])]);let o=n("requirements.txt",[...t.options,...t.runtime,...t.test,...t.pytest?["pytest"]:[]]);await this.pip(r,["-r",o,"-c",n("constraints.txt",[...t.constraints,...s])])}};var A=({packages:e})=>e.filter(({build:t})=>t==="backend"),st=(e,t)=>e.pytest||!t.pytest,F=(e,t)=>st(e,t)&&![...t.runtime,...t.test].some(s=>e.unmet[s]),Yt=(e,t)=>st(e,t)&&!t.runtime.some(s=>e.unmet[s]==="absent");async function Jt({request:e,needs:t}){let s=[];for(let n of Et(e)){let r=await ut(n,t,e);if(!r)continue;if((e.suites[0].setup?.declared?st(r,t):F(r,t))&&r.supported)return r;s.push(r)}let i=s.find(n=>F(n,t))??s.find(n=>n.supported&&Yt(n,t))??s.find(({supported:n})=>n)??s[0];if(!i)throw new y("No working Python 3 is on PATH. Install one, on GitHub with actions/setup-python");return i}async function nt(e,{needs:t,request:s}){let i=await ut(e,t,s);if(!i)throw new y("The install left an environment whose Python does not start");return i}function yt(e,{request:t}){let{dependenciesChanged:s,donor:i,store:n,shared:r,kept:o=r}=t;return J.create(s||i?n:o,e,t)}async function xe(e,t){let{suites:s,workspace:i}=t.request,[{setup:n,root:r}]=s,o=X.map(f=>zt.join(i,r,f)).filter(f=>!ve.existsSync(f)),a=await yt(e,t);a.layer(),n&&await a.run("The suite's `setup`",n.command);let c=o.map(V).find(Boolean),p=await nt(c??a.python,t);return st(p,t.needs)||c?p:(await a.pip("Installing pytest",["pytest"]),nt(a.python,t))}async function Xt(e,t){for(let{dir:s}of A(t.needs)){let i=["--no-deps","-e",zt.join(t.request.workspace,s)],n=`Building ${s==="."?"the project":s}`;await e.pip(n,["--no-build-isolation",...i]).catch(()=>e.pip(n,i))}return nt(e.python,t)}async function ke(e,t,s){let{needs:i}=s,n=await yt(e,s);await n.run(`Installing from ${t.file}`,t.command);let r=await nt(n.python,s),o=c=>r.unmet[c]==="absent"&&!c.startsWith("./"),a={...i,hashed:[],runtime:i.runtime.filter(o),test:i.test.filter(o)};return F(r,a)&&A(i).length===0?r:(r.version===e.version&&n.layer(),F(r,a)||await n.installRequirements(a,[]),Xt(n,s))}async function ht(e,t,s){let{needs:i,lock:n,tree:r}=t,o=F(e,i)&&!s;if(o&&A(i).length===0)return e;let a=n&&!o?Rt(await r.text(n.file)):[];if(!a)throw new y(`${n?.file} has sources that only ${n?.manager} can use. Install it`);let c=await yt(e,t);return c.layer(),o||await c.installRequirements(i,a),Xt(c,t)}async function be(e){let t=[];for(let i of e)try{let n=await i();if(n)return n}catch(n){if(!(n instanceof y))throw n;t.push(n.message)}let s=[...new Set([t[0],t.at(-1)])].join(". Another way failed too. ");throw new y(`${s}. If the project installs another way, give the suite a \`setup\` in the policy`)}async function je(e,t){let{request:s,needs:i,tree:n}=t,r=[];for(let o of i.packages.filter(({computed:a})=>a)){let a=async()=>{let c=await J.create(s.store,e,s);return c.layer(),await c.pip("Installing setuptools",o.buildRequires),dt(o,c.python,s)};r.push(await dt(o,e.executable,s)??await a().catch(()=>{})??o)}return{...t,needs:await K(n,s.suites,r)}}async function gt(e){let t=await Jt(e);if(e.request.suites[0].setup?.declared)return xe(t,e);if(!e.needs.packages.some(({computed:i})=>i))return Bt(t,e);let s=await je(t,e);return Bt(await Jt(s),s)}async function Bt(e,t){let{request:s,lock:i,tree:n}=t,r=await Lt(t.needs,e,n,s.suites),o={...t,needs:r},a=s.dependenciesChanged||s.donor!==null&&A(r).length===0,c=a&&(i!==void 0||r.constraints.length>0),p=F(e,r)&&e.supported&&!c;return be([async()=>i&&!p&&H(i.manager,s.env)?ke(e,i,o):void 0,()=>ht(e,o,c),async()=>{let f=await Ht(r,e,n,a);return f.test.length<r.test.length?ht(e,{...o,needs:f},c):void 0},async()=>{let f={...o,needs:{...r,runtime:[],test:[]}};if(!(a||!Yt(e,r)||F(e,r)))return{...await ht(e,f,!1),unmet:e.unmet}}])}import wt from"node:fs";import Pt from"node:path";function Kt(e){let t=[],s=n=>{for(let r of wt.readdirSync(Pt.join(e,n),{withFileTypes:!0}))r.isDirectory()?/^(\.|node_modules$)/.test(r.name)||s(`${n}${r.name}/`):t.push(n+r.name)};s("");let i=n=>{try{let r=wt.statSync(Pt.join(e,n));return r.isFile()&&!n.startsWith("../")?r.size:void 0}catch{return}};return{paths:t.sort(),has:n=>i(n)!==void 0,text:async n=>(i(n)??Number.POSITIVE_INFINITY)>St.parsedSourceBytes?void 0:vt(wt.readFileSync(Pt.join(e,n)))}}var Gt="python.json",Ne="python -m pytest --junitxml=report.xml";function _t({needs:e,request:t}){let s=[e.runtime,e.test,e.constraints,e.options].flat(),i=Ee("sha256").update(JSON.stringify(s));for(let n of s.filter(r=>/^\.\/.*\.(whl|zip|gz)$/.test(r))){let r=I.join(t.workspace,n);w.existsSync(r)&&i.update(w.readFileSync(r))}return i.digest("hex")}async function Oe(e){let{donor:t,suites:s}=e.request,i=t&&I.join(t.store,Gt);if(!i||!w.existsSync(i)||s[0].setup?.declared&&t.left.length>0)return;let{Offer:n}=await import("./chunk-CCMJX6PF.js"),r=n.parse(JSON.parse(w.readFileSync(i,"utf8"))),o=[r.python.prefix,...Z(r.python).map(({folder:c})=>c)].some(c=>k(c,t.workspace)||k(c,t.store)),a=!s[0].setup?.declared&&A(e.needs).length>0;return r.needs===_t(e)&&!o&&!a?r.python:void 0}async function Ie(e){let{request:t,needs:s,lock:i,tree:n}=e,{kept:r,donor:o,dependenciesChanged:a,suites:c,workspace:p}=t,f=c[0].setup?.declared||A(s).length>0||s.packages.some(v=>v.computed);if(!r||o||a||f)return gt(e);let m=i&&[i.command,await n.text(i.file)],u=kt(JSON.stringify([_t(e),{...s,packages:s.packages.map(({name:v,python:q})=>[v,q])},m])),P=I.join(r,`python-${u}.json`);if(w.existsSync(P))return(await import("./chunk-CCMJX6PF.js")).Python.parse(JSON.parse(w.readFileSync(P,"utf8")));let T=await gt(e),C=Z(T).some(({folder:v})=>k(v,p));return k(T.prefix,r)&&!C&&w.writeFileSync(P,JSON.stringify(T)),T}function Te({checkout:e,workspace:t,shared:s,suites:i}){let n=I.join(s,"python-environments"),r=[i[0].root,"."].flatMap(m=>X.map(u=>I.posix.join(m,u))),o=w.existsSync(n)?w.readFileSync(n,"utf8").split(`
`):[],a=r.filter(m=>e&&V(I.join(e,m))),c=m=>w.existsSync(I.join(t,m)),p=a.find(m=>o.includes(m)&&c(m));if(p)throw new y(`The change commits the environment ${p}. Remove it from the change`);let f=a.filter(m=>!c(m));w.appendFileSync(n,f.map(m=>`${m}
`).join(""))}function Re({version:e,versions:t},{suites:s}){for(let i of s){let n=i.runner==="pytest"&&t.pytest||"",r=/^[1-5]\b/.test(n)&&`pytest ${n} is too old: wasred needs 6 or later`,o=/^(2|3\.[0-6])\b/.test(e)?`Python ${e} is too old: wasred needs 3.7 or later`:r;if(o)throw new y(`${o}. To keep it, add this to the policy:
${$t(i.dir,Ne)}`)}}async function as(e){let t=Kt(e.workspace),s=await K(t,e.suites),i={request:e,tree:t,needs:s,lock:await Tt(t,e.suites[0].root)};try{Te(e);let n=await Oe(i)??await Ie(i);return Re(n,e),w.writeFileSync(I.join(e.store,Gt),JSON.stringify({needs:_t(i),python:n})),{environment:await Vt(n,s.packages,t,e)}}catch(n){if(n instanceof y)return{problem:n.message.includes(`
`)?n.message:`${n.message}.`};throw n}}export{as as install};
