/** What one test program printed. */
export interface Transcript {
  results: Map<string, 'passed' | 'failed' | 'skipped'>;
  /** The captured output of each failed test. It is lost if the program does not come to its end. */
  captured: Map<string, string>;
  /** Whether it came as far as announcing its tests. */
  began: boolean;
  /** Whether it ended with a summary that agrees with its start. */
  completed: boolean;
  /** The summary's count of passes. */
  passes: number;
  /** The test that was under way. Libtest only says so when it runs on one thread. */
  underWay: string | undefined;
}

const HEADER = /^running (\d+) tests?$/m;
const SUMMARY = /^test result: (?:ok|FAILED)\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured/gm;
const PROGRESS = /test (\S+|\S.*? \(line \d+\))(?: - (?:should panic|compile fail|compile))? +\.\.\. ?(.*)$/;
/** A custom harness may put spaces in a name. */
const LOOSE_PROGRESS = /^test (\S.*?) +\.\.\. ?(.*)$/;
/** Of a longer line, only the two ends can be libtest's. */
const LINE_END_CHARS = 2000;
const STATUS = /(?:^|\W)(ok|FAILED)$|^(ignored)\b/;
const STATUSES = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' } as const;

/**
 * Cuts the output of several programs at their first lines. It gives undefined if the cuts are in doubt, because a
 * test printed such a line itself.
 */
export function splitPrograms(output: string): string[] | undefined {
  const sections = output.split(/^(?=running \d+ tests?$)/m).filter((section) => HEADER.test(section));
  const isWhole = (section: string) => {
    const summaries = section.match(SUMMARY)?.length ?? 0;
    return summaries === 0 ? !section.includes('\nfailures:\n') : summaries === 1 && readTranscript(section).completed;
  };
  return sections.every(isWhole) ? sections : undefined;
}

function progressIn(line: string): RegExpExecArray | null {
  const ends =
    line.length > 2 * LINE_END_CHARS ? `${line.slice(0, LINE_END_CHARS)} ${line.slice(-LINE_END_CHARS)}` : line;
  return PROGRESS.exec(ends) ?? LOOSE_PROGRESS.exec(ends);
}

function statusIn(text: string) {
  const [, word, ignored] = STATUS.exec(text) ?? [];
  const found = ignored ?? word;
  return found === 'ok' || found === 'FAILED' || found === 'ignored' ? STATUSES[found] : undefined;
}

function capturedOutput(details: string, failed: string[]): Map<string, string> {
  const captured = new Map<string, string>();
  const known = new Set(failed);
  let current: string | undefined;
  for (const block of details.split(/^(?=---- .* stdout ----$)/m)) {
    const [header = '', name = ''] = /^---- (.*) stdout ----\n/.exec(block) ?? [];
    const begins = known.delete(name);
    if (begins) current = name;
    if (current) captured.set(current, (captured.get(current) ?? '') + (begins ? block.slice(header.length) : block));
  }
  return captured;
}

/**
 * Reads the output of one program. Captured output lies between the progress lines and the closing list of failures,
 * so it is never read as either.
 */
export function readTranscript(output: string): Transcript {
  const header = HEADER.exec(output);
  const announced = Number(header?.[1] ?? Number.NaN);
  const summary = [...output.matchAll(SUMMARY)].at(-1);
  const [passes = 0, failures = 0, ignored = 0, measured = 0] = summary?.slice(1).map(Number) ?? [];
  const completed = summary !== undefined && passes + failures + ignored + measured === announced;
  const body = output.slice(header?.index, completed ? summary.index : undefined);
  // Libtest ends each status with a line break, so an open line holds only a test's own words.
  const lines = (completed ? body.trimEnd() : body.replace(/ \.\.\. .*$/, ' ... ')).split('\n');
  const closingList = completed && failures > 0 ? lines.splice(-failures - 1) : [];
  const failed = closingList.slice(1).map((line) => line.trim());

  const results: Transcript['results'] = new Map();
  const unseen = new Set(failed);
  let underWay: string | undefined;
  let read = 0;
  for (const line of lines) {
    if (line === 'failures:' && (results.size >= announced || (completed && unseen.size === 0))) break;
    read += 1;
    const [, name, rest = line] = progressIn(line) ?? [];
    underWay = name ?? underWay;
    if (underWay === undefined) continue;
    unseen.delete(underWay);
    // Output that escapes capture can stand between a test's name and its status.
    const status = name || /^(ok|FAILED)$/.test(line) || completed ? statusIn(rest) : undefined;
    if (completed && !results.has(underWay)) results.set(underWay, 'passed');
    if (status && (status === 'skipped' || !completed) && results.get(underWay) !== 'failed')
      results.set(underWay, status);
    if (status) underWay = undefined;
  }
  for (const name of failed) results.set(name, 'failed');
  const captured = capturedOutput(lines.slice(read + 1).join('\n'), failed);
  return { results, captured, began: header !== null, completed, passes, underWay: completed ? undefined : underWay };
}

/** The names that `--list` printed, for each program. */
export function readLists(output: string): string[][] {
  return output
    .split(/^\d+ tests?, \d+ benchmarks?$/m)
    .slice(0, -1)
    .map((list) => [...list.matchAll(/^(.+): (?:test|bench(?:mark)?)$/gm)].map(([, name = '']) => name));
}
