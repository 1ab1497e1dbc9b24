import { isDeepStrictEqual } from 'node:util';
import type { Execution, Run, Side } from '../../model/evidence.ts';
import { succeeded } from '../../model/process.ts';
import type { Remark } from '../../model/result.ts';
import type { Command } from '../../model/scalars.ts';
import { lineOf } from '../../shell/quote.ts';
import { keepsSharedAssertions } from '../adaptation.ts';
import { type Blame, lastWords, type Rule, type RuleContext, runsFor } from '../rule.ts';

function wasStoppedFromOutside({ exit }: Execution): boolean {
  return exit.kind === 'budget' || (exit.kind === 'killed' && /^SIG(KILL|TERM|HUP|INT)$/.test(exit.signal));
}

/** A step's executions on the head and the base, in its old version on the head, and in its new one before the repair. */
type Attempts = Record<'head' | 'base' | 'old' | 'before', Execution[]>;

function attemptsOf(runs: Run[], command: Command, at: number): Attempts {
  const on = (side: Side, crossed: boolean) =>
    runs
      .filter(({ purpose }) => purpose.kind === 'steps' && (purpose.crossed ?? false) === crossed)
      .filter((run) => run.side === side && (side === 'before' || crossed || run.overlay === null))
      .flatMap(({ executions }) => executions[at] ?? [])
      .filter((execution) => isDeepStrictEqual(execution.command, command) && !wasStoppedFromOutside(execution));
  return { head: on('after', false), base: on('before', false), old: on('after', true), before: on('before', true) };
}

/** For a step that passes on the head, what the change's edit to it hides. */
function blameEdit({ base: [base], old, before: [before] }: Attempts, context: RuleContext): Blame {
  if (old.every(succeeded)) return undefined;
  if (old.some(succeeded)) return ['flaky_elsewhere', 'both passed and failed on the head in its old version'];
  const fails = 'Its old version fails on the head';
  if (!base) return ['no_report', `is edited, and could not be compared with the base. ${fails}`];
  if (!succeeded(base)) return ['red_test_silenced', `failed on the base, and is edited so that it passes. ${fails}`];
  if (keepsSharedAssertions(context))
    return ['test_adapted', `keeps its assertions, with another setup or input. ${fails}`];
  if (before && !succeeded(before)) return ['expectation_changed', `expected something else on the base. ${fails}`];
  return ['regression', `passed on the base, and is edited so that it passes with or without the repair. ${fails}`];
}

function blameStep(attempts: Attempts, context: RuleContext): Blame {
  const { head } = attempts;
  const [base] = attempts.base;
  if (head.length === 0) return ['no_report', 'was not run to its end on the head'];
  if (head.every(succeeded)) return blameEdit(attempts, context);
  if (head.some(succeeded)) return ['flaky_elsewhere', 'both passed and failed on the head'];
  if (!base) return ['no_report', 'fails on the head, and could not be compared with the base'];
  return succeeded(base)
    ? ['regression', 'passed on the base and fails on the head']
    : ['already_failing', 'fails on the base too'];
}

/** A step of the test script that runs the project's own code counts like a test. */
export const stepsHold: Rule = (context) => {
  const { policy, change, evidence, complete, excused } = context;
  return change.suites
    .filter(({ name }) => policy.wholeSuite === true && !excused.has(name))
    .flatMap(({ name: suite, steps = [] }) => {
      const runs = runsFor(evidence, 'steps').filter((run) => run.suite === suite);
      return steps.flatMap((command, at): Remark[] => {
        const attempts = attemptsOf(runs, command, at);
        const [code, what] = blameStep(attempts, context) ?? [];
        // Whatever kept the other runs from their end has a reason of its own.
        if (!code || (code === 'no_report' && !complete)) return [];
        const failed = [...attempts.head, ...attempts.old].find((execution) => !succeeded(execution));
        const message = `The test script's step \`${lineOf(command)}\` ${what}.\n${lastWords(failed)}`.trim();
        return [{ code, suite, message }];
      });
    });
};
