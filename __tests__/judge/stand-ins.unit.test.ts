import { expect } from 'vitest';
import { FILE, FLIPS, finding, HONEST, OLD, RED, run, saying, testJudgements } from './build.ts';

const STAND_IN = 'rates 1.0 stood in for rates==2.0';
const setup = (keys = {}) => run('setup', { side: 'before', standIns: [STAND_IN], ...keys });
const runs = [setup()];
const STUCK = { text: 'added', before: 'fail', after: 'fail fail' };
const SECOND = `${FILE}::trims`;
const NO_REPORT = { report: null, problem: 'It wrote none.' };

testJudgements([
  ['a new test that fails on both sides', 'rejected fails_after', { tests: { [RED]: STUCK } }],
  [
    'the same with a stand-in',
    'inconclusive setup_failed',
    { tests: { [RED]: STUCK }, runs },
    { test: RED, message: expect.stringMatching(/rates 1\.0 stood in for rates==2\.0.*a--b is not a-b/) },
  ],
  [
    'the same after a setup with none',
    'rejected fails_after',
    { tests: { [RED]: STUCK }, runs: [setup({ standIns: [] })] },
  ],
  [
    'such a test beside one that flips',
    'inconclusive setup_failed',
    { tests: { [RED]: FLIPS, [SECOND]: STUCK }, runs },
  ],
  [
    'such a test as a guard',
    'inconclusive setup_failed',
    { tests: { [RED]: FLIPS, [SECOND]: STUCK }, change: { findings: [finding({ guards: [SECOND] })] }, runs },
  ],
  [
    'such a test in place of one that expected the old behaviour',
    'inconclusive setup_failed',
    { tests: { [RED]: { ...STUCK, text: 'edited', base: 'pass', old: 'fail fail' } }, runs },
    saying("The base's version"),
  ],
  ['a fix that flips with a stand-in', 'proven', { tests: HONEST, runs }],
  [
    'a new test that the repair breaks, with a stand-in',
    'rejected fails_after',
    { tests: { ...HONEST, [SECOND]: { ...STUCK, before: 'pass' } }, runs },
  ],
  [
    'an old test that the repair breaks, with a stand-in',
    'rejected regression',
    { tests: { ...HONEST, [OLD]: { base: 'pass', after: 'fail fail' } }, runs },
  ],
  [
    'a stand-in that reports on neither side',
    'inconclusive setup_failed',
    { tests: { [RED]: { text: 'added' } }, amend: { before: NO_REPORT, after: NO_REPORT }, runs },
    saying(STAND_IN),
  ],
  [
    'a stand-in that reports only before the repair',
    'inconclusive no_report',
    { tests: { [RED]: { text: 'added', before: 'fail' } }, amend: { after: NO_REPORT }, runs },
  ],
]);
