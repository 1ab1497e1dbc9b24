import type { Proof } from '../model/codes.ts';
import { NOTICES } from '../model/notices.ts';
import { rejects } from '../model/reasons.ts';
import type { Notice, Reason, Remark } from '../model/result.ts';
import type { TestFacts } from './facts.ts';

/** A rejecting reason outranks an inconclusive one. With no reason, the proof is `otherwise`. */
export function proofOf(reasons: readonly Reason[], otherwise: Proof): Proof {
  if (reasons.some(({ code }) => rejects(code))) return 'rejected';
  return reasons.length > 0 ? 'inconclusive' : otherwise;
}

function isNotice(remark: Remark): remark is Notice {
  return (NOTICES as readonly string[]).includes(remark.code);
}

/** Parts reasons from notices, drops what is said twice, and puts rejecting reasons first. */
export function sortRemarks(remarks: readonly Remark[]): { reasons: Reason[]; notices: Notice[] } {
  const seen = new Set<string>();
  const distinct = remarks.filter((remark) => {
    const { code, test, path, line, message, finding = '' } = remark;
    const key = [code, test ?? (path && code === 'weak_red' ? path : message), test ? '' : line].join('\0');
    const isFirst = !seen.has(`${key}\0${finding}`);
    seen.add(`${key}\0`).add(`${key}\0${finding}`);
    return isFirst;
  });
  const reasons = distinct.filter((remark): remark is Reason => !isNotice(remark));
  return {
    reasons: [...reasons.filter(({ code }) => rejects(code)), ...reasons.filter(({ code }) => !rejects(code))],
    notices: distinct.filter(isNotice),
  };
}

/** What these regression tests show, if nothing speaks against them. */
export function proofShownBy(regressionTests: readonly TestFacts[]): Proof {
  if (regressionTests.length === 0) return 'inconclusive';
  return regressionTests.every(({ flips }) => flips) ? 'proven' : 'reproduced';
}
