import { posix } from 'node:path';
import type { Evidence } from '../model/evidence.ts';
import { groupBy } from '../model/maps.ts';
import type { Reason } from '../model/result.ts';
import { counted } from '../model/text.ts';
import { isWithin } from '../model/tree.ts';
import { failsAfter, type TestFacts } from './facts.ts';
import { firstFailure } from './history.ts';
import { quotedFailure, runsFor } from './rule.ts';

const ADVICE =
  "So the runs cannot show what the change breaks. A maintainer can give the tests what they lack, such as a variable or a service, in the workflow, or leave those tests out of the suite's `command`.";

function commonestFailure(tests: TestFacts[]): string {
  const byFailure = groupBy(tests, ({ history }) => quotedFailure(firstFailure(history.after)));
  return [...byFailure].sort(([, one], [, other]) => other.length - one.length)[0]?.[0] ?? '';
}

/** Nobody knows how many tests a file holds that does not load, so it counts like the average file of its kind. */
function likelyTests(path: string, old: TestFacts[]): number {
  // A failure that a report only counts has a number in place of a file.
  if (/ #\d+$/.test(path)) return 1;
  const files = old.map(({ history }) => history.file).filter((file) => file.endsWith(posix.extname(path)));
  return files.length > 0 ? files.length / new Set(files).size : 1;
}

/** The reason to distrust a suite in which most old tests fail on the base and on the head. */
export function brokenSetup(suite: string, tests: readonly TestFacts[], evidence: Evidence): Reason | undefined {
  // A few files say nothing about most of a suite.
  if (!runsFor(evidence, 'suite').some((run) => run.suite === suite && run.selection?.scope === 'all'))
    return undefined;
  const all = tests.filter(({ history }) => history.suite === suite);
  const failsOnBothSides = (test: TestFacts) => test.base === 'failed' && test.after === 'failed';
  const ran = all.filter((test) => !test.history.fault && (test.after === 'passed' || failsAfter(test)));
  const old = ran.filter(({ isNew }) => !isNew);
  const failing = old.filter(failsOnBothSides);
  const files = [...new Set(ran.map(({ history }) => history.file))];
  const silent = all.filter(
    (test) =>
      test.history.fault?.path && failsOnBothSides(test) && !files.some((file) => isWithin(file, test.history.file)),
  );
  const hidden = silent.reduce((sum, { history }) => sum + likelyTests(history.file, old), 0);
  const mostFail = failing.length + hidden > old.length - failing.length;
  const isOneBrokenTest = failing.length === 1 && silent.length === 0;
  if (!mostFail || isOneBrokenTest) return undefined;

  const what = [
    failing.length > 0 &&
      `${failing.length} of the ${counted(old.length, 'old test')} ${failing.length === 1 ? 'fails' : 'fail'}`,
    silent.length > 0 && `${counted(silent.length, 'test file')} ${silent.length === 1 ? 'does' : 'do'} not load`,
  ].filter(Boolean);
  const failure = commonestFailure([...failing, ...silent]);
  const message = `In \`${suite}\`, ${what.join(' and ')} on both the base and the head, most often with ${failure}. ${ADVICE}`;
  return { code: 'setup_failed', suite, message };
}
