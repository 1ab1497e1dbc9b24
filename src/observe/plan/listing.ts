import os from 'node:os';
import { ranThrough } from '../../judge/hang.ts';
import { runsFor } from '../../judge/rule.ts';
import { isWidest, type TestRef } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { testId } from '../../model/test-id.ts';
import { SOUGHT_NETWORK, withDecoy } from '../apart.ts';
import type { TestRunOptions } from '../installed-suite.ts';
import { Stop } from '../stop.ts';
import { EVERYTHING, type SuiteContext } from './context.ts';

/** How long other runs wait for a listing. It may be waiting for something that it cannot reach. */
const PATIENCE_MS = 10_000;

/** Whether a run has found the base's tests already. With no test set, the before side is the base. */
export function ranTheBase({ installed, testSet }: SuiteContext): boolean {
  const searchIsOfBase = testSet.paths.length === 0 && installed.runner.selects;
  return installed.runs.some(
    ({ purpose: { kind }, selection, report }) =>
      isWidest(selection) && (kind === 'base' || (kind === 'search' && searchIsOfBase && report?.faults.length === 0)),
  );
}

function lacksListing({ installed }: SuiteContext): boolean {
  return installed.runner.lists && runsFor(installed, 'listing').length === 0;
}

export async function runListing(
  context: SuiteContext,
  how?: Pick<TestRunOptions, 'beside' | 'counts'>,
): Promise<void> {
  const { installed, sides } = context;
  if (!lacksListing(context)) return;
  const overlay = sides.before.changesTo(sides.base);
  await installed.test({ ...how, purpose: { kind: 'listing' }, side: 'before', overlay, selection: EVERYTHING });
}

function soughtNetwork({ executions }: Run): boolean {
  return executions.some(({ exit }) => exit.kind === 'exited' && exit.code === SOUGHT_NETWORK);
}

/**
 * A file that cannot write where it wants to may declare fewer tests, and say nothing. So the listing has to have each
 * test that the head has in an unedited file, or the test above it, and some test of each edited file.
 */
function isComplete({ installed, sides, testSet }: SuiteContext, listing: Run): boolean {
  const [suite] = runsFor(installed, 'suite');
  if (!ranThrough(suite) || !ranThrough(listing) || listing.report?.faults.length !== 0) return false;
  const ids = new Set(listing.report.cases.map(testId));
  const files = new Set(listing.report.cases.map(({ file }) => file));
  const isListed = ({ file, titles }: TestRef) =>
    testSet.has(file)
      ? files.has(file) || !sides.base.has(file)
      : titles.some((_, at) => ids.has(testId({ file, titles: titles.slice(0, at + 1) })));
  return suite.report?.cases.every(isListed) ?? false;
}

function canListBeside(context: SuiteContext): boolean {
  const { executor, runner, suite } = context.installed;
  const { sandbox, showStatus } = executor.options;
  // A terminal needs the listing first, for the suite's total.
  const isNeeded = runner.selects && lacksListing(context) && !ranTheBase(context) && !showStatus;
  // A build may work on what both sides share, as a migration does.
  const staysApart = sandbox !== null && suite.build.length === 0;
  return isNeeded && staysApart && runsFor(context.installed, 'suite').length === 0 && os.availableParallelism() > 1;
}

async function listApart(context: SuiteContext, turn: Promise<void>, patience: AbortController): Promise<void> {
  const { folders, workspaces } = context.installed.executor.options;
  const { signal } = patience;
  const counts = (run: Run) => !signal.aborted && !soughtNetwork(run) && isComplete(context, run);
  const list = (decoy: string) => runListing(context, { beside: { turn, decoy, signal }, counts });
  try {
    await withDecoy(folders.root, () => patience.abort(), list);
  } catch (error) {
    // The listing that follows meets any other failure again, unless it came of running beside others.
    if (error instanceof Stop) throw error;
    await workspaces.before.restore();
  }
}

/**
 * Makes the runs, which begin with the suite, and lists the base's tests until one of them needs the before side. A
 * listing that falls short is made again later, on its own.
 */
export async function withListingBeside<T>(context: SuiteContext, makeRuns: () => Promise<T>): Promise<T> {
  if (!canListBeside(context)) return makeRuns();
  const { installed } = context;
  const patience = new AbortController();
  let giveTurn = () => {};
  const turn = new Promise<void>((resolve) => {
    giveTurn = resolve;
  });
  const listing = listApart(context, turn, patience);
  // `finish` meets any failure again.
  listing.catch(() => {});
  const finish = (waitMs = PATIENCE_MS) => {
    installed.freeBeforeSide = undefined;
    giveTurn();
    const timer = setTimeout(() => patience.abort(), waitMs);
    return listing.finally(() => clearTimeout(timer));
  };
  installed.freeBeforeSide = finish;
  const made = await makeRuns().catch(async (error: unknown) => {
    await finish(0).catch(() => {});
    throw error;
  });
  await finish();
  return made;
}
