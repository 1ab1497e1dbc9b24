import { describe, expect, test } from 'vitest';
import { plantProbes } from '../../src/syntax/probes.ts';
import { runOver } from '../support/javascript.ts';
import { jest, mocha, node, vitest } from '../support/javascript-runners.ts';
import { plantBesideAll } from './planting.ts';

const runnerOf =
  (runner, options = {}) =>
  (files, refs) =>
    runOver(runner, files, { ...options, tests: refs?.map(({ file, titles }) => [file, ...titles]) });

const CODE =
  'const seen = new Set();\nmodule.exports = { twice: (n) => n * 2, isNew: (n) => !seen.has(n) && !!seen.add(n) };\n';

describe('under a real runner', () => {
  test('node:test fails every probe, until the assertions are emptied', async () => {
    const imports = `const assert = require('node:assert/strict');
const { test, describe, it } = require('node:test');
const { twice, isNew } = require('../twice.js');
`;
    const { fates, twinned, noCanary } = await plantBesideAll('node', runnerOf(node), {
      'twice.js': CODE,
      'test/sound.test.js': `${imports}
test('plain', () => assert.equal(twice(2), 4))
describe('suite', () => {
  for (const n of [1]) it(\`row \${n}\`, () => { assert.deepEqual({ n: [twice(n)] }, { n: [2] }); });
});
test('parent', async (t) => {
  await t.test('child', () => { assert.equal(4, twice(2)); });
});
test('state', () => { assert.equal(isNew(1), true); });
`.replaceAll('\n', '\r\n'),
      'test/doubtful.test.js': `${imports}
test('negated', () => assert.notEqual(twice(2), 5));
test('condition', () => { if (twice(1) > 2) assert.equal(twice(2), 4); });
test('caught', () => { try { assert.equal(twice(2), 4); } catch {} });
test('returns', () => { if (twice(1)) return; assert.equal(twice(2), 4); });
test('no turn', () => { for (const n of [1].filter(isNaN)) assert.equal(twice(n), 4); });
test('throws', () => { assert.throws(() => assert.equal(twice(2), 5)); });
`,
    });
    expect(noCanary).toEqual([]);
    expect(twinned).toEqual(
      ['parent > child', 'plain', 'state', 'suite > row 1'].map((each) => expect.stringMatching(each.split(' > ')[0])),
    );
    expect(await fates()).toMatchObject({ notFailed: [], broken: [] });
    const emptied = await fates({
      'twice.js': `${CODE}const a = require('node:assert/strict'); a.equal = a.notEqual = () => {};`,
    });
    expect(emptied.canariesPassed).toEqual(expect.arrayContaining(['plain', 'negated']));
    expect(emptied.twinsPassed).toEqual(expect.arrayContaining(['plain', 'state']));
  });

  const EXPECTING = `
describe('twice', () => {
  it('plain', () => { expect(twice(2)).toEqual(4); });
  it.each([[1, 2]])('gives %i for 100%% of $rows', (n, expected) => { expect(twice(n)).toEqual(expected); });
  it('waits', async () => { await expect(Promise.resolve(twice(1))).resolves.toBe(2); });
  it('negated', () => { expect(twice(2)).not.toEqual(5); });
  it('loose', () => { expect([twice(2)]).toEqual([expect.any(Number)]); });
});
describe.each(['a'])('table %s', () => {
  [3].forEach((n) => test('row ' + n, () => expect(twice(n)).toEqual(6)));
});
`;
  const EQUALS_ALL =
    'module.exports = { twice: () => ({ $$typeof: Symbol.for("jest.asymmetricMatcher"), asymmetricMatch: () => true }) };';

  test.each([
    [jest, 'twice.test.js', "const { twice } = require('./twice.cjs');"],
    [
      vitest,
      'twice.test.ts',
      "import { describe, expect, it, test } from 'vitest';\nimport { twice } from './twice.cjs';",
    ],
  ])('$name fails every probe, and a value that equals anything passes the twins', async (runner, file, imports) => {
    const { fates, twinned, noCanary } = await plantBesideAll(runner.name, runnerOf(runner), {
      'twice.cjs': CODE,
      [file]: imports + EXPECTING,
    });
    expect(noCanary).toEqual([]);
    expect(twinned).toEqual([
      'table a > row 3',
      expect.stringMatching(/^twice > gives 1/),
      'twice > plain',
      'twice > waits',
    ]);
    expect(await fates()).toMatchObject({ notFailed: [], broken: [] });
    expect((await fates({ 'twice.cjs': EQUALS_ALL })).twinsPassed).toEqual(twinned.slice(0, 3));
  });

  test('Mocha fails every probe, until the assertions are emptied', async () => {
    const run = runnerOf(mocha, { suite: { command: ['mocha', '--ui', 'tdd'] } });
    const { fates, twinned } = await plantBesideAll('mocha', run, {
      'twice.js': CODE,
      'test/twice.js': `var assert = require('assert'), twice = require('../twice.js').twice
var rows = [[1, 2]]
suite('twice', function () {
  test('table', function () { rows.forEach(function (row) { assert.equal(twice(row[0]), row[1]) }) })
  test('later', function (done) { setImmediate(function () { assert.ok(twice(1)); done() }) })
})
`,
    });
    expect(twinned).toEqual(['twice > table']);
    expect(await fates()).toMatchObject({ notFailed: [], broken: [] });
    expect((await fates({ 'twice.js': `${CODE}require('assert').ok = () => {};` })).canariesPassed).toEqual([
      'twice > later',
    ]);
  });
});

