import os from 'node:os';
import { ranThrough } from '../../judge/hang.ts';
import { runsFor } from '../../judge/rule.ts';
import { isWidest, type TestRef } from '../../model/case.ts';
import type { OpenRun } from '../../model/evidence.ts';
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

function listingOrder({ sides }: SuiteContext): TestRunOptions {
  const overlay = sides.before.changesTo(sides.base);
  return { purpose: { kind: 'listing' }, side: 'before', overlay, selection: EVERYTHING };
}

export async function runListing(context: SuiteContext): Promise<void> {
  if (lacksListing(context)) await context.installed.test(listingOrder(context));
}

function soughtNetwork({ executions }: OpenRun): boolean {
  return executions.some(({ exit }) => exit.kind === 'exited' && exit.code === SOUGHT_NETWORK);
}

/**
 * A file that cannot write where it wants to may declare fewer tests, and say nothing. So the listing has to have each
 * test that the head has in an unedited file, or the test above it, and some test of each edited file.
 */
function isComplete({ installed, sides, testSet }: SuiteContext, listing: OpenRun): boolean {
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

/** Gives no run if the listing looked for a service, or was given up. */
async function listApart(context: SuiteContext, patience: AbortController): Promise<OpenRun | undefined> {
  const { installed } = context;
  const { folders, workspaces } = installed.executor.options;
  const { signal } = patience;
  const list = (decoy: string) => installed.attempt({ ...listingOrder(context), beside: { decoy, signal } });
  try {
    const run = await withDecoy(folders.root, () => patience.abort(), list);
    return run && !signal.aborted && !soughtNetwork(run) ? run : undefined;
  } catch (error) {
    // The listing that follows meets any other failure again, unless it came of running beside others.
    if (error instanceof Stop) throw error;
    await workspaces.before.restore();
    return undefined;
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
  const listing = listApart(context, patience);
  // `freeBeforeSide` meets any failure again.
  listing.catch(() => {});
  installed.freeBeforeSide = async () => {
    installed.freeBeforeSide = undefined;
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    const run = await listing.finally(() => clearTimeout(timer));
    if (run && isComplete(context, run)) installed.executor.close(run);
  };
  const made = await makeRuns().catch(async (error: unknown) => {
    patience.abort();
    await listing.catch(() => {});
    throw error;
  });
  await installed.freeBeforeSide?.();
  return made;
}
