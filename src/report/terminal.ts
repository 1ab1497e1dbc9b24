import { summariseFailure } from '../ecosystems/failure-summary.ts';
import { tallyNearMisses } from '../model/near-miss.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import type { Outcome, Result, TestResult } from '../model/result.ts';
import { counted, shortCommit } from '../model/text.ts';
import { joined, literal, type Phrase, say, withLiterals } from './phrase.ts';
import { type Line, labelled, printed, type Style } from './terminal-lines.ts';
import { accountOf, citationOf, requirementOf } from './view/claims.ts';
import { answerPhrase } from './view/decisions.ts';
import { limitsOf, observationsOf, probesOf } from './view/facts.ts';
import { type Headline, headlineOfResult, PROOF_WORDS, type Tone } from './view/headline.ts';
import { diffOf } from './view/near-misses.ts';
import { shortDigest } from './view/record.ts';
import { causeOf, type Group, grouped, placeOf } from './view/remarks.ts';
import { ROLE_WORDS, relevantTests, sideOf, sideWords } from './view/tests.ts';
import { excerpt, visibleLine } from './visible.ts';

const TONES: Record<Tone, Style> = {
  good: 'green',
  pending: 'yellow',
  bad: 'red',
  unsure: 'yellow',
  waived: 'yellow',
  quiet: 'bold',
};
const OUTCOMES: Record<Outcome, Style> = {
  passed: 'green',
  failed: 'red',
  flaky: 'yellow',
  skipped: 'yellow',
  missing: 'dim',
};
const ROWS = 15;
const ENTRIES = 5;
const SIDES = ['before', 'after'] as const;

function head(result: Result, { word, cause, tone }: Headline): Line[] {
  const commits = `base ${shortCommit(result.base)}, head ${shortCommit(result.head)}`;
  const digest = result.tests.length ? `, test set ${shortDigest(result.digest)}` : '';
  return [
    [
      { text: cause ? `${word}. ` : word, style: TONES[tone] },
      { text: cause, style: 'bold' },
    ],
    [{ text: commits + digest, style: 'dim' }],
  ];
}

function failuresOf(test: TestResult): string[] {
  const [before, after] = SIDES.map((side) => sideOf(test, side).failure).map(
    (failure) => failure && summariseFailure(failure),
  );
  if (before && before === after) return [`both: ${before}`];
  return [before && `before: ${before}`, after && `after: ${after}`].flatMap((line) => line || []);
}

/** The name comes last: it is never cut to a column, and wide characters in it cannot shift one. */
function testTable(result: Result, width: number): Line[] {
  const tests = relevantTests(result);
  const shown = tests.slice(0, ROWS);
  if (!shown.length) return [];
  const column = 2 + Math.max(6, ...shown.flatMap((test) => SIDES.map((side) => sideWords(sideOf(test, side)).length)));
  const indent = ' '.repeat(width < 100 ? 4 : 2 + column * 2);
  const rows = (test: TestResult): Line[] => [
    [
      { text: '  ' },
      ...SIDES.map((side) => ({ text: sideWords(sideOf(test, side)).padEnd(column), style: OUTCOMES[test[side]] })),
      { text: visibleLine(test.id, 300) },
      { text: test.role === 'guard' || test.role === 'other' ? ` (${ROLE_WORDS[test.role]})` : '', style: 'dim' },
    ],
    ...failuresOf(test).map(
      (text): Line => [{ text: indent + visibleLine(text, Math.max(width - indent.length, 60)), style: 'dim' }],
    ),
  ];
  return [
    [{ text: `  ${'Before'.padEnd(column)}${'After'.padEnd(column)}Test`, style: 'bold' }],
    ...shown.flatMap(rows),
    ...(tests.length > ROWS
      ? [[{ text: `  and ${counted(tests.length - ROWS, 'more test')}, listed by --json` }]]
      : []),
  ];
}

function quotedLine(line: string): Line {
  return [{ text: `          | ${line}`, style: 'dim' }];
}

function remarkLines(label: string, style: Style, group: Group, after: Phrase, width: number): Line[] {
  const shown = group.remarks.slice(0, ENTRIES).map(causeOf);
  const left = group.remarks.length - shown.length;
  const causes = shown.map(({ cause }) => (shown.length > 1 ? say`- ${cause}` : cause));
  const output = excerpt(shown.find(({ output }) => output)?.output ?? '', 1500).lines.filter((line) => line.trim());
  return [
    ...labelled(label, style, [[group.code], ...causes, left ? say`and ${left} more` : [], after], width),
    ...output.map(quotedLine),
  ];
}

function nearMissLines({ nearMisses }: Result, width: number): Line[] {
  const { passed } = tallyNearMisses(nearMisses);
  const lines = passed
    .slice(0, ENTRIES)
    .flatMap((nearMiss) => [
      ...labelled(
        'Near miss',
        'yellow',
        [say`The tests still pass with this edit at ${literal(placeOf(nearMiss))}:`],
        width,
      ),
      ...diffOf(nearMiss).map((line) => quotedLine(visibleLine(line, 300))),
    ]);
  const more = passed.length > ENTRIES ? say`and ${passed.length - ENTRIES} more, listed by --json` : [];
  return [...lines, ...labelled('', 'dim', [more], width)];
}

function claimLines({ findings }: Result, width: number): Line[] {
  const lines = findings.slice(0, ENTRIES).flatMap(({ id, claim }) => {
    const requirement = requirementOf(claim);
    const account = accountOf(claim).map(([label, text]) => say`${label}: ${text}`);
    return [requirement.length ? say`${literal(id)}: ${requirement}` : [literal(id)], ...account.slice(0, 1)];
  });
  const more = findings.length > ENTRIES ? say`and ${counted(findings.length - ENTRIES, 'more finding')}` : [];
  return labelled('Claimed', 'bold', [...lines, more], width);
}

function observedLines(result: Result, width: number): Line[] {
  const findings = result.findings
    .slice(0, ENTRIES)
    .map(({ id, proof, claim }) => say`${literal(id)}: ${PROOF_WORDS[proof].toLowerCase()}. ${citationOf(claim)}`);
  return labelled('Observed', 'bold', [...findings, joined(observationsOf(result), ' '), probesOf(result)], width);
}

/** What `wasred verify` and `wasred replay` end with. Every line is safe in a workflow's log. */
export function renderTerminal({ result }: ProofRecord, options: { colour: boolean; width: number }): string {
  const width = Math.min(Math.max(options.width || 80, 40), 120);
  const headline = headlineOfResult(result, null);
  const steps = headline.steps.map((step, index, all) => (all.length > 1 ? say`${index + 1}. ${step}` : step));
  const paragraphs = [
    head(result, headline),
    testTable(result, width),
    [
      ...claimLines(result, width),
      ...observedLines(result, width),
      ...labelled('Decided', 'bold', result.findings.slice(0, ENTRIES).map(answerPhrase), width),
      ...labelled('Limits', 'bold', result.isolation ? [joined(limitsOf(result, ENTRIES), ' ')] : [], width),
    ],
    nearMissLines(result, width),
    ...grouped(result.notices).map((group) =>
      remarkLines('Notice', 'yellow', group, withLiterals(group.advice.step), width),
    ),
    ...headline.reasons.map((group) => remarkLines('Reason', TONES[headline.tone], group, [], width)),
    labelled('Next', 'bold', steps, width),
  ];
  const print = (lines: Line[]) => lines.map((line) => `${printed(line, options.colour)}\n`).join('');
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map(print)
    .join('\n');
}