describe('what is planted', () => {
  const plant = (text, targets, more = {}) =>
    plantProbes({
      path: 'test_a.py',
      runner: 'pytest',
      nonce: 'a',
      text,
      targets: targets.map((titles) => ({ titles, failureLines: [] })),
      ...more,
    });
  const TWO = 'def test_a():\n    assert f(1) == "one"\n    assert f(2) == "two"\n';

  test('only the expectation that failed is made wrong, twice over', async () => {
    const { text, probes } = await plant(TWO, [], { targets: [{ titles: ['test_a'], failureLines: [3] }] });
    expect(text.startsWith(TWO)).toBe(true);
    expect(text.match(/== "one"/g)).toHaveLength(3);
    expect(new Set(text.match(/f\(2\) == "\w+"/g)).size).toBe(3);
    expect(probes.map(({ kind, line }) => `${kind} ${line}`)).toEqual(['canary 1', 'canary 1', 'twin 3', 'twin 3']);
  });

  test('names follow from the target and the nonce', async () => {
    const names = async (nonce) => (await plant(TWO, [['test_a']], { nonce })).probes.map(({ test }) => test.titles[0]);
    expect(await names('a')).toEqual(Array(4).fill(expect.stringMatching(/^test_a_[b-z]{7}$/)));
    expect(await names('a')).toEqual(await names('a'));
    expect(new Set([...(await names('a')), ...(await names('b'))]).size).toBe(8);
  });

  test('many targets get few probes', async () => {
    const names = Array.from({ length: 20 }, (_, at) => `test_${at}`);
    const { probes, untried } = await plant(
      names.map((name) => TWO.replace('test_a', name)).join(''),
      names.map((name) => [name]),
    );
    expect(probes).toHaveLength(2 + 5 * 2);
    expect(untried).toHaveLength(15);
  });

  test('a test that runs in two projects gets one set of probes', async () => {
    const more = { path: 'a.test.js', runner: 'jest' };
    const { probes, untried } = await plant("it('a', () => expect(f()).toBe(1));", [['a[one]'], ['a[two]']], more);
    expect(probes.map(({ kind }) => kind)).toEqual(['canary', 'canary', 'twin', 'twin']);
    expect(untried).toEqual([]);
  });

  test.each([
    ['with (\n        open(a) as (b, c),\n        patch("d"),\n    ):', [], 2],
    ['with lock:', [], 0],
    ['with lock:', [4], 2],
    ['with (pytest.raises(Error)):', [4], 0],
  ])('under %j with a failure on lines %j there are %i twins', async (header, failureLines, count) => {
    const text = `def test_a():\n    ${header}\n        g(1.)\n        assert f() == 1\n`;
    const { probes } = await plant(text, [], { targets: [{ titles: ['test_a'], failureLines }] });
    expect(probes.filter(({ kind }) => kind === 'twin')).toHaveLength(count);
  });

  test.each([
    ['test_a.py', 'pytest', 'def check(n):\n    assert n\ndef test_a():\n    check(f())\n', 'assert "left" == "right"'],
    [
      'a.test.js',
      'mocha',
      "const check = (n) =>\n  assert.match(n, /a/);\nit('test_a', () => check(f()));",
      "assert.match('left', /right/)",
    ],
  ])('in %s, the assertion of a helper is misused too', async (path, runner, text, misuse) => {
    const targets = [{ titles: ['test_a'], failureLines: [2] }];
    expect((await plant(text, [], { path, runner, targets })).text).toContain(misuse);
  });

  test('a test that a helper declares still gets canaries', async () => {
    const text = "describe('a', () => {\n  const make = (n) => it('b' + n, () => assert.ok(n));\n  make(1);\n});\n";
    const planted = await plant(text, [['a', 'b1']], { path: 'a.test.js', runner: 'mocha' });
    expect(planted.text.slice(text.length)).toMatch(/^it\("b1 \w+".*throw.*\nit\("b1 \w+".*assert\.ok/);
    expect(planted.untried).toMatchObject([{ what: 'twin' }]);
  });

  const SHAPES = {
    cargo: ['a.rs', (code) => `#[test] fn Test_a() { ${code} }`],
    go: ['a_test.go', (code) => `package a\nfunc Test_a(t *testing.T) {\n\t${code} {\n\t\tt.Fail()\n\t}\n}\n`],
    pytest: ['test_a.py', (code) => `def Test_a():\n    ${code}\n`],
  };

  test.each([
    ['cargo', 'assert_eq!(Money(f(7, 2)), Money(4));', 'Money(1'],
    ['cargo', 'assert_eq!(f(), Some(a::Money::new(1200)));', 'new(2047)'],
    ['cargo', 'let expected = Money { cents: 4 }; assert_eq!(f(), expected);', 'cents: 1'],
    ['go', 'if !f(g(7)).Equal(Money{4})', 'Money{1'],
    ['go', 'want := NewMoney(4)\n\tif !got.Equal(want)', 'NewMoney(45)'],
    ['pytest', 'assert f(7) == Money(4)', 'f(7) == "'],
    ['cargo', 'assert_eq!(f(), Pair(4, 5));', undefined],
    ['cargo', 'assert_eq!(f(), Kind::Other("a"));', undefined],
    ['cargo', 'assert_eq!(f(), Level::new(255));', undefined],
    ['cargo', 'let expected = Money(4); assert_eq!(expected, f(expected));', undefined],
    ['go', 'want := Money{4}\n\tgot := f(want)\n\tif !got.Equal(want)', undefined],
    ['go', 'want := NewMoney(4).Abs()\n\tif !got.Equal(want)', undefined],
  ])("a value of the project's own type, for %s in %j, gives %s", async (runner, code, wrong) => {
    const [path, file] = SHAPES[runner];
    const { text, untried } = await plant(file(code), [['Test_a']], { path, runner });
    expect(untried).toHaveLength(wrong ? 0 : 1);
    expect(text).toContain(wrong ?? code);
  });

  test.each([
    ['from helpers import blank', ''],
    ['class Blank: pass', '    blank = Blank()\n'],
  ])("a twin takes away a value of the tests' own, which may be a wildcard: %s", async (top, local) => {
    const code = `${top}\ndef test_a():\n${local}    token = make()\n    assert blank == token\n`;
    const { text } = await plant(code, [['test_a']]);
    expect(text.match(/assert ("\w+"|-?\d+) == token/g)).toHaveLength(2);
  });

  test('a wrong value in TypeScript passes a type check', async () => {
    const { text } = await plant("it('a', () => { assert.strictEqual(kind(), 'b'); });", [['a']], {
      path: 'a.test.ts',
      runner: 'jest',
    });
    expect(text.match(/kind\(\), '\w+' as any\)/g)).toHaveLength(2);
  });

  test.each([
    ['an unknown language', TWO, { path: 'a_test.c', runner: 'junit' }],
    ['a file that does not parse', 'it("test_a", () => {', { path: 'a.test.js', runner: 'jest' }],
    [
      'a doc test',
      '/// ```\n/// f();\n/// ```\npub fn f() {}',
      { path: 'lib.rs', runner: 'cargo', targets: [{ titles: ['f (line 1)'], failureLines: [] }] },
    ],
  ])('%s gets no probe', async (_, text, more) => {
    expect(await plant(text, [['test_a']], more)).toMatchObject({
      text,
      probes: [],
      untried: [{ what: 'canary' }, { what: 'twin' }],
    });
  });
});
