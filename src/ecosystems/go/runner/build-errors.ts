import type { Failure } from '../../../model/case.ts';
import { linesOf } from '../../../model/text.ts';
import type { NoReport } from '../../runner.ts';
import { framesMatching, type Locate } from '../../runners/frames.ts';
import type { TestStream } from './events.ts';

const NOT_DOWNLOADED =
  /module lookup disabled by GOPROXY|: (Get "|reading )(https?|file):|dial tcp|missing go\.sum entry|checksum mismatch|unrecognized import path|invalid version:|git ls-remote|replacement directory .* does not exist/;
const MACHINE_FAILED = /no space left on device|read-only file system|permission denied|signal: killed/;
const C_MISSING = /C compiler .* not found|cannot find -l|\.h: No such file|\.h' file not found|pkg-config/;
const COMPILED_AT = /^(\S.*?\.go):(\d+):(?:\d+:)? /gm;

/** What Go said about a package that it could not build. `printed` is its plain output, where older releases say it. */
export function buildErrors(stream: TestStream, importPath: string, printed: string): string {
  const structured = stream.builds.get(stream.packages.get(importPath)?.failedBuild ?? '');
  const sections = printed.split(/^(?=# )/m);
  const own = sections.filter((section) => /^# (\S+?)(_test)?(\s|$)/.exec(section)?.[1] === importPath);
  // With no section of its own, the fault lies in a package that it imports.
  return linesOf(structured ?? (own.length > 0 ? own : sections).join(''))
    .filter((line) => !/^(# |FAIL\b|go: downloading |\{"Time")/.test(line))
    .join('\n')
    .trim();
}

/** Whether the folder holds nothing to build here, which is no error in the code. */
export function isEmptyPackage(errors: string): boolean {
  return /^(package \S+: )?(build constraints exclude all Go files|no Go files) in /.test(errors);
}

/** Set if the errors are about the machine, and so say nothing about the code. */
export function setupProblem(errors: string, isGopath: boolean): NoReport | undefined {
  if (isGopath && errors.includes('cannot find package')) {
    const remedy = 'Give the suite a `setup` that runs `go mod init` with its import path, and `go mod tidy`.';
    return { problem: `The project has no go.mod, so Go cannot find its imports. ${remedy}\n${errors}` };
  }
  if (NOT_DOWNLOADED.test(errors)) {
    return { problem: `Go could not get a module. Check that \`go mod download\` works here.\n${errors}` };
  }
  return MACHINE_FAILED.test(errors) ? { problem: `Go could not build on this machine.\n${errors}` } : undefined;
}

export function missingC(errors: string): NoReport | undefined {
  return C_MISSING.test(errors)
    ? { problem: `Install the C compiler or library that cgo needs.\n${errors}` }
    : undefined;
}

export function compileFailure(errors: string, locate: Locate): Failure {
  return { kind: 'thrown', type: 'CompileError', message: errors, frames: framesMatching(errors, COMPILED_AT, locate) };
}
