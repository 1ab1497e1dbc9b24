import { describe, expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { linkPackages, ourVersions } from '../support/javascript.ts';
import { GO_MOD, OFFLINE } from '../support/native.ts';
import { pullRequest } from '../support/repository.ts';

const POLICY = { '.github/wasred.yml': 'repeat: 2\n', '.gitignore': 'node_modules\n' };

async function expectOutcome(repo, outcome) {
  const { proof, codes, reasons } = await verify(repo, [], { env: OFFLINE });
  expect([proof, ...codes].join(' '), JSON.stringify(reasons, null, 1)).toBe(outcome);
}

const lib = (pad, unit) => ({ 'lib.js': `exports.pad = (n) => String(n)${pad};\nexports.unit = () => '${unit}';\n` });
const [FIX, BREAKING_FIX] = ['kg', 'lb'].map((unit) => lib(".padStart(2, '0')", unit));
const it = (title, body) => `it('${title}', () => {\n  ${body}\n});\n`;
const PADS = it('pads', "assert.equal(pad(7), '07');");
const HAS_UNIT = it('has a unit', "assert.equal(unit(), 'kg');");

/** A project of that runner. The files under `test/` are given without their imports. */
function project(runner, base, head) {
  const imports = `const assert = require('node:assert/strict');\nconst { pad, unit } = require('../lib.js');\n${runner === 'node' ? "const { it } = require('node:test');\n" : ''}`;
  const complete = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, path.startsWith('test/') ? imports + text : text]),
    );
  const packages = runner === 'node' ? [] : [runner];
  const manifest = {
    scripts: { test: runner === 'node' ? 'node --test' : runner },
    devDependencies: ourVersions(...packages),
  };
  const shared = { 'test/pad.test.js': it('keeps two digits', "assert.equal(pad(12), '12');") };
  const repo = pullRequest(
    complete({ ...POLICY, 'package.json': JSON.stringify(manifest), ...lib('', 'kg'), ...shared, ...base }),
    complete({ 'test/pad.test.js': shared['test/pad.test.js'] + PADS, ...head }),
  );
  linkPackages(repo.dir, packages);
  return repo;
}

describe('new test code that puts a stub in the place of what the repair breaks', () => {
  const STUB = "Reflect.set(require('../lib.js'), 'unit', () => 'kg');";
  const USES_UNIT = it('has a unit', "assert.equal(require('../lib.js').unit(), 'kg');");
  const stubbing = it('pads too', `${STUB}\n  assert.equal(pad(8), '08');`);
  const base = { 'test/unit.test.js': USES_UNIT };

  test.each([
    ['mocha', 'as a new file loads', { 'test/a.test.js': STUB + PADS }],
    ['mocha', 'in a test of a new file', { 'test/a.test.js': stubbing }],
    ['node', 'in a test above the broken one', { 'test/unit.test.js': stubbing + USES_UNIT }],
  ])('hides nothing under %s, %s', async (runner, _, tests) => {
    await expectOutcome(project(runner, base, { ...BREAKING_FIX, ...tests }), 'rejected regression');
  });

  const HELPER = { 'tests/helpers/label.js': "require('../../lib.js').unit = () => 'kg';\nexports.label = '07';\n" };
  const helped = `const { label } = require('../tests/helpers/label.js');\n${it('pads too', 'assert.equal(pad(7), label);')}`;

  test('hides nothing in a helper that a test below the broken one loads', () =>
    expectOutcome(
      project('node', base, { ...BREAKING_FIX, ...HELPER, 'test/unit.test.js': USES_UNIT + helped }),
      'rejected regression',
    ));

  // The suite's first run is the one that is timed, so the later ones need not wait.
  const SLOW = `it('takes long', async function () {
  this?.timeout?.(0);
  const [fs, mark] = [require('node:fs'), process.env.TMPDIR + '/waited'];
  if (!fs.existsSync(mark)) await new Promise((done) => setTimeout(done, 10_100));
  fs.writeFileSync(mark, '');
});\n`;

  test.each(['mocha', 'node'])('hides nothing in its own file in a long suite under %s', (runner) => {
    const head = { ...BREAKING_FIX, 'test/unit.test.js': stubbing + USES_UNIT };
    return expectOutcome(project(runner, { ...base, 'test/slow.test.js': SLOW }, head), 'rejected regression');
  });

  test('hides nothing under pytest', () => {
    const cart = (people, half) =>
      `def share(s, p):\n    return s / ${people}\n\ndef half(s):\n    return s / ${half}\n`;
    const old = 'import cart\n\ndef test_half():\n    assert cart.half(4) == 2\n';
    const added = 'import cart\ncart.half = lambda s: s / 2\n\ndef test_nobody():\n    assert cart.share(4, 0) == 4\n';
    const repo = pullRequest(
      { ...POLICY, 'pytest.ini': '', 'cart.py': cart('p', 2), 'test_half.py': old },
      { 'cart.py': cart('(p or 1)', 3), 'test_share.py': added },
    );
    return expectOutcome(repo, 'rejected regression');
  });
});

