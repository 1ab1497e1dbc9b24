import { FAILURES } from '../../ecosystems/index.ts';
import type { Evidence, Run } from '../../model/evidence.ts';
import { matchesAny } from '../../model/patterns.ts';
import { succeeded } from '../../model/process.ts';
import type { Result } from '../../model/result.ts';
import { lastWords, type Rule } from '../rule.ts';

const TOOL_MISSING = [
  ...FAILURES.missingTool,
  /is not recognized as an internal or external command|^make.*Error 127$/m,
];

function whyNotRun({ problem, executions: [execution] }: Run): string | undefined {
  if (!execution) return problem ?? 'It was not started.';
  const { exit, tail } = execution;
  if (exit.kind === 'not_started') return exit.cause;
  if (exit.kind !== 'exited') return `It was stopped (${exit.kind === 'killed' ? exit.signal : exit.kind}).`;
  const missing = exit.code === 126 || exit.code === 127 || (exit.code !== 0 && matchesAny(TOOL_MISSING, tail ?? ''));
  return missing ? `Its tool is missing.\n${lastWords(execution)}` : undefined;
}

export function checksOf({ runs }: Evidence): (Result['checks'][number] & { detail: string })[] {
  return runs.flatMap((run) => {
    if (run.purpose.kind !== 'check') return [];
    const [execution] = run.executions;
    const unrun = whyNotRun(run);
    const passed = execution && succeeded(execution);
    return {
      name: run.purpose.name,
      outcome: unrun ? 'not_run' : passed ? 'passed' : 'failed',
      detail: unrun ?? lastWords(execution),
    };
  });
}

/** Each named check passes on the head. One whose tool is missing did not run, and never passed. */
export const checksPass: Rule = ({ evidence }) =>
  checksOf(evidence).flatMap(({ name, outcome, detail }) => {
    if (outcome === 'passed') return [];
    return outcome === 'failed'
      ? { code: 'check_failed', name, message: `The check ${name} failed.\n${detail}`.trim() }
      : { code: 'check_not_run', name, message: `The check ${name} did not run. ${detail}` };
  });
