import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isWidest, type TestRef } from '../../../model/case.ts';
import { lastLine } from '../../../model/text.ts';
import { isWithin } from '../../../model/tree.ts';
import type { Runner, RunRequest } from '../../runner.ts';
import { ranOutOfTime } from '../../runners/process.ts';
import comparisons from '../reports/comparisons.py?raw';
import { packageIn, steadyVariables, writePackage } from '../reports/package.ts';
import { streamsIn, whyTooLarge } from '../reports/streams.ts';
import djangoRunner from './django_runner.py?raw';
import failures from './failures.py?raw';
import { labelsFor } from './labels.ts';
import loading from './loading.py?raw';
import type { Observed } from './report.ts';
import running from './running.py?raw';
import selection from './selection.py?raw';
import session from './session.py?raw';
import sitecustomize from './sitecustomize.py?raw';

const MODULES = {
  __init__: '',
  session,
  selection,
  comparisons,
  failures,
  loading,
  running,
  django_runner: djangoRunner,
};
/** A text file can hold doctests. */
const LOADABLE = /\.(py|txt|rst|md)$/;
const NAMED_AS_A_TEST = /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;

type Recorded = Observed & { stopped: boolean; output: string };

/** With `only`, the command is kept from loading other files than those, as far as that can be done. */
async function record(request: RunRequest, only?: string[]): Promise<Recorded> {
  const { suite, env, scratch } = request;
  // A run may start its command several times.
  const folder = packageIn(scratch, randomUUID());
  writePackage(folder, request, MODULES, { narrow: only !== undefined });
  fs.writeFileSync(path.join(scratch, 'sitecustomize.py'), sitecustomize);
  const [finished, { readRun }] = await Promise.all([
    request.start({
      command: suite.command,
      args: only ? labelsFor(request, only) : [],
      dir: suite.dir,
      env: {
        WASRED_RECORDER: path.basename(folder),
        PYTHONPATH: [scratch, env.PYTHONPATH].filter(Boolean).join(path.delimiter),
        ...steadyVariables(request),
      },
      reports: () => streamsIn(folder),
    }),
    import('./report.ts'),
  ]);
  const streams = streamsIn(folder);
  const problem = whyTooLarge(streams);
  if (problem) return { outcome: { problem }, imported: undefined, stopped: true, output: '' };
  return {
    ...readRun(streams, finished, request.workspace, suite),
    stopped: ranOutOfTime(finished),
    output: finished.output,
  };
}

/** Undefined if the command did not reach all the tests that way. */
async function runNarrowly(request: RunRequest, tests: TestRef[]): Promise<Observed['outcome'] | undefined> {
  const { outcome, imported, stopped, output } = await record(request, [...new Set(tests.map(({ file }) => file))]);
  const withTests = tests.filter((ref) => ref.titles.length > 0 || NAMED_AS_A_TEST.test(ref.file));
  if (stopped || (imported && withTests.every(({ file }) => imported.has(file)))) return outcome;
  if (imported || !isWidest(request.selection)) return undefined;
  // A script that refuses a label, as for want of a database, leaves those tests out of its whole suite too.
  const lastWords: string[] = lastLine(output).match(/\w+/g) ?? [];
  const rest = tests.filter(({ file }) => !labelsFor(request, [file]).some((label) => lastWords.includes(label)));
  return rest.length > 0 && rest.length < tests.length ? runNarrowly(request, rest) : undefined;
}

export const unittest: Runner = {
  selects: true,
  testEnd: /"event": ?"ended"/,
  lists: true,

  runs: (file, suite) => LOADABLE.test(file) && isWithin(file, suite.dir),

  async run(request) {
    const narrow = request.selection.scope === 'tests' && (await runNarrowly(request, request.selection.tests));
    if (narrow) return narrow;
    return (await record(request)).outcome;
  },
};
