import { overlayWithout } from '../../change/scaffold/left-out.ts';
import type { Entries } from '../../git/tree.ts';
import type { TestFacts } from '../../judge/facts.ts';
import { isOnScaffold } from '../../judge/history.ts';
import { isWidest, type Selection } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { NO_OVERLAY } from '../workspace.ts';
import { type SuiteContext, selecting, wholeFile } from './context.ts';
import { leftOutSoFar } from './left-out.ts';
import { searchWithLimit } from './limited-search.ts';

/** What of a search on the before side may have failed only for the lack of an addition. */
function inDoubt({ change, installed }: SuiteContext, { report, selection }: Run): Selection | undefined {
  if (!change.scaffold || !selection) return undefined;
  if (!report || report.faults.length > 0 || report.cases.length === 0) return selection;
  const unpassed = change.scaffold.onlyCompiles ? [] : report.cases.filter(({ status }) => status !== 'passed');
  if (unpassed.length === 0) return undefined;
  const isNarrowable = isWidest(selection) && unpassed.every(({ file }) => installed.runsFile(file));
  return isNarrowable ? selecting(unpassed.map(({ file }) => wholeFile(file))) : selection;
}

/** Repeats a search on the scaffold, if that can tell anything. The search without it stays as the control. */
export async function searchScaffold(context: SuiteContext, run: Run | undefined): Promise<Run | undefined> {
  const selection = run && inDoubt(context, run);
  if (!selection) return undefined;
  const overlay = await overlayWithout(context, 'before', []);
  return searchWithLimit(context, selection, overlay);
}

export function isRedOnScaffold({ history }: TestFacts): boolean {
  return history.before.some(({ run }) => isOnScaffold(run));
}

/** The files to lay over the before side, so that these tests run where they were found to be red. */
export async function redSideOverlay(context: SuiteContext, tests: readonly TestFacts[]): Promise<Entries> {
  return tests.some(isRedOnScaffold) ? overlayWithout(context, 'before', leftOutSoFar(context)) : NO_OVERLAY;
}
