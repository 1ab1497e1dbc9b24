import { describe, expect, test } from 'vitest';
import { digest, FLIPS, HONEST, judged, RED, run, SUITE, saying, testJudgements } from '../build.ts';

const honest = (keys) => ({ tests: HONEST, ...keys });
const broken = (kind, keys = {}) => honest({ runs: [run(kind, { problem: 'It exited with 3.', ...keys })] });
const NO_REPORT = { report: null, problem: 'It wrote nothing.' };
const TIMEOUT = { exit: { kind: 'timeout' } };
const stopped = (by) => ({ stopped: { by, message: 'The runs were stopped.' } });

describe('an install or a build', () => {
  testJudgements([
    [
      'an install that fails',
      'inconclusive setup_failed',
      broken('setup'),
      saying('The setup of `node` failed after the repair. It exited with 3.'),
    ],
    ['an install that hangs', 'inconclusive timeout', broken('setup', TIMEOUT)],
    ['a build that fails after', 'inconclusive setup_failed', broken('build')],
    ['a build that fails only before', 'proven', broken('build', { side: 'before' })],
    ['a build that fails only under an overlay', 'proven', broken('build', { overlay: digest('3') })],
    [
      'no suite at all',
      'inconclusive setup_failed',
      honest({ change: { suites: [] }, evidence: { runs: [] } }),
      saying('No test suite was found'),
    ],
    [
      'a runner that is not built in',
      'inconclusive setup_failed',
      honest({ change: { suites: [], suggestion: { runner: 'tape', policy: 'suites: []' } }, evidence: { runs: [] } }),
      saying('run through tape'),
    ],
  ]);
});

describe('a run of tests', () => {
  const hangsAfter = { tests: { [RED]: { ...FLIPS, after: 'hang' } }, amend: { after: TIMEOUT } };
  testJudgements([
    [
      'no report before',
      'inconclusive no_report',
      honest({ amend: { before: NO_REPORT } }),
      saying('before the repair. It wrote nothing.'),
    ],
    ['no report after', 'inconclusive no_report', honest({ amend: { after: NO_REPORT } })],
    ['no report in time', 'inconclusive timeout', honest({ amend: { before: { ...NO_REPORT, ...TIMEOUT } } })],
    ['a hang after', 'inconclusive timeout', hangsAfter, saying(`in ${RED}`)],
    [
      'a test that the machine kills',
      'inconclusive no_report',
      { tests: { [RED]: { ...FLIPS, after: 'killed' } } },
      saying('SIGKILL'),
    ],
    [
      'a suite that ends early',
      'inconclusive no_report',
      honest({ faults: { '*': { after: 'exit' } } }),
      saying('ended early'),
    ],
    [
      'a budget that runs out',
      'inconclusive budget_exhausted',
      honest({ amend: { after: { report: null, exit: { kind: 'budget' } } }, evidence: stopped('budget') }),
    ],
    ['a machine that gives up', 'inconclusive setup_failed', honest({ evidence: stopped('machine') })],
  ]);

  test('a tool that is missing on both sides is named once', () => {
    expect(judged(honest({ amend: { before: NO_REPORT, after: NO_REPORT } })).reasons).toHaveLength(1);
  });
});

describe('a second suite that cannot be installed', () => {
  const second = (keys, side = 'before') =>
    honest({
      change: { suites: [SUITE, { ...SUITE, name: 'docs', dir: 'docs', root: 'docs', ...keys }] },
      runs: [run('setup', { suite: 'docs', side, problem: 'It exited with 3.' })],
    });
  testJudgements([
    ['lies apart from the change', 'proven +already_failing', second({}), saying('does not reach this suite')],
    ['is reached by the change', 'inconclusive setup_failed', second({ root: 'lib' })],
    ['is declared in the policy', 'inconclusive setup_failed', second({ declared: true })],
    ['could be installed before the repair', 'inconclusive setup_failed', second({}, 'after')],
  ]);
});

describe('a side project in the same folder that gives no report on the base', () => {
  const beside = (keys) =>
    honest({
      change: { suites: [SUITE, { ...SUITE, name: 'gradle', runner: 'junit', ...keys }] },
      runs: [
        run(
          { kind: 'base', round: 1 },
          { suite: 'gradle', side: 'before', selection: { scope: 'all' }, problem: 'No SDK.' },
        ),
      ],
    });
  testJudgements([
    ['is detected', 'proven +already_failing', beside({}), saying('No SDK')],
    ['is declared', 'inconclusive no_report', beside({ declared: true })],
  ]);
});
