import type { Advice } from '../../model/advice.ts';
import { groupBy } from '../../model/maps.ts';
import { NOTICE_RECORDS, type NoticeCode } from '../../model/notices.ts';
import { type Actor, actorOf, REASON_RECORDS, type ReasonCode, rejects } from '../../model/reasons.ts';
import type { Reason, Remark } from '../../model/result.ts';
import { shorten } from '../../model/text.ts';
import { joined, literal, type Phrase, say, withLiterals } from '../phrase.ts';

/** The reasons or notices of one code. They share their advice, so it is given once. */
export interface Group {
  code: ReasonCode | NoticeCode;
  advice: Advice;
  remarks: Remark[];
}

const ADVICE = { ...REASON_RECORDS, ...NOTICE_RECORDS };

export interface ReasonGroup extends Group {
  actor: Actor;
}

export function groupOf(remark: Remark): Group {
  const { code } = remark;
  return { code, advice: ADVICE[code], remarks: [remark] };
}

export function grouped(all: Remark[]): Group[] {
  return [...groupBy(all, ({ code }) => code)].map(([code, remarks]) => ({ code, advice: ADVICE[code], remarks }));
}

/** The first group gives the headline. Tampering voids every other outcome, and a rejection outranks a doubt. */
export function groupedReasons(reasons: Reason[]): ReasonGroup[] {
  const rank = (code: ReasonCode) => (code === 'harness_tampered' ? 0 : rejects(code) ? 1 : 2);
  return [...groupBy(reasons, ({ code }) => code)]
    .sort(([one], [other]) => rank(one) - rank(other))
    .map(([code, remarks]) => ({ code, advice: ADVICE[code], remarks, actor: actorOf(code, remarks) }));
}

export function placeOf({ path, line }: { path: string; line?: number | undefined }): string {
  return line ? `${path}:${line}` : path;
}

/** The way to new evidence depends on why there is none, so the gate ends that message with it. */
export function splitRemedy({ code, message }: Remark): { message: string; remedy?: string } {
  const [, cause, remedy] = (code === 'no_evidence' && /^(.*\.) ([A-Z][\w ,']+\.)$/s.exec(message)) || [];
  return cause && remedy ? { message: cause, remedy } : { message };
}

/** A message's first line, with the test or the place if it names neither. Further lines are a tool's output. */
export function causeOf(remark: Remark): { cause: Phrase; output: string } {
  const { test, path, line } = remark;
  const whole = shorten(splitRemedy(remark).message, 8000).trim();
  // A test's name can hold a line break, which does not end the sentence.
  const message = test && /[\r\n]/.test(test) ? whole.replace(test, () => test.replace(/[\r\n]/g, ' ')) : whole;
  const [, first = '', output = ''] = /^([^\r\n]*)[\r\n]*(.*)$/s.exec(message) ?? [];
  const cause = withLiterals(first, [test, path, remark.name, remark.finding]);
  const subject = test ?? (path && placeOf({ path, line }));
  const named = [test, path].some((name) => name && first.includes(name));
  return { cause: subject && !named ? say`${literal(subject)}: ${cause}` : cause, output };
}

function firstStep({ code, advice, remarks }: Group): Phrase {
  const names = code === 'weak_red' ? [...new Set(remarks.flatMap(({ name }) => name || []))] : [];
  const missing = names.slice(0, 3).map((name) => [literal(name)]);
  if (missing.length) return say`${advice.step.replace(/\.$/, '')}, without ${joined(missing, ' or ')}.`;
  return withLiterals((remarks[0] && splitRemedy(remarks[0]).remedy) ?? advice.step);
}

/** `acceptLine` is null away from a pull request, where no comment can be made. */
export function stepOf(group: Group, acceptLine: string | null): Phrase {
  const { code, advice } = group;
  const where = acceptLine === null ? ' on the pull request' : '';
  if (code === 'ambiguous_requirement') {
    const line = literal(`${acceptLine ?? '/accept'} <your answer>`);
    return say`Read the question and the test. If the test is right, a reviewer comments ${line}${where}.`;
  }
  const more = advice.more ? say` ${withLiterals(advice.more)}` : [];
  const waiver = advice.waivable
    ? say` If ${advice.waivable}, a reviewer can comment ${literal(`/waive ${code} <why>`)}${where}.`
    : [];
  return say`${firstStep(group)}${more}${waiver}`;
}
