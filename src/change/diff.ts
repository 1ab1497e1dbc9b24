import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { runGit, WITHOUT_SETTINGS } from '../git/process.ts';
import { withScratchFolder } from '../git/scratch.ts';
import { type Entry, type GitTree, MODES } from '../git/tree.ts';
import { LIMITS } from '../model/limits.ts';

/** Lines that are replaced, with the unchanged ones around them. Each starts with `+`, `-`, a space or `\`. */
export interface DiffHunk {
  /** Where it starts on each side, from 0, and how many lines it has there. */
  from: { start: number; count: number };
  to: { start: number; count: number };
  header: string;
  lines: string[];
}

export interface FileDiff {
  path: string;
  from: Entry | undefined;
  to: Entry | undefined;
  /** Null for a file that is binary or too large. */
  hunks: DiffHunk[] | null;
}

/**
 * Diffs paths between two trees. The contents go to git under numbered names in a scratch folder, so that trees that
 * no commit holds can be compared, and no attribute or setting of the repository has a say.
 */
export async function diffTrees(from: GitTree, to: GitTree, paths: string[], context: number): Promise<FileDiff[]> {
  if (paths.length === 0) return [];
  const diffs: FileDiff[] = paths.map((path) => ({
    path,
    from: from.entries.get(path),
    to: to.entries.get(path),
    hunks: [],
  }));
  return withScratchFolder('diff', async (folder) => {
    for (const side of ['a', 'b']) fs.mkdirSync(path.join(folder, side));
    for (const [at, diff] of diffs.entries()) {
      const [a, b] = await Promise.all([contentOf(from, diff.path), contentOf(to, diff.path)]);
      if (!a || !b) diff.hunks = null;
      else
        for (const [side, bytes] of Object.entries({ a, b })) fs.writeFileSync(path.join(folder, side, `${at}`), bytes);
    }
    readHunks(await runDiff(folder, context), diffs);
    return diffs;
  });
}

async function contentOf(tree: GitTree, file: string): Promise<Buffer | undefined> {
  const entry = tree.entries.get(file);
  if (!entry) return Buffer.alloc(0);
  if (entry.mode === MODES.submodule) return Buffer.from(`Subproject commit ${entry.oid}\n`);
  const bytes = await tree.bytes(file, LIMITS.parsedSourceBytes);
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes : undefined;
}

async function runDiff(folder: string, context: number): Promise<string> {
  const flags = ['--no-index', '--no-color', '--no-ext-diff', '--no-renames', '--text', `-U${context}`];
  const env = { ...WITHOUT_SETTINGS, GIT_DIFF_OPTS: '', GIT_CEILING_DIRECTORIES: path.dirname(folder) };
  return String(await runGit(folder, ['diff', ...flags, 'a', 'b'], { env, succeedsWith: [0, 1] }));
}

function readHunks(output: string, diffs: FileDiff[]): void {
  let hunks: DiffHunk[] | null | undefined;
  let hunk: DiffHunk | undefined;
  for (const line of output.split('\n')) {
    if (line.startsWith('diff --git ')) {
      hunks = diffs[Number(line.slice(line.lastIndexOf('/') + 1))]?.hunks;
      hunk = undefined;
    } else if (line.startsWith('@@ ')) {
      const [, from = '', to = ''] = line.split(' ');
      hunk = { from: rangeOf(from), to: rangeOf(to), header: line, lines: [] };
      hunks?.push(hunk);
    } else if (line) hunk?.lines.push(line);
  }
}

/** Git numbers an empty range by the line before it. */
function rangeOf(text: string): DiffHunk['from'] {
  const [first = 0, count = 1] = text.slice(1).split(',').map(Number);
  return { start: count === 0 ? first : first - 1, count };
}
