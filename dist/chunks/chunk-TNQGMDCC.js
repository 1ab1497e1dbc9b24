/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import r from"node:fs";import{StringDecoder as f}from"node:string_decoder";function*p(c){let n=r.openSync(c,"r");try{let o=Buffer.allocUnsafe(65536),i=new f("utf8"),s="";for(let t=r.readSync(n,o);t>0;t=r.readSync(n,o)){let e=i.write(o.subarray(0,t)).split(`
`);e[0]=s+e[0],s=e.pop()??"",yield*e}}finally{r.closeSync(n)}}export{p as a};
