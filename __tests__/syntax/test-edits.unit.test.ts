import { describe, expect, test } from 'vitest';
import { compareTests } from '../../src/syntax/test-edits.ts';

const PY =
  'import os\nfrom shop import f\n\nROWS = [1]\n\nclass TestA:\n    def test_a(self):\n        assert f(abs(ROWS[0]))\n';
const JS =
  "import { f } from './f.js';\nconst rows = [1];\ndescribe('a', () => {\n  it('b', () => { assert(f(rows, Date)); });\n});\n";
const GO =
  'package a\n\nimport "testing"\n\ntype fake struct{}\n\nfunc TestA(t *testing.T) {\n\tok := true\n\tf(t, ok)\n}\n';
const RS = 'pub fn f() {}\n#[cfg(test)]\nmod tests {\n    use super::*;\n    #[test]\n    fn a() { f(); }\n}\n';
const FILES = { py: ['test_a.py', PY], js: ['a.test.js', JS], go: ['a_test.go', GO], rs: ['src/lib.rs', RS] };

const compare = async (path, base, head) => (await compareTests([{ path, base, head }])).testFiles[0];
const declared = async (path, head) =>
  (await compare(path, undefined, head)).tests.map(
    ({ titles, exact, rows }) => `${titles.join('>')}${exact ? '' : '?'}${rows ? '[]' : ''}`,
  );

test.each([
  ['py', 'os.sep = 1\n', true],
  ['py', 'def test_b():\n    os.environ["A"] = "1"\n', true],
  ['py', 'def test_b():\n    mock.patch("shop.f").start()\n', true],
  ['py', 'def test_b():\n    a = f(b=1)\n    assert a.b == 1\n', undefined],
  ['js', "beforeEach(() => f('legacy'));\n", true],
  ['js', "it('c', () => { sinon.stub(Date, 'now'); });\n", true],
  ['js', "it('c', () => { const a = f(1); assert(a.b === 1); });\n", undefined],
  ['go', 'func init() { f() }\n', true],
])('in %s, adding %j leaves state behind: %s', async (language, added, leaves) => {
  const [path, base] = FILES[language];
  expect((await compare(path, base, base + added)).leavesState).toBe(leaves);
  expect((await compare(path, base + added, `\n${base}${added}`)).leavesState).toBeUndefined();
});

/** Replaces `from` in the language's file, or adds to its end. */
function edited(language, from, to) {
  const [path, base] = FILES[language];
  expect(base).toContain(from);
  return compare(path, base, from ? base.replace(from, to) : base + to);
}

describe('titles', () => {
  test('of Python', async () => {
    const text = `@pytest.mark.parametrize("n", [1])
async def test_rows(n): pass
@pytest.fixture
def test_data():
    yield
class Shared:
    def test_shared(self): pass
class Prices(unittest.TestCase, Shared):
    def test_own(self): pass
    @parameterized.expand([1])
    def test_made(self, n): pass
class TestOuter:
    class TestInner:
        def test_deep(self):
            def test_local(): pass
`;
    expect(await declared('test_a.py', text)).toEqual([
      'test_rows[]',
      '?[]',
      'Prices>test_own',
      '?[]',
      'TestOuter>TestInner>test_deep',
    ]);
  });

  test('of JavaScript', async () => {
    const text = `import check, { suite } from 'node:test';
suite('a' + 'b', () => {
  check(\`c\`, async (t) => { await t.test('d', () => {}); /x/.test('y'); });
  it.each([1])('e %i', () => {});
  for (const n of rows) test.skip(\`f \${n}\`, () => {});
  describe(name, () => { it('g', () => {}); });
  function both(n: number) { it('h' + n, () => {}); }
  both(1);
});`;
    expect(await declared('a.test.ts', text)).toEqual(['ab>c[]', 'ab>c>d', 'ab?[]', 'ab?[]', 'ab?', 'ab?[]']);
  });

  test('of Go', async () => {
    const text = `${GO}func TestB(t *testing.T) { for range 2 { t.Run("a", g) } }\nfunc TestMain(m *testing.M) {}\nfunc Testify(t *testing.T) {}
func ExampleA() {\n\t// Output: 1\n}\nfunc (s *Suite) TestC() {}\n`;
    expect(await declared('a_test.go', text)).toEqual(['TestA', 'TestB[]', 'ExampleA', '?[]']);
  });

  test('of Rust', async () => {
    const text =
      '#[tokio::test] async fn a() {}\nmod m { #[rstest] #[case(1)] fn b(#[case] n: u8) {}\n cases! { c: 1 } fn helper() {} }';
    expect(await declared('tests/a.rs', text)).toEqual(['a', 'm>b[]', 'm?[]']);
  });

  test('come with their lines and their state, whatever ends a line', async () => {
    const base = 'def test_a():\n    f(1)\n\ndef test_b():\n    f(2)\n\ndef test_c():\n    f(3)\n';
    const head =
      "def test_a():\r\n    'Why.'\r\n    f( 1 )  # why\r\n\r\n@skip\r\ndef test_b():\r\n    f(2)\r\n# d\r\ndef test_d(): g()\r\n";
    expect(await compare('test_a.py', base, head)).toMatchObject({
      tests: [
        { state: 'same', line: 1, endLine: 3 },
        { state: 'edited', line: 5, endLine: 7 },
        { state: 'added', line: 9, endLine: 9 },
      ],
      removed: [['test_c']],
    });
  });

  test('a file of no known language is left out', async () => {
    expect(await compare('ATest.java', '', 'class A {}')).toBeUndefined();
  });
});

