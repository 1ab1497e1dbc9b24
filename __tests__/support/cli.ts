import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { inject } from 'vitest';
import { scratchFolder } from './repository.ts';

export const cliPath = () => path.join(inject('dist'), 'cli.js');

/** Runs the bundled command line. Gives `exitCode`, `stdout` and `stderr`, and never throws for an exit code. */
export function wasred(cwd, args, options = {}) {
  const stdin = options.input === undefined ? 'ignore' : 'pipe';
  return execa(process.execPath, [cliPath(), ...args], { cwd, reject: false, stdin, ...options });
}

/** The result of `wasred verify` from `main` to `pr`, with the distinct `codes` of its reasons and its `red` tests. */
export async function verify(repo, args = [], options = {}) {
  const run = await wasred(repo.dir, ['verify', '--base', 'main', '--head', 'pr', '--json', ...args], options);
  if (!run.stdout) throw new Error(`verify exited with ${run.exitCode}:\n${run.stderr}`);
  const result = JSON.parse(run.stdout);
  const codesOf = (remarks) => [...new Set(remarks.map(({ code }) => code))].sort();
  return {
    ...result,
    codes: codesOf(result.reasons),
    noticed: codesOf(result.notices),
    red: result.tests.filter(({ role }) => role === 'regression').map(({ id }) => id),
    exitCode: run.exitCode,
    stderr: run.stderr,
  };
}

/** Like `verify`, with the `runs` of the bundle that it writes. */
export async function verifyWithRuns(repo, args = [], options = {}) {
  const out = path.join(scratchFolder(), 'bundle');
  const result = await verify(repo, [...args, '--out', out], options);
  return { ...result, runs: JSON.parse(fs.readFileSync(path.join(out, 'evidence.json'), 'utf8')).runs };
}
