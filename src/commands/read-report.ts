import { once } from 'node:events';
import fs from 'node:fs';
import { ReportError } from '../ecosystems/junit/runner/report-error.ts';
import { namesOf, readRows } from '../ecosystems/junit/runner/rows.ts';
import { codeOf, UsageError } from '../model/errors.ts';
import { counted, shorten } from '../model/text.ts';
import { safeLine } from '../report/log.ts';
import { safeJson } from './console.ts';

interface Listed {
  id: string;
  status: 'passed' | 'failed' | 'skipped';
  /** Set when it passed only on a retry. */
  flaky?: true;
}

const MOST_SHOWN = 50;

function casesIn(file: string): Listed[] {
  const cases: Listed[] = [];
  try {
    if (!fs.statSync(file).isFile()) throw new ReportError('is not a file. Give the path of one XML report');
    for (const row of readRows(file)) {
      if (row.element !== 'testcase') continue;
      const id = namesOf(row).filter(Boolean).join('::') || `case ${cases.length + 1}`;
      cases.push(row.status === 'flaky' ? { id, status: 'passed', flaky: true } : { id, status: row.status });
    }
  } catch (error) {
    if (error instanceof ReportError) throw new UsageError(`${file} ${error.message}.`);
    const code = codeOf(error);
    if (!code) throw error;
    throw new UsageError(
      `${file} ${code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`}. Check the path.`,
    );
  }
  return cases;
}

function* asJson(cases: Listed[]): Generator<string> {
  yield '{"cases":[';
  for (let at = 0; at < cases.length; at += 1000) {
    yield (at > 0 ? ',' : '') + safeJson(cases.slice(at, at + 1000)).slice(1, -1);
  }
  yield ']}\n';
}

function* asSummary(cases: Listed[]): Generator<string> {
  const notable = cases.filter(({ status, flaky }) => status === 'failed' || flaky);
  for (const { id, flaky } of notable.slice(0, MOST_SHOWN)) {
    const line = `${flaky ? 'flaky ' : 'failed'}  ${shorten(id, 200)}`;
    yield `${safeLine(line)}\n`;
  }
  if (notable.length > MOST_SHOWN) yield `and ${notable.length - MOST_SHOWN} more\n`;
  const counts = (['passed', 'failed', 'skipped'] as const).map(
    (wanted) => `${cases.filter(({ status }) => status === wanted).length} ${wanted}`,
  );
  yield `${counted(cases.length, 'test case')}: ${counts.join(', ')}\n`;
}

/** Prints a report's cases, one for each element. Failed tests in it are no failure of this command. */
export async function readReport(file: string, { json }: { json?: boolean }): Promise<number> {
  const cases = casesIn(file);
  for (const text of json ? asJson(cases) : asSummary(cases)) {
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }
  return 0;
}
