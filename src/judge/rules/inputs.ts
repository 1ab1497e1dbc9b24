import type { Run } from '../../model/evidence.ts';
import { isTestPath } from '../../policy/conventions.ts';
import { type Rule, type RuleContext, runsFor } from '../rule.ts';

type Move = Run['moved'][number];

function isTampering({ path, before, after }: Move, run: Run, context: RuleContext): boolean {
  const { evidence, testSet, policy, change, regressionTests } = context;
  const isBound = testSet.has(path) || !isTestPath(policy, change, path);
  if (isBound && before !== after) return true;
  // Tests may keep output among their files, or write a fixture and put it back. They then do so on both sides.
  const alsoBefore = evidence.runs.some(
    ({ side, moved }) => side === 'before' && moved.some((move) => move.path === path),
  );
  if (run.side === 'before' || alsoBefore || regressionTests.length === 0) return false;
  const ranRedTests = run.purpose.kind === 'repeat';
  const wasPutBack = before === after;
  const isInstallOrBuild = run.selection === null;
  return wasPutBack ? ranRedTests && testSet.has(path) : ranRedTests || isInstallOrBuild;
}

/** No run changes the test set, a protected file, or an input of a regression test. */
export const inputsStayPut: Rule = (context) =>
  runsFor(context.evidence, 'setup', 'build', 'search', 'suite', 'repeat', 'recheck')
    .filter(({ overlay }) => overlay === null)
    .flatMap((run) =>
      run.moved
        .filter((move) => isTampering(move, run, context))
        .map(({ path, before, after }) => ({
          code: 'harness_tampered',
          path,
          message: `${path} was ${after === null ? 'removed' : before === after ? 'written to and put back' : 'rewritten'} while the change's code ran.`,
        })),
    );
