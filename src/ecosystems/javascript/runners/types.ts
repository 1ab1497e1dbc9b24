import fs from 'node:fs';
import path from 'node:path';
import { type Case, type Report, TYPE_CHECK } from '../../../model/case.ts';
import { LIMITS } from '../../../model/limits.ts';
import { lineOf } from '../../../shell/quote.ts';
import { isPlain } from '../../projects/folders.ts';
import type { Runner, RunRequest } from '../../runner.ts';
import { bareFailure } from '../../runners/frames.ts';
import { pathIfInside } from './frames.ts';
import { searchPath, suiteFolder } from './recording.ts';
import { typeFailure } from './type-errors.ts';

interface Diagnostic {
  file: string;
  line: number;
  message: string;
}

interface Checker {
  args: string[];
  /** A line that it must reject, with a message that holds `CANARY`. */
  canary: string;
  diagnosticsIn(output: string): Diagnostic[];
}

const CANARY = 'wasredCanary';
const WRONG_TYPE = `declare const ${CANARY}: Pick<0, '${CANARY}'>;`;

function matching(output: string, pattern: RegExp, printed = ''): Diagnostic[] {
  return Array.from(output.matchAll(pattern), ({ groups: { file = printed, line, message = '' } = {} }) => ({
    file,
    line: Number(line),
    message: message.trim(),
  }));
}

const tsc: Checker = {
  args: ['--noEmit', '--pretty', 'false'],
  canary: WRONG_TYPE,
  diagnosticsIn: (output) => matching(output, /^(?<file>\S.*?)\((?<line>\d+),\d+\): error (?<message>.*(\n .*)*)/gm),
};

/** It prints a paragraph for each file. */
const tsd: Checker = {
  args: [],
  canary: WRONG_TYPE,
  diagnosticsIn: (output) =>
    output.split(/\n\n+/).flatMap((paragraph) => {
      const file = /^\s*(.+?)(:\d+:\d+)?\n/.exec(paragraph)?.[1];
      return matching(paragraph, /^ +[✖×] +(?<line>\d+):\d+ +(?<message>.*(\n(?! +[✖×⚠‼]).*)*)/gm, file);
    }),
};

/** An ordinary type error would keep it from trying the file's assertions. */
const tstyche: Checker = {
  args: [],
  canary: `import { expect as ${CANARY} } from 'tstyche'; ${CANARY}<0>().type.toBe<'${CANARY}'>();`,
  diagnosticsIn: (output) =>
    output
      .split(/^(?=Error: |Warning: )/m)
      .flatMap((block) =>
        matching(block, /^Error: (?<message>[\s\S]*?)\n +\d+ \|[\s\S]*?\n +at (?<file>.+?):(?<line>\d+):/g),
      ),
};

function checkerOf({ suite }: RunRequest): Checker {
  const command = lineOf(suite.command);
  if (/\btstyche\b/.test(command)) return tstyche;
  return /\btsd\b/.test(command) ? tsd : tsc;
}

/** Runs the checker while each file ends in a canary. Gives its output. */
async function check(request: RunRequest, files: string[], { args, canary }: Checker): Promise<string> {
  const { suite, workspace, start } = request;
  const originals = files.map((file) => ({ file, bytes: fs.readFileSync(path.join(workspace, file)) }));
  try {
    for (const { file } of originals) fs.appendFileSync(path.join(workspace, file), `\n;\n${canary}\n`);
    const env = { ...searchPath(request), ...suite.env };
    const { output } = await start({ command: suite.command, args, dir: suite.dir, env });
    return output.replaceAll('\r\n', '\n');
  } finally {
    for (const { file, bytes } of originals)
      if (isPlain(path.join(workspace, file))) fs.writeFileSync(path.join(workspace, file), bytes);
  }
}

/** No error is a pass only if the canary shows that the file was checked. Otherwise the file has no outcome. */
function caseOf(file: string, diagnostics: Diagnostic[]): Case[] {
  const own = diagnostics.filter((each) => each.file === file);
  const canary = own.findLast(({ message }) => message.includes(CANARY));
  const errors = own.filter(({ line }) => line !== canary?.line);
  const test = { file, titles: [TYPE_CHECK] };
  if (errors.length === 0) return canary ? [{ ...test, status: 'passed' }] : [];
  const frames = errors.map(({ line }) => ({ file, line }));
  return [{ ...test, status: 'failed', failure: typeFailure(errors.map(({ message }) => message).join('\n'), frames) }];
}

function reportOf(request: RunRequest, files: string[], printed: Diagnostic[]): Report {
  const locate = (file: string) => pathIfInside(request.workspace, path.resolve(suiteFolder(request), file)) ?? file;
  const diagnostics = printed.map((each) => ({ ...each, file: locate(each.file) }));
  const cases = files.flatMap((file) => caseOf(file, diagnostics));
  // An error elsewhere can turn a type into `any`, which a test accepts, so a new one must not pass unseen.
  const other = diagnostics.find(({ file }) => !files.includes(file));
  if (!other || cases.length === 0) return { cases, faults: [] };
  const failure = bareFailure('thrown', `${other.file}: ${other.message}`);
  return { cases, faults: [{ kind: 'hook', path: null, failure }] };
}

/** Checks the changed type tests, which are the suite's targets, with tsc, tsd or TSTyche. */
export const types: Runner = {
  selects: true,
  lists: false,
  runs: (file, { dir, targets }) => targets.includes(path.posix.relative(dir, file)),
  async run(request) {
    const { suite, workspace } = request;
    const checker = checkerOf(request);
    const files = suite.targets
      .map((target) => path.posix.join(suite.dir, target))
      .filter((file) => isPlain(path.join(workspace, file)));
    const output = files.length > 0 ? await check(request, files, checker) : '';
    const mayBeCut = Buffer.byteLength(output) > LIMITS.keptOutputBytes / 2;
    return reportOf(request, files, mayBeCut ? [] : checker.diagnosticsIn(output));
  },
};
