import { type Backtest, type FixOutcome, type JudgedFix, OUTCOMES, outcomeOf } from '../model/backtest.ts';
import { REASON_RECORDS } from '../model/reasons.ts';
import { linesOf, shortCommit } from '../model/text.ts';
import { withLiterals } from './phrase.ts';
import { type Line, labelled, printed, type Style } from './terminal-lines.ts';
import {
  causesOf,
  fixCount,
  fixesNamed,
  NO_FIXES,
  OUTCOME_WORDS,
  reachOf,
  scopeOf,
  timeLine,
} from './view/backtest.ts';
import { durationOf } from './view/record.ts';
import { visibleLine } from './visible.ts';

const STYLES: Record<FixOutcome, Style> = {
  proven: 'green',
  blocked: 'red',
  inconclusive: 'yellow',
  notApplicable: 'dim',
};

const INDENT = ' '.repeat(10);

function fixLines(fix: JudgedFix, width: number): Line[] {
  const outcome = outcomeOf(fix);
  return [
    [
      { text: `${shortCommit(fix.commit)}   `, style: 'dim' },
      { text: OUTCOME_WORDS[outcome].padEnd(17), style: STYLES[outcome] },
      { text: `${(fix.ms === null ? '' : durationOf(fix.ms)).padStart(11)}  ` },
      { text: visibleLine(fix.title, Math.max(width - 40, 30)) },
    ],
    ...labelled(
      '',
      'dim',
      causesOf(fix).map(({ code, message }) => [`${code}: ${message}`]),
      width,
    ),
  ];
}

function sectionsOf(backtest: Backtest, width: number): Line[][] {
  const { changes, counts, byReason, neverShown, suggestions } = backtest;
  const section = (label: string, ...texts: string[]) =>
    labelled(
      label,
      'bold',
      texts.map((text) => [text]),
      width,
    );
  if (changes.length === 0) return [labelled('No fixes', 'bold', [withLiterals(NO_FIXES), [scopeOf(backtest)]], width)];
  const shown = OUTCOMES.filter((outcome) => outcome !== 'notApplicable' || counts[outcome] > 0);
  const tally = shown.map((outcome) => `${counts[outcome]} ${OUTCOME_WORDS[outcome]}`).join(', ');
  const unshown = fixesNamed(backtest, neverShown).map(({ commit, title }) => `- ${shortCommit(commit)} ${title}`);
  return [
    changes.flatMap((fix) => fixLines(fix, width)),
    section('Result', `${fixCount(changes.length)}: ${tally}.`, scopeOf(backtest)),
    section(
      'Reasons',
      ...byReason.map(({ code, commits }) => `${commits.length} ${code}: ${REASON_RECORDS[code].title}.`),
    ),
    unshown.length > 0 ? section('Tests', 'The tests of these fixes never showed their bug:', ...unshown) : [],
    section('Time', timeLine(backtest)),
    ...suggestions.map((suggestion) => [
      ...section('Policy', `${suggestion.why} ${reachOf(suggestion)}`),
      [],
      ...linesOf(suggestion.policy).map((line): Line => [{ text: INDENT + visibleLine(line, 500) }]),
    ]),
  ];
}

export function renderBacktest(backtest: Backtest, { colour, width }: { colour: boolean; width: number }): string {
  const sections = sectionsOf(backtest, width).filter((lines) => lines.length > 0);
  return `\n${sections.map((lines) => lines.map((line) => printed(line, colour)).join('\n')).join('\n\n')}\n`;
}
