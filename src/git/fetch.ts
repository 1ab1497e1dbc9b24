import fs from 'node:fs';
import path from 'node:path';
import { messageOf, UsageError } from '../model/errors.ts';
import { shortCommit } from '../model/text.ts';
import { commonAncestors } from './merge-base.ts';
import { GitError, runGit } from './process.ts';
import { openRepository, type Repository } from './repository.ts';

/** Most pull requests are a few commits from their target. The last depth fetches the whole history. */
const DEPTHS = [32, 512, 2 ** 31 - 1];
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-write-fetch-head'];

interface ForgeAccess {
  /** The forge's own address. The token goes to no other. */
  serverUrl: string;
  token: string;
}

/** A commit, and a ref that holds it, for a server that gives no commit by its id. */
interface CommitToFetch {
  commit: string;
  ref?: string;
}

/** A repository that gets from the forge whatever it lacks. Nothing is ever checked out. */
export interface Mirror {
  repo: Repository;
  /** The forge's refs that match, as they are now. After one failure it always gives undefined. */
  list(patterns: string[]): Promise<Map<string, string> | undefined>;
  /** The fallback when refs cannot be listed: the workspace's copy of the branch if it is ahead, or else `recorded`. */
  latestKnown(branch: string, recorded: string): Promise<string>;
  /** Gets both commits, and enough history to be sure of their merge base if they have one. */
  fetchPair(one: CommitToFetch, other: CommitToFetch): Promise<void>;
}

export class FetchError extends UsageError {
  override readonly name = 'FetchError';
}

/** The token goes to git in its environment, so that it is in no command line, file or process of the change. */
function settingsFor({ serverUrl, token }: ForgeAccess): Record<string, string> {
  const header = `http.${new URL(serverUrl).origin}/.extraheader`;
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  // The empty value drops a header that a checkout left behind, since a server refuses two.
  const authorising = token
    ? [
        [header, ''],
        [header, `Authorization: Basic ${credentials}`],
      ]
    : [];
  const settings = [...authorising, ['http.lowSpeedLimit', '1'], ['http.lowSpeedTime', '120']];
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(first + settings.length) };
}

async function openWorkspace(folder: string): Promise<Repository | undefined> {
  const holds = (name: string) => fs.existsSync(path.join(folder, name));
  if (!holds('.git') && !(holds('HEAD') && holds('objects'))) return undefined;
  // In a container the checkout belongs to another user, and git refuses to open it.
  return openRepository(folder).catch((error: unknown) =>
    error instanceof UsageError ? undefined : Promise.reject(error),
  );
}

async function createBare(scratch: string): Promise<string> {
  const bare = fs.mkdtempSync(path.join(scratch, 'objects-'));
  await runGit(bare, ['init', '--quiet', '--bare', '--template=']);
  return bare;
}

/** In a shallow clone git can name too old a merge base, unless all commits down to it have their parents. */
async function knowsMergeBase(repo: Repository, one: string, other: string): Promise<boolean> {
  const file = path.join(repo.gitDir, 'shallow');
  if (!fs.existsSync(file)) return true;
  const boundary = new Set(fs.readFileSync(file, 'utf8').split('\n').filter(Boolean));
  const apart = await repo.git(['rev-list', `${one}...${other}`, '--']);
  if (apart.split('\n').some((commit) => boundary.has(commit))) return false;
  // Several merge bases are merged, which needs their own merge base.
  const [first = '', ...others] = await commonAncestors(repo, one, other);
  for (const base of others) if (!(await knowsMergeBase(repo, first, base))) return false;
  return true;
}

/** Uses the workspace's repository, or else a new bare one in `scratch`. `addresses` are tried after its `origin`. */
export async function openMirror(
  workspace: string,
  scratch: string,
  addresses: string[],
  access: ForgeAccess,
): Promise<Mirror> {
  const existing = await openWorkspace(workspace);
  const repo = existing ?? (await openRepository(await createBare(scratch)));
  const env = settingsFor(access);
  const hasOrigin = (await repo.tryGit(['config', '--get', 'remote.origin.url'])) !== undefined;
  let remotes = [...new Set([...(hasOrigin ? ['origin'] : []), ...addresses])];
  let canList = true;
  let lastFailure = 'There is no remote to ask.';

  async function tryRemotes(command: string[], operands: string[]): Promise<string | undefined> {
    for (const remote of remotes) {
      try {
        const output = await repo.git([...command, '--end-of-options', remote, ...operands], { env });
        remotes = [remote];
        return output;
      } catch (error) {
        if (!(error instanceof GitError)) throw error;
        lastFailure = messageOf(error);
      }
    }
    return undefined;
  }

  const has = async ({ commit }: CommitToFetch) =>
    (await repo.tryGit(['cat-file', '-e', `${commit}^{commit}`], { env })) !== undefined;
  const isFullClone = async () =>
    !fs.existsSync(path.join(repo.gitDir, 'shallow')) &&
    Boolean(await repo.tryGit(['for-each-ref', '--count=1', '--format=%(refname)']));

  async function fetch(wanted: CommitToFetch[], depth: number | null): Promise<void> {
    const byId = wanted.map(({ commit }) => commit);
    const byRef = wanted.map(({ commit, ref }) => ref ?? commit);
    // Git's dumb HTTP protocol has no shallow fetch, so the second try has no depth.
    for (const limit of depth === null ? [[]] : [[`--depth=${depth}`], []]) {
      for (const names of [byId, byRef]) {
        if ((await tryRemotes([...FETCH, '--refmap=', ...limit], names)) !== undefined) return;
      }
    }
  }

  return {
    repo,
    async list(patterns) {
      const listing = canList ? await tryRemotes(['ls-remote'], patterns) : undefined;
      canList = listing !== undefined;
      if (listing === undefined) return undefined;
      return new Map([...listing.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([, commit = '', ref = '']) => [ref, commit]));
    },
    async latestKnown(branch, recorded) {
      for (const ref of [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`]) {
        const commit = await repo.tryGit(['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
        if (commit && (!recorded || (await commonAncestors(repo, recorded, commit)).includes(recorded))) return commit;
      }
      return recorded;
    },
    async fetchPair(one, other) {
      const missing = async () => ((await has(one)) ? [] : [one]).concat((await has(other)) ? [] : [other]);
      for (const depth of DEPTHS) {
        const absent = await missing();
        if (absent.length === 0 && (await knowsMergeBase(repo, one.commit, other.commit))) return;
        // A depth would make a whole clone shallow.
        await ((await isFullClone()) ? fetch(absent, null) : fetch([one, other], depth));
        if ((await missing()).length > 0) break;
        // Git offers a server only what a ref holds, so without one each pull request would fetch every file again.
        if (!existing) await repo.git(['update-ref', 'refs/wasred/target', one.commit]);
      }
      const [absent] = await missing();
      if (!absent && (await knowsMergeBase(repo, one.commit, other.commit))) return;
      const what = absent ? `commit ${shortCommit(absent.commit)}` : 'the history down to the merge base';
      throw new FetchError(
        `Could not fetch ${what}. The token needs the permission \`contents: read\`. ${lastFailure}`,
      );
    },
  };
}
