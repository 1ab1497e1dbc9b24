import { expect, test } from 'vitest';
import { sameCode } from '../../src/syntax/same-code.ts';

const verdicts = async (path, base, head) => [
  await sameCode({ path, base, head }),
  await sameCode({ path, base, head }, { behaviour: true }),
];

test.each([
  ['a.py', '"""Old.\n\n>>> f()\n1\n"""', '"""New.\n\n>>> f()\n1\n\nMore."""'],
  [
    'a.py',
    'def f(a):\n    return g(a, "it\'s")\n',
    "# Why.\r\ndef f(\r\n  a,\r\n):\r\n  '''Doc.'''\r\n  return (\r\n g(a, 'it\\'s',))\r\n",
  ],
  [
    'a.py',
    'from a import b, c\nx = 1; y = 2\n',
    '# coding: utf-8\nfrom a import (\n    b,\n    c,\n)\nx = \\\n  1\ny = 2\n',
  ],
  [
    'a.py',
    'def f():\n    1 ?? 2\n\ndef g():\n    return 1\n',
    'def f():\n    1 ?? 2\n\ndef g():\n    return 1  # why\n',
  ],
  [
    'a.js',
    'const a = { "b": [1,], c: (d) => (d + 0x1) };',
    '/** Why. */\nconst a = {\n  b: [1], // why\n  c: d => d + 1,\n}\n',
  ],
  ['a.js', "x = /*#__PURE__*/ f('a')", 'x =\n  /*#__PURE__*/ (f(\n"a"))'],
  [
    'a.go',
    '// +build linux\n\npackage a\n// int f();\nimport "C"\n',
    '// +build linux\r\n\r\n\r\n// Why.\r\npackage a\r\n\r\n// int f();\r\nimport "C"\r\n',
  ],
  ['a.tsx', 'f(<a b="c">d e</a>)', "f(\n  <a b='c'>\n    {/* why */}\n    d\n    e\n  </a>,\n);"],
  [
    'a.go',
    'package a\nimport "b"\nfunc f() { x := true; g(x, 1) }\n',
    '// Why.\r\npackage a\r\nimport (\r\n\t"b"\r\n)\r\nfunc f() {\r\n\tx := true // why\r\n\tg(x,\r\n\t\t1,\r\n\t)\r\n}\r\n',
  ],
  [
    'a.rs',
    'use a::{b, c};\nfn f(a: u8) { g(a) }',
    'use a::{c, b};\n/// Why.\nfn f(\n    a: u8,\n) {\n    /* why */ g(a,)\n}\n',
  ],
  [
    'a.rs',
    'use b::B;\npub use a::A;\nfn f() { use d::D; use c::C; }',
    'pub use a::A;\nuse b::B;\nfn f() { use c::C; use d::D; }',
  ],
  [
    'A.java',
    "/** @throw E */\nclass A { char c = '\"'; }",
    "/** @throws E */ class A {\r\n  char c = '\"'; // It's why.\n}\n",
  ],
  [
    'a.php',
    '<?php\n/** @return mixed */\nfunction f() { return "{$a}"; }',
    '<?php\n# Why.\nfunction f() { return "{$a}"; }',
  ],
])('%s: %j is %j', async (...edit) => {
  expect(await verdicts(...edit)).toEqual([true, true]);
});

