import { posix } from 'node:path';
import { linesOf } from '../../model/text.ts';
import { isWithin } from '../../model/tree.ts';
import { existsBefore, type ManifestChange, type ShareDependencies } from '../dev-dependencies.ts';

interface Requirement {
  version: string;
  indirect: boolean;
}

const REQUIREMENT = /^\s*(?:require\s+)?(\S+)\s+(v\d\S*)\s*(\/\/.*)?$/;
const REPLACEMENT = /^\s*(?:replace\s+)?((\S+)(?:\s+v\S+)?\s*=>\s*(\S+).*)$/;

function requirementsOf(text: string): Map<string, Requirement> {
  const lines = linesOf(text.replace(/^(exclude|retract)\s*(\([^)]*\)|.*)/gm, ''));
  return new Map(
    lines.flatMap((line) => {
      const [, name, version, comment = ''] = REQUIREMENT.exec(line) ?? [];
      return name && version ? [[name, { version, indirect: /\bindirect\b/.test(comment) }] as const] : [];
    }),
  );
}

/** `go.mod` does not say which modules only tests need. The imports do. */
async function importedByProduct({ path, head }: ManifestChange, modules: string[]): Promise<Set<string>> {
  const isProduct = (file: string) => /(?<!_test)\.go$/.test(file) && !/(^|\/)(vendor|testdata)\//.test(file);
  const imported = new Set<string>();
  for (const file of head.paths.filter((one) => isProduct(one) && isWithin(one, posix.dirname(path)))) {
    const text = (await head.text(file)) ?? '';
    for (const name of modules) if (text.includes(`"${name}"`) || text.includes(`"${name}/`)) imported.add(name);
  }
  return imported;
}

export const share: ShareDependencies = async (change) => {
  const { path, baseText, headText, before, head } = change;
  const [old, now] = [requirementsOf(baseText), requirementsOf(headText)];
  const replacements = linesOf(headText).flatMap((line) => {
    const [, rule, name, target = ''] = REPLACEMENT.exec(line) ?? [];
    return name ? { rule, name, folder: /^\.\.?\//.test(target) ? target : undefined } : [];
  });
  const changed = [...now].filter(([name, { version }]) => old.get(name)?.version !== version);
  const direct = changed.filter(([, { indirect }]) => !indirect).map(([name]) => name);
  const added = direct.filter((name) => !old.has(name));
  const production = added.length > 0 ? await importedByProduct(change, added) : new Set();
  const names = added.filter(
    (name) => !production.has(name) && existsBefore(change, replacements.find((one) => one.name === name)?.folder),
  );
  if (names.length === 0) return undefined;

  // An indirect module rises with the direct one that needs it, so it is the tests' only if no other direct one moved.
  const isForTestsAlone = names.length === direct.length;
  const shared = changed.filter(
    ([name, { indirect }]) => names.includes(name) || (indirect && (isForTestsAlone || !old.has(name))),
  );
  const isShared = (name = '') => shared.some(([other]) => other === name);
  const lines = [
    ...linesOf(baseText).filter((line) => !isShared(REQUIREMENT.exec(line)?.[1])),
    ...shared.map(([name, { version, indirect }]) => `require ${name} ${version}${indirect ? ' // indirect' : ''}`),
    ...replacements.filter(({ name }) => isShared(name) && !old.has(name)).map(({ rule }) => `replace ${rule}`),
  ];
  const files = new Map([[path, `${lines.join('\n')}\n`]]);
  const sums = posix.join(posix.dirname(path), 'go.sum');
  const vendored = posix.join(posix.dirname(path), 'vendor');
  const known = [await head.text(sums), await before.text(sums)].flatMap((text) => linesOf(text ?? '')).filter(Boolean);
  if (known.length > 0) files.set(sums, `${[...new Set(known)].join('\n')}\n`);
  if (!before.has(`${vendored}/modules.txt`)) return { names, files };
  return isForTestsAlone ? { names, files, vendored } : undefined;
};
