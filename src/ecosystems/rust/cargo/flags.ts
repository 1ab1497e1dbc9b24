/** These flags choose crates. */
const SCOPE = /^(--workspace|--all|--exclude|--package|-p.*)$/;
/** These flags choose targets. */
const TARGETS = /^--(lib|doc|bins?|tests?|examples?|bench|benches|all-targets)$/;
const WITH_VALUE =
  /^(-[pFjZ]|--(package|exclude|bin|test|example|bench|features|jobs|profile|target|target-dir|manifest-path|lockfile-path|config|color|message-format))$/;
/** These change the output, run nothing, or would let the sides share a build. */
const DROPPED = /^(-q|-v+|--(quiet|verbose|color|message-format|no-run|no-fail-fast|target-dir|timings))$/;

interface Flag {
  name: string;
  value: string | undefined;
}

export interface CargoArguments {
  /** The flags that choose neither crates nor targets, such as features and the profile. */
  build: Flag[];
  scope: Flag[];
  targets: Flag[];
  /** What is kept of the words after `--`. */
  libtest: string[];
}

/** Sorts the words after `cargo test`. Name filters, and flags that would hide outcomes, are left out. */
export function sortArguments(words: string[]): CargoArguments {
  const divider = words.includes('--') ? words.indexOf('--') : words.length;
  const rest = words.slice(0, divider);
  const sorted: CargoArguments = { build: [], scope: [], targets: [], libtest: [] };
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, name, attached] = /^(--[^=]+|-[pFjZ]|-.+)(?:=?(.+))?$/s.exec(word) ?? [];
    if (name === undefined) continue;
    const flag = { name, value: attached ?? (WITH_VALUE.test(name) ? rest.shift() : undefined) };
    if (!DROPPED.test(name)) sorted[SCOPE.test(name) ? 'scope' : TARGETS.test(name) ? 'targets' : 'build'].push(flag);
  }
  const after = words.slice(divider + 1).join(' ');
  const threads = /--test-threads[= ](\d+)/.exec(after)?.[1];
  if (threads) sorted.libtest.push(`--test-threads=${threads}`);
  if (/--(include-)?ignored\b/.test(after)) sorted.libtest.push('--include-ignored');
  return sorted;
}

export function wordsOf(flags: Flag[]): string[] {
  return flags.flatMap(({ name, value }) => (value === undefined ? [name] : [name, value]));
}

export function valuesOf(flags: Flag[], ...names: string[]): string[] {
  return flags.flatMap(({ name, value }) => (names.includes(name) ? (value ?? '') : []));
}