test.each([
  ['a.py', 'if a:\n    b()\n    c()\n', 'if a:\n    b()\nc()\n'],
  ['a.py', 'x = (1,)', 'x = (1)'],
  ['a.py', 'x[1,]', 'x[1]'],
  ['a.py', 'x = (a < b) < c', 'x = a < b < c'],
  ['a.py', 'x = "a # b"', 'x = "a # c"'],
  ['a.py', 'x = f"{a} b"', 'x = f"{a}  b"'],
  ['a.py', 'x = r"\\n"', 'x = "\\n"'],
  ['a.py', 'f()', '#!/bin/python2\nf()'],
  ['a.py', '"Doc."\nf()', '# coding: latin-1\n"Doc."\nf()'],
  ['a.py', 'from a import b\nb()', 'from c import b\nb()'],
  ['__init__.py', '', 'from a import b'],
  ['a.js', 'function f() { return a }', 'function f() { return\na }'],
  ['a.js', 'x = (a + b) * c', 'x = a + b * c'],
  ['a.js', 'x = (a?.b).c', 'x = a?.b.c'],
  ['a.rs', '#[cfg(unix)]\npub use b::B;\npub use a::A;', '#[cfg(unix)]\npub use a::A;\npub use b::B;'],
  ['a.rs', 'pub use m as n;\nmacro_rules! m { () => {} }', 'macro_rules! m { () => {} }\npub use m as n;'],
  ['a.js', 'x = /a/', 'x = /a/i'],
  ['a.js', 'x = [, 1]', 'x = [1]'],
  ['a.js', 'x = { [a]: 1 }', 'x = { a: 1 }'],
  ['a.js', 'f()', "'use strict'; f()"],
  ['a.js', 'f()', '#!/bin/node\nf()'],
  ['a.js', '', "import 'a';"],
  ['a.jsx', '<a />', '/** @jsx h */ <a />'],
  ['a.jsx', '<a>\n  b\n</a>', '<a>\n  &nbsp;b\n</a>'],
  ['a.jsx', '<a>\n  b\n</a>', '<a>\n  b\u00a0\n</a>'],
  ['a.jsx', '<a>\n  b\n</a>', '<a>\n  b&#32;\n</a>'],
  ['a.js', "import(/* webpackIgnore: true */ 'a'); import('b')", "import('a'); import(/* webpackIgnore: true */ 'b')"],
  ['a.ts', 'enum A { B }', 'enum A { B = 1 }'],
  ['a.js', 'f(', 'f( '],
  ['a.go', 'package a', '//go:build linux\npackage a'],
  ['a.go', 'package a\n//go:embed a\nvar s string\n', 'package a\n//go:embed b\nvar s string\n'],
  ['a.go', 'package a\n// int f() { return 1; }\nimport "C"\n', 'package a\n// int f() { return 2; }\nimport "C"\n'],
  ['a.go', 'package a\n// int f();\nimport (\n"C"\n)\n', 'package a\n// long f();\nimport (\n"C"\n)\n'],
  ['a.go', 'package a\n// int f();\n\nimport "C"\n', 'package a\n// int f();\nimport "C"\n'],
  ['a.go', '// +build linux\npackage a\n', '// +build linux\n\npackage a\n'],
  ['a.go', 'package a\nfunc f() { for n++; ; {} }\n', 'package a\nfunc f() { for ; ; n++ {} }\n'],
  ['a.go', 'package a\nfunc f() int { return 1 }\n', 'package a\nfunc f() int { return -1 }\n'],
  ['a.rs', 'fn f() { g(&a) }', 'fn f() { g(&mut a) }'],
  ['a.rs', 'fn f() { g() }', 'fn f() { g(); }'],
  ['a.rs', 'fn f() { for _ in 0..1 {} }', 'fn f() { for _ in 0..=1 {} }'],
  ['a.rs', 'fn f() { m!(a.b) }', 'fn f() { m!(a?.b) }'],
  ['a.js', '', 'const server = listen();'],
  ['a.js', 'g();', 'function f() { f(); }\nconst a = f; g(a);'],
  ['a.js', 'const A = 1; f(B);', 'const B = 1; f(B);'],
  ['a.go', 'package a\nfunc f() { g(1) }\n', 'package a\nfunc f() { g(2) }\n'],
  ['a.java', 'class A {}', 'class A { }'],
  ...[
    ['A.java', 'String s = "a // ONE";'],
    ['A.java', 'String s = "\\" /* ONE */";'],
    ['A.java', 'String s = """\n" // ONE\n""";'],
    ['A.java', '// \\u000a int a = ONE;'],
    ['a.php', '<?php #[Route(ONE)]\nfunction f() {}'],
    ['a.php', '<?php /** @Route("ONE") */ function f() {}'],
    ['a.php', '<?php echo <<<A\n// ONE\nA;'],
    ['a.php', '<?php // ?> ONE'],
    ['a.php', '<?php echo "{$a["//"]}", ONE;'],
    ['a.php', '<?php echo `ls # ONE`;'],
    ['a.php', '// ONE\n<?php f();'],
    ['a.rb', '# frozen_string_literal: ONE'],
  ].map(([path, text]) => [path, text, text.replace('ONE', 'TWO')]),
])('%s: %j is not %j', async (...edit) => {
  expect(await verdicts(...edit)).toEqual([false, false]);
});

test.each([
  [
    'a.py',
    'def f(a=1):\n    b = a\n',
    'from typing import List\nif TYPE_CHECKING:\n    import c\ndef f(a: List = 1) -> None:\n    b: int = a\n',
  ],
  ['a.py', '__version__ = "1.2"\n__all__ = []\n_OLD = re.compile("a")\n', "__version__ = '1.3'\n__all__ = ['f']\n"],
  ['a.js', "const OLD = /a/;\nconst fs = require('fs');\nfunction old() { g(); }\nf();", 'f();'],
  ['a.go', 'package a\nconst Version = "1.2"\nfunc old() { g() }\n', 'package a\nconst Version = "1.3"\n'],
  ['a.rs', 'const OLD: u8 = 1;\npub fn f() {}', 'pub fn f() {}'],
  ['a.py', 'def f():\n    ">>> f()"\n', 'def f():\n    ">>> g()"\n'],
  ['a.rs', '/// ```\n/// f(1);\n/// ```\nfn f() {}', '/// ```\n/// f(2);\n/// ```\nfn f() {}'],
  ['a.pyi', 'a: int', 'def b(): ...'],
  [
    'a.ts',
    'export function f(a) { return a?.b }',
    "import { B, unused } from 'b';\nexport type A = B;\ninterface C {}\nexport function f<T>(a?: A): T { return a?.b as T }",
  ],
  ['a.d.ts', undefined, 'export const a: 1;'],
  ['a.go', 'package a\n', 'package a\nimport "fmt"\n'],
  ['a.rs', 'fn f() {}', 'use a::B;\n#[inline]\nfn f() {}'],
])('%s: no test could tell %j from %j', async (...edit) => {
  expect(await verdicts(...edit)).toEqual([false, true]);
});

test('a docstring in a file that reads `__doc__` is a repair, but no hunk worth reverting', async () => {
  expect(await verdicts('a.py', '"Usage: a"\nrun(__doc__)', '"Usage: b"\nrun(__doc__)')).toEqual([false, true]);
});
