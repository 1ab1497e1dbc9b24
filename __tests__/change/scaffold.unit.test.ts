import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { madeEntry } from '../../src/change/digest.ts';
import { scaffoldOf } from '../../src/change/scaffold/scaffold.ts';
import { GitTree } from '../../src/git/tree.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';

const LIKE = { mode: '100644', oid: '0'.repeat(40) };
const entries = (files) => new Map(Object.entries(files).map(([path, text]) => [path, madeEntry(text, LIKE)]));

/** The scaffold's files, and what the judge is told. `tests` is the text of one new test file. */
async function scaffold(old, repair, tests) {
  const testFile = `tests/test_new.${Object.keys({ ...old, ...repair })[0]
    .split('.')
    .pop()}`;
  const base = new GitTree(entries(old), undefined);
  const before = base.with(entries({ [testFile]: tests }));
  const paths = [{ path: testFile, role: 'test' }, ...Object.keys(repair).map((path) => ({ path, role: 'repair' }))];
  const sides = { base, before, after: before.with(entries(repair)) };
  const { overlay, facts } = await scaffoldOf(DEFAULT_POLICY, { paths }, sides);
  return { files: Object.fromEntries([...overlay].map(([path, { bytes }]) => [path, String(bytes)])), ...facts };
}

const DELETION = /^ *if any.*: del \w+$/gm;
const squeezed = (text) =>
  text
    ?.replace(DELETION, '')
    .replace(/\n\s*\n/g, '\n')
    .trim();

/** Each row is `[title, base, head, the test, the scaffold]`. No scaffold is needed where the last is left out. */
function testGrafts(path, rows) {
  test.each(rows.map(([title, ...row]) => [title, row]))('%s', async (_, [base, head, tests, wanted]) => {
    const { files } = await scaffold({ [path]: base }, { [path]: head }, tests);
    expect(squeezed(files[path])).toBe(wanted);
  });
}

describe('Python', () => {
  const OLD = 'def f():\n    return 1\n';
  const PARENT = 'class A:\n    def save(self):\n        pass\nclass B(A):\n    x = 1\n';
  testGrafts('lib.py', [
    ['an edit is left out', OLD, OLD.replace('1', '2'), 'f()'],
    [
      'a function brings its decorator, that one’s import, and its docstring',
      OLD,
      `from functools import cache\n${OLD}@cache\ndef g():\n    "Help."\n`,
      'g()',
      `from functools import cache\n${OLD}@cache\ndef g():\n    "Help."`,
    ],
    [
      'a function that goes first leaves an old one its decorator',
      `@mark\n${OLD}`,
      `def g():\n    pass\n@mark\n${OLD}`,
      'g()',
      `def g():\n    pass\n@mark\n${OLD.trim()}`,
    ],
    [
      'a declaration brings its import, and no other',
      OLD,
      'from os import (\n    sep,\n    name,\n)\nSEP = sep\ndef f():\n    return name\n',
      'SEP',
      'from os import sep\nSEP = sep\ndef f():\n    return 1',
    ],
    [
      'a function goes in although no test spells it',
      OLD,
      `${OLD}def g():\n    pass\n`,
      'f()',
      `${OLD}def g():\n    pass`,
    ],
    [
      'a name joins `__all__`',
      `__all__ = ["f"]\n${OLD}`,
      `from m import b\n__all__ = ["f", "G"]\n${OLD}G = b\n`,
      'G',
      `from m import b\n__all__ = ["f",\n"G"]\n${OLD}G = b`,
    ],
    ['a missing import is the repair', 'def f():\n    os.sep\n', 'import os\ndef f():\n    os.sep\n', 'import os\nf()'],
    ['a private helper is left out', OLD, `${OLD}def _g():\n    pass\n`, 'f()'],
    ['a table brings what fills it', OLD, `${OLD}T = {}\nT.update(a=1)\nf()\n`, 'T', `${OLD}T = {}\nT.update(a=1)`],
    [
      'an attribute of something imported is set only if it is new',
      OLD,
      `${OLD}import unittest\nunittest.TestCase.fail = f\n`,
      'unittest.TestCase().fail()',
      `${OLD}import unittest\nif not hasattr(unittest.TestCase, "fail"): unittest.TestCase.fail = f`,
    ],
    ['a missing function is the repair', 'def f():\n    g()\n', 'def f():\n    g()\ndef g():\n    pass\n', 'f()'],
    ['an override is the repair', PARENT, `${PARENT}    def save(self):\n        return 1\n`, 'B().save()'],
    [
      'a special method is the repair',
      PARENT,
      `${PARENT}    def __hash__(self):\n        return 1\n`,
      'B().__hash__()',
    ],
    [
      'a special method without a default goes in unnamed',
      'class A:\n    x = 1\n',
      'class A:\n    x = 1\n    def __abs__(self):\n        return 1\n',
      'abs(A())',
      'class A:\n    x = 1\n    def __abs__(self):\n        return 1',
    ],
    [
      'a special method that replaces a fallback is the repair',
      'class A:\n    def __iter__(self): pass\n',
      'class A:\n    def __iter__(self): pass\n    def __contains__(self, x): pass\n',
      '1 in A()',
    ],
    [
      'a hook that no test names is the repair',
      PARENT,
      `${PARENT}    def visit_if(self):\n        pass\n`,
      'B().visit(1)',
    ],
    [
      'a method goes in if the test looks names up',
      PARENT,
      `${PARENT}    def load(self):\n        pass\n`,
      'getattr(B(), "daol"[::-1], None)',
      `${PARENT}    def load(self):\n        pass`,
    ],
  ]);
});

