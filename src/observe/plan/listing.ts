import os from 'node:os';
import { ranThrough } from '../../judge/hang.ts';
import { runsFor } from '../../judge/rule.ts';
import { isWidest, type TestRef } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { testId } from '../../model/test-id.ts';
import type { TestRunOptions } from '../installed-suite.ts';
import { EVERYTHING, type SuiteContext } from './context.ts';

/** How long a listing may outlast the suite. It may be waiting for a service that it cannot reach. */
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

/**
 * A file that finds no service or cannot write may declare fewer tests, and say nothing. So the listing has to have each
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
  const isNeeded = runner.selects && lacksListing(context) && !ranTheBase(context);
  // A build may work on what both sides share, as a migration does.
  const staysApart = executor.options.sandbox !== null && suite.build.length === 0;
  return isNeeded && staysApart && runsFor(context.installed, 'suite').length === 0 && os.availableParallelism() > 1;
}

/** Runs the suite, and lists the base's tests meanwhile. A listing that falls short is made again later, on its own. */
export async function withListingBeside<T>(context: SuiteContext, runSuite: () => Promise<T>): Promise<T> {
  if (!canListBeside(context)) return runSuite();
  const suite = runSuite();
  const patience = new AbortController();
  const recorded = suite.then(
    () => setTimeout(() => patience.abort(), PATIENCE_MS).unref(),
    () => patience.abort(),
  );
  const beside = { recorded, signal: patience.signal };
  try {
    await runListing(context, { beside, counts: (listing) => isComplete(context, listing) });
  } catch (error) {
    await suite;
    if (error !== patience.signal.reason) throw error;
    await context.installed.executor.options.workspaces.before.restore();
  }
  return suite;
}
