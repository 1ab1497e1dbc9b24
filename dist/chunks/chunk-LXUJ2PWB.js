/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as $t}from"./chunk-LTNGP2IP.js";import{a as Ft}from"./chunk-ABBLWC5W.js";import{c as pt}from"./chunk-IONKEDB3.js";import{b as It,c as Nt,d as Ot,e as Tt,f as Rt}from"./chunk-RFML4UGP.js";import"./chunk-KKANYSI5.js";import{$ as y,_ as E,aa as bt,ba as ot,da as Y,ea as at,ga as x,ia as X,ja as b,ka as U,la as W,ma as jt}from"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import{f as z}from"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import{a as kt}from"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{t as L}from"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import{h as St}from"./chunk-4JWIXRAO.js";import{D as vt,E as xt,J as B,ra as Et,va as k}from"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import"./chunk-Y7A6K6N4.js";import{createHash as Ne}from"node:crypto";import w from"node:fs";import N from"node:path";import At from"node:path";var{dirname:te,join:R}=At.posix,Ct=/\.(whl|zip|tar\.gz)$/,ee=/(^|\/)(examples?|docs?|bench\w*)(\/|$)/,ne=[[/^(-n|--numprocesses|--dist)/,"pytest-xdist"],[/^--timeout/,"pytest-timeout"],[/^--reruns/,"pytest-rerunfailures"]];function se(e){let s=e.replace(/^[\w.-]+\s*(\[.*\])?\s*@\s*/,"").replace(/(\[.*\]|#egg=.*|\s*;.*)+$/,"").replace(/^(file:(\/\/\/?\$\{PROJECT_ROOT\}\/|(?!\/))|\{root:uri\}\/)/,"./");return/^\.|^[\w-][\w./-]*\/[\w.+-]*$/.test(s)||Ct.test(s)&&!/:|^\//.test(s)?s:void 0}var ct=class{needs={packages:[],runtime:[],test:[],constraints:[],hashed:[],options:[]};#e=new Set;#t;#s;constructor(t,s){this.#t=t,this.#s=s}#n(...t){let s=t.join("\0"),i=!this.#e.has(s);return this.#e.add(s),i}async package(t,s,i=[]){this.#n("package",t.dir)&&(this.needs.packages.push(t),await this.lines(t.dependencies,t.dir,s));for(let[n,r]of Object.entries(t.extras))i.some(a=>E(a)===E(n))&&this.#n("extra",t.dir,n)&&await this.lines(r,t.dir,s)}async lines(t,s,i,n=s){for(let r of t){let[,o,a=""]=/^(--[\w-]+|-\w)[\s=]*(.*)$/.exec(r)??[];if(o==="-r"||o==="--requirement")await this.file(R(n,a),s,i);else if(o==="-c"||o==="--constraint")await this.file(R(n,a),s,"constraints");else if(o==="-e"||o==="--editable")await this.#i(a,s,i);else if(o==="-f"||o==="--find-links"){let c=/:|^\//.test(a)?[a]:[n,s].map(p=>`./${R(p,a)}`);this.needs.options.push(...new Set(c.map(p=>`--find-links ${p}`)))}else o?o!=="--require-hashes"&&this.needs.options.push(r):await this.#i(r,s,i)}}async file(t,s,i){if(!this.#n("file",t,i))return;let n=t.replace(/\.txt$/,".in");if(i==="test"&&n!==t&&this.#t.has(n))return await this.file(n,s,i),this.file(t,s,"constraints");let r=xt((await this.#t.text(t)??"").replace(/\\\r?\n/g," ")).map(o=>o.replace(/(^|\s)#.*/,"").trim()).filter(o=>o&&!ot(o));await this.lines(r,s,i,te(t))}async#i(t,s,i){let n=t.replace(/\s+--hash[=\s]\S+/g,""),r=se(n);if(i==="constraints"){!r&&y(n)&&this.needs.constraints.push(n.replace(/^([\w.-]+)\[.*?\]/,"$1"));return}let o=r&&R(s,r).replace(/\/$/,""),a=o&&!Ct.test(o)?await Y(this.#t,o):this.#s.find(({name:p})=>!o&&p&&E(p)===y(n));if(a&&["pyproject.toml","setup.py","setup.cfg"].some(p=>this.#t.has(R(a.dir,p))))return this.package(a,i,bt(n));i==="test"&&ot(n)||(n!==t&&this.needs.hashed.push(t),this.needs[i].push(o?`./${o}`:n))}};async function ie(e,t,{name:s,dependencies:i}){return i.length>0||s!==void 0&&/^pytest/im.test(await e.text(t)??"")}async function re(e,t){if(t.runner!=="pytest")return[];let s=await at(e,t.dir),i=s?.words("addopts")??[];return[...s?.words("required_plugins")??[],...ne.filter(([n])=>i.some(r=>n.test(r))).map(([,n])=>n),...t.env.DJANGO_SETTINGS_MODULE?["pytest-django"]:[]]}async function oe(e,t,s,i){let n=i.filter(({dir:o})=>o!==t.dir&&L(o,t.dir)&&!ee.test(o));if(!s.name)return n;let r=(await at(e,t.dir))?.words("testpaths")??[];return n.filter(({dir:o})=>!t.command.includes(`--ignore=${At.posix.relative(t.dir,o)}`)).filter(({dir:o})=>r.some(a=>L(o,R(t.dir,a.split("/")[0]??""))))}async function K(e,t,s=[]){let i=Nt(e,["pyproject.toml","setup.py","setup.cfg"]),n=await Promise.all(i.map(p=>s.find(f=>f.dir===p)??Y(e,p))),r=new ct(e,n),o=async p=>n.find(f=>f.dir===p)??await Y(e,p);for(let p of t){let f=await o(p.dir),m=await oe(e,p,f,n);for(let l of new Set([f,await o(p.root),...m])){let{extras:P,groups:O,files:A,lines:v}=await Ot(e,l);await r.package(l,"runtime");let C=R(l.dir,"requirements.txt");await r.file(C,l.dir,await ie(e,C,l)?"test":"runtime"),await r.package(l,"test",P);let it=O.flatMap(D=>l.groups[D]??[]);await r.lines([...it,...v,...A.map(D=>`-r ${D}`)],l.dir,"test")}r.needs.runtime.push(...await re(e,p))}let{needs:a}=r;a.runtime.push(...a.packages.filter(({build:p})=>p==="extensions").flatMap(p=>p.buildRequires));let c=t.some(({runner:p})=>p==="pytest")&&!a.packages.some(({name:p})=>p==="pytest");return{...a,pytest:c,runtime:[...new Set(a.runtime)],test:[...new Set(a.test)]}}import h from"node:fs";import u from"node:path";import{fileURLToPath as fe}from"node:url";import j from"node:fs";import _ from"node:path";function ae({prefix:e,executable:t}){let s=_.join(e,"pyvenv.cfg");return(j.existsSync(s)?/^home *= *(.+)/m.exec(j.readFileSync(s,"utf8"))?.[1]:void 0)??_.dirname(j.realpathSync(t))}function qt(e,t,s){if(x)return e.executable;let i=/\/((?:python|pypy)\d\.\d+t?)\//.exec(e.sites.join(`
`))?.[1],n=_.join(t,"lib",i??`python${e.version.split(".",2).join(".")}`,"site-packages"),r=_.join(t,"bin");for(let c of[n,r])j.mkdirSync(c,{recursive:!0});j.writeFileSync(_.join(t,"pyvenv.cfg"),`home = ${ae(e)}
include-system-site-packages = false
`);let o=e.sites.map(c=>`import site; site.addsitedir(${JSON.stringify(c)})
`);o.push(`import sys; sys.path.insert(0, ${JSON.stringify(s)})
`),j.writeFileSync(_.join(n,"wasred.pth"),o.join(""));let a=_.dirname(e.executable);for(let c of j.readdirSync(a))j.symlinkSync(_.join(a,c),_.join(r,c));return _.join(r,_.basename(e.executable))}import G from"node:fs";import pe from"node:path";function Q(e,t,s,i){let[,n,r]=/^([\w.]+)\s*:\s*([\w.]+)/.exec(i)??[];if(!n||!r||!/^\w[\w.-]*$/.test(t))return;let o=`import sys
from ${n} import ${r.split(".")[0]}
sys.exit(${r}())
`,a=pe.join(e,t);if(G.mkdirSync(e,{recursive:!0}),x){G.writeFileSync(`${a}-script.py`,o),G.writeFileSync(`${a}.cmd`,`@"${s}" "${a}-script.py" %*\r
`);return}let c=`#!/bin/sh
'''exec' "${s.replace(/["$`\\]/g,"\\$&")}" "$0" "$@"
' '''
`;G.writeFileSync(a,c+o,{mode:493})}var Mt=`"""Makes each Python process of one side import that side's code, whatever is installed or on PYTHONPATH."""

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

