import { isDeepStrictEqual } from 'node:util';
import { CONVENTIONS } from '../../ecosystems/index.ts';
import { isTable } from '../../ecosystems/manifest-values.ts';
import { matchesAny } from '../../model/patterns.ts';
import { Withheld } from './expressions.ts';

export type Entry = Record<string, unknown>;

/** GitHub's own limit. */
const MOST_ENTRIES = 256;

const HIGHEST = '9999';
const RUNNER = /^(ubuntu|macos|windows)\b/i;
const NEWEST = [/^(stable|latest|current|\*)$/i, ...CONVENTIONS.newestReleases];
/** Values that mark a trial of something other than the plain, newest release. */
const UNUSUAL = [
  /nightly|canary|beta|alpha|\brc\b|\drc|\bdev\b|\btip\b|\bhead\b|\bmain\b|\bmaster\b|\bnext\b|\bmin(imum|imal)?\b|lowest|oldest|\barm|aarch|i686|musl|wasm/i,
  ...CONVENTIONS.unusualReleases,
];

function isEntry(value: unknown): value is Entry {
  return isTable(value) && !(value instanceof Withheld);
}

function fits(entry: unknown, pattern: unknown): boolean {
  if (!isEntry(entry) || !isEntry(pattern)) return isDeepStrictEqual(entry, pattern) || `${entry}` === `${pattern}`;
  return Object.entries(pattern).every(([key, value]) => fits(entry[key], value));
}

/** The entries of a matrix, by GitHub's rules for `exclude` and `include`. Undefined if another job works it out. */
export function entriesOf(matrix: unknown): Entry[] | undefined {
  if (matrix === undefined) return [{}];
  if (!isEntry(matrix)) return undefined;
  const { include, exclude, ...axes } = matrix;
  const tables = (list: unknown) => [list].flat().filter(isEntry);
  let product: Entry[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, values] of Object.entries(axes)) {
    const choices = Array.isArray(values) ? values : [new Withheld('unknown')];
    product = product.flatMap((entry) => choices.map((value) => ({ ...entry, [key]: value })));
    product = product.slice(0, 16 * MOST_ENTRIES);
  }
  const original = product.filter((entry) => !tables(exclude).some((pattern) => fits(entry, pattern)));
  const added: Entry[] = [];
  for (const extra of tables(include)) {
    const onAxes = Object.fromEntries(Object.entries(extra).filter(([key]) => key in axes));
    const extended = original.filter((entry) => fits(entry, onAxes));
    for (const entry of extended) Object.assign(entry, extra);
    if (extended.length === 0) added.push(extra);
  }
  const entries = [...original, ...added].slice(0, MOST_ENTRIES);
  return entries.length > 0 ? entries : undefined;
}

export function leavesOf(value: unknown, key = ''): [string, string][] {
  if (value instanceof Withheld) return [];
  if (typeof value !== 'object' || value === null) return [[key, String(value)]];
  return Object.entries(value).flatMap(([name, item]) => leavesOf(item, key ? `${key}.${name}` : name));
}

export function describeEntry(entry: Entry): string {
  return leavesOf(entry)
    .map(([key, value]) => `${key} ${value}`)
    .join(', ');
}

export function isUnusual(entry: Entry): boolean {
  return leavesOf(entry).some(
    ([key, value]) => matchesAny(UNUSUAL, value) || (value === 'true' && /experimental/.test(key)),
  );
}

/** A wildcard stands for the newest release in its place, so `3.x` is past `3.13`, and `14.x` short of `22`. */
function versionOf(value: string): string {
  if (matchesAny(NEWEST, value) || value.endsWith('-latest')) return HIGHEST;
  return /\d+(\.(\d+|[x*]))*/i.exec(value)?.[0].replace(/[x*]/gi, HIGHEST) ?? '';
}

/** Sorts the newest first. A tool's version counts for more than the runner's. */
export function byNewest(one: Entry, other: Entry): number {
  const theirs = new Map(leavesOf(other));
  const shared = leavesOf(one).filter(([key]) => theirs.has(key) && !/(^|\.)(name|shard|group|index)$/i.test(key));
  const orders = shared
    .toSorted(([, a], [, b]) => Number(RUNNER.test(a)) - Number(RUNNER.test(b)))
    .map(([key, value]) => versionOf(theirs.get(key) ?? '').localeCompare(versionOf(value), 'en', { numeric: true }));
  return orders.find(Boolean) ?? 0;
}
