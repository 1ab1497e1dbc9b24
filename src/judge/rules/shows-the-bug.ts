import { type Fault, TYPE_CHECK } from '../../model/case.ts';
import { leftOutOf, type Run } from '../../model/evidence.ts';
import type { Reason } from '../../model/result.ts';
import { hasClaim } from '../../model/roles.ts';
import { covers, testId } from '../../model/test-id.ts';
import { counted } from '../../model/text.ts';
import { isWithin } from '../../model/tree.ts';
import type { TestFacts } from '../facts.ts';
import { firstFailure, isOnScaffold } from '../history.ts';
import type { Weakness } from '../red.ts';
import { about, isRepaired, quotedFailure, type Rule, type RuleContext, runsFor } from '../rule.ts';
import { spells } from '../scaffold.ts';
import { unmeasuredFiles } from '../unmeasured-files.ts';
import { loadsOnNeitherSide } from './failures-after.ts';

function explained({ cause, name }: Weakness, failure: string): string {
  const something = name ?? 'something that the repair adds';
  switch (cause) {
    case 'hang':
      return 'runs out of time before the repair, but does not pass in far less time after it, so it may be merely slow.';
    case 'new_code':
      return `passes once the old code has ${name ?? 'the additions of the repair'}, so it tests only new code.`;
    case 'lacks':
      return `is red while ${something} does not exist yet (${failure}).`;
    case 'scaffold':
      return `needs ${something}, which does not work without the rest of the repair (${failure}).`;
    case 'untried':
      return `may only lack what the repair adds, since the old code does not load with those additions (${failure}).`;
    case 'hook':
      return `fails in its own fixture or hook, outside product code (${failure}).`;
    case 'unclassed':
      return `fails neither on an assertion nor in product code, so it may only lack something new (${failure}).`;
    case 'settings':
      return `is rejected by the type checker, but the repair edits ${name}, which may change what is checked (${failure}).`;
    case 'left_out':
      return `is red while the tests that do not compile are left out, and does not pass without them after the repair (${failure}).`;
    case 'killed':
      return `is red without showing a bug (${failure}).`;
  }
}

export function weakRed(test: TestFacts, context: RuleContext): Reason {
  const name = test.weakness?.name;
  const why = test.weakness && explained(test.weakness, quotedFailure(firstFailure(test.history.before)));
  return { code: 'weak_red', ...about(test, context), ...(name && { name }), message: `${test.id} ${why}` };
}

export function weakFault({ kind, path, failure }: Fault, suite: string, { change }: RuleContext): Reason {
  const name = kind === 'load' ? change.newNames.find((added) => spells(failure, added.name))?.name : undefined;
  const subject = path && path !== '.' ? path : `The suite \`${suite}\``;
  const what = { load: 'does not load', exit: 'ends early', hang: 'hangs', hook: 'fails outside its tests' }[kind];
  const lacks = name ? `, where ${name} does not exist` : '';
  const message = `${subject} ${what} before the repair${lacks} (${quotedFailure(failure)}).`;
  return { code: 'weak_red', suite, ...(path && path !== '.' && { path }), ...(name && { name }), message };
}

/** The searches that have the last word. One on the scaffold takes the place of the one before it, unless it leaves tests out. */
export function lastSearches({ evidence }: RuleContext): Run[] {
  const searches = runsFor(evidence, 'search').filter((run) => leftOutOf(run).length === 0);
  return searches.filter((run, at) => {
    const next = searches[at + 1];
    return isOnScaffold(run) || !next || !isOnScaffold(next);
  });
}

/** Faults before the repair that the repair ends, or that concern the test set and are no file's failure to load. */
function weakFaults(context: RuleContext): Reason[] {
  const { testSet, tests } = context;
  const reasons = lastSearches(context).flatMap(({ suite, report }) =>
    (report?.faults ?? [])
      .filter(({ kind }) => kind === 'load' || !report?.cases.some(({ failure }) => failure?.kind === kind))
      .filter(({ kind, path }) => {
        const lasting = tests.find(({ history }) => history.suite === suite && history.fault?.path === path);
        const neverLoads = kind === 'load' && lasting?.history.fault?.kind === 'load';
        return !lasting || (!neverLoads && testSet.paths.some((changed) => isWithin(changed.path, path ?? '.')));
      })
      .map((fault) => weakFault(fault, suite ?? '', context)),
  );
  return [...new Map(reasons.map((reason) => [reason.message, reason])).values()];
}

