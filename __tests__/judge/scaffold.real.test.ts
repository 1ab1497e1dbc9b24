import { expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { linkPackages, ourVersions } from '../support/javascript.ts';
import { cargoToml, OFFLINE } from '../support/native.ts';
import { pullRequest } from '../support/repository.ts';

const TWICE = { '.github/wasred.yml': 'repeat: 2\n', '.gitignore': 'node_modules\n' };

function judgedUnder(runner, script, base, head) {
  const manifest = JSON.stringify({ scripts: { test: script }, devDependencies: ourVersions(runner) });
  const repo = pullRequest({ ...TWICE, 'package.json': manifest, ...base }, head);
  linkPackages(repo.dir, [runner]);
  return verify(repo);
}

const judgedNatively = (base, head) => verify(pullRequest({ ...TWICE, ...base }, head), [], { env: OFFLINE });
const weakRed = (name) => ({ proof: 'inconclusive', reasons: [{ code: 'weak_red', ...(name && { name }) }] });

test('TypeScript: a fix that throws a new error class from a new module is proven', async () => {
  const parse = (first, guard) =>
    `${first}export enum Code {\n  Empty = 'empty'${first && ",\n  Negative = 'negative'"}\n}\nexport function parse(text: string): number {\n${guard}  return Number(text);\n}\n`;
  const result = await judgedUnder(
    'vitest',
    'vitest run',
    { 'src/parse.ts': parse('', ''), 'src/index.ts': "export { Code, parse } from './parse';\n" },
    {
      'src/errors.ts': 'export class PriceError extends Error {}\n',
      'src/parse.ts': parse(
        "import { PriceError } from './errors';\n",
        "  if (text.startsWith('-')) throw new PriceError(Code.Negative);\n",
      ),
      'src/index.ts': { append: "export * from './errors';\n" },
      'test/parse.test.ts': `import { expect, it } from 'vitest';\nimport { Code, PriceError, parse } from '../src';\nit('refuses a negative price', () => {\n  expect(() => parse('-1')).toThrow(new PriceError(Code.Negative));\n});\n`,
    },
  );
  expect(result).toMatchObject({ proof: 'proven', reasons: [] });
  expect(result.scaffold).toContainEqual({ path: 'src/parse.ts', name: 'Code.Negative' });
  expect(result.scaffold).toContainEqual({ path: 'src/errors.ts' });
});

const BAG = 'from collections import UserDict\n\n\nclass Bag(UserDict):\n    size = 2\n';

test.each([
  ['a new special method is a weak red', '__neg__(self):\n        return 0', '-Bag() == 0', weakRed()],
  [
    'an override of a library’s method is proven',
    'get(self, key):\n        return 0',
    'Bag().get(1) == 0',
    { proof: 'proven' },
  ],
])('pytest: %s', async (_, method, check, result) => {
  const settings = '[tool.pytest.ini_options]\naddopts = "--strict-markers"\npythonpath = ["."]\n';
  const head = {
    'pyproject.toml': `${settings}markers = ["bags"]\n[tool.black]\nline-length = 99\n`,
    'bag.py': `${BAG}\n    def ${method}\n`,
    'tests/test_bag.py': `import pytest\nfrom bag import Bag\n\n\n@pytest.mark.bags\ndef test_bag():\n    assert ${check}\n`,
  };
  const base = {
    ...TWICE,
    'pyproject.toml': settings,
    'bag.py': BAG,
    'tests/test_old.py': 'def test_old():\n    assert 1\n',
  };
  const { proof, reasons, scaffold } = await verify(pullRequest(base, head));
  expect({ proof, reasons }).toMatchObject(result);
  expect(scaffold).toHaveLength(1);
});

const GO = { 'go.mod': 'module example.test/shop\n\ngo 1.18\n' };
const goTest = (body, imports = '"testing"') =>
  `package shop\n\nimport (\n${imports}\n)\n\nfunc TestShare(t *testing.T) {\n\t${body}\n}\n`;
const SHARE = 'type Bill struct {\n\tTotal int\n}\n\nfunc Share(b Bill, people int) (int, error) {\n';

test('Go: a fix that returns a new error value is proven', async () => {
  const result = await judgedNatively(
    { ...GO, 'shop.go': `package shop\n\n${SHARE}\treturn b.Total / people, nil\n}\n` },
    {
      'errors.go': 'package shop\n\nimport "errors"\n\nvar (\n\tErrNobody = errors.New("nobody pays")\n)\n',
      'shop.go': `package shop\n\nimport "fmt"\n\n${SHARE}\tif people < 1 {\n\t\treturn 0, fmt.Errorf("%d: %w", people, ErrNobody)\n\t}\n\treturn b.Total / people, nil\n}\n`,
      'shop_test.go': goTest(
        'if _, err := Share(Bill{4}, -1); !errors.Is(err, ErrNobody) {\n\t\tt.Error(err)\n\t}',
        '"errors"\n"testing"',
      ),
    },
  );
  expect(result).toMatchObject({ proof: 'proven', reasons: [] });
  expect(result.scaffold).toContainEqual({ path: 'errors.go', name: 'ErrNobody' });
});

test('Cargo: a fix that returns a new variant, which old code matches on, is proven', async () => {
  const lib = (variant, arm, guard) =>
    `#[derive(Debug, PartialEq)]\npub enum Fault {\n    Empty${variant}\n}\n\nimpl std::fmt::Display for Fault {\n    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {\n        match self {\n            Fault::Empty => write!(f, "empty")${arm}\n        }\n    }\n}\n\npub fn share(total: i32, people: i32) -> Result<i32, Fault> {\n${guard}    Ok(total / people)\n}\n`;
  const result = await judgedNatively(
    { 'Cargo.toml': cargoToml(), 'src/lib.rs': lib('', '', '') },
    {
      'src/lib.rs': lib(
        ',\n    Nobody,',
        ',\n            Fault::Nobody => write!(f, "nobody"),',
        '    if people < 1 {\n        return Err(Fault::Nobody);\n    }\n',
      ),
      'tests/share.rs': '#[test]\nfn refuses() {\n    assert_eq!(shop::share(4, -1), Err(shop::Fault::Nobody));\n}\n',
    },
  );
  expect(result).toMatchObject({ proof: 'proven', scaffold: [{ path: 'src/lib.rs', name: 'Fault.Nobody' }] });
});

test('Jest: a new method that needs a new field of the old constructor is a weak red', async () => {
  const cart = (field, method) =>
    `class Cart {\n  constructor() {\n    this.items = [];${field}\n  }\n${method}}\nmodule.exports = { Cart };\n`;
  const result = await judgedUnder(
    'jest',
    'jest',
    { 'cart.js': cart('', '') },
    {
      'cart.js': cart('\n    this.rebate = 0;', '  saving() {\n    return this.rebate;\n  }\n'),
      'test/cart.test.js': `const { Cart } = require('../cart.js');\nit('saves nothing', () => {\n  expect(new Cart().saving()).toBe(0);\n});\n`,
    },
  );
  expect(result).toMatchObject(weakRed('rebate'));
});

test('Mocha: a new function that a helper finds without spelling its name is a weak red', async () => {
  const result = await judgedUnder(
    'mocha',
    'mocha',
    { 'lib.js': 'const pad = (n) => String(n);\nmodule.exports = { pad };\n' },
    {
      'lib.js':
        "const pad = (n) => `${n}`;\nconst padTwo = (n) => pad(n).padStart(2, '0');\nmodule.exports = { pad, padTwo };\n",
      'test/support/last.js': "exports.last = Object.values(require('../../lib.js')).pop();\n",
      'test/lib.test.js': `const assert = require('node:assert');\nconst { last } = require('./support/last.js');\nit('pads', () => {\n  assert.strictEqual(last(7), '07');\n});\n`,
    },
  );
  expect(result).toMatchObject(weakRed());
});

test('Go: a new method that the test asks for at run time is a weak red', async () => {
  const old = `package shop\n\n${SHARE}\treturn b.Total / people, nil\n}\n`;
  const result = await judgedNatively(
    { ...GO, 'shop.go': old },
    {
      'shop.go': `${old}\nfunc (b Bill) Half() int { return b.Total / 2 }\n`,
      'shop_test.go': goTest('if _, ok := any(Bill{}).(interface{ Half() int }); !ok {\n\t\tt.Fail()\n\t}'),
    },
  );
  expect(result).toMatchObject(weakRed('Half'));
});

test('node:test: a new parameter that a helper of another test file passes is a weak red', async () => {
  const header = "const assert = require('node:assert');\nconst { test } = require('node:test');\n";
  const result = await judgedNatively(
    {
      'package.json': '{ "scripts": { "test": "node --test" } }',
      'lib.js': 'function pad(n) {\n  return String(n);\n}\nmodule.exports = { pad };\n',
      'test/a.test.js': `${header}const { pad } = require('../lib.js');\ntest('keeps', () => {\n  assert.equal(pad(7), '7');\n});\n`,
    },
    {
      'lib.js': "function pad(n, width) {\n  return String(n).padStart(width, '0');\n}\nmodule.exports = { pad };\n",
      'test/a.test.js': { append: 'exports.wide = (n) => pad(n, 2);\n' },
      'test/b.test.js': `${header}const { wide } = require('./a.test.js');\ntest('pads', () => {\n  assert.equal(wide(7), '07');\n});\n`,
    },
  );
  expect(result).toMatchObject(weakRed('width'));
});

test('pytest: a new function that is used unnamed is a weak red, although the scaffold does not load', async () => {
  const lib = (parameter, added) =>
    `def mark(${parameter}):\n    return "!"\n\n\ndef styles():\n    return sum(name.startswith("as_") for name in globals())\n${added}`;
  const result = await judgedNatively(
    { 'lib.py': lib('', ''), 'tests/test_old.py': 'def test_old():\n    assert 1\n' },
    {
      'lib.py': lib('times=1', '\n\ndef as_shout(text, end=mark(2)):\n    return text + end\n'),
      'tests/test_lib.py': 'from lib import styles\n\n\ndef test_styles():\n    assert styles() == 1\n',
    },
  );
  expect(result.proof).toBe('inconclusive');
  expect(result.reasons[0].message).toContain('does not load with those additions');
});

test.each([
  ['that mends truthiness is proven', 'not Bag()', { proof: 'proven' }],
  ['that is only called is a weak red', 'len(Bag()) == 0', weakRed()],
])('pytest: a new `__len__` %s', async (_, check, result) => {
  const base = { 'bag.py': 'class Bag:\n    items = ()\n', 'tests/test_old.py': 'def test_old():\n    assert 1\n' };
  const head = {
    'bag.py': { append: '\n    def __len__(self):\n        return len(self.items)\n' },
    'tests/test_bag.py': `from bag import Bag\n\n\ndef test_empty():\n    assert ${check}\n`,
  };
  expect(await judgedNatively(base, head)).toMatchObject(result);
});

test('Go: a fix that uses a new function whose body a directive gives is proven', async () => {
  const stamp = (value) => `func Stamp() int64 { return ${value} }\n`;
  const result = await judgedNatively(
    { ...GO, 'shop.go': `package shop\n\n${stamp('0')}` },
    {
      'shop.go': `package shop\n\nimport _ "unsafe"\n\n//go:linkname now runtime.nanotime\nfunc now() int64\n\n${stamp('now()')}`,
      'shop_test.go': goTest('if start := now(); Stamp() < start {\n\t\tt.Fail()\n\t}'),
    },
  );
  expect(result).toMatchObject({ proof: 'proven', scaffold: [{ path: 'shop.go', name: 'now' }] });
});

test('Cargo: a new item whose doc comment a macro reads, in a crate that denies missing docs, is proven', async () => {
  const macro =
    '#[proc_macro_derive(Documented)]\npub fn documented(item: proc_macro::TokenStream) -> proc_macro::TokenStream {\n    assert!(item.to_string().contains("Nobody pays"));\n    Default::default()\n}\n';
  const lib = (added, guard) =>
    `//! Bills.\n#![deny(missing_docs)]\n${added}\n/// Shares a bill.\npub fn share(people: i32) -> Option<i32> {\n${guard}    Some(12 / people)\n}\n`;
  const result = await judgedNatively(
    {
      'Cargo.toml': cargoToml('shop', '[dependencies]\ndocs = { path = "docs-derive" }\n[workspace]\n'),
      'docs-derive/Cargo.toml': cargoToml('docs', '[lib]\nproc-macro = true\n'),
      'docs-derive/src/lib.rs': macro,
      'src/lib.rs': lib('', ''),
    },
    {
      'src/lib.rs': lib(
        '/// Nobody pays.\n#[derive(docs::Documented)]\npub struct Nobody;\n',
        '    if people < 1 {\n        return None;\n    }\n',
      ),
      'tests/share.rs': '#[test]\nfn refuses() {\n    assert!(shop::share(-1).ok_or(shop::Nobody).is_err());\n}\n',
    },
  );
  expect(result).toMatchObject({ proof: 'proven', scaffold: [{ path: 'src/lib.rs', name: 'Nobody' }] });
});
