import path from 'node:path';
import type { Tree } from '../../../model/tree.ts';
import { splitWords } from '../../../shell/parse.ts';
import { at, stringsOf } from '../../manifest-values.ts';
import { readIni, readToml } from './documents.ts';
import type { Declared, Package } from './package.ts';
import { poetryRequirements } from './poetry.ts';
import { readPyproject } from './pyproject.ts';
import { readSetupCfg } from './setuptools.ts';

const { join } = path.posix;

/** Joins what each manifest in a folder declares. A folder with none gives an empty package. */
export async function readPackage(tree: Tree, dir: string): Promise<Package> {
  const [pyproject, cfg, script, pipfile] = await Promise.all(
    ['pyproject.toml', 'setup.cfg', 'setup.py', 'Pipfile'].map((name) => tree.text(join(dir, name))),
  );
  const parts = [readPyproject(readToml(pyproject) ?? {})];
  if (cfg) parts.push(readSetupCfg(cfg));
  if (script) parts.push((await import('./setup-script.ts')).readSetupPy(script));
  const pipenv = readToml(pipfile);
  const one = <K extends keyof Declared>(key: K) => parts.map((part) => part[key]).find(Boolean);
  const lists = (key: 'extras' | 'groups' | 'entryPoints') =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(part[key]).filter(([, list]) => list.length > 0)));
  return {
    dir,
    name: one('name'),
    version: one('version'),
    python: one('python'),
    computed: one('computed'),
    build: parts.some((part) => part.build === 'extensions') ? 'extensions' : one('build'),
    dependencies: [...parts.flatMap((part) => part.dependencies), ...poetryRequirements(pipenv?.packages)],
    extras: lists('extras'),
    groups: { dev: poetryRequirements(pipenv?.['dev-packages']), ...lists('groups') },
    sources: parts.flatMap((part) => part.sources),
    renamed: Object.fromEntries(parts.flatMap((part) => Object.entries(part.renamed))),
    entryPoints: lists('entryPoints'),
    buildRequires: parts.flatMap((part) => part.buildRequires),
  };
}

export interface PytestSettings {
  file: string;
  /** The words of a setting, or undefined when it is not set. */
  words(key: string): string[] | undefined;
}

/** The first file in a folder that holds pytest's settings, in pytest's own order. */
export async function readPytestSettings(tree: Tree, dir: string): Promise<PytestSettings | undefined> {
  const places: [string, (text: string) => unknown][] = [
    ['pytest.toml', (text) => readToml(text)?.pytest ?? {}],
    ['.pytest.toml', (text) => readToml(text)?.pytest ?? {}],
    ['pytest.ini', (text) => readIni(text).pytest ?? {}],
    ['.pytest.ini', (text) => readIni(text).pytest ?? {}],
    ['pyproject.toml', (text) => at(readToml(text), 'tool', 'pytest')],
    ['tox.ini', (text) => readIni(text).pytest],
    ['setup.cfg', (text) => readIni(text)['tool:pytest']],
  ];
  for (const [name, read] of places) {
    const file = join(dir, name);
    const table = tree.has(file) ? read((await tree.text(file)) ?? '') : undefined;
    if (!table) continue;
    const words = (key: string) => {
      const value = at(table, 'ini_options', key) ?? at(table, key);
      return value === undefined ? undefined : stringsOf(value).flatMap(splitWords);
    };
    return { file, words };
  }
  return undefined;
}
