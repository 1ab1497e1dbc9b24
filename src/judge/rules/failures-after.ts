import { isWithin } from '../../model/tree.ts';
import { failsAfter, failsSteadily, type TestFacts, wasStoppedAfter } from '../facts.ts';
import { faultOver, firstFailure, selects } from '../history.ts';
import { missingPackage, missingPackageAdvice } from '../missing-package.ts';
import { about, type Blame, isRepaired, quotedFailure, type Rule, type RuleContext, runsFor } from '../rule.ts';
import { isUnsteady } from './steady.ts';

/** Whether this file or folder may hold the test that shows the bug, and loads neither before nor after the repair. */
export function loadsOnNeitherSide({ history, before }: TestFacts, context: RuleContext): boolean {
  if (history.fault?.kind !== 'load' || before !== 'failed') return false;
  const { testSet, regressionTests, change } = context;
  const written = testSet.paths.filter(({ status }) => status !== 'deleted');
  const holdsChangedTests = written.some(({ path }) => isWithin(path, history.file));
  const isOnlyDataOrHelpers = written.length > 0 && written.every(({ path }) => !testSet.edit(path)?.tests.length);
  const mayBeTheirReader = isOnlyDataOrHelpers && isRepaired(change) && regressionTests.length === 0;
  return holdsChangedTests || mayBeTheirReader;
}

function blameFault(test: TestFacts, context: RuleContext): Blame {
  const { fault, file, before } = test.history;
  const endsInNewTest = ({ changed, history }: TestFacts) =>
    changed && isWithin(history.file, file) && !history.fault && firstFailure(history.after)?.kind === 'exit';
  if (fault?.kind === 'exit' && context.tests.some(endsInNewTest)) return undefined;
  // A file that loads on neither side may only lack something on this machine.
  if (loadsOnNeitherSide(test, context)) {
    const hasSameCause = quotedFailure(firstFailure(before)) === quotedFailure(fault?.failure);
    return [hasSameCause && isRepaired(context.change) ? 'setup_failed' : 'weak_red', 'does not load on either side'];
  }
  if (fault?.kind === 'load' && file === '.' && test.base === 'failed')
    return ['setup_failed', 'does not load on the base or the head'];
  if (test.base === 'failed' && wasOnlyPutOff(test, context)) return undefined;
  return blameTest(test, context);
}

/** Whether another file ended the process before this one began, and its tests ran later. */
function wasOnlyPutOff({ history: { fault, file, suite, after } }: TestFacts, { tests }: RuleContext): boolean {
  if (fault?.kind !== 'exit' || after[0]?.run.report?.cases.some((test) => isWithin(test.file, file))) return false;
  return tests.some(
    ({ history }) => history.suite === suite && history.file === file && !history.fault && history.after.length > 0,
  );
}

function blameTest(test: TestFacts, context: RuleContext): Blame {
  const { history, base, old, changed } = test;
  const fails =
    history.fault?.kind === 'load' ? 'does not load' : history.fault?.kind === 'exit' ? 'ends early' : 'fails';
  const madeByTestSet =
    changed || base === 'skipped' || (base === 'passed' && old === 'passed' && test.after === 'failed');
  const [lackedBefore, lackedAfter] = [history.before, history.after].map(
    (samples) => missingPackage(firstFailure(samples))?.name,
  );
  const lacksPackageOnBothSides = lackedAfter !== undefined && lackedAfter === lackedBefore;
  if (madeByTestSet && lacksPackageOnBothSides && isRepaired(context.change))
    return ['setup_failed', 'fails on both sides'];
  if (madeByTestSet && isRepaired(context.change))
    return ['fails_after', `${test.before === 'failed' ? 'still ' : ''}${fails} after the repair`];
  // With no repair, a red test is the point. Other rules say whether it is a true one.
  if (madeByTestSet && (test.red || test.weakness)) return undefined;
  if (madeByTestSet) return ['flaky', `${fails} on the head, but not when it runs alone`];
  const baseRuns = runsFor(context.evidence, 'base').filter(({ suite }) => suite === history.suite);
  const lastOnBase = baseRuns.findLast((run) => selects(run, history));
  const obstacle = base === 'missing' && lastOnBase ? faultOver(lastOnBase, history) : undefined;
  // A process that ended before the test's turn says nothing about the test.
  if (base === 'failed' || obstacle?.kind === 'load' || obstacle?.kind === 'hook') {
    const [then, now] = [history.base, history.after].map((samples) => quotedFailure(firstFailure(samples)));
    const otherwise = base === 'failed' && then !== now ? `, with ${then}. On the head` : '';
    return ['already_failing', `${fails} on the base too${otherwise}`];
  }
  if (base === 'passed' && failsSteadily(history.after))
    return ['regression', `passed on the base and ${fails} on the head`];
  if (base === 'flaky' || (base === 'passed' && test.after === 'flaky'))
    return ['flaky_elsewhere', 'both passed and failed on the same code'];
  return context.complete ? ['no_report', `${fails} on the head, and could not be compared with the base`] : undefined;
}

/** The change answers for its own tests, and for those that passed on the base. Other failures are only reported. */
export const failuresAreBlamedFairly: Rule = (context) =>
  context.tests.flatMap((test) => {
    if (!failsAfter(test) || wasStoppedAfter(test) || context.regressionTests.includes(test)) return [];
    const failsOnBothSides = test.base === 'failed' || (test.changed && test.before === 'failed');
    if (failsOnBothSides && context.brokenSetups.has(test.history.suite)) return [];
    const isBlamedAsFlaky = isUnsteady(test, context.policy.repeat) && (test.changed || test.after === 'flaky');
    if (isBlamedAsFlaky) return [];
    const [code, what] = (test.history.fault ? blameFault : blameTest)(test, context) ?? [];
    const failure = firstFailure(test.history.after);
    const suite = context.change.suites.find(({ name }) => name === test.history.suite);
    const advice = code === 'setup_failed' ? missingPackageAdvice(failure, suite) : '';
    const message = `${test.id} ${what}: ${quotedFailure(failure)}${advice}`;
    return code ? [{ code, ...about(test, context), message }] : [];
  });
