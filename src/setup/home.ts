import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { GitError, runGit } from '../git/process.ts';
import { parseJson } from '../model/text.ts';

/** The folder that holds `dist/`. Once bundled, this module lies in `dist/chunks/`. */
export const PACKAGE_ROOT = path.resolve(fileURLToPath(import.meta.url), '../../..');

const ON_GITHUB = /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?github\.com[:/](\w[\w-]*\/[\w.-]+?)(?:\.git)?\/?$/i;

const InstalledPackages = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })) });

function address(remote: string, commit: string): string | undefined {
  const [, repository] = ON_GITHUB.exec(remote) ?? [];
  return repository && /^[0-9a-f]{40}$/.test(commit) ? `${repository}@${commit}` : undefined;
}

/** A commit is offered only if a remote is known to have it, and if it is the action that runs here. */
async function ofClone(root: string): Promise<string | undefined> {
  const git = async (...args: string[]) => (await runGit(root, args)).toString().trim();
  await git('cat-file', '-e', 'HEAD:dist/action.js');
  if (await git('status', '--porcelain', '--', 'action.yml', 'dist')) return undefined;
  const commit = await git('rev-parse', 'HEAD');
  const remotes = (await git('remote')).split('\n').filter(Boolean);
  for (const remote of remotes.toSorted((a, b) => Number(b === 'origin') - Number(a === 'origin'))) {
    const found = address(await git('remote', 'get-url', '--', remote), commit);
    if (found && (await git('for-each-ref', '--count=1', '--contains=HEAD', `refs/remotes/${remote}/`))) return found;
  }
  return undefined;
}

/** npm notes the address and the commit of a package from git, in the `node_modules` that it installs into. */
function ofGitDependency(root: string): string | undefined {
  const record = path.join(root, '../.package-lock.json');
  if (!fs.existsSync(record)) return undefined;
  const packages = InstalledPackages.safeParse(parseJson(fs.readFileSync(record, 'utf8'))).data?.packages;
  const [remote = '', commit = ''] = packages?.[`node_modules/${path.basename(root)}`]?.resolved?.split('#') ?? [];
  return address(remote, commit);
}

/** `OWNER/REPO@COMMIT` on GitHub that the package in `root` was installed from, if that is known. */
export async function knownHome(root: string): Promise<string | undefined> {
  try {
    return fs.existsSync(path.join(root, '.git')) ? await ofClone(root) : ofGitDependency(root);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
