import * as z from 'zod';
import type { Side } from '../model/evidence.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import { regressionTests } from '../model/roles.ts';
import { testId } from '../model/test-id.ts';

/** The release that wrote version 1, whose version number does not tell it from its own later commits. */
export const RELEASE = '72c5a70';

const Stored = z.looseObject({});

/**
 * Brings each part of a bundle of version 1 to today's shape. A key that version 1 lacked gets the value that says
 * what that release did, or that it measured nothing.
 */
export const FROM_VERSION_1 = {
  policy: Stored.transform((policy) => ({ ...policy, product: [], inert: [], nearMisses: 0 })),
  change: Stored,
  evidence: z.looseObject({ version: z.literal(1) }).transform((evidence) => ({ ...evidence, version: 2 })),
  result: Stored,
};

/**
 * Today's rules ask for runs that version 1 lacks, so its stored result stands. This finds a result that no release
 * can have drawn from the rest of its bundle.
 */
export function contradictionIn({ change, evidence, result }: ProofRecord): string | undefined {
  const isOfChange = (['base', 'head', 'digest'] as const).every((key) => result[key] === change[key]);
  if (!isOfChange) return 'it is about another change';
  const needsReason = result.proof === 'rejected' || result.proof === 'inconclusive';
  if (needsReason !== result.reasons.length > 0) return `its reasons do not make it ${result.proof}`;
  if (result.proof !== 'proven') return undefined;
  const tests = regressionTests(result);
  if (tests.length === 0) return 'it is proven without a regression test';
  const passes = (id: string, side: Side) =>
    evidence.runs
      .flatMap((one) => (one.side === side && one.overlay === null ? (one.report?.cases ?? []) : []))
      .filter((test) => testId(test) === id)
      .map(({ status }) => status === 'passed');
  const unshown = tests.find(({ id }) => {
    const [before, after] = [passes(id, 'before'), passes(id, 'after')];
    return (before.length > 0 && !before.includes(false)) || (after.length > 0 && !after.includes(true));
  });
  return unshown && `the runs do not show ${unshown.id} red before and green after`;
}
