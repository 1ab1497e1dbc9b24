/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as o}from"./chunk-YSPZKQMW.js";import"./chunk-X3DYADBZ.js";import"./chunk-SD4M3Y6O.js";import"./chunk-L7DDECHG.js";import"./chunk-NUKRBOX5.js";import"./chunk-NZ3X567F.js";import"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-73TP56XI.js";import"./chunk-TEOQKOIK.js";import"./chunk-ZEUROHPL.js";import"./chunk-LBV7RDEM.js";import"./chunk-A4YJNOO6.js";import"./chunk-Y7A6K6N4.js";export{o as renderPage};
