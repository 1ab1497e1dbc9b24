import { createHash } from 'node:crypto';
import { CONVENTIONS } from '../ecosystems/index.ts';
import type { Repository } from '../git/repository.ts';
import type { GitTree } from '../git/tree.ts';
import type { Change } from '../model/change.ts';
import { LIMITS } from '../model/limits.ts';
import { matchesAny } from '../model/patterns.ts';
import type { Patches } from '../model/proof-record.ts';
import { pathsWithRole } from '../model/roles.ts';
import { sha256 } from '../model/sha256.ts';
import { diffTrees, type FileDiff } from './diff.ts';
import { readSides, type Sides } from './sides.ts';

const HOLDS_SECRETS =
  /(^|\/)(\.env([.-][^/]*)?|[^/]*\.env|\.envrc|\.netrc|\.git-credentials|id_(rsa|dsa|ecdsa|ed25519)[^/]*|credentials(\.json)?|secrets?\.(json|ya?ml|toml)|[^/]*\.(pem|key|p8|p12|pfx|ppk|jks|keystore))$/i;

export async function readPatches(repo: Repository, change: Change): Promise<Patches> {
  return patchesOf(await readSides(repo, change));
}

/** `tests` leads from the base to the before side, and `repair` from there to the head. */
export async function patchesOf({ base, before, after }: Sides): Promise<Patches> {
  const [tests, repair] = await Promise.all([
    patchOf(base, before, [...base.changesTo(before).keys()].sort()),
    patchOf(before, after, [...before.changesTo(after).keys()].sort()),
  ]);
  return { tests, repair };
}

/** Old test files as a diff with no edit in it, for a reviewer to read before they accept them. */
export async function unchangedFiles(tree: GitTree, paths: string[]): Promise<string> {
  const patch = await patchOf(tree.with(new Map(paths.map((path) => [path, null]))), tree, paths);
  return patch
    .replace(/^diff --git .*\n.*\n--- .*\n\+\+\+ ("?)b\/(.*)\n@@.*$/gm, '# $1$2 is unchanged')
    .replace(/^\+/gm, ' ');
}

/** Of the lines that the repair adds and removes, without their places. Prose, tests and a rebase do not change it. */
export async function repairDigestOf(repo: Repository, change: Change): Promise<string> {
  const { before, after } = await readSides(repo, change);
  const diffs = await diffTrees(before, after, pathsWithRole(change, 'repair'), 0);
  const items = diffs.map(({ path, from, to, hunks }) => [
    path,
    from?.mode,
    to?.mode,
    hunks?.map(({ lines }) => lines) ?? to?.oid,
  ]);
  return sha256(JSON.stringify(items));
}

export async function patchOf(from: GitTree, to: GitTree, paths: string[]): Promise<string> {
  let patch = '';
  for (const diff of await diffTrees(from, to, paths, 3)) {
    const text = render(diff);
    const why = whyLeftOut(diff, text, LIMITS.patchBytes - patch.length);
    patch += why ? await placeholder(diff.path, why, to) : text;
  }
  return patch;
}

function whyLeftOut({ path, hunks }: FileDiff, text: string, room: number): string | undefined {
  const holdsKey = /^.-----BEGIN [A-Z ]*PRIVATE KEY/m.test(text);
  if (holdsKey || matchesAny([HOLDS_SECRETS, ...CONVENTIONS.credentialFiles], path)) return 'may hold secrets';
  if (!hunks) return 'is binary or large';
  return text.length > room ? 'is past the limit of the patch' : undefined;
}

/** `git apply` passes over such a line. */
async function placeholder(path: string, why: string, tree: GitTree): Promise<string> {
  const entry = tree.entries.get(path);
  const hash = createHash('sha256');
  if (entry) await tree.stream(entry, { size() {}, data: (chunk) => hash.update(chunk) });
  return `# ${quoted(path)} ${why}, and is left out: ${entry ? `sha256 ${hash.digest('hex')}` : 'deleted'}\n`;
}

function render({ path, from, to, hunks }: FileDiff): string {
  if (from?.oid === to?.oid && from?.mode === to?.mode) return '';
  const [a, b] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  const lines = [`diff --git ${a} ${b}`];
  if (!from) lines.push(`new file mode ${to?.mode}`);
  else if (!to) lines.push(`deleted file mode ${from.mode}`);
  else if (from.mode !== to.mode) lines.push(`old mode ${from.mode}`, `new mode ${to.mode}`);
  if (hunks?.length) lines.push(`--- ${from ? a : '/dev/null'}`, `+++ ${to ? b : '/dev/null'}`);
  return `${[...lines, ...(hunks ?? []).flatMap((hunk) => [hunk.header, ...hunk.lines])].join('\n')}\n`;
}

function quoted(path: string): string {
  const escaped = path.replace(/[\p{Cc}"\\]/gu, (character) =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(''),
  );
  return escaped === path ? path : `"${escaped}"`;
}
