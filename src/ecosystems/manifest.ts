import type { ShareDependencies } from './dev-dependencies.ts';
import { isTable, tableOf } from './manifest-values.ts';

/**
 * - `protected`: decides how tests run.
 * - `dependency`: its value is the version that is asked for.
 * - `locked`: follows from the dependencies, and may come and go with their versions.
 * - `housekeeping`: the project's own version, what describes it to people, and the settings of formatters and linters.
 * - `registration`: only declares a name that tests may use, such as a marker.
 * - `install`: anything else that decides what is installed.
 */
export type KeyKind = 'protected' | 'dependency' | 'locked' | 'housekeeping' | 'registration' | 'install' | 'other';

export interface Key {
  kind: KeyKind;
  value: string;
  /** Set for a runner's table of settings. The runner reads only the first that it finds, even an empty one. */
  settings?: 'empty' | 'filled';
}

export type Keys = Map<string, Key>;

/** A file whose keys have different roles. */
export interface Manifest {
  path: RegExp;
  /** May throw for a text that does not parse. */
  keys(text: string): Keys | Promise<Keys>;
  /** For a manifest that can declare dependencies which only development needs. */
  devDependencies?(): Promise<ShareDependencies>;
  /** For a manifest with a `registration`: the base's text with the names that the head registers. */
  withRegistrations?(baseText: string, headText: string): Promise<string>;
}

/** Rules for dotted keys. The first that fits a key takes it whole; a table that none fits is opened. */
export type KeyRules = [RegExp, KeyKind][];

export function flatten(table: unknown, rules: KeyRules, prefix = '', keys: Keys = new Map()): Keys {
  for (const [name, value] of Object.entries(tableOf(table))) {
    // Quoted as in TOML, so that a name with a dot cannot pose as a nested key.
    const key = prefix + (name.includes('.') ? JSON.stringify(name) : name);
    const kind = rules.find(([pattern]) => pattern.test(key))?.[1];
    if (!kind && isTable(value)) flatten(value, rules, `${key}.`, keys);
    else keys.set(key, { kind: kind ?? 'other', value: serialise(value, kind === 'protected') });
  }
  return keys;
}

/** Order matters in some tables, such as `exports`. Sorting a runner's settings changes nothing. */
function serialise(value: unknown, sorted: boolean): string {
  const sort = (_: string, part: unknown) =>
    sorted && isTable(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  return JSON.stringify(value, sort);
}
