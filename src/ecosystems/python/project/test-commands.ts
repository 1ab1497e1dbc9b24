import path from 'node:path';
import { linesOf } from '../../../model/text.ts';
import type { Tree } from '../../../model/tree.ts';
import { readCiFile, workflowFiles } from '../../../shell/ci-files.ts';
import { lineOf } from '../../../shell/quote.ts';
import type { Use } from '../../../shell/reader.ts';
import { at, stringsOf } from '../../manifest-values.ts';
import { readToml } from './documents.ts';
import { taskCommands } from './tasks.ts';
import { readTox } from './tox.ts';

const { join } = path.posix;

/** Commands that may start a project's tests, and the file that has them. */
export interface Listed {
  source: string;
  use: Use & { kind: 'commands' };
}

const OTHER_CI = ['.gitlab-ci.yml', '.travis.yml', '.circleci/config.yml'];
const TASK_TABLES = [
  ['hatch', 'envs', 'default', 'scripts'],
  ['hatch', 'envs', 'test', 'scripts'],
  ['pdm', 'scripts'],
  ['poe', 'tasks'],
  ['taskipy', 'tasks'],
];

const listed = (source: string, text: string, dir: string): Listed => ({
  source,
  use: { kind: 'commands', text, dir },
});

/** Fills in tox's substitutions. One that only tox can know becomes a variable that nothing sets. */
function withoutSubstitutions(line: string, top: string): string {
  return line
    .replace(/^[\w!,{}.-]+:\s+|^-\s*/, '')
    .replace(/\{env_?python\}/g, 'python')
    .replace(/\{env_?bin_?dir\}\//g, '')
    .replace(/\{tox(inidir|_root)\}/g, top)
    .replaceAll('{/}', '/')
    .replace(/\{(?:posargs|args|env:\w+(?=:)):?([^{}]*)\}|\[\]/g, '$1')
    .replace(/\{[^{}]*\}/g, '$UNKNOWN');
}

async function fromTox(tree: Tree, dir: string): Promise<Listed[]> {
  const tox = await readTox(tree, dir);
  if (!tox) return [];
  const { commands = [], changedir, change_dir, setenv, set_env } = tox.settings;
  const start = join(dir, withoutSubstitutions((changedir ?? change_dir)?.[0] ?? '.', '.'));
  const fill = (line: string) => withoutSubstitutions(line, path.posix.relative(start, dir) || '.');
  const variables = (setenv ?? set_env ?? []).filter((line) => /^\w+\s*=/.test(line));
  const exported = variables.map((line) => lineOf(['export', fill(line).replace(/\s*=\s*/, '=')]));
  return [listed(tox.source, [...exported, ...commands.map(fill)].join('\n'), start)];
}

async function fromPyproject(tree: Tree, dir: string): Promise<Listed[]> {
  const source = join(dir, 'pyproject.toml');
  const tool = at(readToml(await tree.text(source)), 'tool');
  // A task ends with its tests, after what prepares them.
  const tasks = TASK_TABLES.flatMap((table) => taskCommands(tool, table, ['test'], dir).toReversed());
  const fill = (text: string) =>
    linesOf(text)
      .map((line) => withoutSubstitutions(line, '.'))
      .join('\n');
  return tasks.map((task) => listed(source, fill(task.text), task.dir));
}

/** The steps anywhere in a CI service's file, with the folder and the Django settings that they inherit. */
function stepsIn(node: unknown, source: string, dir: string, settings: string[]): Listed[] {
  if (typeof node !== 'object' || node === null) return [];
  const [folder = dir] = stringsOf(at(node, 'working-directory') ?? at(node, 'defaults', 'run', 'working-directory'));
  const own = stringsOf(at(node, 'env', 'DJANGO_SETTINGS_MODULE'));
  const inherited = own.length > 0 ? own : settings;
  const exported = inherited.map((module) => lineOf(['export', `DJANGO_SETTINGS_MODULE=${module}`]));
  const lines = ['run', 'script', 'command'].flatMap((key) => stringsOf(at(node, key)));
  const text = [...exported, ...lines].join('\n').replace(/\$\{\{.*?\}\}/g, '$UNKNOWN');
  return [
    ...(lines.length > 0 ? [listed(source, text, join(folder))] : []),
    ...Object.values(node).flatMap((child) => stepsIn(child, source, folder, inherited)),
  ];
}

async function fromCi(tree: Tree, source: string): Promise<Listed[]> {
  const read = await readCiFile(tree, source);
  return 'value' in read ? stepsIn(read.value, source, '.', []) : [];
}

/** What the project's own files say about how its tests start, the most deliberate first. */
export async function listedCommands(tree: Tree, dir: string): Promise<Listed[]> {
  const services = [...workflowFiles(tree), ...OTHER_CI.filter((file) => tree.has(file))];
  return [
    ...(await fromTox(tree, dir)),
    ...(await fromPyproject(tree, dir)),
    listed(join(dir, 'Makefile'), 'make test tests check', dir),
    ...(await Promise.all(services.map((file) => fromCi(tree, file)))).flat(),
  ];
}
