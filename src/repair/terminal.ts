import { type NearMiss, tallyNearMisses } from '../model/near-miss.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import { regressionFiles, regressionTests } from '../model/roles.ts';
import { counted, linesOf, shortCommit } from '../model/text.ts';
import { safeLine } from '../report/log.ts';
import { durationOf } from '../report/view/record.ts';
import { visibleLine, visiblePatch } from '../report/visible.ts';
import type { AttemptResult } from './attempts.ts';
import type { LoopResult } from './outcome.ts';
import { indented, listed, section } from './prompts/layout.ts';
import { claimLines, remarkLines, testLines } from './prompts/observations.ts';

const PATCH_LINES = 400;

/** Escapes text from an agent or a test, so that it cannot move the cursor, be invisible or run a workflow command. */
export function printable(lines: string[]): string {
  return lines.map((line) => `${safeLine(visibleLine(line.replaceAll('\t', '    '), 2000))}\n`).join('');
}

function attemptLines({ number, candidate, note, hypothesis, time }: AttemptResult): string[] {
  const took = time.agentMs === null ? 'time not measured' : durationOf(time.agentMs + (time.judgeMs ?? 0));
  return [
    `Attempt ${number} (${candidate ? shortCommit(candidate) : 'no candidate'}, ${took})`,
    ...(hypothesis ? indented(`Claimed:  ${hypothesis.replace(/\s+/g, ' ')}`, 300) : []),
    ...indented(`Observed: ${note}`, 1000),
  ];
}

function nearMissLines({ path, line, from, to }: NearMiss): string[] {
  return [`- ${path}:${line}`, ...from.map((text) => `    -${text}`), ...to.map((text) => `    +${text}`)];
}

export function renderLoopResult(result: LoopResult): string {
  const { outcome, message, attempts, reasons, notices, question, packet, history } = result;
  const places = [
    ['Evidence page', packet?.page],
    ['Pull request', packet?.description],
    ['History', history],
  ];
  return printable([
    ...attempts.flatMap((attempt) => [...attemptLines(attempt), '']),
    ...section('Reasons', remarkLines(reasons)),
    ...section('Notices', remarkLines(notices)),
    ...section('Near misses that pass', listed(tallyNearMisses(result.nearMisses).passed, 'edit', nearMissLines)),
    ...section('Question', question ? indented(question, 4000) : []),
    `${outcome}: ${message}`,
    ...places.flatMap(([label, file]) => (file ? `  ${label}: ${file}` : [])),
  ]);
}

/** What a person reads before they accept: the requirement, the test and its failure. */
export function renderForAcceptance({ change, result, patches }: ProofRecord): string {
  const patch = linesOf(visiblePatch(patches.tests).trimEnd());
  const [base, head] = [change.base.slice(0, 12), change.head.slice(0, 12)];
  const oldFiles = regressionFiles(result).map((file) => `${head}:${file}`);
  const whole = change.adoptedDigest ? `git show ${oldFiles.join(' ')}` : `git diff ${base} ${head}`;
  const rest =
    patch.length > PATCH_LINES ? [`${counted(patch.length - PATCH_LINES, 'more line')}. Read them with: ${whole}`] : [];
  const claims = claimLines(result);
  return printable([
    ...section(
      'The requirement, as the author claims it',
      claims.length > 0 ? claims : ['There is no claim. The test alone says what is required.'],
    ),
    ...section('The test set', [...patch.slice(0, PATCH_LINES).map((line) => `    ${line}`), ...rest]),
    ...section('The failure, as it was observed without a repair', testLines(regressionTests(result), 'before')),
    ...section('Notices', remarkLines(result.notices)),
    `Digest of the test set: ${result.digest}`,
  ]);
}
