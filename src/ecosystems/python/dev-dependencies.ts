import { parse, stringify } from 'smol-toml';
import { linesOf } from '../../model/text.ts';
import { existsBefore, type ShareDependencies, sharedManifest } from '../dev-dependencies.ts';
import { at, listOf, setAt, type Table, tableAt } from '../manifest-values.ts';
import { parseIni } from './ini.ts';
import { canonical } from './project/requirement.ts';

/** Only its name tells an extra or a requirements file for development from one for users. */
const FOR_DEVELOPMENT = /(^|[^a-z])(dev(el|elop|elopment)?|test(s|ing)?|ci)([^a-z]|$)/i;

/** The name under which a requirement is fetched from an index. Undefined for an option, a path or an address. */
function indexNameOf(requirement: unknown): string | undefined {
  const name =
    typeof requirement === 'string' ? /^\s*(\w[\w.-]*)\s*($|[[<>=!~(;#\\])/.exec(requirement)?.[1] : undefined;
  return name && canonical(name);
}

function newIn(head: unknown[], known: unknown[]): string[] {
  const names = new Set([undefined, ...known.map(indexNameOf)]);
  return head.filter((requirement) => !names.has(indexNameOf(requirement))).map(String);
}

function listAt(root: Table, keys: string[]): unknown[] {
  return listOf(at(root, ...keys));
}

export const sharePyproject: ShareDependencies = async (change) => {
  const [base, head] = [parse(change.baseText), parse(change.headText)];
  const under = (...keys: string[]) => Object.keys(tableAt(head, keys)).map((name) => [...keys, name]);
  const lists = [
    ...under('dependency-groups'),
    ...under('project', 'optional-dependencies').filter((keys) => FOR_DEVELOPMENT.test(keys.at(-1) ?? '')),
    ...under('tool', 'pdm', 'dev-dependencies'),
    ['tool', 'uv', 'dev-dependencies'],
  ];
  const tables = [
    ['tool', 'poetry', 'dev-dependencies'],
    ...under('tool', 'poetry', 'group').map((keys) => [...keys, 'dependencies']),
  ];
  const production = [base, head].flatMap((side) => [
    ...listAt(side, ['project', 'dependencies']),
    ...Object.keys(tableAt(side, ['tool', 'poetry', 'dependencies'])),
  ]);
  const names: string[] = [];
  for (const keys of lists) {
    const added = newIn(listAt(head, keys), [...listAt(base, keys), ...production]);
    if (added.length > 0) setAt(base, keys, [...listAt(base, keys), ...added]);
    names.push(...added.flatMap((requirement) => indexNameOf(requirement) ?? []));
  }
  for (const keys of tables) {
    const wanted = tableAt(head, keys);
    const added = newIn(Object.keys(wanted), [...Object.keys(tableAt(base, keys)), ...production]).filter((name) =>
      existsBefore(change, at(wanted, name, 'path')),
    );
    for (const name of added) setAt(base, [...keys, name], wanted[name]);
    names.push(...added);
  }
  return sharedManifest(change, names, stringify(base));
};

export const shareRequirements: ShareDependencies = async (change) => {
  const { baseText, headText } = change;
  const entriesOf = (text: string) => linesOf(text.replace(/\\\r?\n/g, ' '));
  const added = FOR_DEVELOPMENT.test(change.path) ? newIn(entriesOf(headText), entriesOf(baseText)) : [];
  const names = added.flatMap((requirement) => indexNameOf(requirement) ?? []);
  const text = [baseText.trimEnd(), ...added, ''].join('\n');
  return sharedManifest(change, names, text);
};

export const shareSetupCfg: ShareDependencies = async (change) => {
  const { baseText, headText } = change;
  const [base, head] = [parseIni(baseText), parseIni(headText)];
  const [old = {}, now = {}] = [base, head].map((side) => side['options.extras_require']);
  const production = [base, head].flatMap((side) => side.options?.install_requires ?? []);
  const names: string[] = [];
  let text = baseText;
  for (const extra of Object.keys(old).filter((name) => FOR_DEVELOPMENT.test(name) && /^[\w-]+$/.test(name))) {
    const added = newIn(now[extra] ?? [], [...(old[extra] ?? []), ...production]);
    const opening = new RegExp(`^\\[options\\.extras_require\\][^]*?^${extra}\\s*[=:].*`, 'm');
    text = text.replace(opening, (found) => [found, ...added].join('\n    '));
    names.push(...added.flatMap((requirement) => indexNameOf(requirement) ?? []));
  }
  return sharedManifest(change, names, text);
};
