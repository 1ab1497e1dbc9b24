import { gistOf } from '../../ecosystems/failure-summary.ts';
import type { Failure } from '../../model/case.ts';
import type { Evidence, Side } from '../../model/evidence.ts';
import { beforeCommit } from '../../model/merged-commits.ts';
import type { Outcome, Result, TestResult } from '../../model/result.ts';
import { counted, shortCommit } from '../../model/text.ts';
import { type Block, blocks, bullets, code, folded, inline, plain, table } from '../markdown.ts';
import { joined, literal, notListed, type Phrase, say } from '../phrase.ts';
import { limitsOf, observationsOf } from '../view/facts.ts';
import { durationOf } from '../view/record.ts';
import { endOf, msOf, purposeOf } from '../view/runs.ts';
import { ROLE_WORDS, relevantTests, sideOf, sideWords } from '../view/tests.ts';
import type { Room } from './fit.ts';

const MARKS: Record<Outcome, string> = { passed: '✅', failed: '❌', flaky: '⚠️', skipped: '⏭️', missing: '➖' };
const OPEN_ROWS = 6;

function failurePhrase(failure: Failure): Phrase {
  const gist = gistOf(failure);
  return typeof gist === 'string'
    ? [literal(gist)]
    : say`expected ${literal(gist.expected)}, got ${literal(gist.actual)}`;
}

function cell(test: TestResult, side: Side): string {
  const view = sideOf(test, side);
  const words = view.outcome === 'flaky' || !view.count ? sideWords(view) : view.count;
  const gist = view.failure ? `: ${inline(failurePhrase(view.failure), 100)}` : '';
  return `${MARKS[view.outcome]} ${words}${gist}`;
}

function testTable(result: Result, tests: TestResult[], room: Room): Block {
  const name = ({ id, role }: TestResult) =>
    inline([literal(id)], room.line) + (role === 'guard' || role === 'other' ? ` (${ROLE_WORDS[role]})` : '');
  return (
    tests.length > 0 &&
    table(
      ['Test', `Before ${code(shortCommit(beforeCommit(result)))}`, `After ${code(shortCommit(result.head))}`],
      tests.map((test) => [name(test), cell(test, 'before'), cell(test, 'after')]),
    )
  );
}

/** The table of tests, then their code, and then what else was observed. */
export function observed(result: Result, testCode: Block, room: Room): string {
  const tests = relevantTests(result);
  const open = tests.slice(0, Math.min(room.items, OPEN_ROWS));
  const further = tests.slice(open.length, room.items);
  const unlisted = tests.length - open.length - further.length;
  const facts = observationsOf(result);
  return blocks(
    testTable(result, open, room),
    tests.length > open.length &&
      folded(
        counted(tests.length - open.length, 'more test'),
        testTable(result, further, room),
        unlisted > 0 && `${notListed(unlisted, 'test')} The evidence has them all.`,
      ),
    testCode,
    facts.length > 0 && `**Observed:** ${inline(joined(facts, ' '), room.line)}`,
  );
}

export function limits(result: Result, room: Room): string {
  const lines = limitsOf(result, Math.min(room.items, 10)).map((limit) => inline(limit, room.line));
  return folded('What this does not show', bullets(lines));
}

export function runTable({ runs }: Evidence, room: Room): Block {
  const rows = runs.slice(0, room.items).map((run) => {
    const ms = msOf(run);
    const purpose = run.suite ? say`${purposeOf(run)} (${run.suite})` : purposeOf(run);
    return [inline(purpose, room.line), run.side, plain(endOf(run)), ms === null ? 'missing' : durationOf(ms)];
  });
  return (
    rows.length > 0 &&
    blocks(table(['Run', 'Side', 'Outcome', 'Time'], rows), notListed(runs.length - rows.length, 'run'))
  );
}
