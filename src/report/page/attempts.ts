import type { ProofRecord } from '../../model/proof-record.ts';
import { durationOf } from '../view/record.ts';
import { groupedReasons } from '../view/remarks.ts';
import { relevantTests } from '../view/tests.ts';
import { proofTag } from './chain.ts';
import { diff } from './diff.ts';
import {
  type AttemptState,
  type Content,
  type Html,
  html,
  MISSING,
  originBox,
  type PageState,
  stateTag,
  terms,
  unlisted,
} from './html.ts';
import { remarks } from './remarks.ts';
import { testTable } from './sides.ts';

/** One try of an agent. A value is null if there was none, or if it was not measured. */
export interface Attempt {
  number: number;
  candidate: string | null;
  /** What came of it, in a sentence. */
  note: string;
  /** What the agent says that it found. */
  hypothesis?: string | null;
  /** What the agent asked, and what a person answered. */
  questions?: { question: string; answer: string | null; by: string | null }[];
  ms: number | null;
  /** As the agent reported it. */
  usage: string | null;
  proofRecord: ProofRecord | null;
}

const LISTED = 200;
const IN_FULL = 10;
const QUESTIONS = 5;

function judgedCandidate({ result, patches }: ProofRecord): Content {
  return [
    originBox(
      'observed',
      'The candidate, judged in full',
      groupedReasons(result.reasons)
        .slice(0, 4)
        .map((group) => remarks(group, 'reason', 3)),
      testTable(relevantTests(result), 5),
    ),
    diff(patches.repair, 6000, 'repair.patch'),
  ];
}

function agentNotes({ hypothesis, questions = [] }: Attempt): Content {
  return [
    hypothesis && originBox('claimed', 'The agent’s hypothesis', html`<p>${hypothesis}</p>`),
    questions
      .slice(-QUESTIONS)
      .map(({ question, answer, by }) => [
        originBox('claimed', 'The agent’s question', html`<p>${question}</p>`),
        answer !== null &&
          originBox('decided', 'The answer, given locally', html`<p><code>${by}</code>: ${answer}</p>`),
      ]),
  ];
}

function attemptRow(attempt: Attempt, state: AttemptState, inFull: boolean): Html {
  const { number, candidate, note, ms, usage, proofRecord } = attempt;
  return html`<details class="card attempt ${state}"><summary>
    <b>Attempt ${number}</b> ${stateTag(state)}
    ${proofRecord ? proofTag(proofRecord.result.proof) : html`<span class="proof quiet">Not judged</span>`}
    <span class="attempt-note">${note}</span></summary>
    ${terms([
      ['Candidate', candidate === null ? 'none' : html`<code>${candidate}</code>`],
      ['Time', ms === null ? MISSING : durationOf(ms)],
      ['Claimed usage', usage ?? MISSING],
    ])}
    ${agentNotes(attempt)}${inFull && proofRecord && judgedCandidate(proofRecord)}</details>`;
}

/** The last attempt that made `head` has the page's own state. Every other one is superseded. */
export function attemptList(attempts: Attempt[], head: string, state: PageState): Content {
  const shown = attempts.slice(-LISTED);
  const own = shown.findLast(({ candidate }) => candidate === head);
  return (
    shown.length > 0 && [
      unlisted(attempts.length, LISTED, 'earlier attempt'),
      shown.map((attempt, index) =>
        attemptRow(attempt, attempt === own ? state : 'superseded', index >= shown.length - IN_FULL),
      ),
    ]
  );
}
