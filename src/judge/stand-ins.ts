// Where what a project asks for cannot be installed, its tests run with what the machine has. A difference between the
// two sides still shows something then. A failure that both sides share may come from the stand-in alone.
import type { Reason, Remark } from '../model/result.ts';
import { shorten } from '../model/text.ts';
import type { TestFacts } from './facts.ts';
import { type RuleContext, runsFor } from './rule.ts';

const LONGEST_LIST = 400;
const ABOUT_A_FAILURE = new Set<Remark['code']>(['fails_after', 'guard_failed', 'wrong_failure', 'weak_red']);

function standInsOf(suite: string | undefined, { evidence }: RuleContext): string[] {
  const setups = runsFor(evidence, 'setup').filter((run) => run.suite === suite);
  return [...new Set(setups.flatMap(({ standIns = [] }) => standIns))];
}

/** Whether the remark holds against the change that one of its tests passes on neither side. */
function restsOnSharedFailure({ code, suite, test: id }: Remark, { tests }: RuleContext): boolean {
  const isAboutIt = ({ changed }: TestFacts) => ABOUT_A_FAILURE.has(code) || (code === 'regression' && changed);
  const named = tests.filter((test) => test.id === id && test.history.suite === suite);
  return (
    named.length > 0 && named.every((test) => isAboutIt(test) && test.before !== 'passed' && test.after === 'failed')
  );
}

function reportsOnNeitherSide({ code, suite }: Remark, { evidence }: RuleContext): boolean {
  const runs = runsFor(evidence, 'search', 'suite', 'base').filter((run) => run.suite === suite);
  const ranNoTest = runs.every(({ report }) => !report?.cases.length);
  return code === 'no_report' && ranNoTest && new Set(runs.map(({ side }) => side)).size === 2;
}

/** Turns what a stand-in may have caused into `setup_failed`, and names the stand-ins in each such reason. */
export function allowForStandIns(remarks: Remark[], context: RuleContext): Remark[] {
  const mayComeOfThem = (remark: Remark) =>
    remark.code === 'setup_failed' || restsOnSharedFailure(remark, context) || reportsOnNeitherSide(remark, context);
  return remarks.map((remark) => {
    const { suite, test, path, line } = remark;
    const standIns = standInsOf(suite, context);
    if (standIns.length === 0 || !mayComeOfThem(remark)) return remark;
    // One reason of a code is shown for each test, so it has to say what the others would have.
    const alike = test
      ? remarks.filter((one) => one.test === test && one.suite === suite && mayComeOfThem(one))
      : [remark];
    const cause = `The runs did not have what the project asks for: ${shorten(standIns.join('; '), LONGEST_LIST)}`;
    const message = [cause, ...new Set(alike.map((one) => one.message))].join('. ');
    const place = { ...(test && { test }), ...(path && { path }), ...(line && { line }) };
    const finding = 'finding' in remark && remark.finding ? { finding: remark.finding } : {};
    return { code: 'setup_failed', suite, ...place, ...finding, message } satisfies Reason;
  });
}
