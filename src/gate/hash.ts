import { sha256 } from '../model/sha256.ts';

/** 128 bits of the SHA-256 of a JSON value. The order of an object's keys does not matter. */
export function hashOf(value: unknown): string {
  const text = JSON.stringify(value, (_key, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
  return sha256(text).slice(0, 32);
}
