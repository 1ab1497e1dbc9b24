import { groupBy } from '../model/maps.ts';
import { REASON_RECORDS } from '../model/reasons.ts';
import type { Reason, Result } from '../model/result.ts';
import { regressionTests } from '../model/roles.ts';
import { shorten } from '../model/text.ts';
import { doubtsOf } from './doubts.ts';
import { hashOf } from './hash.ts';
import { pack } from './ledger.ts';
import type { Judgement, WaiverScope } from './ledger-format.ts';

/** What a judgement holds for. */
export type Basis = Pick<Judgement, 'head' | 'basis' | 'target'> & {
  /** A digest of the lines that the repair adds and removes. */
  repair?: string;
};

const JUDGEMENT_CHARS = 18_000;
/** Past this, a waiver binds to the reasons of a code as one list, and any change to the list voids it. */
const KEYS_IN_A_SCOPE = 24;
/** Each is tried until the judgement fits. No text is cut shorter than a digest. */
const CUTS = [
  { items: 200, chars: 2000 },
  { items: 50, chars: 400 },
  { items: 20, chars: 200 },
  { items: 5, chars: 120 },
  { items: 2, chars: 64 },
];
/** These lists are never clipped: `firstOf` has chosen the remarks already, and a range of lines needs both its ends. */
const WHOLE_LISTS = ['', 'reasons', 'notices', 'lines'];

/** A waiver holds while this hash stays the same. */
function waiverKeyOf({ code, test, path, name, finding, suite, digest }: Reason, { basis, repair }: Basis): string {
  const lasts = REASON_RECORDS[code].waiverLasts;
  const namesSomething = lasts === 'same_subject' && (test ?? path) !== undefined;
  const boundTo = lasts === 'same_repair' ? (repair ?? basis) : basis;
  return hashOf([test, path, name, finding, suite, digest, namesSomething ? null : boundTo]);
}

function scopesOf(reasons: Reason[], basis: Basis): WaiverScope[] {
  return [...groupBy(reasons, ({ code }) => code)].map(([code, ofCode]) => {
    const keys = [...new Set(ofCode.map((reason) => waiverKeyOf(reason, basis)))].sort();
    return { code, keys: keys.length > KEYS_IN_A_SCOPE ? [hashOf(keys)] : keys };
  });
}

/** The first `count` remarks, and the first of every code, so that no kind of reason is ever hidden. */
function firstOf<T extends { code: string }>(remarks: T[], count: number): T[] {
  const codes = new Set<string>();
  return remarks.filter(({ code }, index) => {
    const isFirstOfCode = !codes.has(code);
    codes.add(code);
    return isFirstOfCode || index < count;
  });
}

function preferring<T>(items: T[], count: number, matters: (item: T) => boolean): T[] {
  if (items.length <= count) return items;
  return [...items.filter(matters), ...items.filter((item) => !matters(item))].slice(0, count);
}

/** Cuts every text and list, at any depth. */
function clipped<T>(value: T, { items, chars }: (typeof CUTS)[number]): T {
  const clip = (key: string, inner: unknown) => {
    if (typeof inner === 'string') return shorten(inner, chars);
    return Array.isArray(inner) && !WHOLE_LISTS.includes(key) ? inner.slice(0, items) : inner;
  };
  return JSON.parse(JSON.stringify(value, clip));
}

function cut(result: Result | null, reasons: Reason[], size: (typeof CUTS)[number]) {
  if (!result) {
    const kept = clipped(firstOf(reasons, size.items), size);
    return { result, reasons: kept, omitted: { reasons: reasons.length - kept.length, notices: 0, tests: 0 } };
  }
  const chosen = {
    ...result,
    reasons: firstOf(result.reasons, size.items),
    notices: firstOf(result.notices, size.items),
    tests: preferring(result.tests, size.items, ({ role }) => role === 'regression'),
    findings: preferring(result.findings, size.items, ({ claim }) => claim.question !== undefined),
  };
  const lost = (list: 'reasons' | 'notices' | 'tests') => result[list].length - chosen[list].length;
  const omitted = { reasons: lost('reasons'), notices: lost('notices'), tests: lost('tests') };
  return { result: clipped(chosen, size), reasons: [], omitted };
}

const causeOnly = ({ code, message }: Reason): Reason => ({ code, message });

/** Makes the ledger's record of a result, or of the reasons why there is none. It fits whatever the result's size. */
export function judgementOf(basis: Basis, from: Judgement['from'], found: Result | Reason[]): Judgement {
  const [result, reasons] = Array.isArray(found) ? [null, found] : [found, found.reasons];
  const red = result ? regressionTests(result).map(({ id }) => id) : [];
  const { repair: _repair, ...stored } = basis;
  const whole = {
    ...stored,
    doubts: doubtsOf(result),
    from,
    runs: null,
    scopes: scopesOf(reasons, basis),
    red: red.length > 0 ? hashOf(red.sort()) : null,
  };
  for (const size of CUTS) {
    const judgement = { ...whole, ...cut(result, reasons, size) };
    if (pack(judgement).length <= JUDGEMENT_CHARS) return judgement;
  }
  const bare = result && {
    ...result,
    reasons: reasons.map(causeOnly),
    notices: result.notices.map(({ code }) => ({ code, message: '' })),
  };
  return { ...whole, ...cut(bare, reasons.map(causeOnly), { items: 1, chars: 64 }) };
}
