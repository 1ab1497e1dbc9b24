import { overlayWithout, removableTests, type Version } from '../../change/scaffold/left-out.ts';
import { faultOver } from '../../judge/history.ts';
import type { TestRef } from '../../model/case.ts';
import { leftOutOf, type Run, trimmedSearches } from '../../model/evidence.ts';
import { testId } from '../../model/test-id.ts';
import { type SuiteContext, wholeFile } from './context.ts';
import { searchWithLimit } from './limited-search.ts';

/** A compiler stops after some errors, or after the first phase that has any, so it may take several turns. */
const MOST_TURNS = 10;

interface Trimming {
  version: Version;
  /** The tests that are worth another run. */
  wanted: TestRef[] | 'all';
  /** The tests to leave out in any case. */
  known?: string[];
  again(leftOut: string[]): Promise<Run | undefined>;
}

/** The tests in which the compiler places its errors. Leaving out a test moves no line. */
async function testsAtFault(context: SuiteContext, version: Version, { report }: Run): Promise<string[]> {
  const places = (report?.faults ?? [])
    .flatMap(({ failure }) => (failure.type === 'CompileError' ? failure.frames : []))
    .filter(({ file }) => context.testSet.edit(file));
  const atFault: string[] = [];
  for (const { file, line } of places) {
    const tests = await removableTests(context, version, file);
    atFault.push(...tests.filter((test) => test.line <= line && line <= test.endLine).map(({ id }) => id));
  }
  return atFault;
}

/** One test that does not compile takes its package or crate with it, so the run is made again without such tests. */
export async function withoutUncompiled(context: SuiteContext, first: Run, trimming: Trimming): Promise<Run> {
  const { version, wanted, known = [], again } = trimming;
  let run = first;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const atFault = await testsAtFault(context, version, run);
    if (atFault.every((id) => leftOutOf(run).includes(id))) break;
    const leftOut = [...new Set([...known, ...leftOutOf(run), ...atFault])];
    const isWaiting = (test: TestRef) => faultOver(run, test) && !leftOut.includes(testId(test));
    if (wanted !== 'all' && !wanted.some(isWaiting)) break;
    run = (await again(leftOut)) ?? run;
  }
  return run;
}

/** The tests that the suite's searches have left out so far. */
export function leftOutSoFar({ installed }: SuiteContext): string[] {
  const last = trimmedSearches(installed.runs).at(-1);
  return last ? leftOutOf(last) : [];
}

/** The absence of a test could be what makes another one red, so a control goes without it after the repair too. */
export async function searchWithoutUncompiled(context: SuiteContext, first: Run | undefined): Promise<Run | undefined> {
  const { change, installed } = context;
  const selection = first?.selection;
  if (!first || !selection || change.repair !== 'code') return first;
  const run = await withoutUncompiled(context, first, {
    version: 'before',
    wanted: change.testFiles.flatMap(({ path: file, tests, reachesOthers }) =>
      reachesOthers
        ? wholeFile(file)
        : tests.flatMap(({ state, titles }) => (state === 'same' ? [] : { file, titles })),
    ),
    known: leftOutSoFar(context),
    again: async (leftOut) =>
      searchWithLimit(context, selection, await overlayWithout(context, 'before', leftOut), leftOut),
  });
  const leftOut = leftOutOf(run);
  if (leftOut.length > 0 && run.report?.cases.some(({ status }) => status === 'failed')) {
    const overlay = await overlayWithout(context, 'after', leftOut);
    await installed.test({ purpose: { kind: 'trial', leftOut }, side: 'after', selection, overlay });
  }
  return run;
}
