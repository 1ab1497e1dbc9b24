/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{posix as s}from"node:path";function o({path:t,before:e},n){if(typeof n!="string")return!0;let r=s.join(s.dirname(t),n).replace(/\/$/,"");return r==="."||e.paths.some(i=>i===r||i.startsWith(`${r}/`))}function p({path:t},e,n){return e.length>0?{names:e,files:new Map([[t,n]])}:void 0}export{o as a,p as b};