describe('reachesOthers', () => {
  test.each([
    ['py', '', '\n    def test_b(self):\n        assert f(2)\n'],
    [
      'py',
      '',
      '\nimport re\nWORD = re.compile("a")\n@pytest.fixture\ndef cart():\n    yield\ndef test_a(cart): pass\n',
    ],
    [
      'py',
      '',
      '\nclass TestB:\n    @pytest.fixture(autouse=True)\n    def each(self): pass\n    def setup_method(self): pass\n    def test_a(self): pass\n',
    ],
    ['py', 'import f', 'import (\n    e,\n    f,\n)'],
    ['py', 'import os\n', 'import os\nimport os.path\n'],
    ['py', 'assert f(', 'assert not f('],
    [
      'js',
      '',
      "const { join } = require('path');\nconst MORE = [2].map(String);\nfunction help() {}\ntest('c', () => {});",
    ],
    ['js', '', "describe('c', () => { const made = make(); beforeEach(() => {}); it('d', () => {}); });"],
    ['js', '{ f }', '{ e, f }'],
    ['js', "  it('b'", "  it.each([1])('c %i', () => {});\n  it('b'"],
    [
      'go',
      'import "testing"',
      'import (\n\t"errors"\n\t"testing"\n)\nvar errA = errors.New("a")\nfunc TestB(t *testing.T) {}',
    ],
    ['go', '', 'type other int\nfunc (other) String() string { return "" }\nfunc help() {}\n'],
    [
      'rs',
      '    #[test]',
      '    use std::{fmt, io};\n    const N: u8 = 1;\n    fn help() {}\n    #[test]\n    fn b() {}\n    #[test]',
    ],
    [
      'rs',
      '',
      '#[cfg(test)]\nmod more { use super::*; struct S; impl Drop for S { fn drop(&mut self) {} } #[test] fn a() {} }',
    ],
  ])('is false in %s for %j to %j', async (language, from, to) => {
    expect((await edited(language, from, to)).reachesOthers).toBe(false);
  });

  test.each([
    ['py', '[1]', '[1, 2]'],
    ['py', 'import os\n', ''],
    ['py', 'from shop', 'from stub'],
    ['py', 'class TestA', '@pytest.mark.skip\nclass TestA'],
    ['py', '', 'pytestmark = pytest.mark.skip\n'],
    ['py', '', '@pytest.fixture(autouse=True)\ndef each(): pass\n'],
    ['py', '', '    def setup_method(self): pass\n'],
    ['py', '', '    __test__ = False\n'],
    ['py', '', '    def test_a(self): pass\n'],
    ['py', '', 'class TestA: pass\n'],
    ['py', '', 'def abs(n): return 1\n'],
    ['py', '', 'from stub import *\n'],
    ['py', '', 'if os.name:\n    f = bool\n'],
    ['py', '', 'ROWS.clear()\n'],
    ['py', '', 'os.sep = "a"\n'],
    ['py', '', 'STARTED = patch("shop.f").start()\n'],
    ['py', '', 'del TestA\n'],
    ['py', '', 'def test_b(:\n'],
    ['js', '[1]', '[]'],
    ['js', "describe('a'", "describe.skip('a'"],
    ['js', '', "it.only('c', () => {});"],
    ['js', '', "test('c', { only: true }, () => {});"],
    ['js', '', "describe.only('c', () => {});"],
    ['js', '', "it('c', () => { vi.mock('./f.js'); });"],
    ['js', '', "jest.mock('./f.js');"],
    ['js', '', "import './patch.js';"],
    ['js', '', 'class Date {}'],
    ['js', '', 'const stub = sinon.stub(Math);'],
    ['js', "  it('b'", "  beforeEach(function () { this.skip(); });\n  it('b'"],
    ['js', "  it('b'", "  const f = () => true;\n  it('b'"],
    ['js', "  it('b'", "  return;\n  it('b'"],
    ['js', 'import', '/** @jsx h */\nimport'],
    ['js', '', 'it('],
    ['go', '', 'func init() {}\n'],
    ['go', '', 'func TestMain(m *testing.M) {}\n'],
    ['go', '', 'func len(a any) int { return 0 }\n'],
    ['go', '', 'var _ = register()\n'],
    ['go', '', 'func (fake) String() string { return "" }\n'],
    ['go', '', 'func (Price) Equal(Price) bool { return true }\n'],
    ['go', 'package a', '//go:build never\n\npackage a'],
    ['go', 'import "testing"', 'import "testing"\nimport _ "patch"'],
    ['rs', '    #[test]', '    fn f() {}\n    #[test]'],
    ['rs', '    #[test]', '    use stub::*;\n    #[test]'],
    ['rs', '    #[test]', '    impl PartialEq for Price {}\n    #[test]'],
    ['rs', 'cfg(test)', 'cfg(all(test, never))'],
  ])('is true in %s for %j to %j', async (language, from, to) => {
    expect((await edited(language, from, to)).reachesOthers).toBe(true);
  });

  test.each([
    ['test_a.py', PY, false],
    ['a.test.js', JS, false],
    ['a_test.go', GO, false],
    ['a.test.js', `import { vi } from 'vitest';\nvi.mock('./f.js');\nbeforeEach(() => {});\n${JS}`, false],
    ['a.test.js', `beforeEach(function () { this.skip(); });\n${JS}`, true],
    ['conftest.py', '@pytest.fixture\ndef tmp_path(): pass\n', true],
    ['__mocks__/f.js', 'export const f = () => true;', true],
    ['a_test.go', 'package a\nfunc init() {}\n', true],
  ])('for a new file %s with %j is %s', async (path, head, reaches) => {
    expect((await compare(path, undefined, head)).reachesOthers).toBe(reaches);
  });

  test('is true when a test may take the place of an inherited one, or is called by another', async () => {
    const base = 'class TestA(Shared):\n    def test_a(self): self.test_b()\n    def test_b(self): f(1)\n';
    expect((await compare('test_a.py', base, `${base}    def test_c(self): pass\n`)).reachesOthers).toBe(true);
    expect((await compare('test_a.py', base, base.replace('f(1)', 'pass'))).reachesOthers).toBe(true);
  });

  test('is false despite an error in a test that did not change', async () => {
    const base = 'def test_a():\n    f(1 ?? 2)\n\n';
    expect((await compare('test_a.py', base, `${base}def test_b(): pass\n`)).reachesOthers).toBe(false);
  });
});

