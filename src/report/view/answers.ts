import type { Decision } from '../../model/decision.ts';
import type { ProofRecord } from '../../model/proof-record.ts';
import { REASON_RECORDS, type ReasonCode } from '../../model/reasons.ts';
import type { Result } from '../../model/result.ts';
import { pathsWithRole, regressionTests } from '../../model/roles.ts';
import { counted } from '../../model/text.ts';
import { literal, type Phrase, say } from '../phrase.ts';
import { acceptanceOf } from './decisions.ts';

/** One of the four things that a maintainer asks of an old fix. `open`: this record cannot tell. */
export interface Answer {
  question: string;
  answer: 'yes' | 'no' | 'open';
  because: Phrase;
}

type Topic = 'agreed' | 'failed' | 'bounded' | 'passes';
const EVERY_RUN: Topic[] = ['failed', 'passes'];

/** The questions that each reason answers with no, or leaves open. A question gets a yes only if no reason does either. */
const TOPICS_AT_STAKE: Record<ReasonCode, { no?: Topic[]; open?: Topic[] }> = {
  no_regression_test: { open: EVERY_RUN },
  passes_before: { no: ['failed'] },
  fails_after: { no: ['passes'] },
  not_run: { open: EVERY_RUN },
  wrong_failure: { open: ['failed'] },
  flaky: { open: EVERY_RUN },
  regression: { no: ['passes'] },
  test_removed: { no: ['passes'] },
  guard_failed: { open: ['passes'] },
  protected_path: { no: ['bounded'], open: ['passes'] },
  out_of_scope: { no: ['bounded'] },
  check_failed: { no: ['bounded'] },
  forbidden_pattern: { no: ['bounded'] },
  invalid_claim: { open: ['failed'] },
  requirement_mismatch: { open: ['failed'] },
  harness_tampered: { no: ['passes'], open: ['failed', 'bounded'] },
  held_out_failed: { no: ['passes'] },
  stale_evidence: { open: [...EVERY_RUN, 'bounded'] },
  weak_red: { open: ['failed'] },
  setup_failed: { open: EVERY_RUN },
  check_not_run: { open: ['bounded'] },
  no_report: { open: EVERY_RUN },
  timeout: { open: EVERY_RUN },
  budget_exhausted: { open: EVERY_RUN },
  ambiguous_requirement: { open: ['agreed'] },
  no_evidence: { open: [...EVERY_RUN, 'bounded'] },
  invalid_policy: { open: ['bounded'] },
};

type Reply = Omit<Answer, 'question'>;

function objection({ reasons }: Result, topic: Topic): Reply | undefined {
  for (const answer of ['no', 'open'] as const) {
    const reason = reasons.find(({ code }) => TOPICS_AT_STAKE[code][answer]?.includes(topic));
    if (reason) return { answer, because: say`${REASON_RECORDS[reason.code].title}.` };
  }
  return undefined;
}

const NO_REPAIR: Reply = { answer: 'open', because: ['There is no repair.'] };

function agreed(result: Result, decisions: Decision[]): Reply {
  const acceptance = acceptanceOf(decisions, result.digest);
  if (!acceptance) return { answer: 'open', because: ['This record holds no acceptance of the test set.'] };
  const how = { comment: '', local: ' locally', local_unasked: ' locally, without being asked' }[acceptance.via];
  return { answer: 'yes', because: say`${literal(acceptance.by)} accepted the test set${how}.` };
}

function failed(result: Result): Reply {
  const red = regressionTests(result).length;
  if (!red) return { answer: 'open', because: ['There is no regression test.'] };
  return { answer: 'yes', because: say`${counted(red, 'test')} failed on the base.` };
}

function bounded({ result, change }: ProofRecord): Reply {
  if (!result.repaired) return NO_REPAIR;
  if (result.checks.some(({ outcome }) => outcome !== 'passed')) {
    return { answer: 'open', because: ['Not every check ran.'] };
  }
  const files = counted(pathsWithRole(change, 'repair').length, 'file');
  return { answer: 'yes', because: say`It changes ${files}, and no protected path.` };
}

function passes(result: Result): Reply {
  if (!result.repaired) return NO_REPAIR;
  const red = regressionTests(result);
  if (!red.length || red.some(({ after }) => after !== 'passed')) {
    return { answer: 'open', because: ['No regression test shows it.'] };
  }
  const others = result.wholeSuite === 'ran' ? 'No other test broke.' : 'The whole suite was not run.';
  return { answer: 'yes', because: say`${counted(red.length, 'regression test')} passed on the head. ${others}` };
}

export function answersOf(proofRecord: ProofRecord, decisions: Decision[]): Answer[] {
  const { result } = proofRecord;
  const ask = (topic: Topic, question: string, reply: Reply) => ({ question, ...(objection(result, topic) ?? reply) });
  return [
    ask('agreed', 'Did a person agree on what is required?', agreed(result, decisions)),
    ask('failed', 'Did the code fail it?', failed(result)),
    ask('bounded', 'Did the repair stay in bounds?', bounded(proofRecord)),
    ask('passes', 'Does it pass now, on unchanged inputs?', passes(result)),
  ];
}
