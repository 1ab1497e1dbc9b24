// Manifests are the change's own files, and the tools that own them are lenient. So a key that is missing or of the
// wrong type reads as empty, where a schema would refuse the whole file.

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function tableOf(value: unknown): Table {
  return isTable(value) ? value : {};
}

export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => tableOf(inner)[key], value);
}

export function tableAt(value: unknown, keys: readonly string[]): Table {
  return tableOf(at(value, ...keys));
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined ? [] : [value];
}

export function stringsOf(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === 'string');
}

export function stringOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function setAt(table: Table, [key = '', ...rest]: readonly string[], value: unknown): void {
  const inner = tableAt(table, [key]);
  if (rest.length > 0) setAt(inner, rest, value);
  table[key] = rest.length > 0 ? inner : value;
}
