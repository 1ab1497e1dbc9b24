import type { TestFacts } from '../../judge/facts.ts';
import { runsFor } from '../../judge/rule.ts';
import { testId } from '../../model/test-id.ts';
import { facts, type SuiteContext, selectingTests } from './context.ts';
import { runListing } from './listing.ts';

const MOST_TOLD = 5;
/** A test that hangs after the repair is to cost its `timeout` once, in the suite. */
const TRIAL_MS = 60_000;

function tell({ installed }: SuiteContext, what: string, tests: TestFacts[]): void {
  const { progress } = installed.executor.options;
  for (const { id } of tests.slice(0, MOST_TOLD)) progress(`${installed.suite.name}: ${what}: ${id}`);
  if (tests.length > MOST_TOLD) progress(`${installed.suite.name}: ${what}: ${tests.length - MOST_TOLD} more`);
}

/**
 * Runs the suite, and tells the red and the green as soon as they are known. For a person at a terminal, the red tests
 * first run alone after the repair, in a trial that counts for nothing, and the listing is made early to give a total.
 */
export async function withEarlyProgress<T>(context: SuiteContext, runSuite: () => Promise<T>): Promise<T> {
  const { installed, change, policy } = context;
  const reds = facts(context).filter(({ red, history }) => red && !history.fault);
  tell(context, 'red before the repair', reds);
  const isWatched = installed.executor.options.showStatus !== undefined;
  const isWaitAhead =
    policy.wholeSuite !== false && installed.runner.selects && runsFor(installed, 'suite').length === 0;
  let told: TestFacts[] = [];
  if (isWatched && isWaitAhead) {
    const selection = selectingTests(context, change.repair === 'code' ? reds : []);
    const order = { purpose: { kind: 'trial' }, side: 'after', selection, limitMs: TRIAL_MS } as const;
    const trial = selection.scope === 'tests' ? await installed.test(order) : undefined;
    const passed = new Set(trial?.report?.cases.filter(({ status }) => status === 'passed').map(testId));
    told = reds.filter(({ id }) => passed.has(id));
    tell(context, 'green after the repair', told);
    await runListing(context);
  }
  const done = await runSuite();
  const isUntold = ({ id }: TestFacts) => !told.some((test) => test.id === id);
  const greens = facts(context).filter((test) => test.red && test.after === 'passed' && isUntold(test));
  tell(context, 'green after the repair', greens);
  return done;
}
