import { posix as path } from 'node:path';
import { splitWords } from '../../../shell/parse.ts';
import { lineOf } from '../../../shell/quote.ts';
import { type Call, type CommandReader, operandsOf, type Use, using, valuesOf } from '../../../shell/reader.ts';
import { pythonImports } from '../imports.ts';
import { INTERPRETER } from './interpreters.ts';
import { readPytestSettings } from './manifests.ts';
import { calledTasks } from './tasks.ts';

/** With `run`, these start a script as an interpreter does. */
const LAUNCHER = /^(uv|poetry|pdm|hatch|pipenv|pipx|rye|pixi|coverage)$/;
const MANIFEST = /(^|\/)(pyproject\.toml|setup\.(cfg|py)|tox\.ini|\.?pytest\.(ini|toml))$/;

function moduleFile({ env, find }: Call, name: string, inPackage: string): string | undefined {
  const roots = ['.', ...(env.PYTHONPATH?.split(':') ?? []), 'src'];
  const stem = name.replaceAll('.', '/');
  return roots.map((root) => find(`${root || '.'}/${stem}`, ['.py', `/${inPackage}.py`])).find(Boolean);
}

function interpreterUses(call: Call): Use[] {
  const { args, dir, find } = call;
  const [operand] = operandsOf(args, /^-[WX]$/);
  if (operand === undefined) return [];
  const at = args.indexOf(operand);
  const flag = args[at - 1] ?? '';
  if (/^-[A-Za-z]*c$/.test(flag)) return [];
  if (!/^-[A-Za-z]*m$/.test(flag)) return using('runs', [find(operand, ['', '/__main__.py'])]);
  const file = moduleFile(call, operand, '__main__');
  // An installed module reads its arguments as the program of that name does.
  return file ? using('runs', [file]) : [{ kind: 'commands', text: lineOf(args.slice(at)), dir }];
}

function launcherUses(call: Call): Use[] | undefined {
  const args = call.args.slice(call.args.indexOf('run') + 1);
  const [operand] = operandsOf(args, /^(-p|--(python|with|group|extra|project|directory|env-file|source|rcfile))$/);
  if (operand === undefined) return undefined;
  const isModule = /^(-m|--module)$/.test(args[args.indexOf(operand) - 1] ?? '');
  if (isModule) return interpreterUses({ ...call, args: ['-m', ...args.slice(args.indexOf(operand))] });
  const file = /\.py$|\//.test(operand) ? call.find(operand) : undefined;
  return file === undefined ? undefined : using('runs', [file]);
}

export const pythonCommands: CommandReader = {
  async read(call, files) {
    const { program, args, env, find } = call;
    if (INTERPRETER.test(program)) return interpreterUses(call);
    const tasks = await calledTasks(call, files);
    if (tasks) return tasks;
    if (LAUNCHER.test(program) && args.includes('run')) return launcherUses(call);
    if (!/^py\.?test$/.test(program)) return undefined;
    const words = [...splitWords(env.PYTEST_ADDOPTS ?? ''), ...args].flatMap(
      (word) => /^(-p)(\w.*)/.exec(word)?.slice(1) ?? word,
    );
    const plugins = [...valuesOf(words, /^-p$/), ...(env.PYTEST_PLUGINS?.split(',') ?? [])];
    return using('loads', [
      ...plugins.map((name) => moduleFile(call, name, '__init__')),
      ...valuesOf(words, /^-c$/).map((name) => find(name)),
    ]);
  },

  isProduct: pythonImports.isEntryPoint,

  suiteCommands: async (files) =>
    files.paths.some((file) => file.endsWith('.py')) ? (await import('./detect.ts')).ownCommands(files) : [],

  async testUses(files) {
    const uses: Use[] = [];
    for (const dir of new Set(files.paths.filter((file) => MANIFEST.test(file)).map(path.dirname))) {
      const settings = await readPytestSettings(files, dir);
      const roots = `PYTHONPATH=${settings?.words('pythonpath')?.join(':') ?? ''}`;
      if (settings)
        uses.push({
          kind: 'commands',
          text: lineOf(['env', roots, 'pytest', ...(settings.words('addopts') ?? [])]),
          dir,
        });
    }
    return uses;
  },
};
