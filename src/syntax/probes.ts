import { createHash } from 'node:crypto';
import { ecosystemOf } from '../ecosystems/index.ts';
import type { Probe, Untried } from '../model/evidence.ts';
import { syntaxOf } from './languages.ts';
import { parseSource } from './parse.ts';
import type { Equality, ProbeSite, ProbeTarget, RandomValues } from './probe-site.ts';
import { lineFinder, onLines, type Splice, spliced } from './spans.ts';

interface ProbeRequest {
  path: string;
  text: string;
  runner: string;
  /** A random text from which the probes' names and wrong values are derived. */
  nonce: string;
  targets: ProbeTarget[];
}

export interface Planted {
  text: string;
  /** Each `line` is one of the original text: a canary's target, or the expectation that a twin makes wrong. */
  probes: Probe[];
  untried: Untried[];
}

const MOST_TWINNED = 5;
const MOST_CANARIES = 8;

/** One canary throws, and two more each fail one of the test's own assertion functions. */
const CANARIES_OF_A_TARGET = 3;

function bytesFrom(...seed: (string | number)[]): Buffer {
  return createHash('sha256').update(JSON.stringify(seed)).digest();
}

/** The word has no vowels, so that it spells nothing that a filter of the project could match. */
function wordOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => 'bcdfghjklmnpqrstvwxz'[byte % 20]).join('');
}

/** The two twins' distances from the right value are one apart, so that no modulus divides both. */
function randomValuesFor(seed: Buffer, turn: number): RandomValues {
  const jitter = seed.readUInt16BE(0);
  return {
    turn,
    word: wordOf(seed.subarray(2 + turn * 12, 11 + turn * 15)),
    far(value) {
      const near = Math.abs(value) < 1e10 ? Math.trunc(value) : 0;
      const distance = 1000 * Math.abs(near) + 100_000 + jitter;
      return turn === 0 ? near + distance : near - distance - 1;
    },
    small: (value) => (Math.abs(value) < 64 ? 100 : 3) + (jitter % 26) + turn,
  };
}

/** A twin makes the equalities wrong that failed before the repair, or else all of them. */
function equalitiesToFalsify(equalities: Equality[], text: string, { failureLines }: ProbeTarget): Equality[] {
  const failed = equalities.filter(onLines(text, failureLines));
  return failed.length > 0 ? failed : equalities;
}

function wrongValues(equalities: Equality[], nonce: string, turn: number): Splice[] {
  return equalities
    .flatMap(({ expected }) => expected)
    .map(({ from, to, wrong }) => ({ from, to, text: wrong(randomValuesFor(bytesFrom(nonce, from), turn)) }));
}

function withLineEndsOf(text: string, splices: Splice[]): Splice[] {
  if (!text.includes('\r\n')) return splices;
  return splices.map((splice) => ({ ...splice, text: splice.text.replace(/\r?\n/g, '\r\n') }));
}

/** Adds tests that must fail beside the observed ones. */
export async function plantProbes({ path, text, runner, nonce, targets }: ProbeRequest): Promise<Planted> {
  const ecosystem = ecosystemOf(runner);
  const readable = Boolean(syntaxOf(path)) && (ecosystem.syntax === null || ecosystem.syntax === syntaxOf(path));
  const source = readable ? await parseSource(path, text) : undefined;
  const unreadable = readable ? 'its file could not be parsed' : 'no test can be added to this kind of file or runner';
  const lineOf = lineFinder(text);
  const probes: Probe[] = [];
  const untried: Untried[] = [];
  const planted = new Map<string, { site: ProbeSite; tests: string[] }>();
  const canaries = new Set<string>();
  const twinned = new Set<string>();

  for (const target of targets) {
    const of = { file: path, titles: target.titles };
    const site = source?.probeSite(target) ?? (await ecosystem.probeSite?.(path, text, target)) ?? unreadable;
    if (typeof site === 'string') {
      untried.push({ what: 'canary', test: of, why: site }, { what: 'twin', test: of, why: site });
      continue;
    }
    const place = JSON.stringify(site.place(['']));
    const plant = (kind: Probe['kind'], at: number, write: (title: string) => string) => {
      const title = site.title(wordOf(bytesFrom(nonce, path, probes.length).subarray(0, 7)));
      planted.set(place, { site, tests: [...(planted.get(place)?.tests ?? []), write(title)] });
      probes.push({ kind, test: { file: path, titles: [...site.suites, title] }, of, line: lineOf(at) });
    };

    for (const failure of [...new Set(site.failures)].slice(0, CANARIES_OF_A_TARGET)) {
      const key = `${site.kind}\n${failure}`;
      if (canaries.has(key) || canaries.size >= MOST_CANARIES) continue;
      canaries.add(key);
      plant('canary', site.from, (title) => site.canary(title, failure));
    }

    const { twin } = site;
    const skip = (why: string) => untried.push({ what: 'twin', test: of, why });
    const declared = JSON.stringify([site.from, site.suites]);
    // The rows of one table share its twins.
    if (twinned.has(declared)) continue;
    if (typeof twin === 'string') skip(twin);
    else if (twin.equalities.length === 0) skip('it has no plain equality that is certain to be reached');
    else if (twinned.size >= MOST_TWINNED) skip(`only ${MOST_TWINNED} tests of a file get twins`);
    else {
      const equalities = equalitiesToFalsify(twin.equalities, text, target);
      const at = equalities[0]?.from ?? site.from;
      for (const turn of [0, 1]) plant('twin', at, (title) => twin.copy(title, wrongValues(equalities, nonce, turn)));
      twinned.add(declared);
    }
  }

  const splices = [...planted.values()].flatMap(({ site, tests }) => site.place(tests));
  return { text: spliced(text, withLineEndsOf(text, splices)), probes, untried };
}
