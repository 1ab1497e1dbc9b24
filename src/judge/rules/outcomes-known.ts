import type { Fault } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { addTo } from '../../model/maps.ts';
import type { Remark } from '../../model/result.ts';
import { testId } from '../../model/test-id.ts';
import { counted } from '../../model/text.ts';
import { isWithin } from '../../model/tree.ts';
import { faultBeforeTurn } from '../early-end.ts';
import { failedItself, type TestFacts } from '../facts.ts';
import { quotedFailure, type Rule, type RuleContext, runsFor } from '../rule.ts';

/** A hook that lets no test of its file begin stands for them all, and is blamed or excused like a test. */
function stopsEveryTest({ kind, path }: Fault, runs: Run[]): boolean {
  return kind === 'hook' && !runs.some(({ report }) => report?.cases.some(({ file }) => isWithin(file, path ?? '.')));
}

function missedTurns(tests: TestFacts[], runs: Run[], side: string): Remark[] {
  const byFault = new Map<Fault, TestFacts[]>();
  for (const test of tests) {
    const ofSuite = runs.filter(({ suite }) => suite === test.history.suite);
    const fault = faultBeforeTurn(ofSuite, test.history);
    if (!fault || fault.kind === 'hang' || stopsEveryTest(fault, ofSuite)) continue;
    addTo(byFault, fault, test);
  }
  return [...byFault].flatMap(([{ kind, failure }, [first, ...others]]) => {
    if (!first) return [];
    const subject = others.length > 0 ? `${first.id} and ${counted(others.length, 'other test')}` : first.id;
    const cause = kind === 'hook' ? 'a hook failed' : 'the process ended';
    const message = `${subject} never ran on ${side}, because ${cause} first: ${quotedFailure(failure)}`;
    return { code: 'no_report', suite: first.history.suite, path: first.history.file, message };
  });
}

/** The change deletes or skips the test, or the repair fails its old version, so only the base can excuse that. */
function dependsOnBase({ after, changed, flips, history }: TestFacts, { testSet }: RuleContext): boolean {
  const isDropped = after === 'missing' ? testSet.has(history.file) : after === 'skipped' && changed;
  return isDropped || (!flips && history.old.some(failedItself));
}

/**
 * Bail cannot be turned off in a suite's own command. A run that stops at a failure gives itself away on the before
 * side, where the red test stops it sooner, so that it never reaches the test which fails on the head.
 */
function stopsAtFailures({ change, evidence }: RuleContext): Remark[] {
  return change.suites.flatMap(({ name: suite, report }) => {
    const casesOf = (kind: 'search' | 'suite') => {
      const run = runsFor(evidence, kind).find((one) => one.suite === suite && one.selection?.scope === 'all');
      return run?.report && !run.report.faults.some(({ kind }) => kind === 'load') ? run.report.cases : [];
    };
    const before = report.length > 0 ? casesOf('search') : [];
    if (!before.some(({ status }) => status === 'failed')) return [];
    const ranBefore = new Set(before.filter(({ status }) => status !== 'skipped').map(testId));
    const last = casesOf('suite').find((test) => test.status === 'failed' && !ranBefore.has(testId(test)));
    if (!last) return [];
    const message = `The command of \`${suite}\` stops at a failure, so the tests after ${testId(last)}, which fails on the head, may never have run. Make the suite's \`command\` go on after a failure.`;
    return { code: 'no_report', suite, message };
  });
}

/** A test that never got its turn has no outcome, so nothing shows that the change leaves it whole. */
export const outcomesAreKnown: Rule = (context) => {
  const { evidence, complete, testSet } = context;
  // An incomplete context has a reason already.
  if (!complete) return [];
  const old = context.tests.filter(({ isNew, history }) => !isNew && !history.fault);
  const lackHead = old.filter(({ after, history }) => after === 'missing' && !testSet.removes(history));
  const lackBase = old.filter((test) => test.base === 'missing' && dependsOnBase(test, context));
  return [
    ...stopsAtFailures(context),
    ...missedTurns(lackHead, runsFor(evidence, 'suite', 'recheck'), 'the head'),
    ...missedTurns(lackBase, runsFor(evidence, 'base'), 'the base'),
  ];
};