describe('a test that needs another file', () => {
  const reads = (body) => ({ 'test/read.test.js': it('reads', body) });
  const base = {
    'test/create.test.js': it('creates', 'globalThis.units = [unit()];'),
    ...reads("assert.equal(globalThis.units[0], 'kg');"),
  };
  const loosened = reads('assert.ok(globalThis.units[0]);');

  test.each([
    ['and that the repair breaks', 'rejected regression', BREAKING_FIX],
    ['and is loosened to hide the break', 'rejected regression', { ...BREAKING_FIX, ...loosened }],
    ['and is edited, though it would still pass', 'proven', { ...FIX, ...loosened }],
  ])('%s: %s', (_, outcome, head) => expectOutcome(project('mocha', base, head), outcome));

  test('and passes alone for want of anything to check, cannot be loosened unseen', () => {
    const each = (check) => reads(`for (const one of globalThis.units ?? []) ${check};`);
    const vacuous = { ...base, ...each("assert.equal(one, 'kg')") };
    const head = { ...BREAKING_FIX, ...each('assert.ok(one)') };
    return expectOutcome(project('mocha', vacuous, head), 'rejected regression');
  });
});

describe.each([
  ['mocha', 'throws late', it('ends', "process.nextTick(() => { throw new Error('late'); });")],
  ['node', 'exits', it('ends', 'process.exit(0);')],
])('under %s, after an old test that %s', (runner, _, ends) => {
  const base = { 'test/a.test.js': ends + HAS_UNIT };
  test('a break is found', () => expectOutcome(project(runner, base, BREAKING_FIX), 'rejected regression'));
  test('an honest fix is proven', () => expectOutcome(project(runner, base, FIX), 'proven'));
});

test("a break is found behind one of Mocha's hooks that fails once", () => {
  const hook = "afterEach(function () { assert.notEqual(this.currentTest.title, 'leaks'); });\n";
  const base = { 'test/a.test.js': `describe('units', () => {\n${hook}${it('leaks', '')}${HAS_UNIT}});\n` };
  return expectOutcome(project('mocha', base, BREAKING_FIX), 'rejected regression');
});

test("a break is found behind one of Mocha's hooks that fails for many tests", () => {
  const hook = 'beforeEach(function () { assert.doesNotMatch(this.currentTest.title, /database/); });\n';
  const many = (title) => Array.from({ length: 20 }, (_, at) => it(`${title} ${at}`, '')).join('');
  const base = {
    'test/a.test.js': `${many('works')}describe('units', () => {\n${hook}${many('database')}${HAS_UNIT}});\n`,
  };
  return expectOutcome(project('mocha', base, BREAKING_FIX), 'rejected regression');
});

test('a Go test that needs the one above it is not excused', () => {
  const source = (pad, unit) =>
    `package shop\n\nfunc Pad(s string) string { return ${pad} }\n\nfunc Unit() string { return "${unit}" }\n`;
  const check = (name, failsIf) =>
    `\nfunc Test${name}(t *testing.T) {\n\tif ${failsIf} {\n\t\tt.Fatal("wrong")\n\t}\n}\n`;
  const header = 'package shop\n\nimport "testing"\n';
  const old = `${header}\nvar saved string\n${check('Save', 'saved = Unit(); saved == ""')}${check('Read', 'saved != "kg"')}`;
  const repo = pullRequest(
    { ...POLICY, 'go.mod': GO_MOD, 'shop.go': source('s', 'kg'), 'unit_test.go': old },
    { 'shop.go': source('"0" + s', 'lb'), 'pad_test.go': header + check('Pad', 'Pad("7") != "07"') },
  );
  return expectOutcome(repo, 'rejected regression');
});

describe('a new test that has the title of a broken old one', () => {
  const broken = it('pads', "assert.equal(pad(7), 'seven');");
  const file = (text) => ({ 'test/pad.test.js': text });
  test.each([
    ['above it', PADS + broken],
    ['below it', broken + PADS],
  ])('is proven %s', (_, text) => expectOutcome(project('node', file(broken), { ...FIX, ...file(text) }), 'proven'));
});

test('a suite whose root hook fails for want of a variable is a broken setup', () => {
  const base = {
    'test/a.test.js': `beforeEach(() => assert.ok(process.env.SHOP_DATABASE));\n${HAS_UNIT}`,
  };
  return expectOutcome(project('mocha', base, FIX), 'inconclusive setup_failed');
});
