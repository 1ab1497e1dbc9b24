import { groupBy } from '../model/maps.ts';
import type { TestFacts } from './facts.ts';

/** A test whose key is undefined matches nothing. */
type KeyOf = (test: TestFacts) => string | undefined;

/** An old test and a new one match if their keys are equal. */
export interface Match {
  keyOfOld: KeyOf;
  keyOfNew: KeyOf;
}

/** Gives each old test at most one successor, and each new test to at most one old one. */
export class Pairing {
  readonly successors = new Map<TestFacts, TestFacts>();
  readonly #unpaired: Set<TestFacts>;

  constructor(newTests: TestFacts[]) {
    this.#unpaired = new Set(newTests);
  }

  pair(oldTests: TestFacts[], match: Match, fits = (_old: TestFacts, _next: TestFacts) => true): void {
    const waiting = oldTests.filter((test) => !this.successors.has(test));
    if (waiting.length === 0) return;
    const byKey = groupBy(this.#unpaired, match.keyOfNew);
    byKey.delete(undefined);
    for (const old of waiting) {
      const next = byKey.get(match.keyOfOld(old))?.find((test) => this.#unpaired.has(test) && fits(old, test));
      if (!next) continue;
      this.#unpaired.delete(next);
      this.successors.set(old, next);
    }
  }
}
