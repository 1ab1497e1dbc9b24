import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{c as dt,d as ut,e as E,f as I,g as ht,h as tt,i as z,j as et,k as yt,l as gt,m as wt}from"./chunk-ANBJAED3.js";import"./chunk-764M2BAS.js";import{a as j}from"./chunk-JSHVLB2X.js";import{a as W}from"./chunk-Y5EGPQTE.js";import{b as mt}from"./chunk-4SE4XU7N.js";import{c as Z}from"./chunk-OVADKUXZ.js";import{a as D}from"./chunk-TYAHX7F2.js";import{a as ct}from"./chunk-Y5PNS3NZ.js";import"./chunk-HW54ILER.js";import{a as ft,b as lt}from"./chunk-LIJZLG5O.js";import"./chunk-PRSNB5LZ.js";import{createHash as fe}from"node:crypto";import S from"node:fs";import R from"node:path";import O from"node:fs";import u from"node:path";var w=process.platform==="win32",U=[".venv","venv"];function P(e){return u.join(e,w?"Scripts":"bin")}function N(e){let t=w?"python.exe":"python";return[u.join(P(e),t),...w?[u.join(e,t)]:[]].find(O.existsSync)}function A(e,t){return(t.PATH??"").split(u.delimiter).filter(s=>u.isAbsolute(s)).map(s=>u.join(s,w?`${e}.exe`:e)).find(O.existsSync)}function Mt(e){try{return/^[\w.-]+/m.exec(O.readFileSync(e,"utf8"))?.[0]}catch{return}}function Ct(e,{env:t,workspace:i,suites:s}){let n=u.dirname(u.dirname(e)),r=u.join(n,"versions");if(u.basename(u.dirname(e))!=="shims"||!O.existsSync(r))return e;let o=O.readdirSync(r).sort((c,f)=>f.localeCompare(c,"en",{numeric:!0})),a=[s[0].root,"."].map(c=>u.join(i,c,".python-version")),p=[t.PYENV_VERSION?.split(":")[0],...[...a,u.join(n,"version")].map(Mt)];for(let c of p){if(c==="system")break;let f=o.find(y=>y===c||y.startsWith(`${c}.`)),l=f&&N(u.join(r,f));if(l)return l}return e}function _t(e){let{env:t,checkout:i,workspace:s,suites:n}=e,r=[...new Set([n[0].root,"."])].flatMap(p=>U.map(c=>u.join(p,c))).filter(p=>!O.existsSync(u.join(s,p))).map(p=>i&&u.join(i,p)),o=[...[t.VIRTUAL_ENV,...r,t.CONDA_PREFIX].map(p=>p&&N(p)),...["python","python3"].map(p=>A(p,t)).map(p=>p&&Ct(p,e))].flatMap(p=>p||[]),a=p=>`${u.dirname(p)}\0${O.realpathSync(p)}`;return o.filter((p,c)=>o.findIndex(f=>a(f)===a(p))===c)}import Pt from"node:path";var{dirname:qt,join:T}=Pt.posix,St=/\.(whl|zip|tar\.gz)$/,Dt=/(^|\/)(examples?|docs?|bench\w*)(\/|$)/,Ut=[[/^(-n|--numprocesses|--dist)/,"pytest-xdist"],[/^--timeout/,"pytest-timeout"],[/^--reruns/,"pytest-rerunfailures"]];function Ht(e){let i=e.replace(/^[\w.-]+\s*(\[.*\])?\s*@\s*/,"").replace(/(\[.*\]|#egg=.*|\s*;.*)+$/,"").replace(/^(file:(\/\/\/?\$\{PROJECT_ROOT\}\/|(?!\/))|\{root:uri\}\/)/,"./");return/^\.|^[\w-][\w./-]*\/[\w.+-]*$/.test(i)||St.test(i)&&!/:|^\//.test(i)?i:void 0}var nt=class{needs={packages:[],runtime:[],test:[],constraints:[],hashed:[],options:[]};#e=new Set;#t;#s;constructor(t,i){this.#t=t,this.#s=i}#n(...t){let i=t.join("\0"),s=!this.#e.has(i);return this.#e.add(i),s}async package(t,i,s=[]){this.#n("package",t.dir)&&(this.needs.packages.push(t),await this.lines(t.dependencies,t.dir,i));for(let[n,r]of Object.entries(t.extras))s.some(a=>E(a)===E(n))&&this.#n("extra",t.dir,n)&&await this.lines(r,t.dir,i)}async lines(t,i,s,n=i){for(let r of t){let[,o,a=""]=/^(--[\w-]+|-\w)[\s=]*(.*)$/.exec(r)??[];if(o==="-r"||o==="--requirement")await this.file(T(n,a),i,s);else if(o==="-c"||o==="--constraint")await this.file(T(n,a),i,"constraints");else if(o==="-e"||o==="--editable")await this.#i(a,i,s);else if(o==="-f"||o==="--find-links"){let p=/:|^\//.test(a)?[a]:[n,i].map(c=>`./${T(c,a)}`);this.needs.options.push(...new Set(p.map(c=>`--find-links ${c}`)))}else o?o!=="--require-hashes"&&this.needs.options.push(r):await this.#i(r,i,s)}}async file(t,i,s){if(!this.#n("file",t,s))return;let n=t.replace(/\.txt$/,".in");if(s==="test"&&n!==t&&this.#t.has(n))return await this.file(n,i,s),this.file(t,i,"constraints");let r=lt((await this.#t.text(t)??"").replace(/\\\r?\n/g," ")).map(o=>o.replace(/(^|\s)#.*/,"").trim()).filter(o=>o&&!tt(o));await this.lines(r,i,s,qt(t))}async#i(t,i,s){let n=t.replace(/\s+--hash[=\s]\S+/g,""),r=Ht(n);if(s==="constraints"){!r&&I(n)&&this.needs.constraints.push(n.replace(/^([\w.-]+)\[.*?\]/,"$1"));return}let o=r&&T(i,r).replace(/\/$/,""),a=o&&!St.test(o)?await z(this.#t,o):this.#s.find(({name:c})=>!o&&c&&E(c)===I(n));if(a&&["pyproject.toml","setup.py","setup.cfg"].some(c=>this.#t.has(T(a.dir,c))))return this.package(a,s,ht(n));s==="test"&&tt(n)||(n!==t&&this.needs.hashed.push(t),this.needs[s].push(o?`./${o}`:n))}};async function Lt(e,t,{name:i,dependencies:s}){return s.length>0||i!==void 0&&/^pytest/im.test(await e.text(t)??"")}async function Wt(e,t){let i=await et(e,t.dir),s=i?.words("addopts")??[];return[...i?.words("required_plugins")??[],...Ut.filter(([n])=>s.some(r=>n.test(r))).map(([,n])=>n),...t.env.DJANGO_SETTINGS_MODULE?["pytest-django"]:[]]}async function zt(e,t,i,s){let n=s.filter(({dir:o})=>o!==t.dir&&D(o,t.dir)&&!Dt.test(o));if(!i.name)return n;let r=(await et(e,t.dir))?.words("testpaths")??[];return n.filter(({dir:o})=>!t.command.includes(`--ignore=${Pt.posix.relative(t.dir,o)}`)).filter(({dir:o})=>r.some(a=>D(o,T(t.dir,a.split("/")[0]??""))))}async function vt(e,t){let i=ut(e,["pyproject.toml","setup.py","setup.cfg"]),s=await Promise.all(i.map(a=>z(e,a))),n=new nt(e,s),r=async a=>s.find(p=>p.dir===a)??await z(e,a);for(let a of t){let p=await r(a.dir),c=await zt(e,a,p,s);for(let f of new Set([p,await r(a.root),...c])){let{extras:l,groups:y,files:v,lines:L}=await yt(e,f);await n.package(f,"runtime");let C=T(f.dir,"requirements.txt");await n.file(C,f.dir,await Lt(e,C,f)?"test":"runtime"),await n.package(f,"test",l);let X=y.flatMap(q=>f.groups[q]??[]);await n.lines([...X,...L,...v.map(q=>`-r ${q}`)],f.dir,"test")}n.needs.runtime.push(...await Wt(e,a))}let{needs:o}=n;return o.runtime.push(...o.packages.filter(({build:a})=>a==="extensions").flatMap(a=>a.buildRequires)),{...o,runtime:[...new Set(o.runtime)],test:[...new Set(o.test)]}}import h from"node:fs";import d from"node:path";import{fileURLToPath as Bt}from"node:url";import J from"node:fs";import Jt from"node:path";function Y(e,t,i,s){let[,n,r]=/^([\w.]+)\s*:\s*([\w.]+)/.exec(s)??[];if(!n||!r||!/^\w[\w.-]*$/.test(t))return;let o=`import sys
from ${n} import ${r.split(".")[0]}
sys.exit(${r}())
`,a=Jt.join(e,t);if(J.mkdirSync(e,{recursive:!0}),w){J.writeFileSync(`${a}-script.py`,o),J.writeFileSync(`${a}.cmd`,`@"${i}" "${a}-script.py" %*\r
`);return}let p=`#!/bin/sh
'''exec' "${i.replace(/["$`\\]/g,"\\$&")}" "$0" "$@"
' '''
`;J.writeFileSync(a,p+o,{mode:493})}var xt=`"""Makes each Python process of one side import that side's code, whatever is installed or on PYTHONPATH."""

import os
import sys
from importlib.machinery import PathFinder

# wasred writes these above: SOURCES, the side's source folders; RENAMED, its packages whose folders have other names;
# and COPIES, pairs of a copy of the project elsewhere and the same folder in this side.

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
`;var{join:F}=d.posix;function st(e){return e.local.map(({info:t,url:i})=>{let s=d.resolve(Bt(i));return{name:E(d.basename(t).split("-")[0]??""),info:t,folder:h.existsSync(s)?h.realpathSync(s):s}})}var it=e=>E(e.name??"").replaceAll("-","_");function Et(e,t){let i=["src","lib","python"].filter(s=>{let n=F(e.dir,s),r=t.paths.filter(a=>a.endsWith(".py")&&D(a,n));if(r.some(a=>a.slice(n.length+1).split(/[/.]/)[0]===it(e)))return!0;let o=r.filter(a=>a.endsWith("/__init__.py"));return!t.has(F(n,"__init__.py"))&&(s==="src"?r:o).length>0});return[...e.sources.length>0?e.sources:i,"."].map(s=>F(e.dir,s))}async function Kt(e,t){let i=[".py",...["__init__","__about__","__version__","_version","version"].map(s=>`/${s}.py`)];for(let s of Et(e,t).flatMap(n=>i.map(r=>F(n,it(e)+r)))){let n=/^(?:__version__|VERSION)\b[^=\n]*=\s*["'](\d[^"']*)["']/m.exec(await t.text(s)??"")?.[1];if(n)return n}}function Gt(e,t,i,s,n){if(!/^\w[\w.-]*$/.test(e.name??""))return;let r=d.join(i,`${it(e)}-${t.replace(/[^\w.+!]/g,"_")}.dist-info`),o=Object.entries(e.entryPoints).map(([a,p])=>`[${a}]
${p.join(`
`)}
`);h.mkdirSync(r,{recursive:!0}),h.writeFileSync(d.join(r,"METADATA"),`Metadata-Version: 2.1
Name: ${e.name}
Version: ${t}
`),h.writeFileSync(d.join(r,"entry_points.txt"),o.join(`
`));for(let a of e.entryPoints.console_scripts??[]){let[p="",c=""]=a.split("=").map(f=>f.trim());/^(python[\d.]*|py\.?test)$/i.test(p)||Y(s,p,n,c)}}function Xt(e,t,i){let s=d.join(e,"RECORD");for(let n of h.existsSync(s)?h.readFileSync(s,"utf8").split(`
`):[]){let r=n.split(",")[0]??"",o=t.find(f=>h.existsSync(d.join(f,d.dirname(r),"__init__.py"))),a=d.join(e,"..",r);if(!o||r.includes("..")||!h.existsSync(a))continue;let p=d.join(o,r);!h.lstatSync(p,{throwIfNoEntry:!1})&&j(h.realpathSync(d.dirname(p)),i)&&h.copyFileSync(a,p)}}function Qt({executable:e,prefix:t,virtual:i},s){if(i||w)return[...new Set([d.dirname(e),P(t)])];if(!/^\/(usr|opt\/homebrew|bin)\//.test(e))return[d.dirname(e)];for(let n of["python","python3"])h.symlinkSync(e,d.join(s,n));return[]}async function Nt(e,t,i,s){let{workspace:n,store:r,checkout:o,donor:a,env:p,suites:c}=s,[f,l]=[d.join(r,"site"),d.join(r,"bin")];for(let m of[f,l])h.mkdirSync(m,{recursive:!0});let y=m=>d.resolve(n,m),L=[...c.flatMap(m=>m.env.WASRED_PYTHONPATH?.split(":").map(x=>F(m.dir,x))??[]),...t.flatMap(m=>Et(m,i))].map(y),C=[o,a?.workspace].flatMap(m=>m?[[h.realpathSync(m),n]]:[]);for(let m of t){let x=st(e).filter(({name:k})=>k===E(m.name??"")),$=x.find(({folder:k})=>j(k,n));C.push(...x.filter(k=>k!==$).map(({folder:k})=>[k,y(m.dir)])),$&&Xt($.info,L,n);let Q=m.version??await Kt(m,i)??e.versions[m.name??""]??"0.0.0";$||Gt(m,Q,f,l,e.executable)}let X=t.flatMap(({dir:m,renamed:x})=>Object.entries(x).map(([$,Q])=>[$,y(F(m,Q))])),q={SOURCES:L,RENAMED:Object.fromEntries(X),COPIES:C},Ft=Object.entries(q).map(([m,x])=>`${m} = ${JSON.stringify(x)}
`);h.writeFileSync(d.join(f,"sitecustomize.py"),Ft.join("")+xt);let Vt=[s.shared,r].some(m=>j(e.prefix,m));return{path:[l,...Qt(e,l)],env:{PYTHONPATH:[f,p.PYTHONPATH].filter(Boolean).join(d.delimiter),...e.virtual&&{VIRTUAL_ENV:e.prefix},...Vt&&{UV_PROJECT_ENVIRONMENT:e.prefix,UV_NO_SYNC:"true"}},tools:{python:e.version,pytest:e.versions.pytest??null}}}import re from"node:fs";import It from"node:path";var Zt=/^[ \t]*(import|from|@|(async )?def test).*/gm,te=/^if (typing\.)?type_checking:\r?\n([ \t].*\r?\n|\r?\n)*/gm,ee={pillow:"pil",beautifulsoup:"bs4",scikit:" sk",attrs:"attr"};function ne(e){let t=/^(?:pytest-|python-|py)?([a-z]+)/.exec(I(e)??"")?.[1]??"";return ee[t]??t}async function bt(e,t,i,s){let n=new Set(e.test.filter(p=>t.unmet[p]==="absent")),r=i.paths.filter(p=>p.endsWith(".py")&&(dt(p)||/test[^/]*$/.test(p)));for(let p of r){let c=(await i.text(p))?.toLowerCase().replace(te,"")??"",f=c.match(Zt)?.join(`
`)??"",l=c.match(/importorskip\(\s*["'][\w.]+/g)?.join(`
`)??"";for(let y of n){let v=ne(y);(!v||f.includes(v)&&!l.includes(v))&&n.delete(y)}}let o=e.test.filter(p=>!n.has(p)&&(s||t.unmet[p]!=="other_version")),a=new Set([...e.runtime,...o].map(I));return{...e,test:o,hashed:e.hashed.filter(p=>a.has(I(p)))}}import H from"node:fs";import B from"node:path";var kt=`"""Describes this interpreter, and says which of the given requirements it does not meet."""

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
`;async function rt(e,t,i){let s=H.mkdtempSync(B.join(i.store,"probe-")),n=B.join(s,"probe.py"),r=B.join(s,"ask.json"),o=B.join(s,"out"),a={requirements:[...t.runtime,...t.test],python:t.packages.flatMap(({python:f})=>f||[]),names:["pytest",...t.packages.flatMap(({name:f})=>f??[])]};H.writeFileSync(n,kt),H.writeFileSync(r,JSON.stringify(a));let[p,c]=await Promise.all([i.start({command:[e],args:[n,r],dir:i.suites[0].root,stdoutFile:o}),import("./answer-P6AXLZ52.js")]);if(!(!W(p)||!H.existsSync(o)))return c.Python.safeParse(mt(H.readFileSync(o,"utf8").split(`
`).at(-1))).data}import b from"node:fs";import _ from"node:path";var g=class extends Error{};function ie({exit:e,output:t}){if(e.kind!=="exited")return Z({exit:e});let i=t.trim().split(`
`),s=i.findLast(n=>/^\s*(error\b|×)/i.test(n))??i.findLast(n=>/^[\s|]*\w.*\b(failed|not exist|changed significantly)\b/.test(n))??i.at(-1);return`${Z({exit:e})}${s?`: ${s.replace(/^[\s|]+|\.?\s*$/g,"")}`:""}`}var K=class e{folder;#e;#t;constructor(t,i,s){this.folder=t,this.#e=i,this.#t=s}static async create(t,i,s){let n=new e(_.join(b.mkdtempSync(_.join(t,"python-")),"venv"),i,s),r=i.pip||A("uv",s.env)?["--without-pip"]:[];return await n.run("Making a virtual environment",[i.executable,"-I","-m","venv",...r],[n.folder]),n}get python(){return N(this.folder)??_.join(P(this.folder),"python")}layer(){let t=_.join(this.folder,w?"Lib":"lib"),s=(w?["."]:b.readdirSync(t)).map(c=>_.join(t,c,"site-packages")).find(b.existsSync),n=this.#e.sites.map(c=>`import site; site.addsitedir(${JSON.stringify(c)})
`);s&&b.writeFileSync(_.join(s,"zz-wasred-base.pth"),n.join(""));let r=!this.#e.pip&&A("uv",this.#t.env)?"wasred_pip:main":"pip._internal.cli.main:main";s&&r.startsWith("wasred")&&b.writeFileSync(_.join(s,"wasred_pip.py"),`import subprocess, sys


def main():
    return subprocess.call(["uv", "pip"] + sys.argv[1:])
`);let p=["pip","pip3",`pip${this.#e.version.split(".").slice(0,2).join(".")}`].map(c=>[c,r]);for(let[c,f]of[...p,["pytest","pytest:console_main"]])b.existsSync(_.join(P(this.folder),c))||Y(P(this.folder),c,this.python,f)}async run(t,i,s=[],n=this.#t.suites[0].root){let{env:r}=this.#t,o=await this.#t.start({command:i,args:s,dir:n,env:{PATH:[P(this.folder),r.PATH].join(_.delimiter),VIRTUAL_ENV:this.folder,UV_PROJECT_ENVIRONMENT:this.folder,UV_SYSTEM_PYTHON:"false",POETRY_VIRTUALENVS_CREATE:"true",CONDA_DEFAULT_ENV:"",PIP_USER:"false",PIP_TARGET:"",PIP_PREFIX:"",PIP_REQUIRE_VIRTUALENV:"true",PIP_NO_INPUT:"true",PIP_DISABLE_PIP_VERSION_CHECK:"true"}});if(!W(o))throw new g(`${t} ${ie(o)}`)}pip(t,i){let s=b.readdirSync(P(this.folder)).some(n=>/^pip(\.exe|\.cmd)?$/.test(n));return this.run(t,s?["pip","install"]:["uv","pip","install"],i,".")}async installRequirements(t,i){let{workspace:s}=this.#t,n=(a,p)=>{let c=_.join(this.folder,a),f=p.map(l=>l.replace(/^--find-links \.\/(.*)/,(y,v)=>`--find-links ${JSON.stringify(_.join(s,v))}`));return b.writeFileSync(c,f.join(`
`)),c},r="Installing the dependencies";t.hashed.length>0&&await this.pip(r,["--no-deps","-r",n("hashed.txt",[...t.options,...t.hashed])]);let o=n("requirements.txt",[...t.options,...t.runtime,...t.test,"pytest"]);await this.pip(r,["-r",o,"-c",n("constraints.txt",[...t.constraints,...i])])}};var M=({packages:e})=>e.filter(({build:t})=>t==="backend"),V=(e,{runtime:t,test:i})=>e.pytest&&![...t,...i].some(s=>e.unmet[s]);async function oe({request:e,needs:t}){let i=[];for(let n of _t(e)){let r=await rt(n,t,e);if(!r)continue;if((e.suites[0].setup?.declared?r.pytest:V(r,t))&&r.supported)return r;i.push(r)}let s=i.find(n=>V(n,t))??i.find(({supported:n})=>n)??i[0];if(!s)throw new g("No working Python 3 is on PATH. Install one, on GitHub with actions/setup-python");return s}async function G(e,{needs:t,request:i}){let s=await rt(e,t,i);if(!s)throw new g("The install left an environment whose Python does not start");return s}function ot(e,{request:t}){return K.create(t.dependenciesChanged||t.donor?t.store:t.shared,e,t)}async function ae(e,t){let{suites:i,workspace:s}=t.request,[{setup:n,root:r}]=i,o=U.map(f=>It.join(s,r,f)).filter(f=>!re.existsSync(f)),a=await ot(e,t);a.layer(),n&&await a.run("The suite's `setup`",n.command);let p=o.map(N).find(Boolean),c=await G(p??a.python,t);return c.pytest||p?c:(await a.pip("Installing pytest",["pytest"]),G(a.python,t))}async function Ot(e,t){for(let{dir:i}of M(t.needs)){let s=["--no-deps","-e",It.join(t.request.workspace,i)],n=`Building ${i==="."?"the project":i}`;await e.pip(n,["--no-build-isolation",...s]).catch(()=>e.pip(n,s))}return G(e.python,t)}async function pe(e,t,i){let{needs:s}=i,n=await ot(e,i);await n.run(`Installing from ${t.file}`,t.command);let r=await G(n.python,i),o=p=>r.unmet[p]==="absent"&&!p.startsWith("./"),a={...s,hashed:[],runtime:s.runtime.filter(o),test:s.test.filter(o)};return V(r,a)&&M(s).length===0?r:(r.version===e.version&&n.layer(),V(r,a)||await n.installRequirements(a,[]),Ot(n,i))}async function jt(e,t,i){let{needs:s,lock:n,tree:r}=t,o=V(e,s)&&!i;if(o&&M(s).length===0)return e;let a=n&&!o?wt(await r.text(n.file)):[];if(!a)throw new g(`${n?.file} has sources that only ${n?.manager} can use. Install it`);let p=await ot(e,t);return p.layer(),o||await p.installRequirements(s,a),Ot(p,t)}async function ce(e){let t=[];for(let s of e)try{let n=await s();if(n)return n}catch(n){if(!(n instanceof g))throw n;t.push(n.message)}let i=[...new Set([t[0],t.at(-1)])].join(". Another way failed too. ");throw new g(`${i}. If the project installs another way, give the suite a \`setup\` in the policy`)}async function Tt(e){let{request:t,needs:i,lock:s,tree:n}=e,r=await oe(e);if(t.suites[0].setup?.declared)return ae(r,e);let o=t.dependenciesChanged||t.donor!==null&&M(i).length===0,a=o&&(s!==void 0||i.constraints.length>0),p=V(r,i)&&r.supported&&!a;return ce([async()=>s&&!p&&A(s.manager,t.env)?pe(r,s,e):void 0,()=>jt(r,e,a),async()=>{let c=await bt(i,r,n,o);return c.test.length<i.test.length?jt(r,{...e,needs:c},a):void 0}])}import at from"node:fs";import pt from"node:path";function Rt(e){let t=[],i=n=>{for(let r of at.readdirSync(pt.join(e,n),{withFileTypes:!0}))r.isDirectory()?/^(\.|node_modules$)/.test(r.name)||i(`${n}${r.name}/`):t.push(n+r.name)};i("");let s=n=>{try{let r=at.statSync(pt.join(e,n));return r.isFile()&&!n.startsWith("../")?r.size:void 0}catch{return}};return{paths:t.sort(),has:n=>s(n)!==void 0,text:async n=>(s(n)??Number.POSITIVE_INFINITY)>ct.parsedSourceBytes?void 0:ft(at.readFileSync(pt.join(e,n)))}}var $t="python.json";function At({needs:e,request:t}){let i=[e.runtime,e.test,e.constraints,e.options].flat(),s=fe("sha256").update(JSON.stringify(i));for(let n of i.filter(r=>/^\.\/.*\.(whl|zip|gz)$/.test(r))){let r=R.join(t.workspace,n);S.existsSync(r)&&s.update(S.readFileSync(r))}return s.digest("hex")}async function le(e){let{donor:t,suites:i}=e.request,s=t&&R.join(t.store,$t);if(!s||!S.existsSync(s)||i[0].setup?.declared&&t.left.length>0)return;let{Offer:n}=await import("./answer-P6AXLZ52.js"),r=n.parse(JSON.parse(S.readFileSync(s,"utf8"))),o=[r.python.prefix,...st(r.python).map(({folder:p})=>p)].some(p=>j(p,t.workspace)||j(p,t.store)),a=!i[0].setup?.declared&&M(e.needs).length>0;return r.needs===At(e)&&!o&&!a?r.python:void 0}function me({checkout:e,workspace:t,shared:i,suites:s}){let n=R.join(i,"python-environments"),r=[s[0].root,"."].flatMap(l=>U.map(y=>R.posix.join(l,y))),o=S.existsSync(n)?S.readFileSync(n,"utf8").split(`
`):[],a=r.filter(l=>e&&N(R.join(e,l))),p=l=>S.existsSync(R.join(t,l)),c=a.find(l=>o.includes(l)&&p(l));if(c)throw new g(`The change commits the environment ${c}. Remove it from the change`);let f=a.filter(l=>!p(l));S.appendFileSync(n,f.map(l=>`${l}
`).join(""))}async function kn(e){let t=Rt(e.workspace),i=await vt(t,e.suites),s={request:e,tree:t,needs:i,lock:await gt(t,e.suites[0].root)};try{me(e);let n=await le(s)??await Tt(s);return S.writeFileSync(R.join(e.store,$t),JSON.stringify({needs:At(s),python:n})),{environment:await Nt(n,i.packages,t,e)}}catch(n){if(n instanceof g)return{problem:`${n.message}.`};throw n}}export{kn as install};
