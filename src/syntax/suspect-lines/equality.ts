import type { SuspectLine } from '../../model/change.ts';
import type { SourceEdit } from '../languages.ts';
import { parseSource } from '../parse.ts';
import type { Comparison, Source } from '../source.ts';
import { lineFinder } from '../spans.ts';
import { distinctWordsIn, spelled, tokensIn } from '../tokens.ts';
import { quoted } from './new-code.ts';

/** Code that decides when two values are equal, and that only one side of the repair has. */
export interface ChangedComparison extends Pick<Comparison, 'type' | 'calledAs'> {
  path: string;
  line: number;
  isRemoved: boolean;
  code: string;
  /** The names through which a test can get such values. */
  sources: string[];
}

function comparisonsIn(source: Source) {
  return source.comparisons().map((each) => ({ ...each, code: spelled(tokensIn(source.tokens, each)) }));
}

export async function changedComparisons({ path, base, head }: SourceEdit): Promise<ChangedComparison[]> {
  const [before, after] = [await parseSource(path, base ?? ''), await parseSource(path, head ?? '')];
  if (!before || !after) return [];
  const [old, now] = [comparisonsIn(before), comparisonsIn(after)];
  const onlyIn = (one: typeof old, other: typeof old) =>
    one.filter(({ type, code }) => !other.some((each) => each.type === type && each.code === code));
  const changed = [...onlyIn(now, old), ...onlyIn(old, now)];
  if (changed.length === 0) return [];
  const lineOf = lineFinder(after.text);
  const declared = after.declarations().flatMap(({ name, callable }) => (callable ? name : []));
  return changed.map((comparison) => {
    const { type, calledAs, code, from } = comparison;
    const isRemoved = old.includes(comparison);
    const line = lineOf(isRemoved ? (after.tokens.find(({ text }) => text === type)?.from ?? 0) : from);
    return { type, calledAs, code, path, line, isRemoved, sources: [type, ...declared] };
  });
}

/** One line for each type whose comparison changes, if the tests name it or a function of its file. */
export function equalityChanges(changed: ChangedComparison[], tests: SourceEdit[]): SuspectLine[] {
  if (changed.length === 0) return [];
  const words = distinctWordsIn(tests.map(({ head }) => head).join('\n'));
  const onlyMoved = (one: ChangedComparison) =>
    changed.some(({ type, code, isRemoved }) => type === one.type && code === one.code && isRemoved !== one.isRemoved);
  const isAsserted = ({ sources, calledAs }: ChangedComparison) =>
    sources.some((name) => words.has(name)) && (calledAs?.some((name) => words.has(name)) ?? true);
  return changed
    .filter((one) => !onlyMoved(one) && isAsserted(one))
    .filter((one, at, all) => all.findIndex(({ type, path }) => type === one.type && path === one.path) === at)
    .map(({ type, path, line }) => ({
      code: 'equality_changed',
      path,
      line,
      message: `The repair changes how values of ${quoted(type)} compare, and the tests use such values.`,
    }));
}
