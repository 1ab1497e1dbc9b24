import fs from 'node:fs';
import path from 'node:path';
import { CONVENTIONS } from '../ecosystems/index.ts';
import type { Repository } from '../git/repository.ts';
import type { Run } from '../model/evidence.ts';
import type { Policy } from '../model/policy.ts';
import { COMMAND_FILES, type Variables } from './environment.ts';
import type { Confinement } from './sandbox.ts';
import type { TemporaryFolders } from './temporary-folders.ts';

export interface Surroundings {
  repo: Repository;
  policy: Policy;
  folders: TemporaryFolders;
  /** Folders that the change's code must not see: the bundle's, and that of the held-out tests. */
  hidden: string[];
  /** The folder of the installs that serve several proofs. */
  kept?: string;
}

interface ConfinedRun extends Pick<Run, 'side' | 'purpose'> {
  cwd: string;
  scratch?: string;
  beside?: Confinement['apart'];
}

/** What a command of the run may see and change. `inherited` are the variables that it gets from the job. */
export function confinementOf(
  { repo, policy, folders, hidden, kept }: Surroundings,
  inherited: Variables,
  { side, purpose, cwd, scratch, beside }: ConfinedRun,
): Confinement {
  const installs = purpose.kind === 'setup';
  const shared = [folders.shared, ...(kept ? [kept] : [])];
  const commandFiles = Object.entries(process.env).flatMap(([name, file]) =>
    file && COMMAND_FILES.test(name) ? file : [],
  );
  return {
    hidden: [folders.root, ...hidden, ...commandFiles, ...(beside ? [folders.temporary] : [])],
    readOnly: [...ownFiles(), repo.gitDir, repo.root ?? repo.gitDir, ...(installs ? [] : shared)],
    writable: [
      ...(beside ? [] : [...cachesIn(repo, inherited), folders.temporary]),
      folders.sides[side],
      ...(scratch ? [scratch] : []),
      ...(installs ? shared : []),
    ],
    network: installs || policy.sandbox !== 'required' || policy.network,
    apart: beside,
    cwd,
  };
}

/** Some workflows keep their tools' caches in the checkout, which is otherwise read-only. */
function cachesIn({ root }: Repository, inherited: Variables): string[] {
  const named = Object.entries(inherited).filter(
    ([name]) => /CACHE|_HOME$|STORE_DIR$/i.test(name) || CONVENTIONS.cacheVariables.includes(name),
  );
  return named.map(([, folder]) => folder).filter((folder) => root !== null && folder.startsWith(root + path.sep));
}

/** The folder that wasred runs from. The gate may run from it later in the same job. */
function ownFiles(): string[] {
  const program = process.argv[1];
  if (!program || !fs.existsSync(program)) return [];
  const folder = path.dirname(fs.realpathSync(program));
  if (path.basename(folder) !== 'dist') return [];
  return [fs.existsSync(path.join(folder, '..', 'package.json')) ? path.dirname(folder) : folder];
}
