import type { Proof } from '../../model/codes.ts';
import type { Decision } from '../../model/decision.ts';
import type { GateState } from '../../model/gate-state.ts';
import type { Actor } from '../../model/reasons.ts';
import type { Result } from '../../model/result.ts';
import { regressionTests } from '../../model/roles.ts';
import { counted } from '../../model/text.ts';
import { literal, type Phrase, say, withLiterals } from '../phrase.ts';
import { groupedReasons, type ReasonGroup, stepOf } from './remarks.ts';

export type Tone = 'good' | 'pending' | 'bad' | 'unsure' | 'waived' | 'quiet';

/** What a reader must get in five seconds. `word` and `cause` are always our own words. */
export interface Headline {
  tone: Tone;
  word: string;
  cause: string;
  /** The reasons that are in the way, the most important first. */
  reasons: ReasonGroup[];
  /** With reasons in the way, there is one step for each, in their order. */
  steps: Phrase[];
  /** Who can take the first step of a block. */
  actor?: Actor | undefined;
}

export const PROOF_WORDS: Record<Proof, string> = {
  proven: 'Proven',
  reproduced: 'Reproduced',
  rejected: 'Rejected',
  inconclusive: 'Inconclusive',
  not_applicable: 'Nothing to prove',
};

export const PROOF_TONES: Record<Proof, Tone> = {
  proven: 'good',
  reproduced: 'pending',
  rejected: 'bad',
  inconclusive: 'unsure',
  not_applicable: 'quiet',
};

export function headlineText({ word, cause }: Headline): string {
  return cause ? `${word}. ${cause}` : word;
}

function obstacles(reasons: ReasonGroup[], acceptLine: string | null): Pick<Headline, 'cause' | 'steps' | 'actor'> {
  const [first, ...others] = reasons;
  const more = others.length ? `, and ${counted(others.length, 'more reason')}` : '';
  const steps = reasons.map((group) => stepOf(group, acceptLine));
  return { cause: first ? first.advice.title + more : '', steps, actor: first?.actor };
}

function wordsFor(result: Result | null) {
  return result && regressionTests(result).length > 1
    ? { test: 'tests', awaits: 'await', is: 'are', it: 'they', states: 'state' }
    : { test: 'test', awaits: 'awaits', is: 'is', it: 'it', states: 'states' };
}

const REVIEW = 'Review the repair as usual. Accepting a test does not approve the repair.';

function stepAfter({ via }: Decision): Phrase {
  if (via === 'comment') return [REVIEW];
  return withLiterals(
    'Review the repair, and open a pull request. There a reviewer accepts the test anew, with `/accept`.',
  );
}

/** The headline of a result that has no verdict from the gate. `acceptLine` is null away from a pull request. */
export function headlineOfResult(result: Result, acceptLine: string | null, acceptance?: Decision): Headline {
  const reasons = groupedReasons(result.reasons);
  const base = { tone: PROOF_TONES[result.proof], word: PROOF_WORDS[result.proof], reasons };
  const red = regressionTests(result).length;
  const fail = `${counted(red, 'test')} ${red === 1 ? 'fails' : 'fail'}`;
  const { test, it, states } = wordsFor(result);
  const read = `Read the ${test}. If ${it} ${states} the right behaviour,`;
  const accept = literal(acceptLine ?? '/accept');
  switch (result.proof) {
    case 'proven':
      return {
        ...base,
        cause: `${fail} before the repair and ${red === 1 ? 'passes' : 'pass'} after it`,
        steps: [acceptance ? stepAfter(acceptance) : say`${read} a reviewer comments ${accept} on the pull request.`],
      };
    case 'reproduced':
      return {
        ...base,
        cause: `${fail}, and there is no repair yet`,
        steps: [acceptance ? say`Add the repair.` : say`${read} add the repair.`],
      };
    case 'not_applicable':
      return {
        ...base,
        cause: result.repaired ? '' : 'There is no repair and no red test',
        steps: [say`Review the change as usual.`],
      };
    default:
      return { ...base, ...obstacles(reasons, acceptLine) };
  }
}

