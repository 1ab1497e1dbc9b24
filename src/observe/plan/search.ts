import { selects } from '../../judge/history.ts';
import { isWidest, type Selection } from '../../model/case.ts';
import type { Run } from '../../model/evidence.ts';
import { timedOut } from '../../model/process.ts';
import { covers } from '../../model/test-id.ts';
import { EVERYTHING, facts, type SuiteContext, selecting } from './context.ts';
import { searchWithoutUncompiled } from './left-out.ts';
import { searchWithLimit } from './limited-search.ts';
import type { Reach } from './reach.ts';
import { searchScaffold } from './scaffold.ts';

const MOST_RESUMPTIONS = 2;

export async function searchBefore(context: SuiteContext, selection: Selection): Promise<Run | undefined> {
  const run = await searchWithLimit(context, selection);
  return searchWithoutUncompiled(context, (await searchScaffold(context, run)) ?? run);
}

/** Looks for a true red on the before side, starting with the touched tests. */
export async function search(context: SuiteContext, reach: Reach): Promise<void> {
  let run = await searchBefore(context, selecting(reach.touched));
  // A test that hangs or ends the process keeps the later ones from their turn.
  for (let count = 0; count < MOST_RESUMPTIONS && wasCutShort(run); count++) {
    const seen = facts(context).map(({ history }) => history);
    const rest = reach.touched.filter((ref) => !seen.some((test) => covers(ref, test)));
    run = rest.length < reach.touched.length ? await searchBefore(context, selecting(rest)) : undefined;
  }
  if (!facts(context).some(({ red }) => red)) await widen(context, reach);
}

/** Goes on to the files of the test set, or to the whole suite if any test might use its helpers or data. */
export async function widen(context: SuiteContext, { files, hasSupport }: Reach): Promise<void> {
  const searches = context.installed.runs.filter(({ purpose }) => purpose.kind === 'search');
  if (searches.some((run) => !run.report || isWidest(run.selection) || timedOut(run))) return;
  const unsearched = files.filter((file) => !searches.some((run) => selects(run, file)));
  await searchBefore(context, hasSupport ? EVERYTHING : selecting(unsearched));
}

function wasCutShort(run: Run | undefined): boolean {
  if (!run?.report || isWidest(run.selection)) return false;
  return timedOut(run) || run.report.cases.some(({ failure }) => failure?.kind === 'exit');
}
