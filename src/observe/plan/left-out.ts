import { overlayWithout, removableTests } from '../../change/scaffold/left-out.ts';
import { faultOver } from '../../judge/history.ts';
import { leftOutOf, type Run, trimmedSearches } from '../../model/evidence.ts';
import { testId } from '../../model/test-id.ts';
import type { SuiteContext } from './context.ts';
import { searchWithLimit } from './limited-search.ts';

/** A compiler stops after some errors, or after the first phase that has any, so it may take several turns. */
const MOST_TURNS = 10;

/** The tests that the suite's searches have left out so far. */
export function leftOutSoFar({ installed }: SuiteContext): string[] {
  const last = trimmedSearches(installed.runs).at(-1);
  return last ? leftOutOf(last) : [];
}

/** The tests in which the compiler places its errors. */
async function testsAtFault(context: SuiteContext, { report }: Run): Promise<string[]> {
  const places = (report?.faults ?? [])
    .flatMap(({ failure }) => (failure.type === 'CompileError' ? failure.frames : []))
    .filter(({ file }) => context.testSet.edit(file));
  const atFault: string[] = [];
  for (const { file, line } of places) {
    // A test that is left out keeps its lines, so the positions are always those of the scaffold.
    const tests = await removableTests(context.sides.before.with(await overlayWithout(context, 'before', [])), file);
    atFault.push(...tests.filter((test) => test.line <= line && line <= test.endLine).map(({ id }) => id));
  }
  return atFault;
}

/** Whether a fault keeps a test from its turn that the test set may have changed, and that is not itself at fault. */
function isAnotherWaiting({ change }: SuiteContext, run: Run, leftOut: string[]): boolean {
  return change.testFiles.some(
    ({ path: file, tests, reachesOthers }) =>
      faultOver(run, { file }) &&
      (reachesOthers ||
        tests.some(({ state, titles }) => state !== 'same' && !leftOut.includes(testId({ file, titles })))),
  );
}

/**
 * One test that does not compile takes its package or crate with it. The search is made again without such tests, and
 * then after the repair without the same ones, since their absence could be what makes another test red.
 */
export async function searchWithoutUncompiled(context: SuiteContext, first: Run | undefined): Promise<Run | undefined> {
  const selection = first?.selection;
  if (!first || !selection || context.change.repair !== 'code') return first;
  let run = first;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const atFault = await testsAtFault(context, run);
    const leftOut = [...new Set([...leftOutSoFar(context), ...atFault])];
    if (atFault.every((id) => leftOutOf(run).includes(id)) || !isAnotherWaiting(context, run, leftOut)) break;
    run = (await searchWithLimit(context, selection, await overlayWithout(context, 'before', leftOut), leftOut)) ?? run;
  }
  const leftOut = leftOutOf(run);
  if (leftOut.length > 0 && run.report?.cases.some(({ status }) => status === 'failed')) {
    const overlay = await overlayWithout(context, 'after', leftOut);
    await context.installed.test({ purpose: { kind: 'trial', leftOut }, side: 'after', selection, overlay });
  }
  return run;
}
