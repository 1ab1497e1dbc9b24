/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{b as n,c,d as a,e as p,f,g as s,h as u,i as d,j as x,k as Z,m as r,n as e,o as t,p as i,q as S,t as D,v as I,y as O}from"./chunk-73TP56XI.js";import{c as m}from"./chunk-Y7A6K6N4.js";var g={};m(g,{ZodISODate:()=>e,ZodISODateTime:()=>r,ZodISODuration:()=>i,ZodISOTime:()=>t,date:()=>_,datetime:()=>T,duration:()=>b,time:()=>E});function T(o){return c(r,o)}function _(o){return a(e,o)}function E(o){return p(t,o)}function b(o){return f(i,o)}var h={};m(h,{bigint:()=>P,boolean:()=>B,date:()=>$,number:()=>y,string:()=>N});function N(o){return n(Z,o)}function y(o){return s(S,o)}function B(o){return u(D,o)}function P(o){return d(I,o)}function $(o){return x(O,o)}export{g as a,h as b};
