import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join, posix, relative } from 'node:path';
import type { Failure } from '../../../model/case.ts';
import { memoize } from '../../../model/maps.ts';
import { linesOf } from '../../../model/text.ts';
import { framesMatching, type Locate } from '../../runners/frames.ts';
import type { Modules } from './modules.ts';

/** Paths come absolute, relative to `folder`, or as import paths under `-trimpath`. */
export function locator(workspace: string, modules: Modules, folder: string): Locate {
  return memoize((printed) => {
    const path = printed.replaceAll('\\', '/');
    const file = isAbsolute(printed)
      ? relative(workspace, printed).replaceAll('\\', '/')
      : ((path.includes('/') ? modules.locate(path) : undefined) ?? posix.join(folder, path));
    const inside = !file.startsWith('../') && !isAbsolute(file) && !/(^|\/)vendor\//.test(file);
    return inside && existsSync(join(workspace, file)) ? file : undefined;
  });
}

const LOGGED_AT = /^ {4,}(\S.*?\.go):(\d+): ?/gm;
const TRACED_AT = /^\t(.+\.go):(\d+)(?: |$)/gm;

/** Gives the places where a test's output says that it failed. */
export type FailureLines = (output: string) => Failure['frames'];

/** Go prints `t.Log` and `t.Error` alike, so the source line has to tell them apart. */
export function failureLineFinder(workspace: string, locate: Locate): FailureLines {
  const linesIn = memoize((file) => linesOf(readFileSync(join(workspace, file), 'utf8')));
  const logs = (line = '') => /^\s*\w+\.Logf?\(/.test(line);
  return (output) =>
    framesMatching(output, LOGGED_AT, locate).filter(({ file, line }) => !logs(linesIn(file)[line - 1]));
}

/** The failure of a test that called `t.Error` or the like, or of an example with the wrong output. */
export function loggedFailure(output: string, frames: Failure['frames']): Failure {
  const message = output.replace(LOGGED_AT, '').replace(/^ {8}/gm, '').trim();
  const example = /^got:\n([\s\S]*?)\n?^want(?: \(unordered\))?:\n([\s\S]*)/m.exec(message);
  const testify = /^\s*expected: (.*)\n\s*actual {2}: (.*)/m.exec(message);
  const [actual, expected] = example ? [example[1], example[2]] : [testify?.[2], testify?.[1]];
  return {
    kind: 'thrown',
    type: null,
    message: message || 'The test failed without a message.',
    frames,
    ...(expected === undefined ? {} : { expected, actual }),
  };
}

/** The failure in a panic or a fatal error of the runtime, from its first line on. */
export function crashFailure(crash: string, locate: Locate): Failure {
  const [headline = '', ...goroutines] = crash.split(/^(?=goroutine \d+ .*:$|runtime stack:$)/m);
  const lines = linesOf(headline.replace(/^(panic|fatal error): /, '').trim());
  const message = lines
    .filter((line) => !/^(\tpanic: |\[signal |FAIL\t|exit status )/.test(line))
    .join('\n')
    .replace(/ \[recovered[^\]]*\]$/m, '');
  if (message.startsWith('test timed out after')) {
    const frames = framesMatching(
      goroutines.filter((trace) => trace.includes('testing.tRunner')).join(''),
      TRACED_AT,
      locate,
    );
    return { kind: 'hang', type: null, message: lines[0] ?? message, frames };
  }
  const frames = framesMatching(goroutines.find((trace) => trace.startsWith('goroutine')) ?? '', TRACED_AT, locate);
  if (message.startsWith('unexpected call to os.Exit(0)')) return { kind: 'exit', type: null, message, frames };
  return { kind: 'thrown', type: 'panic', message, frames };
}
