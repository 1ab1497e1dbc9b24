import path from 'node:path';
import { protectionRulesOf } from '../change/protection.ts';
import type { Sides } from '../change/sides.ts';
import type { Repository } from '../git/repository.ts';
import type { Change } from '../model/change.ts';
import type { Side } from '../model/evidence.ts';
import { beforeCommit } from '../model/merged-commits.ts';
import type { Policy } from '../model/policy.ts';
import { pathsWithRole } from '../model/roles.ts';
import { isTestPath } from '../policy/conventions.ts';
import { openSandbox } from './sandbox.ts';
import { Stop } from './stop.ts';
import { TemporaryFolders } from './temporary-folders.ts';
import { Workspace } from './workspace.ts';

/** Where a change is observed. It is made ready in the background, and none of the change's code runs for that. */
export class Workspaces {
  readonly folders = new TemporaryFolders();
  readonly sides: Sides;
  readonly bySide: Record<Side, Workspace>;
  /** The files of the head that are protected whole, and so are hashed around the runs. It is complete once `ready`. */
  readonly protectedFiles: ReadonlySet<string>;
  readonly sandbox: ReturnType<typeof openSandbox>;
  readonly #requiresSandbox: boolean;
  readonly #checkouts: Promise<PromiseSettledResult<void>[]>;

  constructor(
    repo: Repository,
    policy: Policy,
    change: Pick<Change, 'base' | 'merge' | 'paths' | 'findings'>,
    sides: Sides,
  ) {
    const { folders } = this;
    this.sides = sides;
    this.sandbox = openSandbox(policy);
    this.#requiresSandbox = policy.sandbox === 'required';
    const cited = new Set(change.findings.flatMap(({ requirement }) => requirement?.file ?? []));
    const protectedFiles = new Set<string>();
    this.protectedFiles = protectedFiles;
    const isKnown = protectionRulesOf(policy, { base: sides.base, head: sides.after }, cited).then(
      ({ protectionOf }) => {
        for (const file of sides.after.paths) if (protectionOf(file)) protectedFiles.add(file);
      },
    );
    const testSet = new Set(pathsWithRole(change, 'test'));
    const isWatched = (file: string) =>
      this.protectedFiles.has(file) || testSet.has(file) || isTestPath(policy, change, file);
    // Tests and tools may go by the name of the project's folder.
    const name = path.basename(repo.root ?? 'project').replace(/[^\w.-]|^store-/g, '_') || 'project';
    const source = { repo, commit: beforeCommit(change), downloads: path.join(folders.shared, 'submodules') };
    const workspaceOf = (side: Side) =>
      new Workspace(path.join(folders.sides[side], name), { ...source, tree: sides[side] }, isWatched, [...testSet]);
    const [before, after] = [workspaceOf('before'), workspaceOf('after')];
    this.bySide = { before, after };

    const first = isKnown.then(() => before.create());
    // Both sides fetch a missing submodule to the same place, so they then take turns.
    const second = (sides.after.entries.has('.gitmodules') ? first : isKnown).then(() => after.create());
    this.#checkouts = Promise.allSettled([first, second]);
  }

  /** Waits for both workspaces. Throws why one could not be made, or why the policy lets nothing run in them. */
  async ready(): Promise<void> {
    const sandbox = await this.sandbox;
    if (this.#requiresSandbox && 'problem' in sandbox)
      throw new Stop('machine', `The policy requires the sandbox, and ${sandbox.problem}`);
    for (const result of await this.#checkouts) if (result.status === 'rejected') throw result.reason;
  }

  /** Does work while the workspaces are made. If they fail and so does it, it is tried again in the room that they took. */
  async beside<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if ((await this.#checkouts).every(({ status }) => status === 'fulfilled')) throw error;
      await this.folders.removeSides();
      return work();
    }
  }

  async removeSides(): Promise<void> {
    await this.#checkouts;
    await this.folders.removeSides();
  }

  async close(): Promise<void> {
    await this.#checkouts;
    await this.folders.close();
  }
}
