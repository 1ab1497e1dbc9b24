import { isRace, type TestFacts } from '../../judge/facts.ts';
import type { Sample } from '../../judge/history.ts';
import type { Selection } from '../../model/case.ts';
import type { Side } from '../../model/evidence.ts';
import { groupBy } from '../../model/maps.ts';
import { isClaim } from '../../policy/conventions.ts';
import { EVERYTHING, facts, type SuiteContext, selectingFiles, selectingTests } from './context.ts';
import { isRedOnScaffold, redSideOverlay } from './scaffold.ts';

/** Before, after, after, before, before, after: neither leftover state nor strict alternation fits this order. */
function repeatOrder(repeat: number): Side[] {
  return Array.from({ length: repeat }, (_, pair): Side[] =>
    pair % 2 ? ['after', 'before'] : ['before', 'after'],
  ).flat();
}

function isCandidate(test: TestFacts, isRepaired: boolean): boolean {
  if (test.history.fault || test.after === 'missing' || test.after === 'skipped') return false;
  // An old test that fails on both sides is no candidate for a repair, and may be slow.
  const mayCount = !isRepaired || test.after === 'passed' || test.changed || test.findings.length > 0;
  return mayCount && (test.red || (isRace(test) && test.before === 'passed'));
}

/** Repeats the red tests on both sides. The search and the whole suite were the first pair. */
export async function repeatRedTests(context: SuiteContext): Promise<void> {
  const { installed, policy, change } = context;
  const candidates = facts(context).filter((test) => isCandidate(test, change.repair === 'code'));
  if (candidates.length === 0) return;
  const overlays = { before: await redSideOverlay(context, candidates), after: undefined };
  const play = async (sides: Side[], selection: Selection, round: number) => {
    const purpose = { kind: 'repeat', round } as const;
    for (const [at, side] of sides.entries())
      await installed.test({ purpose, side, selection, overlay: overlays[side], next: sides[at + 1] });
  };
  const ids = new Set(candidates.map(({ id }) => id));
  const current = () => facts(context).filter(({ id }) => ids.has(id));
  const alone = selectingTests(context, candidates);
  await play(repeatOrder(policy.repeat).slice(2), alone, 1);
  await completeRedSides(context, candidates);

  const leaning = (side: Side) => current().filter((test) => leansOnNeighbours(test, test.history[side], alone));
  const side = (['after', 'before'] as const).find((one) => leaning(one).length > 0);
  if (!side) return;
  // Only a test that does the same a further time gets a second round. A flaky one must not get a second chance.
  await play([side], alone, 1);
  if (leaning(side).length === 0) return;
  await play(repeatOrder(policy.repeat), selectingFiles(context, candidates), 2);
  // A test that passed in the whole suite, and never with its own file, needs another file.
  const needsOtherFiles = leaning('after').some(({ history }) => history.after[0]?.status === 'passed');
  // Another file of the test set could tell the sides apart, and leave behind what turns this test green.
  const ownFiles = new Set(candidates.map(({ history }) => history.file));
  const othersAreUntouched = context.testSet.paths.every(({ path }) => ownFiles.has(path) || isClaim(path));
  if (needsOtherFiles && othersAreUntouched) await play(repeatOrder(policy.repeat), EVERYTHING, 3);
}

/**
 * The repeats are made on the scaffold if any red test needs it. A test that was found red without it then has its runs
 * on two trees, and is judged by those of one, so it gets the runs that it lacks there.
 */
async function completeRedSides(context: SuiteContext, candidates: TestFacts[]): Promise<void> {
  if (!candidates.some(isRedOnScaffold)) return;
  const ids = new Set(candidates.filter((test) => !isRedOnScaffold(test)).map(({ id }) => id));
  const lackedRuns = ({ history }: TestFacts) => context.policy.repeat - history.before.length;
  const lacking = facts(context).filter((test) => ids.has(test.id) && lackedRuns(test) > 0);
  for (const tests of groupBy(lacking, isRedOnScaffold).values()) {
    const [selection, overlay] = [selectingTests(context, tests), await redSideOverlay(context, tests)];
    for (let left = Math.max(...tests.map(lackedRuns)); left > 0; left--)
      await context.installed.test({ purpose: { kind: 'repeat', round: 1 }, side: 'before', selection, overlay });
  }
}

/** Whether the red tests had to be run with their whole files. Later runs of them then have to be as well. */
export function needsNeighbours({ installed }: SuiteContext): boolean {
  return installed.runs.some(({ purpose }) => purpose.kind === 'repeat' && purpose.round > 1);
}

/** Whether it had one outcome among other tests, and always the opposite on its own. */
function leansOnNeighbours(test: TestFacts, [first, ...later]: readonly Sample[], alone: Selection): boolean {
  const ranAmongOthers = (first?.run.report?.cases.length ?? 0) > (later[0]?.run.report?.cases.length ?? 0);
  return (
    alone.scope === 'tests' &&
    !isRace(test) &&
    ranAmongOthers &&
    later.length > 0 &&
    later.every(({ status }) => status !== first?.status && status !== 'flaky')
  );
}
