import { posix } from 'node:path';
import { type GitTree, MODES } from '../git/tree.ts';
import type { Policy } from '../model/policy.ts';
import { upwardsFrom } from '../model/tree.ts';
import {
  isClaim,
  isFixture,
  isProjectDocument,
  type PathRole,
  policyRole,
  roleByName,
  testRule,
} from '../policy/conventions.ts';
import { isSource, syntaxOf } from '../syntax/languages.ts';
import { Layout } from './layout.ts';

export interface Trees {
  base: GitTree;
  head: GitTree;
}

const PRODUCT: PathRole = { role: 'product', rule: 'no other rule fits' };
const ASSERTS = /assert|expect|should|raises|throws/i;

/**
 * Gives each path its role, protection aside. The policy decides first. Then a name suggests a role, and use corrects
 * it. The base decides for a file that it has, so that a repair cannot move a test out of its role by mentioning it.
 */
export async function rolesByUse(
  paths: readonly string[],
  policy: Policy,
  trees: Trees,
): Promise<Map<string, PathRole>> {
  const { base, head } = trees;
  const roles = new Map(paths.map((path) => [path, policyRole(policy, path) ?? roleByName(path) ?? PRODUCT]));
  const inDoubt = paths.filter((path) => roles.get(path) !== PRODUCT && !policyRole(policy, path) && !isClaim(path));
  const [old, added] = [inDoubt.filter((path) => base.has(path)), inDoubt.filter((path) => !base.has(path))];
  const corrected = await Promise.all([
    productAmong(old, policy, base, false),
    withoutNewTestFiles(added, policy, trees).then((others) => productAmong(others, policy, head, true)),
  ]);
  for (const [path, rule] of corrected.flat()) roles.set(path, { role: 'product', rule });
  for (const path of inDoubt.filter((each) => roles.get(each)?.role === 'inert')) {
    if ((await isProgram(path, base)) || (await isProgram(path, head)))
      roles.set(path, { role: 'product', rule: 'it is executable' });
  }
  return roles;
}

/** Whether the policy calls one of the files product, or the product uses one on either side. */
export async function productUsesAny(paths: string[], policy: Policy, { base, head }: Trees): Promise<boolean> {
  if (paths.some((path) => policyRole(policy, path)?.role === 'product')) return true;
  const { findUsers } = await import('./users.ts');
  for (const tree of [base, head]) {
    const present = paths.filter((path) => tree.has(path));
    const { reasons } = await findUsers(present, policy, tree, new Layout(tree));
    if (present.some((path) => reasons.has(path))) return true;
  }
  return false;
}

/** The paths that are product against their names, each with the reason. */
async function productAmong(
  paths: string[],
  policy: Policy,
  tree: GitTree,
  areNew: boolean,
): Promise<[string, string][]> {
  const layout = new Layout(tree);
  if (!(await mayHaveUsers(paths, tree, layout))) return [];
  const { reasons, documented } = await (await import('./users.ts')).findUsers(paths, policy, tree, layout);
  const found: [string, string][] = [];
  for (const path of paths) {
    const isInert = roleByName(path)?.role === 'inert';
    const sources = isInert && !documented.has(path) ? layout.sourcesAround(path) : undefined;
    const isCommand = /(^|\/)bin\/[^/]+$/.test(path) && !layout.isWithTests(path) && (await isProgram(path, tree));
    const reason =
      reasons.get(path) ??
      (sources && `it lies among the product's sources in ${sources}/`) ??
      (isCommand ? 'it is executable' : undefined);
    if (reason && (isInert || !(await holdsTests(path, tree, areNew)))) found.push([path, reason]);
  }
  return found;
}

/**
 * The author decides what uses a new file. One that lies with the tests stays a test, so that it has to be accepted,
 * unless its folder holds product on the base already.
 */
async function withoutNewTestFiles(paths: string[], policy: Policy, { base, head }: Trees): Promise<string[]> {
  const layout = new Layout(head);
  const isTestFolder = (dir: string) => testRule(policy, `${dir}/`) !== undefined;
  const testFolderOf = (path: string) => upwardsFrom(posix.dirname(path)).findLast(isTestFolder);
  const isTestFile = (path: string) => testRule(policy, posix.basename(path)) !== undefined;
  const others = paths.filter((path) => !layout.isWithTests(path));
  if (!others.some(testFolderOf)) return others;
  const holdingTests = new Set(head.paths.filter(isTestFile).flatMap((path) => testFolderOf(path) ?? []));
  const isAmongTests = (path: string) => isFixture(path) || holdingTests.has(testFolderOf(path) ?? '');
  const folders = new Set(others.filter(isAmongTests).map(posix.dirname));
  const neighbours = base.paths.filter((path) => folders.has(posix.dirname(path)) && !isTestFile(path));
  const product = new Set((await productAmong(neighbours, policy, base, false)).map(([path]) => posix.dirname(path)));
  return others.filter((path) => !isAmongTests(path) || product.has(posix.dirname(path)));
}

/** Most changes to prose are settled here, without loading a reader of any language. */
async function mayHaveUsers(paths: string[], tree: GitTree, layout: Layout): Promise<boolean> {
  const isPlainProse = (path: string) => !isSource(path) && (!path.includes('/') || /^docs?\//.test(path));
  if (!paths.every(isPlainProse)) return true;
  const mentions = await tree.mentioning(paths.map((path) => posix.basename(path)));
  return mentions.some((file) => layout.mayBeProductCode(file));
}

/** Editors and file systems set the executable bit on pictures and a README by accident, so these need a `#!` too. */
async function isProgram(path: string, tree: GitTree): Promise<boolean> {
  const isExecutable = tree.entries.get(path)?.mode === MODES.executable;
  const text = isExecutable || !posix.extname(path) ? await tree.text(path) : undefined;
  if (text?.startsWith('#!')) return true;
  return isExecutable && !isProjectDocument(path) && roleByName(path)?.rule !== 'a picture';
}

/**
 * A file of tests stays one whoever imports it. An old one has to assert something, since a product's function may be
 * called `test_group`. A file that can hold tests beside its code is split later.
 */
async function holdsTests(path: string, tree: GitTree, isNew: boolean): Promise<boolean> {
  const text = (await tree.text(path)) ?? '';
  if (!syntaxOf(path)) return false;
  const source = await (await import('../syntax/parse.ts')).parseSource(path, text);
  if (syntaxOf(path)?.inlineTestMark?.test(text)) return source?.inlineLayout?.() === 'whole';
  return source?.outline().tests.some(({ from, to }) => isNew || ASSERTS.test(text.slice(from, to))) ?? false;
}