const WAITS: Record<NonNullable<GateState['waitingFor']>, { cause: string; step: string }> = {
  running: { cause: 'The tests are running', step: 'Wait for the wasred workflow to end.' },
  draft: { cause: 'This is a draft', step: 'Mark it ready for review, and the tests will run.' },
  conflict: { cause: 'There is a merge conflict', step: 'Resolve it, and the tests will run.' },
  approval: { cause: 'The run needs approval', step: 'A maintainer approves the wasred workflow run.' },
};

function awaiting({ result, reasons, acceptLine, approvalsCount }: GateState): Omit<Headline, 'reasons'> {
  const { test, awaits, states } = wordsFor(result);
  if (result?.proof === 'not_applicable' && reasons.length === 0) {
    const step = say`Read the edit. If the test was wrong or is obsolete, comment ${literal(acceptLine)}.`;
    return { tone: 'pending', word: 'A red test was silenced', cause: 'The edit awaits acceptance', steps: [step] };
  }
  const reproduced = result?.proof === 'reproduced';
  const step = say`If the ${test} ${states} the right behaviour, ${approvalsCount ? 'approve the pull request or ' : ''}comment ${literal(acceptLine)}.`;
  const shown = reproduced || result?.proof === 'proven';
  return {
    tone: 'pending',
    word: shown ? PROOF_WORDS[result.proof] : reasons.length ? 'Waived, not proven' : 'Not proven',
    cause: `The ${test} ${awaits} acceptance`,
    steps: [reproduced ? say`${step} The repair can follow.` : step],
  };
}

function blocked(gateState: GateState, reasons: ReasonGroup[]): Omit<Headline, 'reasons'> {
  const { result, accepted, acceptLine } = gateState;
  if (reasons.length) return { tone: 'bad', word: 'Blocked', ...obstacles(reasons, acceptLine) };
  if (accepted === false && gateState.reasons.length) {
    const { cause, steps } = awaiting(gateState);
    return { tone: 'bad', word: 'Blocked', cause: `Every reason is waived. ${cause}`, steps, actor: 'maintainer' };
  }
  const { test, is } = wordsFor(result);
  return {
    tone: 'bad',
    word: 'Blocked',
    cause: accepted ? `The ${test} ${is} accepted, and the repair is missing` : 'The repair is missing',
    actor: 'author',
    steps: [say`Push the repair.${accepted ? ' The acceptance holds while the test set stays the same.' : ''}`],
  };
}

export function headlineOfGateState(gateState: GateState): Headline {
  const enforced = headlineOfVerdict(gateState);
  if (!gateState.advisory) return enforced;
  const isInTheWay = gateState.verdict === 'blocked' || gateState.verdict === 'awaiting_acceptance';
  const cause =
    gateState.verdict === 'blocked' ? `This would block the merge. ${enforced.cause}` : headlineText(enforced);
  return { ...enforced, tone: isInTheWay ? 'quiet' : enforced.tone, word: 'Advisory', cause };
}

function headlineOfVerdict(gateState: GateState): Headline {
  const reasons = groupedReasons(gateState.reasons.filter(({ waived }) => !waived));
  const { test, is } = wordsFor(gateState.result);
  switch (gateState.verdict) {
    case 'verified': {
      const steps = [[REVIEW]];
      return { tone: 'good', word: 'Verified', cause: `The ${test} ${is} proven and accepted`, reasons, steps };
    }
    case 'awaiting_acceptance':
      return { ...awaiting(gateState), reasons };
    case 'waiting': {
      const { cause, step } = WAITS[gateState.waitingFor ?? 'running'];
      return { tone: 'quiet', word: 'Waiting', cause, reasons, steps: [[step]] };
    }
    case 'blocked':
      return { ...blocked(gateState, reasons), reasons };
    case 'waived': {
      const steps = [say`Review the whole change by hand. A waiver is a decision, and shows nothing about the bug.`];
      return { tone: 'waived', word: 'Waived, not proven', cause: 'A person set every reason aside', reasons, steps };
    }
    case 'not_applicable': {
      if (gateState.noWorkflow) {
        const cause = 'The target branch has no wasred workflow';
        return { tone: 'quiet', word: 'Not judged', cause, reasons, steps: [say`Review the change as usual.`] };
      }
      const step = 'Review the change as usual. If it fixes a bug, start its title with `Fix` and add a test.';
      return { tone: 'quiet', word: 'Nothing to prove', cause: '', reasons, steps: [withLiterals(step)] };
    }
  }
}
