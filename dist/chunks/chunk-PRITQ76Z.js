/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a}from"./chunk-LPFBWUZS.js";import{A as i,E as r,H as o,I as t,l as e}from"./chunk-73TP56XI.js";import{ya as c}from"./chunk-D66FCXQL.js";var s=o(["comment","local","local_unasked"]),n={by:e(),at:e(),text:e(),via:s},d=r("kind",[i({kind:t("accept"),digest:a,...n}),i({kind:t("waive"),reason:o(c),...n}),i({kind:t("revoke"),...n})]);export{s as a,d as b};
