import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { JudgedFix, Remedy } from '../model/backtest.ts';
import type { Policy } from '../model/policy.ts';
import { VERSION } from '../model/project.ts';
import { sha256 } from '../model/sha256.ts';
import { remove } from '../observe/removal.ts';
import type { MergedFix } from './fixes.ts';

const FinishedProof = z.object({ fix: JudgedFix, remedies: z.array(Remedy) });
export type FinishedProof = z.infer<typeof FinishedProof>;

const ABANDONED_MS = 7 * 24 * 60 * 60_000;

/** The proofs that a backtest has finished. They lie in the git directory until it is complete. */
export class FinishedProofs {
  readonly #folder: string;

  /** `program` is wasred's entry file, which names the rest of its code by hash. */
  constructor(gitDir: string, policy: Policy, program: Uint8Array) {
    const all = path.join(gitDir, 'wasred', 'backtests');
    this.#folder = path.join(all, sha256(JSON.stringify([VERSION, sha256(program), policy])).slice(0, 16));
    for (const name of fs.existsSync(all) ? fs.readdirSync(all) : []) {
      if (Date.now() - fs.statSync(path.join(all, name)).mtimeMs > ABANDONED_MS) remove(path.join(all, name));
    }
  }

  bundleOf({ base, commit }: MergedFix): string {
    return path.join(this.#folder, `${base.slice(0, 12)}-${commit.slice(0, 12)}`);
  }

  find(fix: MergedFix): FinishedProof | undefined {
    const file = `${this.bundleOf(fix)}.json`;
    return fs.existsSync(file) ? FinishedProof.parse(JSON.parse(fs.readFileSync(file, 'utf8'))) : undefined;
  }

  add(finished: FinishedProof): void {
    const file = `${this.bundleOf(finished.fix)}.json`;
    fs.mkdirSync(this.#folder, { recursive: true });
    // A crash leaves the whole record or none.
    fs.writeFileSync(`${file}.new`, JSON.stringify(finished));
    fs.renameSync(`${file}.new`, file);
  }

  /** The machine may be mended before the next backtest, so that one starts afresh. */
  forget(): void {
    remove(this.#folder);
  }
}
