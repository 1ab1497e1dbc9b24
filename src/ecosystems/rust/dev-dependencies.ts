import { parse, stringify } from 'smol-toml';
import { existsBefore, type ShareDependencies, sharedManifest } from '../dev-dependencies.ts';
import { at, setAt, type Table, tableAt } from '../manifest-values.ts';

/** The tables of one kind: the crate's own, and that of each platform. */
function tablesOf(manifest: Table, kind: string): string[][] {
  return [[kind], ...Object.keys(tableAt(manifest, ['target'])).map((platform) => ['target', platform, kind])];
}

function namesIn(manifest: Table, kind: string): string[] {
  return tablesOf(manifest, kind).flatMap((keys) => Object.keys(tableAt(manifest, keys)));
}

export const share: ShareDependencies = async (change) => {
  const [base, head] = [parse(change.baseText), parse(change.headText)];
  // Cargo joins the features that tests ask of a crate with those that the product does, which could be the repair.
  const production = [base, head].flatMap((side) => namesIn(side, 'dependencies'));
  // An entry of the workspace does nothing until a crate takes it up.
  const tables = [...tablesOf(head, 'dev-dependencies'), ['workspace', 'dependencies']];
  const added = tables.flatMap((keys) =>
    Object.entries(tableAt(head, keys))
      .filter(([name]) => !(name in tableAt(base, keys)) && !production.includes(name))
      .filter(([, wanted]) => existsBefore(change, at(wanted, 'path')))
      .map(([name, wanted]) => ({ keys, name, wanted })),
  );
  for (const { keys, name, wanted } of added) setAt(base, [...keys, name], wanted);
  const names = added.map(({ name }) => name);
  return sharedManifest(change, names, stringify(base));
};
