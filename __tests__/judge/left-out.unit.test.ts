import { caseOf, digest, FILE, RED, refOf, run, saying, testJudgements, thrown } from './build.ts';

const leftOut = [`${FILE}::follows`];
const TRIMMED = { leftOut, before: digest('1'), after: digest('2') };

const reporting = (outcome) => ({
  selection: { scope: 'tests', tests: [refOf(RED)] },
  report: { cases: [caseOf(RED, outcome)], faults: [] },
});
const before = (purpose, outcome) => run(purpose, { side: 'before', overlay: TRIMMED.before, ...reporting(outcome) });
const control = (outcome, keys = {}) =>
  run({ kind: 'trial', leftOut }, { overlay: TRIMMED.after, ...reporting(outcome), ...keys });

/** A file that compiles before the repair only without one of its tests. */
function given(controls, { outcome = 'fail', trimmed = [TRIMMED] } = {}) {
  const repeats = outcome === 'fail' ? [1, 2].map(() => before({ kind: 'repeat', round: 1 }, outcome)) : [];
  return {
    tests: { [RED]: { text: 'added', after: 'pass pass pass' } },
    faults: { [FILE]: { before: [thrown('CompileError', 'too many arguments')] } },
    change: { trimmed },
    runs: [before({ kind: 'search', leftOut }, outcome), ...controls, ...repeats],
  };
}

const WEAK = 'inconclusive weak_red';
const STALE = 'rejected stale_evidence';

testJudgements([
  ['a red that is green without the same tests after the repair', 'proven', given([control('pass')])],
  ['a red that is red without them after the repair too', WEAK, given([control('fail')]), saying('left out')],
  ['a red without a control', WEAK, given([])],
  ['a control among other tests', WEAK, given([control('pass', { selection: { scope: 'all' } })])],
  ['a control on the before side', WEAK, given([control('pass', { side: 'before', overlay: TRIMMED.before })])],
  ['a control that leaves nothing out', WEAK, given([control('pass', { purpose: { kind: 'trial' }, overlay: null })])],
  ['a pass beside the test at fault', WEAK, given([], { outcome: 'pass' }), saying('does not load')],
  ['a control on another tree', STALE, given([control('pass', { overlay: digest('3') })])],
  ['a search on another tree', STALE, given([control('pass')], { trimmed: [{ ...TRIMMED, before: digest('3') }] })],
]);
