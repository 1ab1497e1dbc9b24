import fs from 'node:fs';
import path from 'node:path';
import type { GitTree } from '../git/tree.ts';
import { escapePattern } from '../model/text.ts';
import { isSource } from '../syntax/languages.ts';

/** A second link beside that of a missing submodule. Nothing names it, so only a walk of the folder touches it. */
export function decoyOf(submodule: string): string {
  return `${submodule}.decoy`;
}

/** Whether code spells a part of the path, other than in a comment. */
async function isNamedIn(tree: GitTree, submodule: string): Promise<boolean> {
  const { parseSource } = await import('../syntax/parse.ts');
  const word = new RegExp(`(?<![\\w-])(${submodule.split('/').map(escapePattern).join('|')})(?![\\w-])`);
  for (const file of tree.paths.filter(isSource)) {
    const text = (await tree.text(file)) ?? '';
    if (!word.test(text)) continue;
    const tokens = (await parseSource(file, text))?.tokens;
    if (!tokens || tokens.some((token) => word.test(token.text))) return true;
  }
  return false;
}

/** A walk hides a real look in the same run, so a submodule that code names gets no decoy, and every look counts. */
export async function placeDecoy(root: string, tree: GitTree, submodule: string): Promise<boolean> {
  const decoy = path.join(root, decoyOf(submodule));
  if (fs.existsSync(decoy) || (await isNamedIn(tree, submodule))) return false;
  fs.symlinkSync(fs.readlinkSync(path.join(root, submodule)), decoy, 'junction');
  return true;
}
