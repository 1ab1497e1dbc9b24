import type { Failure } from '../../../model/case.ts';
import { bareFailure, framesAt, type Locate, placesMatching } from '../../runners/frames.ts';
import { SIDES } from '../failures.ts';
import { expectedSide } from './expected-side.ts';
import type { Files } from './files.ts';

/** Since Rust 1.73 the message follows the place. Before, it stood in quotes ahead of it. */
const PANIC = /^thread '.*'(?: \(\d+\))? panicked at (?:'([\s\S]*?)', )?(.+):(\d+):(\d+):?$/gm;
const AFTER_MESSAGE = /^(stack backtrace:|note: run with `RUST_BACKTRACE|thread '.*panicked at )/m;
const TRACED_AT = /^\s+at (.+):(\d+):\d+$/gm;

function textFrom(text: string, line: number, column: number): string {
  const lines = text.split('\n').slice(line - 1);
  return lines.join('\n').slice(column - 1);
}

/** The failure in what libtest captured of a failed test. */
export function capturedFailure(captured: string, locate: Locate, files: Pick<Files, 'text'>): Failure {
  if (captured.includes("Couldn't compile the test."))
    return { ...bareFailure('thrown', captured.trim()), type: 'CompileError' };
  const panics = [...captured.matchAll(PANIC)];
  // An earlier panic may have been caught, but one in another thread is the cause of a failed `join`.
  const panic =
    panics.findLast((one) => !/^\n.*Any \{ \.\. \}/.test(captured.slice(one.index + one[0].length))) ?? panics[0];
  if (!panic) {
    const lastLines = captured.trim().split('\n').slice(-30).join('\n');
    return bareFailure('thrown', lastLines || 'The test failed without a message.');
  }
  const after = captured.slice(panic.index + panic[0].length);
  const unmet = /^note: panic did not contain expected string[\s\S]*/m.exec(after)?.[0];
  const said = panic[1] ?? after.split(AFTER_MESSAGE, 1)[0]?.replace(unmet ?? '', '') ?? '';
  const message = `${said.trim()}\n${unmet ?? ''}`.trim();
  const [, left, right] = (message.includes('left == right') && SIDES.exec(message)) || [];
  const file = left !== undefined && locate(panic[2] ?? '');
  const side = file && expectedSide(textFrom(files.text(file) ?? '', Number(panic[3]), Number(panic[4])));
  return {
    kind: 'thrown',
    type: 'panic',
    message,
    frames: framesAt([[panic[2], panic[3]], ...placesMatching(after, TRACED_AT)], locate),
    ...(side && (side === 'left' ? { expected: left, actual: right } : { expected: right, actual: left })),
  };
}

/** Why a test program ended early, from what it and Cargo wrote to standard error. */
export function exitFailure(stderr: string, subject: string): Failure {
  const overflow = /^fatal runtime error: .*/m.exec(stderr)?.[0];
  const status = /process didn't exit successfully: .* \((signal: .*|exit (?:status|code): .*)\)$/m.exec(stderr)?.[1];
  return bareFailure(
    'exit',
    [`${subject} (${status ?? 'exit status: 0'}).`, ...(overflow ? [overflow] : [])].join('\n'),
  );
}