# A runner's own code for the start of its first process.
if "WASRED_STARTUP" in os.environ:
    with open(os.environ.pop("WASRED_STARTUP"), "rb") as startup:
        exec(compile(startup.read(), startup.name, "exec"), {"__name__": "wasred_startup"})
`;var{join:V}=u.posix;function Z(e){return e.local.map(({info:t,url:s})=>{let i=u.resolve(fe(s));return{name:E(u.basename(t).split("-")[0]??""),info:t,folder:h.existsSync(i)?h.realpathSync(i):i}})}var ft=e=>E(e.name??"").replaceAll("-","_");function Ut(e,t){let s=["src","lib","python"].filter(i=>{let n=V(e.dir,i),r=t.paths.filter(a=>a.endsWith(".py")&&L(a,n));if(r.some(a=>a.slice(n.length+1).split(/[/.]/)[0]===ft(e)))return!0;let o=r.filter(a=>a.endsWith("/__init__.py"));return!t.has(V(n,"__init__.py"))&&(i==="src"?r:o).length>0});return[...e.sources.length>0?e.sources:s,"."].map(i=>V(e.dir,i))}async function me(e,t){let s=[".py",...["__init__","__about__","__version__","_version","version"].map(i=>`/${i}.py`)];for(let i of Ut(e,t).flatMap(n=>s.map(r=>V(n,ft(e)+r)))){let n=/^(?:__version__|VERSION)\b[^=\n]*=\s*["'](\d[^"']*)["']/m.exec(await t.text(i)??"")?.[1];if(n)return n}}function le(e,t,s,i,n){if(!/^\w[\w.-]*$/.test(e.name??""))return;let r=u.join(s,`${ft(e)}-${t.replace(/[^\w.+!]/g,"_")}.dist-info`),o=Object.entries(e.entryPoints).map(([a,c])=>`[${a}]
${c.join(`
`)}
`);h.mkdirSync(r,{recursive:!0}),h.writeFileSync(u.join(r,"METADATA"),`Metadata-Version: 2.1
Name: ${e.name}
Version: ${t}
`),h.writeFileSync(u.join(r,"entry_points.txt"),o.join(`
`));for(let a of e.entryPoints.console_scripts??[]){let[c="",p=""]=a.split("=").map(f=>f.trim());/^(python[\d.]*|py\.?test)$/i.test(c)||Q(i,c,n,p)}}function de(e,t,s){let i=u.join(e,"RECORD");for(let n of h.existsSync(i)?h.readFileSync(i,"utf8").split(`
`):[]){let r=n.split(",")[0]??"",o=t.find(f=>h.existsSync(u.join(f,u.dirname(r),"__init__.py"))),a=u.join(e,"..",r);if(!o||r.includes("..")||!h.existsSync(a))continue;let c=u.join(o,r);!h.lstatSync(c,{throwIfNoEntry:!1})&&k(h.realpathSync(u.dirname(c)),s)&&h.copyFileSync(a,c)}}function ue({executable:e,prefix:t,virtual:s},i){if(s||x)return[...new Set([u.dirname(e),b(t)])];if(!/^\/(usr|opt\/homebrew|bin)\//.test(e))return[u.dirname(e)];for(let n of["python","python3"])h.symlinkSync(e,u.join(i,n));return[]}function he({version:e,versions:t,unmet:s},i){let n=Object.keys(s).flatMap(o=>{let a=y(o);return a&&!o.includes("@")?[[a,`${t[a]??"absent"} (the project asks for ${o})`]]:[]}),r=i.some(({runner:o})=>o==="pytest")&&{pytest:t.pytest??null};return{python:e,...r,...Object.fromEntries(n)}}function ye({version:e,versions:t,supported:s,forgone:i=[]}){let n=i.map(r=>{let o=y(r)??"a requirement",a=r.includes("@")?"the one at an address":r;return t[o]?`${o} ${t[o]} stood in for ${a}`:`${o} could not be installed`});return[...s?[]:[`Python ${e} is not a version that it allows`],...n]}async function Vt(e,t,s,i){let{workspace:n,store:r,checkout:o,donor:a,env:c,suites:p}=i,[f,m]=[u.join(r,"site"),u.join(r,"bin")];for(let d of[f,m])h.mkdirSync(d,{recursive:!0});let l=qt(e,u.join(r,"child"),f),P=d=>u.resolve(n,d),A=[...p.flatMap(d=>d.env.WASRED_PYTHONPATH?.split(":").map(q=>V(d.dir,q))??[]),...t.flatMap(d=>Ut(d,s))].map(P),v=[o,a?.workspace].flatMap(d=>d?[[h.realpathSync(d),n]]:[]);for(let d of t){let q=Z(e).filter(({name:T})=>T===E(d.name??"")),M=q.find(({folder:T})=>k(T,n));v.push(...q.filter(T=>T!==M).map(({folder:T})=>[T,P(d.dir)])),M&&de(M.info,A,n);let rt=d.version??await me(d,s)??e.versions[d.name??""]??"0.0.0";M||le(d,rt,f,m,l)}let C=t.flatMap(({dir:d,renamed:q})=>Object.entries(q).map(([M,rt])=>[M,P(V(d,rt))])),it={SOURCES:A,RENAMED:Object.fromEntries(C),COPIES:v,EXECUTABLES:[e.executable,l],PREFIX:e.prefix};h.writeFileSync(u.join(f,"sitecustomize.py"),$t(Mt,it));let D=[i.kept??i.shared,r].some(d=>k(e.prefix,d));return{path:[m,...ue(e,m)],env:{PYTHONPATH:[f,c.PYTHONPATH].filter(Boolean).join(u.delimiter),...e.virtual&&{VIRTUAL_ENV:e.prefix},...D&&{UV_PROJECT_ENVIRONMENT:e.prefix,UV_NO_SYNC:"true"}},tools:he(e,p),standIns:ye(e)}}import ke from"node:fs";import Xt from"node:path";import tt from"node:fs";import mt from"node:path";var Dt=`"""Asks setuptools what the project in the working folder requires, and writes the answer into the given folder."""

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
`;var lt=/\s*(?:;|\band)\s*extra == "([^"]+)"$/;async function dt(e,t,s){let i=tt.mkdtempSync(mt.join(s.store,"backend-")),[n,r]=[mt.join(i,"ask.py"),mt.join(i,"requires.json")];if(tt.writeFileSync(n,Dt),await s.start({command:[t],args:[n,i],dir:e.dir}),!tt.existsSync(r))return;let o=Et(B(tt.readFileSync(r,"utf8"))),a=p=>o.filter(f=>lt.exec(f)?.[1]===p).map(f=>f.replace(lt,"")),c=new Set(o.flatMap(p=>lt.exec(p)?.[1]??[]));return{...e,dependencies:a(),extras:Object.fromEntries([...c].map(p=>[p,a(p)]))}}var we=/^[ \t]*(import|from|@|(async )?def test).*/gm,Pe=/^if (typing\.)?type_checking:\r?\n([ \t].*\r?\n|\r?\n)*/gm,_e={pillow:"pil",beautifulsoup:"bs4",scikit:" sk",attrs:"attr"};function Se(e){let t=/^(?:pytest-|python-|py)?([a-z]+)/.exec(y(e)??"")?.[1]??"";return _e[t]??t}function Lt(e){return e.paths.filter(t=>t.endsWith(".py")&&(It(t)||/test[^/]*$/.test(t)))}async function Wt(e,t,s,i){let n=e.test.filter(o=>y(o)!=="coverage"||t.unmet[o]!=="absent"),r=({declared:o,command:a})=>o||String(a).includes("coverage");if(n.length===e.test.length||i.some(r))return e;for(let o of Lt(s))if((await s.text(o))?.includes("coverage"))return e;return{...e,test:n}}async function Ht(e,t,s,i){let n=new Set(e.test.filter(a=>t.unmet[a]==="absent"));for(let a of Lt(s)){let c=(await s.text(a))?.toLowerCase().replace(Pe,"")??"",p=c.match(we)?.join(`
`)??"",f=c.match(/importorskip\(\s*["'][\w.]+/g)?.join(`
`)??"";for(let m of n){let l=Se(m);(!l||p.includes(l)&&!f.includes(l))&&n.delete(m)}}let r=e.test.filter(a=>!n.has(a)&&(i||t.unmet[a]!=="other_version")),o=new Set([...e.runtime,...r].map(y));return{...e,test:r,hashed:e.hashed.filter(a=>o.has(y(a)))}}import H from"node:fs";import et from"node:path";var Jt=`"""Describes this interpreter, and says which of the given requirements it does not meet."""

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
`;async function ut(e,t,s){let i=H.mkdtempSync(et.join(s.store,"probe-")),n=et.join(i,"probe.py"),r=et.join(i,"ask.json"),o=et.join(i,"out"),a=[...t.runtime,...t.test],c={requirements:a,python:t.packages.flatMap(({python:m})=>m||[]),names:["pytest",...t.packages.flatMap(({name:m})=>m??[]),...a.flatMap(m=>y(m)??[])]};H.writeFileSync(n,Jt),H.writeFileSync(r,JSON.stringify(c));let[p,f]=await Promise.all([s.start({command:[e],args:[n,r],dir:s.suites[0].root,stdoutFile:o}),import("./chunk-B4B6SIFT.js")]);if(!(!z(p)||!H.existsSync(o)))return f.Python.safeParse(B(H.readFileSync(o,"utf8").split(`
`).at(-1))).data}import I from"node:fs";import S from"node:path";var g=class extends Error{};function xe({exit:e,output:t}){if(e.kind!=="exited")return pt({exit:e});let s=t.trim().split(`
`),i=s.findLast(n=>/^\s*(error\b|×)/i.test(n))??s.findLast(n=>/^[\s|]*\w.*\b(failed|not exist|changed significantly)\b/.test(n))??s.at(-1);return`${pt({exit:e})}${i?`: ${i.replace(/^[\s|]+|\.?\s*$/g,"")}`:""}`}var J=class e{folder;#e;#t;constructor(t,s,i){this.folder=t,this.#e=s,this.#t=i}static async create(t,s,i){let n=new e(S.join(I.mkdtempSync(S.join(t,"python-")),"venv"),s,i),r=s.pip||W("uv",i.env)?["--without-pip"]:[];return await n.run("Making a virtual environment",[s.executable,"-I","-m","venv",...r],[n.folder]),n}get python(){return U(this.folder)??S.join(b(this.folder),"python")}layer(){let t=S.join(this.folder,x?"Lib":"lib"),i=(x?["."]:I.readdirSync(t)).map(p=>S.join(t,p,"site-packages")).find(I.existsSync),n=this.#e.sites.map(p=>`import site; site.addsitedir(${JSON.stringify(p)})
`);i&&I.writeFileSync(S.join(i,"zz-wasred-base.pth"),n.join(""));let r=!this.#e.pip&&W("uv",this.#t.env)?"wasred_pip:main":"pip._internal.cli.main:main";i&&r.startsWith("wasred")&&I.writeFileSync(S.join(i,"wasred_pip.py"),`import subprocess, sys


