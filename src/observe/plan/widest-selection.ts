import type { JudgedChange } from '../../judge/facts.ts';
import type { Selection } from '../../model/case.ts';
import { partOf, type Suite } from '../../model/suite.ts';
import { isWithin } from '../../model/tree.ts';
import { EVERYTHING, wholeFile } from './context.ts';
import { claimedTests } from './reach.ts';

/** The most that any run of the suite may select. Undefined for a suite that has nothing to run. */
export function widestSelection(judged: JudgedChange, suite: Suite): Selection | undefined {
  const files = partOf(judged.change, suite.name);
  if (files === 'all') return EVERYTHING;
  const claimed = claimedTests(judged).filter(({ file }) => isWithin(file, suite.dir) && !files.includes(file));
  const tests = [...files.map(wholeFile), ...claimed];
  return tests.length > 0 ? { scope: 'tests', tests, widest: true } : undefined;
}