describe('JavaScript and TypeScript', () => {
  test.each([
    ['Math.max = () => 7;', 'Math.max(1)', 1],
    ["Math['max'] = () => 7;", 'Math.max(1)', 1],
    ["Object.defineProperty(Math, 'max', { value: () => 7 });", 'Math.max(1)', 1],
    ['globalThis.Number = () => 7;', 'Number(1)', 1],
    ['Math.seven = () => 7;', 'Math.seven()', 7],
    ['globalThis.seven = () => 7;', 'seven()', 7],
  ])('`%s` takes effect only if the member is new', async (added, tests, wanted) => {
    const { files } = await scaffold({ 'lib.js': 'let a;\n' }, { 'lib.js': `let a;\n${added}\n` }, tests);
    expect(runInNewContext(`${files['lib.js'] ?? ''}\n${tests}`)).toBe(wanted);
  });

  testGrafts('lib.ts', [
    ['a private helper is left out', 'export function f() {}', 'export function f() { g(); }\nfunction g() {}', 'f();'],
    [
      'an iterator goes in unnamed',
      'class A {}',
      'class A { *[Symbol.iterator]() {} }',
      '[...new A()];',
      'class A {\n*[Symbol.iterator]() {}\n}',
    ],
    ['`toString` is the repair', 'class A {}', 'class A { toString() {} }', 'String(new A());'],
    ['a table entry is the repair', 'const T = { a: 1 };\n', 'const T = { a: 1, de: 2 };\n', "rate('de');"],
    [
      'a constant of an object goes in',
      'const T = { a: 1 };',
      'const T = { a: 1, B: 2 };',
      'T.B;',
      'const T = { a: 1,\nB: 2 };',
    ],
    [
      'an old function is exported as it was',
      'function f() { a; }',
      'export function f() { b; }',
      'f();',
      'function f() { a; }\nexport { f };',
    ],
    [
      'a constructor function brings its prototype',
      'exports.a = 1;',
      "const { inherits, format } = require('util');\nfunction E() {}\ninherits(E, Error);\nE.prototype.code = 1;\nexports.a = format;\nexports.E = E;",
      'lib.E;',
      "const { inherits } = require('util');\nfunction E() {}\ninherits(E, Error);\nE.prototype.code = 1;\nexports.a = 1;\nexports.E = E;",
    ],
    [
      'a call that changes old behaviour is left out',
      'a();',
      'a();\nclass B {}\nregister(B);',
      'B;',
      'a();\nclass B {}',
    ],
  ]);
});

test.each([
  ['has', false],
  ['size', false],
  ['first', true],
])('the method `%s` of a subclass of Map is the scaffold’s own only if it is not inherited', async (name, isOwn) => {
  const { files } = await scaffold(
    { 'lib.js': 'class A extends Map {}' },
    { 'lib.js': `class A extends Map { ${name}() {} }` },
    `new A().${name}();`,
  );
  expect(Object.hasOwn(runInNewContext(`${files['lib.js']}; A.prototype`), name)).toBe(isOwn);
});

