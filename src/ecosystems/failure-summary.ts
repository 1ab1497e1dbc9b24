import type { Failure } from '../model/case.ts';
import { linesOf, shorten } from '../model/text.ts';
import type { ComparedValues, Gist } from './failures.ts';
import { FAILURES } from './index.ts';

const WITHOUT_MESSAGE: Record<Failure['kind'], string> = {
  thrown: 'no message',
  hang: 'it did not end',
  exit: 'the process ended inside it',
  subtest: 'a test within it failed',
};
const MESSAGE_LENGTH = 4000;
const VALUE_LENGTH = 60;
/** How much of two long values is kept ahead of their first difference. */
const LEAD = 20;

function openingOf({ kind, type, message }: Failure): string {
  const [first = '', ...rest] = linesOf(message)
    .map((line) => line.trim())
    .filter(Boolean);
  const announces = /(?::|failed|\(expected\))$/.test(first);
  const opening = announces ? [first, ...rest.slice(0, 4)].join(' ') : first;
  const text = FAILURES.boilerplate.reduce((left, pattern) => left.replace(pattern, ''), opening);
  if (!text) return type ?? WITHOUT_MESSAGE[kind];
  const ordinary = !type || /assert|^(?:Error|Failed|panic)$/i.test(type) || text.includes(type);
  return ordinary ? text : `${type}: ${text}`;
}

/** Both values on one line, cut to where they differ. Spaces are closed up unless they are the difference. */
function narrowed({ expected, actual }: ComparedValues): ComparedValues {
  const flat = (value: string) => value.replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap));
  const spelled = (value: string) => value.replaceAll('\n', '\\n');
  const oneLine = flat(expected) === flat(actual) ? spelled : flat;
  const [one, other] = [[...oneLine(expected)], [...oneLine(actual)]];
  const differsAt = one.findIndex((character, at) => character !== other[at]);
  const fits = Math.max(one.length, other.length) <= VALUE_LENGTH;
  const from = fits ? 0 : Math.max((differsAt < 0 ? one.length : differsAt) - LEAD, 0);
  const cut = (value: string[]) => shorten((from ? '…' : '') + value.slice(from).join(''), VALUE_LENGTH) || '""';
  return { expected: cut(one), actual: cut(other) };
}

/** What a failure comes to: its expected and actual values where they are known, or else the line that says most. */
export function gistOf(whole: Failure): Gist {
  const failure = { ...whole, message: shorten(whole.message, MESSAGE_LENGTH) };
  const { expected, actual } = failure;
  const recorded = expected === undefined || actual === undefined ? undefined : { expected, actual };
  const gist = FAILURES.wordings.map((read) => read(failure)).find(Boolean) ?? recorded;
  if (typeof gist === 'string') return gist;
  return gist && gist.expected !== gist.actual ? narrowed(gist) : openingOf(failure);
}

export function summariseFailure(failure: Failure): string {
  const gist = gistOf(failure);
  return typeof gist === 'string' ? gist : `expected ${gist.expected}, got ${gist.actual}`;
}
