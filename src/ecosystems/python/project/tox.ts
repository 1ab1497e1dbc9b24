import path from 'node:path';
import type { Tree } from '../../../model/tree.ts';
import { lineOf } from '../../../shell/quote.ts';
import { at, isTable, listOf, stringOf, stringsOf, tableOf } from '../../manifest-values.ts';
import type { Ini } from '../ini.ts';
import { readIni, readToml } from './documents.ts';

type Settings = Ini[string];

/** A table stands for a value that tox fills in, and may say what it is by default. */
function wordsFrom(value: unknown): string[] {
  if (!isTable(value)) return stringsOf(value);
  if (value.default !== undefined) return stringsOf(value.default);
  return value.replace === 'posargs' ? [] : ['{unknown}'];
}

/** A substitution may give several words or none, so it is not quoted. */
function commandLine(command: unknown): string {
  const words = listOf(command).flatMap(wordsFrom);
  return words.map((word) => (word.includes('{') ? word : lineOf([word]))).join(' ');
}

/** tox takes a key of an INI file in any case. */
function fromIni(text: string | undefined): Settings | undefined {
  const { testenv } = readIni(text);
  return testenv && Object.fromEntries(Object.entries(testenv).map(([key, lines]) => [key.toLowerCase(), lines]));
}

function fromToml(top: unknown): Settings | undefined {
  const table = at(top, 'env_run_base');
  if (!isTable(table)) return undefined;
  return {
    ...Object.fromEntries(Object.entries(table).map(([key, value]) => [key, stringsOf(value)])),
    commands: listOf(table.commands).map(commandLine),
    set_env: Object.entries(tableOf(table.set_env)).map(([name, value]) => `${name}=${wordsFrom(value).join(' ')}`),
  };
}

function fromPyproject(text: string): Settings | undefined {
  const tox = at(readToml(text), 'tool', 'tox');
  return fromIni(stringOf(at(tox, 'legacy_tox_ini'))) ?? fromToml(tox);
}

/** In the order in which tox looks. */
const PLACES: [file: string, read: (text: string) => Settings | undefined][] = [
  ['tox.ini', fromIni],
  ['setup.cfg', fromIni],
  ['pyproject.toml', fromPyproject],
  ['tox.toml', (text) => fromToml(readToml(text))],
];

/** The settings of tox's default environment, as the lines that `tox.ini` would have, and the file that has them. */
export async function readTox(tree: Tree, dir: string): Promise<{ source: string; settings: Settings } | undefined> {
  for (const [name, read] of PLACES) {
    const source = path.posix.join(dir, name);
    const settings = read((await tree.text(source)) ?? '');
    if (settings) return { source, settings };
  }
  return undefined;
}
