import {
  type Backtest,
  type FixOutcome,
  type JudgedFix,
  outcomeOf,
  type PolicySuggestion,
} from '../../model/backtest.ts';
import { counted, shortCommit } from '../../model/text.ts';
import { durationOf } from './record.ts';

export const OUTCOME_WORDS: Record<FixOutcome, string> = {
  proven: 'proven',
  blocked: 'blocked',
  inconclusive: 'inconclusive',
  notApplicable: 'nothing to prove',
};

export const NO_FIXES =
  'No title or claim in this history calls a change a fix, and git does not keep labels. To judge every change, put `when: always` in the policy.';

export const fixCount = (count: number) => counted(count, 'fix', 'fixes');

/** The first reason of each code. The evidence has the rest. */
export function causesOf({ reasons }: JudgedFix): JudgedFix['reasons'] {
  return reasons.filter((reason) => reason === reasons.find(({ code }) => code === reason.code));
}

/** Such as `blocked (passes_before) in 12.0 s`. */
export function outcomeLine(fix: JudgedFix): string {
  const causes = fix.proof === 'reproduced' ? ['a red test with no repair'] : causesOf(fix).map(({ code }) => code);
  const why = causes.length > 0 ? ` (${causes.join(', ')})` : '';
  return `${OUTCOME_WORDS[outcomeOf(fix)]}${why}${fix.ms === null ? '' : ` in ${durationOf(fix.ms)}`}`;
}

export function scopeOf({ branch, target, searched, policyFile }: Backtest): string {
  const policy = policyFile ? `the checkout's ${policyFile}` : 'the default policy';
  return `From ${counted(searched, 'commit')} of ${branch} (${shortCommit(target)}), under ${policy}.`;
}

export function timeLine({ time }: Backtest): string {
  return time
    ? `A proof takes ${durationOf(time.medianMs)} at the median. The longest took ${durationOf(time.longestMs)}.`
    : 'No proof ran to its end, so none was timed.';
}

export function reachOf({ commits, clears }: PolicySuggestion): string {
  return `This bears on ${fixCount(commits.length)}, and nothing else stands against ${clears === commits.length ? (clears === 1 ? 'it' : 'them') : `${clears} of them`}.`;
}

export function fixesNamed({ changes }: Backtest, commits: string[]): JudgedFix[] {
  return changes.filter(({ commit }) => commits.includes(commit));
}
