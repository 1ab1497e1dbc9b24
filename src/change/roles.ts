import type { GitTree } from '../git/tree.ts';
import type { ChangedPath } from '../model/change.ts';
import type { Policy } from '../model/policy.ts';
import { isFixture, type PathRole } from '../policy/conventions.ts';
import { syntaxOf } from '../syntax/languages.ts';
import { digestOfEntries } from './digest.ts';
import { compareManifest, type ManifestEdit } from './manifests.ts';
import { type Protection, type ProtectionRules, protectionRulesFor } from './protection.ts';
import { editsDocTestFile, inlineTestsOf, sourceEdit } from './sources.ts';
import { rolesByUse, type Trees } from './use.ts';

type RoleContext = ProtectionRules & Trees;

export interface Classified {
  changed: ChangedPath;
  manifest?: ManifestEdit;
}

type Part = Pick<ChangedPath, 'role' | 'also' | 'inline' | 'rule'>;

/** Gives each changed path the first role that fits. `cited` are the documents that the change's claims cite. */
export async function classifyPaths(
  paths: readonly string[],
  policy: Policy,
  trees: Trees,
  cited: ReadonlySet<string>,
): Promise<Classified[]> {
  const [rules, roles] = await Promise.all([
    protectionRulesFor(paths, policy, trees, cited),
    rolesByUse(paths, policy, trees),
  ]);
  return Promise.all([...roles].map(([path, role]) => classify(path, role, { ...rules, ...trees })));
}

async function classify(path: string, named: PathRole, context: RoleContext): Promise<Classified> {
  const { base, head } = context;
  const status = !head.entries.has(path) ? 'deleted' : base.entries.has(path) ? 'modified' : 'added';
  const protect = async ({ by, rule }: Protection, keys: string[], also?: Part['role']): Promise<ChangedPath> => {
    const digest = await digestOfEntries('path', new Map([[path, head.entries.get(path) ?? null]]), head);
    return { path, status, role: 'protected', ...(also && { also }), rule, protection: { by, keys, digest } };
  };

  const protection = context.protectionOf(path);
  const isDocTestFile = named.role !== 'test' && (await editsDocTestFile(path, base, head));
  const byUse: PathRole = isDocTestFile ? { role: 'test', rule: 'its examples run as tests' } : named;
  const asTest = byUse.role === 'test';
  const manifest = isFixture(path)
    ? undefined
    : await compareManifest(path, () => textsOf(path, context), context.commandKeysOf(path), base);
  // The before side needs the names too, since a runner may refuse a test that uses an unknown one.
  const onlyRegisters = manifest?.registers && manifest.rest === 'nothing' && manifest.protectedKeys.length === 0;
  if (onlyRegisters && (protection?.by ?? 'runner') === 'runner')
    return { changed: { path, status, role: 'test', rule: 'it only registers markers' }, manifest };
  // A protected test still has to be accepted, and still goes to the before side once it is waived.
  if (protection)
    return {
      changed: await protect(protection, [], asTest && protection.by !== 'runner' ? 'test' : undefined),
      manifest,
    };

  const keys = manifest?.protectedKeys ?? (await changedHooks(path, context));
  const rest = byUse.role === 'product' ? await productPart(path, byUse.rule, context) : { ...byUse, role: byUse.role };
  if (keys.length === 0) return { changed: { path, status, ...rest }, manifest };
  const rule = `${keys.join(', ')} ${keys.length === 1 ? 'decides' : 'decide'} how tests run`;
  const also = manifest?.rest === 'nothing' && !asTest ? undefined : rest.role;
  return { changed: await protect({ by: 'runner', rule }, keys, also), manifest };
}

async function textsOf(path: string, { base, head }: RoleContext) {
  const read = async (tree: GitTree) => (tree.entries.has(path) ? ((await tree.text(path)) ?? null) : undefined);
  return Promise.all([read(base), read(head)]);
}

async function changedHooks(path: string, { base, head }: RoleContext): Promise<string[]> {
  if (!syntaxOf(path)?.hookFiles?.paths.test(path) || isFixture(path)) return [];
  const edit = await sourceEdit(path, base, head);
  if (head.entries.has(path) && edit.head === undefined) return ['(the file cannot be parsed)'];
  return (await import('../syntax/hooks.ts')).changedHooks(edit);
}

async function productPart(path: string, rule: string, { base, head }: RoleContext): Promise<Part> {
  const inline = await inlineTestsOf(path, base, head);
  if (!inline?.testsChanged) return { role: 'repair', rule };
  if (!inline.codeChanged) return { role: 'test', inline: true, rule: 'only its inline tests change' };
  return {
    role: 'test',
    also: 'repair',
    inline: true,
    rule: 'its inline tests are in the test set, and the rest is repair',
  };
}
