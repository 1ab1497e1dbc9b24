import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { codeOf, messageOf, UsageError } from '../model/errors.ts';
import type { Side } from '../model/evidence.ts';
import { startWatchdog, type Watchdog } from './process-tree.ts';
import { remove, removeLarge } from './removal.ts';

/** The temporary folder that one observation works in. */
export class TemporaryFolders {
  readonly root: string;
  /** Each holds a side's `workspace` and `store`. The names are random, so that a test cannot tell its side by its path. */
  readonly sides: Record<Side, string>;
  /** For installs that serve both sides. */
  readonly shared: string;
  /** The commands' temporary folder. Both sides get the same, so that state left there shows up as disagreement. */
  readonly temporary: string;
  /** The runs' output and reports, laid out as in the bundle. */
  readonly records: string;
  readonly watchdog: Watchdog;
  readonly #released = new Map<string, Promise<void>>();

  constructor() {
    this.root = makeTemporaryFolder('wasred-');
    this.watchdog = startWatchdog(this.root);
    const unnamed = () => this.folder(`w${randomBytes(4).toString('hex')}`);
    this.sides = { before: unnamed(), after: unnamed() };
    this.shared = this.folder('shared');
    this.temporary = this.folder('tmp');
    this.records = this.folder('records');
  }

  /** Makes a folder in the temporary folder. */
  folder(name: string): string {
    const folder = path.resolve(this.root, name);
    fs.mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** Makes a folder for one run's reporters and reports. */
  scratch(): string {
    return this.folder(`r${randomBytes(4).toString('hex')}`);
  }

  /** Whether a command that printed `output` may have failed for lack of room. It may have cleaned up since. */
  ranOutOfRoom(output: string): boolean {
    const { bavail, bsize, blocks } = fs.statfsSync(this.root);
    const least = /ENOSPC|no space left on device/i.test(output) ? 2 ** 30 : 2 ** 18;
    return blocks > 0 && bavail * bsize < least;
  }

  /** Starts to remove a side that no run needs any more, while the other side's runs go on. */
  release(side: Side): void {
    // `close` meets any failure again.
    this.#released.set(
      this.sides[side],
      removeLarge([this.sides[side]]).catch(() => {}),
    );
  }

  /** Starts to remove a run's own folder, so that the next run need not wait. `close` meets any failure again. */
  discard(folder: string): void {
    this.#released.set(
      folder,
      fs.promises.rm(folder, { recursive: true }).catch(() => {}),
    );
  }

  /** Removes all but the records, which leaves room for the bundle on a disk that the runs have filled. */
  async removeSides(): Promise<void> {
    const all = [this.sides.before, this.sides.after, this.shared, this.temporary];
    await Promise.all([...this.#released.values(), removeLarge(all.filter((folder) => !this.#released.has(folder)))]);
  }

  async close(): Promise<void> {
    await Promise.all(this.#released.values());
    remove(this.root);
    this.watchdog.dismiss();
  }
}

export function makeTemporaryFolder(prefix: string): string {
  try {
    return fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), prefix)));
  } catch (error) {
    if (codeOf(error) === 'ENOSPC') throw error;
    throw new UsageError(
      `No workspace can be made in ${os.tmpdir()} (${messageOf(error)}). Set TMPDIR to a writable folder.`,
    );
  }
}
