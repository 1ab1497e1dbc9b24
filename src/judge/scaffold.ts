import { type Failure, type Fault, type TestRef, TYPE_ERROR } from '../model/case.ts';
import type { Run } from '../model/evidence.ts';
import type { Scaffold, Uses } from '../model/scaffold.ts';
import { escapePattern } from '../model/text.ts';
import { isWithin } from '../model/tree.ts';
import { isTestPath } from '../policy/conventions.ts';
import type { JudgedChange } from './facts.ts';
import { type History, isOnScaffold, looksForRed, type Sample, selects } from './history.ts';

export function spells({ message }: Failure, name: string): boolean {
  return new RegExp(`(?<![\\w$])${escapePattern(name)}(?![\\w$])`).test(message);
}

/** Whether one of the uses is in the test, or outside every test, where a helper or an import may serve it. */
export function isUsedBy(uses: Uses, test: TestRef, { testSet }: JudgedChange): boolean {
  const own = testSet.declaration(test);
  return uses.some(({ file, line }) => {
    const declared = testSet.edit(file)?.tests ?? [];
    const around = declared.filter((each) => each.line <= line && line <= each.endLine);
    return around.length === 0 || (file === test.file && (!own || around.includes(own)));
  });
}

/** The first of the scaffold's additions that the test uses. */
export function additionUsedBy(test: TestRef, judged: JudgedChange): string | undefined {
  const used = judged.change.scaffold?.additions.find(({ uses }) => isUsedBy(uses, test, judged));
  return used && (used.name ?? used.path);
}

/** Whether the failure was raised in the repair's own lines. */
export function isRaisedInAdditions({ failure, run }: Sample, scaffold: Scaffold | undefined): boolean {
  const innermost = isOnScaffold(run) ? failure?.frames[0] : undefined;
  if (!innermost || !scaffold) return false;
  return scaffold.lines.some(
    ({ file, from, to }) => file === innermost.file && from <= innermost.line && innermost.line <= to,
  );
}

export function isRaisedInOldCode(sample: Sample, test: TestRef, { policy, change, testSet }: JudgedChange): boolean {
  const file = sample.failure?.frames[0]?.file;
  const isProduct = file !== undefined && file !== test.file && !testSet.has(file) && !isTestPath(policy, change, file);
  return isProduct && !isRaisedInAdditions(sample, change.scaffold);
}

function loadFaultOf(history: History, run: Run): Fault | undefined {
  const fault = run.report?.faults.find(({ kind, path }) => kind === 'load' && isWithin(history.file, path ?? '.'));
  return fault && selects(run, history) ? fault : undefined;
}

/**
 * A test whose file does not load has failed, if old product code crashes as it is imported or a type checker rejects
 * the test's own lines.
 */
function crashesOnLoad(history: History, runs: readonly Run[], judged: JudgedChange): Sample[] {
  if (history.fault || history.after[0]?.status !== 'passed') return [];
  return runs.flatMap((run) => {
    const fault = loadFaultOf(history, run);
    if (!fault) return [];
    const sample: Sample = { run, status: 'failed', failure: fault.failure };
    const isRejected = fault.failure.type === TYPE_ERROR && isUsedBy(fault.failure.frames, history, judged);
    return isRejected || isRaisedInOldCode(sample, history, judged) ? sample : [];
  });
}

/** The runs before the repair that failed to load something. */
export function runsWithLoadFaults(runs: readonly Run[]): Run[] {
  return runs.filter((run) => looksForRed(run) && run.report?.faults.some(({ kind }) => kind === 'load'));
}

/**
 * Makes `before` hold the samples that a test is judged by. Those are the scaffold's, unless the test fails only
 * without the scaffold, or passes without it.
 */
export function withRedSide(history: History, faulted: readonly Run[], judged: JudgedChange): History {
  if (faulted.length === 0 && history.scaffold.length === 0) return history;
  const crashes = crashesOnLoad(history, faulted, judged);
  const plain = history.before.length > 0 ? history.before : crashes.filter(({ run }) => !isOnScaffold(run));
  // A crash that only the scaffold has is the scaffold's own doing.
  const isOldCrash = ({ run, failure }: Sample) => isOnScaffold(run) && failure?.message === plain[0]?.failure?.message;
  const scaffold = history.scaffold.length > 0 ? history.scaffold : crashes.filter(isOldCrash);
  const failsOnScaffold = scaffold.some(({ status }) => status === 'failed' || status === 'flaky');
  const plainStatus = plain[0]?.status ?? 'skipped';
  // Old code that breaks for the lack of an addition shows the bug, even if the addition needs the rest of the repair.
  const onlyOldCodeReachesThem =
    scaffold.some((sample) => isRaisedInAdditions(sample, judged.change.scaffold)) &&
    plain.some((sample) => isRaisedInOldCode(sample, history, judged)) &&
    !additionUsedBy(history, judged);
  const usesScaffold =
    scaffold.length > 0 &&
    (plainStatus === 'skipped' || (failsOnScaffold && plainStatus !== 'passed' && !onlyOldCodeReachesThem));
  return {
    ...history,
    before: usesScaffold ? scaffold : plain,
    scaffold,
    failsWithoutScaffold: plainStatus === 'failed',
    scaffoldDoesNotLoad: scaffold.length === 0 && faulted.some((run) => isOnScaffold(run) && loadFaultOf(history, run)),
  };
}
