import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import o from"node:fs";import n from"node:path";function a(t,e){let r=n.relative(e,t);return r.split(n.sep)[0]!==".."&&!n.isAbsolute(r)}function p(t){return o.existsSync(t)&&o.realpathSync(t)===t}function m(t,e){return e==="."?t:`${t}:${e}`}export{a,p as b,m as c};