def main():
    return subprocess.call(["uv", "pip"] + sys.argv[1:])
`);let c=["pip","pip3",`pip${this.#e.version.split(".").slice(0,2).join(".")}`].map(p=>[p,r]);for(let[p,f]of[...c,["pytest","pytest:console_main"]])I.existsSync(S.join(b(this.folder),p))||Q(b(this.folder),p,this.python,f)}async run(t,s,i=[],n=this.#t.suites[0].root){let{env:r}=this.#t,o=await this.#t.start({command:s,args:i,dir:n,env:{PATH:[b(this.folder),r.PATH].join(S.delimiter),VIRTUAL_ENV:this.folder,UV_PROJECT_ENVIRONMENT:this.folder,UV_SYSTEM_PYTHON:"false",POETRY_VIRTUALENVS_CREATE:"true",CONDA_DEFAULT_ENV:"",PIP_USER:"false",PIP_TARGET:"",PIP_PREFIX:"",PIP_REQUIRE_VIRTUALENV:"true",PIP_NO_INPUT:"true",PIP_DISABLE_PIP_VERSION_CHECK:"true"}});if(!z(o))throw new g(`${t} ${xe(o)}`)}pip(t,s){let i=I.readdirSync(b(this.folder)).some(n=>/^pip(\.exe|\.cmd)?$/.test(n));return this.run(t,i?["pip","install"]:["uv","pip","install"],s,".")}async installRequirements(t,s){let{workspace:i}=this.#t,n=(a,c)=>{let p=S.join(this.folder,a),f=c.map(m=>m.replace(/^--find-links \.\/(.*)/,(l,P)=>`--find-links ${JSON.stringify(S.join(i,P))}`));return I.writeFileSync(p,f.join(`
`)),p},r="Installing the dependencies";t.hashed.length>0&&await this.pip(r,["--no-deps","-r",n("hashed.txt",[...t.options,...t.hashed])]);let o=n("requirements.txt",[...t.options,...t.runtime,...t.test,...t.pytest?["pytest"]:[]]);await this.pip(r,["-r",o,"-c",n("constraints.txt",[...t.constraints,...s])])}};var F=({packages:e})=>e.filter(({build:t})=>t==="backend"),st=(e,t)=>e.pytest||!t.pytest,$=(e,t)=>st(e,t)&&![...t.runtime,...t.test].some(s=>e.unmet[s]),Kt=(e,t)=>st(e,t)&&!t.runtime.some(s=>e.unmet[s]==="absent");async function Bt({request:e,needs:t}){let s=[];for(let n of jt(e)){let r=await ut(n,t,e);if(!r)continue;if((e.suites[0].setup?.declared?st(r,t):$(r,t))&&r.supported)return r;s.push(r)}let i=s.find(n=>$(n,t))??s.find(n=>n.supported&&Kt(n,t))??s.find(({supported:n})=>n)??s[0];if(!i)throw new g("No working Python 3 is on PATH. Install one, on GitHub with actions/setup-python");return i}async function nt(e,{needs:t,request:s}){let i=await ut(e,t,s);if(!i)throw new g("The install left an environment whose Python does not start");return i}function yt(e,{request:t}){let{dependenciesChanged:s,donor:i,store:n,shared:r,kept:o=r}=t;return J.create(s||i?n:o,e,t)}async function Ee(e,t){let{suites:s,workspace:i}=t.request,[{setup:n,root:r}]=s,o=X.map(f=>Xt.join(i,r,f)).filter(f=>!ke.existsSync(f)),a=await yt(e,t);a.layer(),n&&await a.run("The suite's `setup`",n.command);let c=o.map(U).find(Boolean),p=await nt(c??a.python,t);return st(p,t.needs)||c?p:(await a.pip("Installing pytest",["pytest"]),nt(a.python,t))}async function Gt(e,t){for(let{dir:s}of F(t.needs)){let i=["--no-deps","-e",Xt.join(t.request.workspace,s)],n=`Building ${s==="."?"the project":s}`;await e.pip(n,["--no-build-isolation",...i]).catch(()=>e.pip(n,i))}return nt(e.python,t)}async function be(e,t,s){let{needs:i}=s,n=await yt(e,s);await n.run(`Installing from ${t.file}`,t.command);let r=await nt(n.python,s),o=c=>r.unmet[c]==="absent"&&!c.startsWith("./"),a={...i,hashed:[],runtime:i.runtime.filter(o),test:i.test.filter(o)};return $(r,a)&&F(i).length===0?r:(r.version===e.version&&n.layer(),$(r,a)||await n.installRequirements(a,[]),Gt(n,s))}async function ht(e,t,s){let{needs:i,lock:n,tree:r}=t,o=$(e,i)&&!s;if(o&&F(i).length===0)return e;let a=n&&!o?Rt(await r.text(n.file)):[];if(!a)throw new g(`${n?.file} has sources that only ${n?.manager} can use. Install it`);let c=await yt(e,t);return c.layer(),o||await c.installRequirements(i,a),Gt(c,t)}async function je(e){let t=[];for(let i of e)try{let n=await i();if(n)return n}catch(n){if(!(n instanceof g))throw n;t.push(n.message)}let s=[...new Set([t[0],t.at(-1)])].join(". Another way failed too. ");throw new g(`${s}. If the project installs another way, give the suite a \`setup\` in the policy`)}async function Ie(e,t){let{request:s,needs:i,tree:n}=t,r=[];for(let o of i.packages.filter(({computed:a})=>a)){let a=async()=>{let c=await J.create(s.store,e,s);return c.layer(),await c.pip("Installing setuptools",o.buildRequires),dt(o,c.python,s)};r.push(await dt(o,e.executable,s)??await a().catch(()=>{})??o)}return{...t,needs:await K(n,s.suites,r)}}async function gt(e){let t=await Bt(e);if(e.request.suites[0].setup?.declared)return Ee(t,e);if(!e.needs.packages.some(({computed:i})=>i))return Yt(t,e);let s=await Ie(t,e);return Yt(await Bt(s),s)}function zt(e,t,s){return{...t,forgone:e,versions:{...s.versions,...t.versions}}}async function Yt(e,t){let{request:s,lock:i,tree:n}=t,r=await Wt(t.needs,e,n,s.suites),o={...t,needs:r},a=s.dependenciesChanged||s.donor!==null&&F(r).length===0,c=a&&(i!==void 0||r.constraints.length>0),p=$(e,r)&&e.supported&&!c;return je([async()=>i&&!p&&W(i.manager,s.env)?be(e,i,o):void 0,()=>ht(e,o,c),async()=>{let f=await Ht(r,e,n,a),m=r.test.filter(l=>!f.test.includes(l));if(m.length!==0)return zt(m,await ht(e,{...o,needs:f},c),e)},async()=>{let f={...o,needs:{...r,runtime:[],test:[]}};if(a||!Kt(e,r)||$(e,r))return;let m=[...r.runtime,...r.test].filter(l=>e.unmet[l]);return zt(m,{...await ht(e,f,!1),unmet:e.unmet},e)}])}import wt from"node:fs";import Pt from"node:path";function Qt(e){let t=[],s=n=>{for(let r of wt.readdirSync(Pt.join(e,n),{withFileTypes:!0}))r.isDirectory()?/^(\.|node_modules$)/.test(r.name)||s(`${n}${r.name}/`):t.push(n+r.name)};s("");let i=n=>{try{let r=wt.statSync(Pt.join(e,n));return r.isFile()&&!n.startsWith("../")?r.size:void 0}catch{return}};return{paths:t.sort(),has:n=>i(n)!==void 0,text:async n=>(i(n)??Number.POSITIVE_INFINITY)>St.parsedSourceBytes?void 0:vt(wt.readFileSync(Pt.join(e,n)))}}var Zt="python.json",Oe="python -m pytest --junitxml=report.xml";function _t({needs:e,request:t}){let s=[e.runtime,e.test,e.constraints,e.options].flat(),i=Ne("sha256").update(JSON.stringify(s));for(let n of s.filter(r=>/^\.\/.*\.(whl|zip|gz)$/.test(r))){let r=N.join(t.workspace,n);w.existsSync(r)&&i.update(w.readFileSync(r))}return i.digest("hex")}async function Te(e){let{donor:t,suites:s}=e.request,i=t&&N.join(t.store,Zt);if(!i||!w.existsSync(i)||s[0].setup?.declared&&t.left.length>0)return;let{Offer:n}=await import("./chunk-B4B6SIFT.js"),r=n.parse(JSON.parse(w.readFileSync(i,"utf8"))),o=[r.python.prefix,...Z(r.python).map(({folder:c})=>c)].some(c=>k(c,t.workspace)||k(c,t.store)),a=!s[0].setup?.declared&&F(e.needs).length>0;return r.needs===_t(e)&&!o&&!a?r.python:void 0}async function Re(e){let{request:t,needs:s,lock:i,tree:n}=e,{kept:r,donor:o,dependenciesChanged:a,suites:c,workspace:p}=t,f=c[0].setup?.declared||F(s).length>0||s.packages.some(v=>v.computed);if(!r||o||a||f)return gt(e);let m=i&&[i.command,await n.text(i.file)],l=kt(JSON.stringify([_t(e),{...s,packages:s.packages.map(({name:v,python:C})=>[v,C])},m])),P=N.join(r,`python-${l}.json`);if(w.existsSync(P))return(await import("./chunk-B4B6SIFT.js")).Python.parse(JSON.parse(w.readFileSync(P,"utf8")));let O=await gt(e),A=Z(O).some(({folder:v})=>k(v,p));return k(O.prefix,r)&&!A&&w.writeFileSync(P,JSON.stringify(O)),O}function $e({checkout:e,workspace:t,shared:s,suites:i}){let n=N.join(s,"python-environments"),r=[i[0].root,"."].flatMap(m=>X.map(l=>N.posix.join(m,l))),o=w.existsSync(n)?w.readFileSync(n,"utf8").split(`
`):[],a=r.filter(m=>e&&U(N.join(e,m))),c=m=>w.existsSync(N.join(t,m)),p=a.find(m=>o.includes(m)&&c(m));if(p)throw new g(`The change commits the environment ${p}. Remove it from the change`);let f=a.filter(m=>!c(m));w.appendFileSync(n,f.map(m=>`${m}
`).join(""))}function Fe({version:e,versions:t},{suites:s}){for(let i of s){let n=i.runner==="pytest"&&t.pytest||"",r=/^[1-5]\b/.test(n)&&`pytest ${n} is too old: wasred needs 6 or later`,o=/^(2|3\.[0-6])\b/.test(e)?`Python ${e} is too old: wasred needs 3.7 or later`:r;if(o)throw new g(`${o}. To keep it, add this to the policy:
${Ft(i.dir,Oe)}`)}}async function fs(e){let t=Qt(e.workspace),s=await K(t,e.suites),i={request:e,tree:t,needs:s,lock:await Tt(t,e.suites[0].root)};try{$e(e);let n=await Te(i)??await Re(i);return Fe(n,e),w.writeFileSync(N.join(e.store,Zt),JSON.stringify({needs:_t(i),python:n})),{environment:await Vt(n,s.packages,t,e)}}catch(n){if(n instanceof g)return{problem:n.message.includes(`
`)?n.message:`${n.message}.`};throw n}}export{fs as install};
