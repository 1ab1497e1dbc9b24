import type { Proof } from '../model/codes.ts';
import { counted, linesOf, shorten } from '../model/text.ts';
import { questionOf, type Turn } from './history/history.ts';
import type { Ended, Judged } from './history/records.ts';

function describeLastLine(output: string | null): string {
  if (!output) return '';
  const line = shorten(linesOf(output).at(-1) ?? '', 200);
  return ` Its last line was: ${line.replace(/\.$/, '')}.`;
}

function describeExit({ exit, output }: Ended): string {
  if (!exit) return 'The agent was cut off when wasred stopped.';
  switch (exit.kind) {
    case 'exited':
      return exit.code === 0 ? '' : `The agent failed with exit code ${exit.code}.${describeLastLine(output)}`;
    case 'killed':
      return `The agent was ended by ${exit.signal}.`;
    case 'not_started':
      return `The agent could not be started: ${exit.cause}`;
    case 'flood':
      return 'The agent printed too much, and was stopped.';
    default:
      return 'The agent ran past its timeout, and was stopped.';
  }
}

function describeCandidate({ proof, reasons }: Judged, goal: Proof): string {
  const [first] = reasons;
  if (first) {
    const more = reasons.length > 1 ? ` (and ${counted(reasons.length - 1, 'more reason')})` : '';
    return `The candidate is ${proof}, for ${first.code}: ${shorten(linesOf(first.message)[0] ?? '', 300)}${more}`;
  }
  if (proof === goal) return goal === 'proven' ? 'The candidate is proven.' : 'The candidate reproduces the bug.';
  return goal === 'proven'
    ? 'The candidate holds no repair, and the test still fails.'
    : 'No test of the candidate fails, so nothing shows the bug.';
}

/** What came of a turn, in a sentence or two. */
export function turnSummary(turn: Turn, goal: Proof): string {
  const { ended, judged } = turn;
  if (!ended) return 'The agent has not ended.';
  const sentences = [
    describeExit(ended),
    questionOf(turn) && 'The agent asked a question.',
    judged && describeCandidate(judged, goal),
    ended.problem && `No candidate could be taken. ${ended.problem}`,
    !(questionOf(turn) || judged || ended.problem) && 'Nothing was changed.',
  ];
  return sentences.filter(Boolean).join(' ');
}
