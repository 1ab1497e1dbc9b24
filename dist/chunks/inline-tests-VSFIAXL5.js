import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a,b,c}from"./chunk-LXMVINDB.js";import"./chunk-52I5MYGY.js";import"./chunk-TG3YZY3R.js";import"./chunk-Y5PNS3NZ.js";import"./chunk-2OD6FSK4.js";import"./chunk-PRSNB5LZ.js";export{a as mayHoldTests,c as splitInlineTests,b as testItemsOf};
