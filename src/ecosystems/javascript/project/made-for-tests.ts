import { posix as path } from 'node:path';
import type { Command } from '../../../model/scalars.ts';
import { escapePattern } from '../../../model/text.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { wordsOf } from '../../../shell/parse.ts';
import { OUTPUT_FOLDERS } from '../runners/compiled.ts';
import { entryFoldersOf, SAMPLED_TESTS } from './builds.ts';
import { leavesOf, publishes, runsOwnCode } from './counted-steps.ts';
import { type Package, testFilesOf } from './packages.ts';
import type { PlainStep } from './steps.ts';

/** The top folders that a command's operands would lie in, and that neither git, an install nor the usual build gives. */
function newFoldersOf(command: Command, owner: Package): string[] {
  const given = ['node_modules', ...OUTPUT_FOLDERS, ...entryFoldersOf(owner)];
  const isHeld = (top: string) => owner.files.some((file) => isWithin(file, path.join(owner.dir, top)));
  return wordsOf(command)
    .slice(1)
    .map((word) => path.normalize(word.replace(/^--[\w-]+=/, '')).split('/')[0] ?? '')
    .filter((top) => /^\.?\w[\w-]*$/.test(top) && !given.includes(top) && !isHeld(top));
}

/** Whether a script that is named like a test or a check only writes files, in a folder that the tests then name. */
export async function makesInputOfTests(tree: Tree, owner: Package, step: PlainStep): Promise<boolean> {
  const folders: string[] = [];
  for (const { kind, command } of leavesOf(step)) {
    if (kind !== 'build' || (await runsOwnCode(tree, command, owner.dir))) return false;
    if (await publishes(tree, command, owner.dir)) return false;
    folders.push(...newFoldersOf(command, owner));
  }
  if (folders.length === 0) return false;
  const asPath = new RegExp(`['"\`/](${folders.map(escapePattern).join('|')})/`);
  const tests = testFilesOf(owner).slice(0, SAMPLED_TESTS);
  return (await Promise.all(tests.map((file) => tree.text(file)))).some((text) => asPath.test(text ?? ''));
}