/** The tests that the change adds or edits, if not one of them ran before. */
function neverRan({ testSet, tests }: RuleContext): Reason[] {
  const written = testSet.paths.flatMap(({ path }) =>
    (testSet.edit(path)?.tests ?? []).filter(({ state }) => state !== 'same').map((test) => ({ file: path, ...test })),
  );
  const ran = tests.filter(({ before }) => before !== 'missing' && before !== 'skipped');
  const isWritten = ({ history }: TestFacts) =>
    history.titles[0] === TYPE_CHECK || written.some((ref) => covers(ref, history));
  const covered = written.length > 0 ? ran.filter(isWritten) : ran;
  if (covered.length > 0 || ran.some(({ isNew }) => isNew)) return [];
  if (written.length === 0) return [{ code: 'not_run', message: 'No suite ran any test before the repair.' }];
  return written.map(({ file, titles, line }): Reason => {
    const test = testId({ file, titles });
    const rows = tests.filter(({ history }) => covers({ file, titles }, history));
    // The change did not bring such a skip, so it is likely due to what the machine lacks.
    if (rows.some(({ old }) => old === 'skipped')) {
      const remedy =
        'If it needs a service or a generated file, a maintainer can give the suite a `setup` or a `build`.';
      return {
        code: 'setup_failed',
        test,
        path: file,
        line,
        message: `${test} is skipped, as its old version is. ${remedy}`,
      };
    }
    const skipped = rows.length > 0;
    return {
      code: 'not_run',
      test,
      path: file,
      line,
      message: `${test} ${skipped ? 'is skipped' : 'was not collected by any suite'}.`,
    };
  });
}

function passesBefore({ tests }: RuleContext): Reason {
  const changed = tests.filter((test) => test.changed && test.before === 'passed');
  const [only] = changed;
  const stuck = tests.filter((test) => test.before === 'failed' && test.after === 'failed').length;
  if (!only && stuck > 0) {
    const fail = `${counted(stuck, 'test')} ${stuck === 1 ? 'fails' : 'fail'}`;
    return { code: 'passes_before', message: `${fail} with and without the repair, and no test shows the bug.` };
  }
  const subject =
    only && changed.length === 1
      ? `${only.id} passes`
      : `${changed.length > 0 ? `All ${counted(changed.length, 'changed test')}` : 'The tests'} pass`;
  return { code: 'passes_before', message: `${subject} without the repair, so nothing shows the bug.` };
}

/** Some test is truly red before the repair. Where none is, this says what happened instead. */
export const aTestShowsTheBug: Rule = (context) => {
  const { change, testSet, tests, regressionTests, complete } = context;
  if (regressionTests.length > 0 || !testSet.paths.some(({ status }) => status !== 'deleted')) return [];
  // A true red that did not become a regression test has its own reason from another rule.
  const isOwn = (test: TestFacts) =>
    test.changed || test.findings.length > 0 || (test.steadilyRed && test.base === 'passed');
  if (tests.some((test) => test.red && isOwn(test))) return [];
  const weak = tests.filter(
    (test) => test.weakness && !test.history.fault && (test.changed || test.base !== test.before),
  );
  const weakReds = [...weak.map((test) => weakRed(test, context)), ...weakFaults(context)];
  const hasOtherReason = !complete || hasClaim(change) || tests.some((test) => loadsOnNeitherSide(test, context));
  if (weakReds.length > 0 || hasOtherReason || !isRepaired(change)) return weakReds;
  const unmeasured = unmeasuredFiles(context);
  if (unmeasured.length > 0) return unmeasured;
  const unrun = neverRan(context);
  return unrun.length > 0 ? unrun : [passesBefore(context)];
};