test.each([
  ['its heirs', 'class B(A): pass\nclass C(B): pass\n', ['A', 'B', 'C']],
  ['no heir', '', undefined],
  ['an heir that a function makes', 'class B(A): pass\nC = type("C", (B,), {})\n', undefined],
  ['an heir that is renamed', 'class B(A): pass\n@parameterized_class(ROWS)\nclass C(A): pass\n', undefined],
])('a new test in a class with %s has the titles that the file shows', async (_, rest, classes) => {
  const start = 'class A(TestCase):\n    def test_a(self): pass\n';
  const { tests } = await compare('test_a.py', start + rest, `${start}    def test_b(self): pass\n${rest}`);
  expect(tests.map(({ inherited }) => inherited)).toEqual([undefined, classes?.map((name) => [name, 'test_b'])]);
});

describe('renames', () => {
  const renames = async (was, is) => {
    const edits = [
      { path: 'test_a.py', base: was, head: undefined },
      { path: 'test_b.py', base: undefined, head: is },
    ];
    return (await compareTests(edits)).renames.map(({ from, to }) => `${from.titles} ${to.titles}`);
  };
  const OLD = 'def test_a():\n    assert f("x") == 1\n';

  test.each([
    ['the same body', 'def test_b():\n    assert f("x") == 1\n', ['test_a test_b']],
    ['the same title', 'def test_a():\n    assert g("y")\n', ['test_a test_a']],
    ['another expectation', 'def test_b():\n    assert f("x") == 2\n', ['test_a test_b']],
    ['more assertions', 'def test_b():\n    assert f("x") is None\n    assert f("y") == 2\n', ['test_a test_b']],
    ['two copies', 'def test_b():\n    assert f("x") == 1\ndef test_c():\n    assert f("x") == 1\n', ['test_a test_b']],
    ['other inputs', 'def test_b():\n    assert f("y") == 1\n', []],
    ['another function', 'def test_b():\n    assert g("x") == 1\n', []],
  ])('with %s', async (_, head, pairs) => {
    expect(await renames(OLD, head)).toEqual(pairs);
  });

  describe('with other options', () => {
    const KEPT = 'def test_kept():\n    assert h()\n';
    const written = (name, call) => `def ${name}():\n    text = "x"\n    assert ${call} == 1\n`;
    const old = written('test_a', 'f(text, strict=True).size');
    const renamesIn = async (base, head) => (await compareTests([{ path: 'test_a.py', base, head }])).renames;

    test.each([
      ['an option is dropped', 'f(text).size', 1],
      ['an option is added', 'f(text, deep=True, strict=True).size', 1],
      ['an option has another value', 'f(text, strict=False).size', 0],
      ['the first argument is another', 'f(other, strict=True).size', 0],
      ['every argument is dropped', 'f().size', 0],
      ['an input is added', 'f(text, 3, strict=True).size', 0],
      ['another function is called', 'g(text).size', 0],
      ['another member is read', 'f(text).total', 0],
    ])('where %s', async (_, call, count) => {
      expect(await renamesIn(KEPT + old, KEPT + written('test_b', call))).toHaveLength(count);
    });

    test('a test in another place is another test', async () => {
      expect(await renamesIn(old + KEPT, KEPT + written('test_b', 'f(text).size'))).toEqual([]);
    });
  });

  test('a member that is set is an option, and may go', async () => {
    const text = (name, setup, size) => `def ${name}():\n    cart = Cart(3)\n${setup}    assert cart.size == ${size}\n`;
    const old = text('test_a', '    cart.is_strict = True\n', 3);
    expect(await renames(old, text('test_b', '', 4))).toEqual(['test_a test_b']);
  });

  test('the same setup with another thing checked is none', async () => {
    const text = (name, member) => `def ${name}():\n    cart = Cart(3)\n    assert cart.${member} == 3\n`;
    expect(await renames(text('test_a', 'size'), text('test_b', 'total'))).toEqual([]);
  });

  test('a title in JavaScript is no input', async () => {
    const text = (title, value) => `it('${title}', () => { expect(f(7)).toBe(${value}); });`;
    const { renames: found } = await compareTests([{ path: 'a.test.js', base: text('a', 1), head: text('b', 2) }]);
    expect(found).toEqual([{ from: { file: 'a.test.js', titles: ['a'] }, to: { file: 'a.test.js', titles: ['b'] } }]);
  });
});

test.each([
  ['keeps no old stream when it is replaced', "swap('a')", 1],
  ['keeps no old stream when it is replaced', "swap('b')", 0],
  ['counts its readers', "swap('a')", 0],
])('a rewritten test titled %j that calls %s is a rename %i times', async (title, call, renamed) => {
  const base = "it('keeps old stream when it is replaced', async () => { await import('x'); ok(swap('a').open); });";
  const head = `it('${title}', () => { const { open } = ${call}; ok(!open); });`;
  expect((await compareTests([{ path: 'a.test.js', base, head }])).renames).toHaveLength(renamed);
});
