import fs from 'node:fs';
import path from 'node:path';
import type { Case } from '../../../model/case.ts';
import { counted, shorten } from '../../../model/text.ts';
import { FOREIGN } from '../../projects/manifest-folders.ts';
import type { RunRequest } from '../../runner.ts';
import { chunksOf } from './chunks.ts';
import { unreportedAfter } from './declarations.ts';
import { entriesIn } from './report-files.ts';
import { type Row, readRows } from './rows.ts';
import { BUILT } from './sources.ts';

const CRASH = /\bcrash|segmentation fault|core dumped|\bSIG(SEGV|ABRT|BUS|ILL|KILL)\b|bail(ing)? out/i;
const NAMED_AS_TEST = /(?:^test[_-].*|(?:Tests?|Spec|[._-](?:test|spec)))\.\w+$/;
const MODULE = /^.*?(?=(^|\/)(src\/)?(tests?|specs?)\/)/;

/** What marks the file's name as a test's, with its extension. */
function namingOf(file: string): string | undefined {
  return NAMED_AS_TEST.exec(path.posix.basename(file))?.[0].replace(/^(test[_-]).*\./, '$1.');
}

const moduleOf = (file: string) => MODULE.exec(file)?.[0] ?? '';

/** The files that are named like those whose tests were reported, and that have none in the reports. */
function silentFiles({ workspace, suite }: RunRequest, cases: Case[]): string[] {
  const reported = new Set(cases.map(({ file }) => file));
  const namings = new Set(
    [...reported].filter((file) => fs.existsSync(path.join(workspace, file))).flatMap((file) => namingOf(file) ?? []),
  );
  const mayHoldTests = (file: string) => {
    const absolute = path.join(workspace, file);
    const text = fs.lstatSync(absolute).isFile() ? fs.readFileSync(absolute, 'utf8') : '';
    return text.trim() !== '' && !/^\s*(public\s+)?(abstract class|interface|trait)\b/m.test(text);
  };
  return [...entriesIn(path.join(workspace, suite.dir))]
    .filter(
      (name) =>
        namings.has(namingOf(name) ?? '') && !BUILT.test(name) && !FOREIGN.test(name.replaceAll('__tests__', 'tests')),
    )
    .map((name) => path.posix.join(suite.dir, name))
    .filter((file) => !reported.has(file) && mayHoldTests(file));
}

/** A test's name as its source has it, without the parameters that a runner adds. */
const nameOf = ({ titles }: Case) => titles.at(-1)?.replace(/(?<=\w)[([].*$| with data set .*/s, '') ?? '';

/** A test that the file of the last reported test declares after it, and that no report has. */
function nextInSource({ workspace }: RunRequest, cases: Case[], last: Row | undefined): string | undefined {
  const test = cases.findLast((one) => last?.name.endsWith(one.titles.at(-1) ?? '\0'));
  const source = test && path.join(workspace, test.file);
  if (!source || !fs.lstatSync(source, { throwIfNoEntry: false })?.isFile()) return undefined;
  const names = cases.filter(({ file }) => file === test.file).map(nameOf);
  const line = unreportedAfter(fs.readFileSync(source, 'utf8'), names, nameOf(test));
  return line && `${shorten(line, 80)} in ${test.file}`;
}

/** The last test that ran, and how many tests the totals of its report count beyond its rows. */
function endOfReport(file: string): { last: Row | undefined; unlisted: number } {
  const rows = [...readRows(file)].filter(({ element }) => element === 'testcase');
  const [head = ''] = chunksOf(file);
  const totals = /<testsuites?\s[^>]*\btests="\d+"[^>]*>/.exec(head)?.[0] ?? '';
  const count = (name: string) => Number(new RegExp(`\\s${name}="(\\d+)"`).exec(totals)?.[1] ?? 0);
  const ran = rows.filter(({ status }) => status !== 'skipped');
  const unlisted = Math.min(
    count('tests') - rows.length,
    count('tests') - count('skipped') - count('disabled') - ran.length,
  );
  return { last: ran.at(-1), unlisted };
}

/**
 * Why a run of the whole suite that failed seems to have stopped at one of its failures. A command that does so on both
 * sides hides the tests after that one, and no comparison of the sides can show them.
 */
export function whyStoppedEarly(request: RunRequest, cases: Case[], reports: string[]): string | undefined {
  const newest = reports.toSorted((one, other) => fs.statSync(other).mtimeMs - fs.statSync(one).mtimeMs)[0];
  if (!newest) return undefined;
  const { last, unlisted } = endOfReport(newest);
  const endsOnFailure = last?.status === 'failed';
  if (endsOnFailure && CRASH.test(`${last.complaint?.type} ${last.complaint?.message}`))
    return `The command crashed in ${last.name}, the last test that it reports.`;
  if (endsOnFailure && unlisted > 0)
    return `The command stopped at the failure of ${last.name}, and its report counts ${counted(unlisted, 'test')} more.`;
  const next = nextInSource(request, cases, last);
  if (next) return `The command stopped after ${last?.name}, and does not report the next test: ${next}.`;
  // A build tool finishes the module that has a failure, and then leaves out the other modules.
  const modules = new Set(cases.map(({ file }) => moduleOf(file)));
  const isPastTheEnd = (file: string) => cases.every((test) => test.file < file);
  const silent = silentFiles(request, cases).find(
    (file) => endsOnFailure || isPastTheEnd(file) || !modules.has(moduleOf(file)),
  );
  return silent && `The command stopped at a failure, and reports no test of ${silent}. Make it go on after a failure.`;
}