describe('Go', () => {
  const OLD = 'package a\ntype T struct {\n\tA int\n}\n';
  testGrafts('lib.go', [
    [
      'a variable brings its `init`',
      OLD,
      `${OLD}var V int\nfunc init() { V = 1 }\n`,
      'package a\nvar _ = V',
      `${OLD}var V int\nfunc init() { V = 1 }`,
    ],
    ...[
      ['a variable', 'import _ "embed"', '//go:embed page.txt\nvar V string'],
      ['a function', 'import _ "unsafe"', '//go:linkname V runtime.nanotime\nfunc V() int64'],
      ['a call of C', '// #include <stdlib.h>\nimport "C"', 'func V() int { return int(C.abs(-1)) }'],
    ].map(([what, imported, added]) => {
      const head = `${OLD.replace('\n', `\n${imported}\n`)}${added}`;
      return [`${what} brings its directive, and the import for that`, OLD, head, 'package a\nvar _ = V', head];
    }),
    [
      'a directive has its import even if the code that names the package stays out',
      'package a\n',
      'package a\nimport "embed"\n//go:embed a\nvar V string\n//go:embed b\nvar files embed.FS\n',
      'package a\nvar _ = V',
      'package a\nimport _ "embed"\n//go:embed a\nvar V string',
    ],
    [
      'a method brings its directive, and no prose',
      OLD,
      `${OLD}// Depth counts frames.\n//go:noinline\nfunc (T) Depth() {}\n`,
      'package a\nvar _ = T.Depth',
      `${OLD}//go:noinline\nfunc (T) Depth() {}`,
    ],
    ['a helper that no test names is left out', OLD, `${OLD}func g() {}\n`, 'package a\nvar _ = T{}'],
    [
      'a field goes in',
      OLD,
      OLD.replace('A int', 'A int\n\tB int'),
      'package a\nvar _ = T{B: 1}',
      'package a\ntype T struct {\n\tA int\n\tB int\n}',
    ],
    [
      'a type brings its methods and their imports',
      OLD,
      `${OLD.replace('\n', '\nimport (\n"fmt"\n"os"\n)\n')}type E int\nfunc (e E) Error() string { return fmt.Sprint(1) }\n`,
      'package a\nvar _ E',
      `${OLD.replace('\n', '\nimport "fmt"\n')}type E int\nfunc (e E) Error() string { return fmt.Sprint(1) }`,
    ],
    [
      'a constant joins its group',
      'package a\nconst (\n\tA = iota\n)',
      'package a\nconst (\n\tA = iota\n\tB\n)',
      'package a\nvar _ = B',
      'package a\nconst (\n\tA = iota\n\tB\n)',
    ],
  ]);
});

describe('Rust', () => {
  testGrafts('src/lib.rs', [
    [
      'an old function is made public as it was',
      'fn f() { a() }',
      'pub fn f() { b() }',
      'fn t() { f() }',
      'pub fn f() { a() }',
    ],
    [
      'a field is filled in where the struct is made',
      'struct S { a: u8 }\nfn f() -> S { S { a: 1 } }',
      'struct S { a: u8, b: u8 }\nfn f() -> S { S { a: 2, b: 3 } }',
      'fn t() { f().b; }',
      'struct S { a: u8,\nb: u8 }\nfn f() -> S { S {\nb: 3, a: 1 } }',
    ],
    [
      'a variant brings its doc comment, and leaves the next one its own',
      'enum E {\n/// old\nA }',
      'enum E {\n/// new\n#[cfg(unix)]\nB,\n/// edited\nA }',
      'fn t() { E::B; }',
      'enum E {\n/// new\n#[cfg(unix)]\nB,\n/// old\nA }',
    ],
    [
      'an item brings its doc comment without the examples',
      '//! Crate.\n/// Old.\nfn f() {}',
      '//! Crate.\n/// New.\n/// ```\n/// g();\n/// ```\n#[inline]\nfn g() {}\n/// Old.\nfn f() {}',
      'fn t() { g() }',
      '//! Crate.\n/// New.\n#[inline]\nfn g() {}\n/// Old.\nfn f() {}',
    ],
    ['a trait’s method is the repair', 'impl I for S {}', 'impl I for S { fn hint() {} }', 'fn t() { s.hint(); }'],
  ]);
});

describe('new files', () => {
  const OLD = { 'shop/mail.py': 'def body(lang):\n    return open(f"mail/{lang}.html")\n' };
  test.each([
    ['data that old code reads is the repair', 'shop/mail/de.html', 'body("de")', []],
    ['data that the test names goes in', 'shop/mail/de.html', 'exists("shop/mail/de.html")', ['shop/mail/de.html']],
    ['data that nothing names goes in', 'samples/one.csv', 'listdir(x)', ['samples/one.csv']],
    ['a script goes in', 'shop/fixup.py', 'run(x)', ['shop/fixup.py']],
  ])('%s', async (_, path, tests, wanted) => {
    expect(Object.keys((await scaffold(OLD, { [path]: 'x\n' }, tests)).files)).toEqual(wanted);
  });
});

