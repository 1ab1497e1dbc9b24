import { existsBefore, type ShareDependencies, sharedManifest } from '../dev-dependencies.ts';
import { setAt, tableAt } from '../manifest-values.ts';

const PRODUCTION = ['dependencies', 'optionalDependencies'];
const LOCAL_FOLDER = /^(?:(?:file|link|portal):|(?=\.\.?\/))(.+)/;

export const share: ShareDependencies = async (change) => {
  const [base, head] = [change.baseText, change.headText].map((text) => JSON.parse(text));
  const taken = [
    tableAt(base, ['devDependencies']),
    ...PRODUCTION.flatMap((key) => [tableAt(base, [key]), tableAt(head, [key])]),
  ];
  const added = Object.entries(tableAt(head, ['devDependencies'])).filter(
    ([name, wanted]) =>
      !taken.some((table) => name in table) && existsBefore(change, LOCAL_FOLDER.exec(String(wanted))?.[1]),
  );
  for (const [name, wanted] of added) setAt(base, ['devDependencies', name], wanted);
  const indent = /^[ \t]+/m.exec(change.baseText)?.[0];
  const names = added.map(([name]) => name);
  return sharedManifest(change, names, `${JSON.stringify(base, null, indent)}\n`);
};
