import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{c as r,e as t}from"./chunk-764M2BAS.js";import{a as o}from"./chunk-YNHYJVNT.js";import{d as n}from"./chunk-PRSNB5LZ.js";var a=n(o(),1);function i(e){try{return t(r((0,a.parse)(e,{maxAliasCount:-1,logLevel:"error"}),"packages"))}catch{return[]}}export{i as pnpmPackages};
