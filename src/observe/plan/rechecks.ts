import { overlayWithout } from '../../change/scaffold/left-out.ts';
import { failedItself, failsAfter, type TestFacts } from '../../judge/facts.ts';
import { roundOf } from '../../judge/history.ts';
import { isWidest } from '../../model/case.ts';
import { leftOutOf } from '../../model/evidence.ts';
import { runOnBase } from './baseline.ts';
import { EVERYTHING, facts, type SuiteContext, selectingTests, uncorrectedTests } from './context.ts';

/** The change is blamed only for a test that fails every time, so each suspect runs again. */
export async function recheckSuspects(context: SuiteContext): Promise<void> {
  const { installed, policy, sides } = context;
  const whileAny = async (suspects: () => TestFacts[], run: (tests: TestFacts[]) => Promise<unknown>) => {
    for (let count = 1; count < Math.max(policy.repeat, 2) && suspects().length > 0; count++) await run(suspects());
  };
  const passedOnBase = (is: (test: TestFacts) => boolean) => () =>
    facts(context).filter((test) => test.base === 'passed' && is(test));
  const broken = passedOnBase((test) => test.after === 'failed' && failsAfter(test) && !test.changed);
  const weakened = () =>
    uncorrectedTests(context).filter(
      ({ base, old, after, changed, history }) =>
        base === 'passed' && old === 'failed' && history.old.some(failedItself) && (after !== 'failed' || changed),
    );
  // With other neighbours a steady test could look flaky, which would excuse the change.
  const inSameCompany = (column: 'base' | 'old') => async (tests: TestFacts[]) => {
    for (const run of new Set(tests.map(({ history }) => history[column][0]?.run))) {
      if (!run?.selection) continue;
      const overlay =
        column === 'old' ? await overlayWithout(context, 'old', leftOutOf(run)) : sides.before.changesTo(sides.base);
      await installed.test({ purpose: run.purpose, side: run.side, overlay, selection: run.selection });
    }
  };

  // A test that is known to pass only among its neighbours could fail alone, whatever the repair does.
  const asOnBase = async (tests: TestFacts[]) => {
    const wide = tests.flatMap(({ history }) => history.base.slice(0, 1)).filter((sample) => roundOf(sample) > 1);
    const alone = tests.filter(({ history }) => !wide.some((sample) => sample === history.base[0]));
    for (const selection of [selectingTests(context, alone), ...new Set(wide.map(({ run }) => run.selection))])
      if (selection) await installed.test({ purpose: { kind: 'recheck' }, side: 'after', selection });
  };

  await whileAny(broken, asOnBase);
  await whileAny(weakened, inSameCompany('old'));
  // A test that fails more often than not could pass once on the base by luck.
  await whileAny(() => [...broken(), ...weakened()], inSameCompany('base'));

  // One that passes alone is flaky, or the change leaves something behind that breaks it. Only the whole suite can tell.
  const failsAmongOthers = passedOnBase(({ after, changed, red, history }) => {
    const whole = history.after.filter(({ run }) => isWidest(run.selection));
    return (
      after === 'flaky' && !changed && !red && whole.length > 0 && whole.every(({ status }) => status === 'failed')
    );
  });
  await whileAny(failsAmongOthers, () =>
    installed.test({ purpose: { kind: 'recheck' }, side: 'after', selection: EVERYTHING }),
  );
  if (failsAmongOthers().length > 0) await runOnBase(context, EVERYTHING, 2);
}
