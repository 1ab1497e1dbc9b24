import { expect, test } from 'vitest';
import { summariseFailure } from '../../../../src/ecosystems/failure-summary.ts';
import { plantBesideAll } from '../../../syntax/planting.ts';

/** What tap and tape must do alike. `run` takes files and options, and `file` joins lines into a test file. */
export function readsTestTrees(runner, run, file) {
  const PASSES = "test('passes', (t) => { t.pass(); t.end(); });";

  test('tells each kind of outcome, and one broken file hides no other', async () => {
    const { outcomes, failures, faults, trouble } = await run({
      'src/half.js': "exports.half = () => {\n  throw new RangeError('odd');\n};",
      'test/a.js': file(
        "test('asserts', (t) => { t.equal(1 + 1, 3); t.ok(false); t.end(); });",
        "test('throws', () => require('../src/half.js').half());",
        "test('is given an error', (t) => { t.error(new TypeError('no such thing')); t.end(); });",
        "test('differs', (t) => { t.same({ size: 1 }, { size: 2 }); t.end(); });",
        "test('outer', (t) => { t.test('bad', (s) => { s.fail('no'); s.end(); }); t.test('good', (s) => s.end()); t.end(); });",
        "test('short of its plan', (t) => { t.plan(2); t.pass(); t.end(); });",
        "test('slow', { timeout: 50 }, (t) => { setTimeout(() => {}, 200); });",
        "test('skipped', { skip: true }, (t) => t.fail());",
        "test('known', { todo: true }, (t) => { t.fail(); t.end(); });",
        "test('excused', (t) => { t.equal(1, 2, 'later', { todo: true }); t.end(); });",
        "test('fails late', (t) => { t.plan(1); t.pass(); setTimeout(() => t.fail('again'), 20); });",
        "test('waits', (t) => { setTimeout(() => t.end(), 200); });",
      ),
      'test/broken.js': file("require('./absent.js');", PASSES),
      'test/z.js': file(PASSES),
    });
    expect(outcomes).toEqual({
      'test/a.js::asserts': 'thrown',
      'test/a.js::throws': 'thrown',
      'test/a.js::is given an error': 'thrown',
      'test/a.js::differs': 'thrown',
      'test/a.js::outer': 'subtest',
      'test/a.js::outer::bad': 'thrown',
      'test/a.js::outer::good': 'passed',
      'test/a.js::short of its plan': 'thrown',
      'test/a.js::slow': 'hang',
      'test/a.js::skipped': 'skipped',
      'test/a.js::known': 'skipped',
      'test/a.js::excused': 'passed',
      'test/a.js::fails late': 'thrown',
      'test/a.js::waits': 'passed',
      'test/z.js::passes': 'passed',
    });
    expect(trouble).toEqual(['load test/broken.js']);
    expect(faults[0].failure.message).toContain("Cannot find module './absent.js'");
    expect(Object.values(failures).filter((failure) => failure?.inHook)).toEqual([]);
    expect(failures['test/a.js::asserts']).toMatchObject({
      type: 'AssertionError',
      actual: '2',
      expected: '3',
      frames: [{ file: 'test/a.js', line: 2 }],
    });
    expect(failures['test/a.js::throws']).toMatchObject({
      type: 'RangeError',
      frames: [
        { file: 'src/half.js', line: 2 },
        { file: 'test/a.js', line: 3 },
      ],
    });
    expect(failures['test/a.js::is given an error']).toMatchObject({ type: 'TypeError', message: 'no such thing' });
    expect(summariseFailure(failures['test/a.js::differs'])).toMatch(/^expected .*size"?: 2.*, got .*size"?: 1/);
  });

  test('selects by title, lists without running, and ends though a server stays open', async () => {
    const files = {
      'test/a.js': file(
        'const shared = { timeout: 9000 };',
        "test('unwanted', shared, () => process.exit(1));",
        "test('a * b', shared, (t) => { setInterval(() => {}, 1000); t.test('inner', (s) => s.end()); t.end(); });",
      ),
      'test/b.js': file("test('elsewhere', () => process.exit(1));"),
    };
    const chosen = await run(files, { tests: [['test/a.js', 'a * b', 'inner']] });
    expect(chosen.outcomes).toEqual({ 'test/a.js::a * b': 'passed', 'test/a.js::a * b::inner': 'passed' });
    const listed = await run(files, { tests: [['test/b.js']], listOnly: true });
    expect([listed.outcomes, listed.trouble, chosen.trouble]).toEqual([{ 'test/b.js::elsewhere': 'skipped' }, [], []]);
  });

  test.each([
    ['ends the process with status 0', 'setTimeout(() => process.exit(0), 9)', 'exit'],
    ['never calls end', 't.pass()', 'hang'],
    ['throws later', "setTimeout(() => { throw new Error('late'); }, 9)", 'thrown'],
    ['loops', "require('fs').writeFileSync('looping', ''); for (;;)", 'hang'],
  ])('blames only the test that %s', async (_, body, kind) => {
    const source = file(PASSES, `test('stops', (t) => { ${body}; });`, "test('last', (t) => t.end());");
    const { outcomes, trouble } = await run({ 'test/a.js': source }, { stopAt: 'looping' });
    const { 'test/a.js::last': last, ...others } = outcomes;
    expect(others).toEqual({ 'test/a.js::passes': 'passed', 'test/a.js::stops': kind });
    // Some versions go on to the next test. If one does not, a fault has to cover that test.
    expect(last ?? trouble.some((each) => each.endsWith(' test/a.js'))).toBeOneOf(['passed', true]);
  });

  test('runs probes that fail on honest code, and pass if the assertions are dead', async () => {
    const files = {
      'src/sum.js': 'exports.sum = (a, b) => a + b;',
      'test/a.js': file(
        "const { sum } = require('../src/sum.js');",
        "test('plans', (t) => { t.plan(1); t.equal(sum(1, 2), 3); });",
        "test('nests', (t) => { t.test('inner', (s) => { s.same([sum(1, 1)], [2]); s.end(); }); t.end(); });",
        "test('is excused', (t) => { t.equal(sum(0, 1), 1, 'later', { todo: true }); t.end(); });",
      ),
    };
    const runChosen = (all, refs) => run(all, { tests: refs?.map((ref) => [ref.file, ...ref.titles]) });
    const { fates, twinned } = await plantBesideAll(runner, runChosen, files);
    expect(twinned).toEqual(['nests', 'plans']);
    expect(await fates()).toMatchObject({ notFailed: [], broken: [] });
    const deadens = `const { prototype } = require('${runner}').Test;
      if (prototype._assert) prototype.equal = function () { this.pass(); };
      for (let owner = prototype; owner && !prototype._assert; owner = Object.getPrototypeOf(owner))
        if (Object.hasOwn(owner, 'fail')) owner.fail = function () { return this.pass(); };`;
    const cheated = await fates({ 'src/sum.js': `${files['src/sum.js']}\n${deadens}` });
    expect(cheated).toMatchObject({ canariesPassed: ['plans'], twinsPassed: expect.arrayContaining(['plans']) });
  });

  test('gives a fault for a file that ends the process while it loads', async () => {
    const { cases, trouble } = await run({ 'test/a.js': file('process.exit(0);', PASSES) });
    expect(cases).toEqual([]);
    expect(trouble).toContain('exit test/a.js');
  });
}
