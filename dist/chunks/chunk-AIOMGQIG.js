/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as d}from"./chunk-QNMYOGNI.js";import{h as l}from"./chunk-4JWIXRAO.js";var x=`"""Tells the expected side of a failed comparison from the actual one. Python gives them no order, so the source must.

PYTEST_DONT_REWRITE
"""

import ast
import functools
import linecache
import re

COMPARISON = re.compile(r"assert(?!Not)\\w*Equals?$|assertIs$")
EXPECTATION = re.compile(r"(^|_)(expect(ed)?|exp|want(ed)?)(_|$)", re.I)


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", "")


def states_expectation(node):
    """Whether the value is written out, is built from values that are, or has the name of an expectation."""
    if isinstance(node, ast.Call):
        name = name_of(node.func)
        values = node.args + [keyword.value for keyword in node.keywords]
        return name == "approx" or (name[:1].isupper() and all(map(states_expectation, values)))
    if isinstance(node, (ast.Name, ast.Attribute)):
        return bool(EXPECTATION.search(name_of(node)))
    return all(map(states_expectation, ast.iter_child_nodes(node)))


def sides_of(node):
    if isinstance(node, ast.Assert) and isinstance(node.test, ast.Compare):
        return [node.test.left] + node.test.comparators
    return node.args[:2] if isinstance(node, ast.Call) and COMPARISON.match(name_of(node.func)) else []


@functools.lru_cache(maxsize=8)
def comparisons_in(file):
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError, RecursionError):
        return []
    return [node for node in ast.walk(tree) if len(sides_of(node)) == 2]


def ordered(values, file, line):
    """Names the two values of the comparison on that line, if only one of its sides states an expectation."""
    found = [node for node in comparisons_in(file) if node.lineno <= line <= getattr(node, "end_lineno", node.lineno)]
    if len(found) != 1 or len(values) != 2:
        return {}
    try:
        left, right = map(states_expectation, sides_of(found[0]))
    except RecursionError:
        return {}
    return {} if left == right else dict(zip(("expected", "actual") if left else ("actual", "expected"), values))


def compared_in(stack, show):
    """The values of a TestCase's comparison. The stack has frames and their lines, outermost first."""
    for (caller, line), (frame, _) in zip(stack, stack[1:]):
        code = frame.f_code
        if frame.f_globals.get("__name__") == "unittest.case" and COMPARISON.match(code.co_name):
            values = [show(frame.f_locals[name]) for name in code.co_varnames[1:3] if name in frame.f_locals]
            return ordered(values, caller.f_code.co_filename, line)
    return {}
`;import c from"node:fs";import n from"node:path";function v(e,t=e){return n.join(e,`wasred_${d(t).slice(0,12)}`)}function O(e,t,o,s){let{workspace:u,selection:f,listOnly:m,failFast:p}=t,_=f.scope==="all"?null:f.tests.map(({file:a,titles:i})=>({file:n.join(u,a),titles:i}));c.mkdirSync(e);for(let[a,i]of Object.entries(o))c.writeFileSync(n.join(e,`${a}.py`),i);c.writeFileSync(n.join(e,"request.json"),JSON.stringify({tests:_,listOnly:m,failFast:p,...s}))}function w({env:e}){return{PYTHONHASHSEED:e.PYTHONHASHSEED||"0",PYTHONOPTIMIZE:"",PYTHONPYCACHEPREFIX:""}}import r from"node:fs";import g from"node:path";function k(e){return(r.existsSync(e)?r.readdirSync(e):[]).filter(t=>/^events-\d+\.jsonl$/.test(t)).map(t=>g.join(e,t)).filter(t=>r.lstatSync(t).isFile())}function C(e){return e.reduce((o,s)=>o+r.statSync(s).size,0)>l.reportBytes?`The report is larger than ${l.reportBytes/2**20} MB. Split the suite.`:void 0}export{x as a,v as b,O as c,w as d,k as e,C as f};
