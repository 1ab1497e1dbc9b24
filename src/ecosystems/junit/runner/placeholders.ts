import fs from 'node:fs';
import path from 'node:path';
import type { TestRef } from '../../../model/case.ts';
import type { RunRequest } from '../../runner.ts';
import { fitsCommandLine } from '../../runners/process.ts';
import { SCRIPT_PLACEHOLDER, TEST_PLACEHOLDER } from '../project/command.ts';
import minitestRunner from './scripts/minitest.rb?raw';
import rubyReport from './scripts/report.rb?raw';
import rspecReporter from './scripts/rspec.rb?raw';
import gradleSettings from './scripts/settings.gradle?raw';

const SCRIPTS: Record<string, [name: string, text: string]> = {
  rspec_reporter: ['wasred_reporter.rb', rubyReport + rspecReporter],
  minitest_runner: ['wasred_runner.rb', rubyReport + minitestRunner],
  gradle_settings: ['wasred.gradle', gradleSettings],
};

/**
 * What a placeholder stands for, given one test. A command may hand its arguments to another shell, so a value holds
 * only characters that no shell reads, and cannot start like an option. Undefined if the test has no such value.
 */
function standInFor(kind: string, { file, titles }: TestRef, { suite, workspace }: RunRequest): string | undefined {
  if (kind === 'names') return titles.at(-1)?.replace(/\W/gu, '.') || undefined;
  if (kind === 'classes') {
    const stem = path.posix.basename(file).replace(/\.(java|kt|scala|groovy|php|cs|swift)$/, '');
    return /(?:^|[.\\])([A-Z]\w*)$/.exec(stem)?.[1];
  }
  const name = path.posix.relative(suite.dir, file);
  return /^\w[\w./-]*$/.test(name) && fs.existsSync(path.join(workspace, file)) ? name : undefined;
}

/** The arguments that narrow a run to the tests. Undefined if the suite's placeholders cannot name them all. */
export function selectingArguments(request: RunRequest, tests: TestRef[]): string[] | undefined {
  const args: string[] = [];
  for (const word of request.suite.targets) {
    const [placeholder, kind = '', separator] = TEST_PLACEHOLDER.exec(word) ?? [];
    if (!placeholder) continue;
    const values = [...new Set(tests.map((test) => standInFor(kind, test, request)))];
    if (!values.every((value) => value !== undefined)) return undefined;
    args.push(
      ...(separator ? [values.join(separator)] : values).map((value) => word.replace(placeholder, () => value)),
    );
  }
  return args.length > 0 && fitsCommandLine(args) ? args : undefined;
}

/** Writes the scripts that the command asks for, and gives the arguments of every run. */
export function fixedArguments({ suite, scratch }: RunRequest): string[] {
  const write = (_: string, key: string) => {
    const [name = '', text = ''] = SCRIPTS[key] ?? [];
    fs.writeFileSync(path.join(scratch, name), text);
    return path.join(scratch, name);
  };
  return suite.targets
    .filter((word) => !TEST_PLACEHOLDER.test(word))
    .map((word) => word.replace(SCRIPT_PLACEHOLDER, write));
}