describe('a new source file that old code may discover', () => {
  const SERIES = { 'db/migrations/0001_start.py': 'x = 1\n' };
  const HANDLERS = { 'shop/app.py': 'load("rules")\n', 'shop/rules/tax.py': 'x = 1\n' };
  test.each([
    ['is the repair if it is the next of a series', SERIES, 'db/migrations/0002_index.py', 'migrate()', false],
    ['goes in if the test names it', SERIES, 'db/migrations/0002_index.py', 'run("0002_index")', true],
    ['goes in if the test names its folder', SERIES, 'db/migrations/0002_index.py', 'run("db/migrations")', true],
    ['is the repair if old code loads its folder', HANDLERS, 'shop/rules/rounding.py', 'total()', false],
    [
      'goes in if old code imports its neighbours',
      { ...HANDLERS, 'shop/a.py': 'import tax\n' },
      'shop/rules/b2.py',
      'total()',
      true,
    ],
  ])('%s', async (_, old, path, tests, goesIn) => {
    expect(path in (await scaffold(old, { [path]: 'def up():\n    pass\n' }, tests)).files).toBe(goesIn);
  });
});

describe('an option that nothing declares', () => {
  const OLD = { 'a.js': 'function f(a, options) { return a.trim(); }' };
  const reading = (code) => ({ 'a.js': `function f(a, options) { ${code} }` });
  test.each([
    ['is new as a member', OLD, reading('return options?.trim;'), ['trim']],
    ['is new in a pattern', OLD, reading('const { trim } = options ?? {};'), ['trim']],
    ['is new in a new helper', OLD, reading('g(options); } function g(opts) { opts.trim;'), ['trim']],
    ['is new in Python', { 'a.py': 'def f(**more): pass' }, { 'a.py': 'def f(**more): more.get("trim")' }, ['trim']],
    ['is old if the docs have it', { ...OLD, 'README.md': 'Set `trim`.' }, reading('options.trim;'), []],
    ['is old if other code has it', { ...OLD, 'b.js': 'x = { trim: 1 };' }, reading('options.trim;'), []],
    ['is no key of the data', OLD, reading('a.trim;'), []],
  ])('%s', async (_, old, repair, wanted) => {
    const { newNames } = await scaffold(old, repair, 'a.py' in old ? 'f(trim=True)' : 'f(x, { trim: true });');
    expect(newNames.filter(({ uses }) => uses.length > 0).map(({ name }) => name)).toEqual(wanted);
  });
});

test('an addition that stays out is still known to be new, for a test whose lines are old', async () => {
  const old = 'class A(Base):\n    x = 1\n';
  const { newNames } = await scaffold({ 'a.py': old }, { 'a.py': `${old}    def load(self): pass\n` }, 'pass');
  expect(newNames).toEqual([{ name: 'load', uses: [] }]);
});

describe('what no scaffold can hold', () => {
  test.each([
    ['a parameter by name', 'a.py', 'def f(a): pass', 'def f(a, b=1): pass', 'f(1, b=2)', ['b']],
    ['a parameter by place', 'a.js', 'function f(a) {}', 'function f(a, b) {}', 'f(1, 2);', ['b']],
    ['a parameter that the test leaves out', 'a.js', 'function f(a) {}', 'function f(a, b) {}', 'f(1);', []],
    ['a parameter that is renamed', 'a.js', 'function f(a) {}', 'function f(b) {}', 'f(1);', []],
    [
      'a function inside a wrapper',
      'a.js',
      '(function () {})();',
      '(function () { _.g = () => 1; })();',
      'typeof _.g;',
      ['g'],
    ],
    [
      'an export in a new shape',
      'a.js',
      'module.exports = f;',
      'const g = () => 1;\nmodule.exports = { f, g };',
      'typeof lib.g;',
      ['g'],
    ],
    [
      'a special method that is asked for',
      'a.py',
      'class A:\n  x = 1',
      'class A:\n  x = 1\n  def __copy__(self): pass',
      'hasattr(A, "__copy__")',
      ['__copy__'],
    ],
    ['a local function', 'a.js', 'function f() {}', 'function f() { const end = () => 1; }', 'request().end();', []],
  ])('%s', async (_, path, base, head, tests, wanted) => {
    const { newNames } = await scaffold({ [path]: base }, { [path]: head }, tests);
    expect(newNames.filter(({ uses }) => uses.length > 0).map(({ name }) => name)).toEqual(wanted);
  });
});

test('an addition to JavaScript brings the doc comment that gives its types, and no type of its own', async () => {
  const type = '/** @typedef {string} Url */';
  const doc = '/** @param {Url} url */';
  const old = `${type}\nexport class A {\n}\n`;
  const head = `${type}\nexport const B = 1;\n${doc}\nexport const safe = (url) => url;\nexport class A {\n${doc}\nopen(url) {}\n}\n`;
  const { files } = await scaffold({ 'lib.js': old }, { 'lib.js': head }, 'safe(new A().open(B));');
  expect(files['lib.js']).toContain(`${doc}\nconst safe = (url) => url;`);
  expect(files['lib.js']).toContain(`${doc}\nopen(url) {}`);
  expect([type, doc].map((comment) => files['lib.js'].split(comment).length - 1)).toEqual([1, 2]);
});
