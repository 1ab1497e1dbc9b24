import { type Failure, TYPE_ERROR } from '../../../model/case.ts';

/** What TypeScript and TSTyche say of a name that is not declared. tsd prints no codes, so these are their words. */
const UNDECLARED =
  /Cannot find (name|module|namespace)|Could not find a declaration file|is not (a module|exported|generic)|has no (exported member|default export|properties in common)|does not (exist (on|in) type|have property)|only specify known properties|No overload expects/;
const ARGUMENTS = /Expected (?:\d+-)?(\d+) (?:type )?arguments, but got (\d+)/g;
const TS_JEST_ERROR = /^(.+?)(?::(\d+):\d+ -|\((\d+),\d+\):) error TS\d+: /gm;

function lacksADeclaration(message: string): boolean {
  const lacksAParameter = [...message.matchAll(ARGUMENTS)].some(([, most, given]) => Number(given) > Number(most));
  return lacksAParameter || UNDECLARED.test(message);
}

/** The errors of one test. One missing name spoils them all, since the others may follow from it. */
export function typeFailure(message: string, frames: Failure['frames']): Failure {
  return { kind: 'thrown', type: lacksADeclaration(message) ? 'CompileError' : TYPE_ERROR, message, frames };
}

/** Reads the errors that Vitest's `--typecheck` or ts-jest found in `file`. Undefined for any other failure. */
export function asTypeFailure({ type, message, frames }: Failure, file: string | undefined): Failure | undefined {
  if (type === TYPE_ERROR) return typeFailure(message, frames);
  // ts-jest gives a path from the folder that it runs in.
  const own = [...message.matchAll(TS_JEST_ERROR)].flatMap(([, printed, line, plainLine]) =>
    file && `/${file}`.endsWith(`/${printed}`) ? { file, line: Number(line ?? plainLine) } : [],
  );
  return own.length > 0 && frames.length === 0 ? typeFailure(message, own) : undefined;
}
