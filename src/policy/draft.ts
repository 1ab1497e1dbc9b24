import type { Failure } from '../model/case.ts';
import { addTo } from '../model/maps.ts';
import type { Result, TestResult } from '../model/result.ts';
import { regressionTests } from '../model/roles.ts';

const MOST_FINDINGS = 20;

const TO_FILL_IN = [
  '# requirement: { file: docs/contract.md, lines: 3-4, quote: What the document says., status: documented }',
  '# assumption: What the code wrongly took for granted.',
  '# counterexample: An input that shows it.',
];

/** JSON strings are YAML strings too. `#` is escaped so that no text can be a command in a CI log. */
function quoted(text: string): string {
  return JSON.stringify(text).replaceAll('##[', '#\\u0023[');
}

function slugOf({ id }: TestResult): string {
  const title = id.replace(/\[.*$/s, '').split('::').at(-1) ?? '';
  const spaced = title.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  const words = (spaced.match(/[a-z0-9]+/g) ?? []).filter((word, at) => at > 0 || word !== 'test');
  return words.slice(0, 8).join('-') || 'finding';
}

/** The part of a failure that will be the same on the next run: no address, path or time. */
function lastingText(failure: Failure | undefined): string | undefined {
  if (failure?.kind === 'hang') return 'timeout';
  const [line = ''] = (failure?.message ?? '').trim().split('\n');
  const isLasting = line.length <= 120 && !/0x[\da-f]{6}|<\w+>\/|\d{2}:\d{2}|\d\.\d+ ?m?s\b|\d{9}/.test(line);
  return (isLasting && line) || failure?.type || undefined;
}

function findingLines(id: string, tests: TestResult[]): string[] {
  const failures = new Set(tests.map((test) => lastingText(test.failures.before)));
  const [shared] = failures.size === 1 ? failures : [];
  const keys = [...TO_FILL_IN, 'tests:', ...tests.map((test) => `  - ${quoted(test.id)}`)];
  if (shared) keys.push(`fails_with: ${quoted(shared)}`);
  return [`  - id: ${id}`, ...keys.map((line) => `    ${line}`)];
}

/** A claim that holds as it stands: one finding for each regression test, with the rows of a table together. */
export function draftClaim(result: Result): { name: string; text: string } | undefined {
  const groups = new Map<string, TestResult[]>();
  for (const test of regressionTests(result)) {
    const slug = slugOf(test);
    const id = groups.has(slug) || groups.size < MOST_FINDINGS ? slug : 'other-cases';
    addTo(groups, id, test);
  }
  const [name] = groups.keys();
  if (name === undefined) return undefined;
  const header = ['version: 1', 'findings:'];
  const findings = [...groups].flatMap(([id, group]) => findingLines(id, group));
  return { name, text: [...header, ...findings, ''].join('\n') };
}
