import fs from 'node:fs';
import type { Invocation } from '../model/process.ts';

const CHUNK_BYTES = 2 ** 22;

/** How often the reports of a running process are read. */
export const TICK_MS = 500;

/** Counts the tests that have ended, in reports that are still being written. */
export class TestCounter {
  readonly #testEnd: RegExp;
  readonly #offsets = new Map<string, number>();
  readonly #buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  #count = 0;

  /** `testEnd` matches the line that tells of a test's end. */
  constructor(testEnd: RegExp) {
    this.#testEnd = testEnd;
  }

  /** Gives the count so far, with that of earlier processes. */
  count({ reports }: Pick<Invocation, 'reports'>): number {
    try {
      for (const file of reports?.() ?? []) this.#read(file);
    } catch {
      // A report that is not there yet is read the next time.
    }
    return this.#count;
  }

  #read(file: string): void {
    // The change's code could put a pipe in a report's place.
    const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    try {
      const offset = this.#offsets.get(file) ?? 0;
      const chunk = this.#buffer.subarray(0, fs.readSync(descriptor, this.#buffer, 0, CHUNK_BYTES, offset));
      const end = chunk.lastIndexOf('\n') + 1;
      this.#offsets.set(file, offset + end);
      const lines = chunk.toString('utf8', 0, end).split('\n');
      this.#count += lines.filter((line) => this.#testEnd.test(line.slice(0, 1000))).length;
    } finally {
      fs.closeSync(descriptor);
    }
  }
}
