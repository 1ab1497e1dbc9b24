import path from 'node:path';
import type { Command } from '../../../model/scalars.ts';
import type { Suite } from '../../../model/suite.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { parseScript } from '../../../shell/parse.ts';
import { isNamedForPublishing } from '../../../shell/publishing.ts';
import { lineOf, quote } from '../../../shell/quote.ts';
import { type Call, operandsOf, valuesOf } from '../../../shell/reader.ts';
import { usageOf } from '../../../shell/uses.ts';
import { INTERPRETER } from './interpreters.ts';
import { calledTasks } from './tasks.ts';
import { type Listed, listedCommands } from './test-commands.ts';

const { basename, join, relative } = path.posix;

/** A command of the project's own that runs unittest. */
export type OwnCommand = Pick<Suite, 'source' | 'command' | 'env'>;

interface Start extends Pick<Call, 'args' | 'dir' | 'env'> {
  source: string;
  /** The script or the module that Python is given. */
  target: { script: string } | { module: string };
}

const CUSTOMARY_SCRIPTS = ['runtests.py', 'run_tests.py', 'tests/runtests.py', 'tests/run_tests.py'];
const RUNS_UNITTEST =
  /TestRunner\b|\bunittest\.main\b|\b(DiscoverRunner|get_runner)\b|\b(call_command|execute_from_command_line)\b[\s\S]*["']test["']|["']test["'][\s\S]*\bexecute_from_command_line\(/;
/** What a script does to prepare for its tests, and pytest would not. */
const PREPARES =
  /^[ \t]*(import|from) (?!(unittest|sys|os|pathlib|argparse|__future__)\b)|\b(environ|sys\.path|chdir)\b/m;
const PYTEST_NAMES = /^(test[^/]*|[^/]*_tests?)\.py$/;

function startOf({ program, args, dir, env, find }: Omit<Call, 'tasks'>, source: string): Start | undefined {
  if (program === 'django-admin') return { source, dir, env, target: { module: 'django' }, args };
  const isPython = INTERPRETER.test(program);
  if (!isPython && !(program === 'coverage' && args[0] === 'run')) return undefined;
  const rest = isPython ? args : args.slice(1);
  const [operand = ''] = operandsOf(rest, /^(-[WX]|--(source|rcfile|omit|include))$/);
  const at = rest.indexOf(operand);
  const after = { source, dir, env, args: rest.slice(at + 1) };
  if (rest[at - 1] !== '-m') {
    const script = find(operand);
    return script ? { ...after, target: { script } } : undefined;
  }
  if (operand === 'coverage') return startOf({ ...after, program: operand, find }, source);
  return { ...after, target: { module: operand } };
}

/** Each start of Python in the project's commands. Undefined if one of the commands names pytest. */
async function startsIn(tree: Tree, dir: string, listed: Listed[]): Promise<Start[] | undefined> {
  const starts: Start[] = [];
  for (const { source, use } of listed) {
    const read = async (call: Call) => {
      const start = startOf(call, source);
      if (start) starts.push(start);
      return start ? [] : undefined;
    };
    const { files, commands } = await usageOf([use], tree, [{ read }, { read: calledTasks }]);
    if (commands.some((command) => /\bpy\.?test\b/.test(command))) return undefined;
    const scripts = [...files.keys()].filter((file) => file.endsWith('.py') && files.get(file) === 'runs');
    starts.push(...scripts.map((script) => ({ source, dir, env: {}, target: { script }, args: [] })));
  }
  const customary = [...CUSTOMARY_SCRIPTS, 'manage.py'].map((name) => join(dir, name)).filter((file) => tree.has(file));
  return [
    ...starts,
    ...customary.map((script) => {
      const args = basename(script) === 'manage.py' ? ['test'] : [];
      return { source: script, dir, env: {}, target: { script }, args };
    }),
  ];
}

/** Whether this starts unittest in a way that pytest cannot stand in for. */
async function needsOwnCommand({ target, args }: Start, tree: Tree): Promise<boolean> {
  if ('module' in target) {
    const [pattern = 'test*.py'] = valuesOf(args, /^(-p|--pattern)$/);
    return target.module === 'unittest'
      ? !PYTEST_NAMES.test(pattern)
      : target.module === 'django' && args[0] === 'test';
  }
  const text = (await tree.text(target.script)) ?? '';
  if (/\bexecute_from_command_line\(sys\.argv\)/.test(text) && args[0] === 'test') return true;
  const isATest = /^class \w+\(.*TestCase/m.test(text);
  return RUNS_UNITTEST.test(text) && PREPARES.test(text) && !isATest && !/\bimport pytest\b/.test(text);
}

/** An argument that only CI can fill in is left out, with its flag. */
function knownArguments(args: string[]): string[] {
  const isUnknown = (arg = '') => arg.includes('$');
  const takesUnknown = (arg: string, next = '') => /^-[^=]+$/.test(arg) && isUnknown(next) && !next.startsWith('-');
  return args.filter((arg, at) => !isUnknown(arg) && !takesUnknown(arg, args[at + 1]));
}

function startedIn(dir: string, words: string[], project: string): Command {
  return dir === project ? words : `cd ${quote(relative(project, dir))} && ${lineOf(words)}`;
}

function commandOf({ target, args, dir }: Start, project: string): Command {
  const what = 'module' in target ? ['-m', target.module] : [relative(dir, target.script)];
  return startedIn(dir, ['python', ...what, ...knownArguments(args)], project);
}

function variablesOf({ env, dir }: Start, project: string): Suite['env'] {
  const { PYTHONPATH = '', ...others } = env;
  const folders = PYTHONPATH.split(':').filter((folder) => /^[^$/][^$]*$/.test(folder));
  // Without bytecode, each of a proof's runs would compile the project anew.
  const known = Object.entries(others).filter(
    ([name, value]) => !value.includes('$') && name !== 'PYTHONDONTWRITEBYTECODE',
  );
  const sources = folders.map((folder) => relative(project, join(dir, folder)) || '.').join(':');
  return { ...Object.fromEntries(known), ...(sources && { WASRED_PYTHONPATH: sources }) };
}

/** The last command that tox or a task has for the tests. Its run shows whether it is built on unittest. */
function otherRunner(listed: Listed[], project: string): OwnCommand | undefined {
  const [found] = listed.flatMap(({ source, use }) => {
    const words = /\.(ini|cfg|toml)$/.test(source)
      ? parseScript(use.text)
          .at(-1)
          ?.words.map(({ text }) => text)
      : undefined;
    if (!words || words[0] === 'export' || isNamedForPublishing(use.text)) return [];
    return { source, command: startedIn(use.dir, knownArguments(words), project), env: {} };
  });
  return found;
}

function discovers({ args }: Start): boolean {
  return args[0] === 'discover' || knownArguments(args).every((arg) => arg.startsWith('-'));
}

function isFor({ target, dir }: Start, project: string): boolean {
  return isWithin('script' in target ? target.script : dir, project);
}

/**
 * The command with which the project in `dir` runs unittest. `isKnown` says whether its tests are of a kind that pytest
 * or unittest collects. If not, any command that it has for its tests is worth a try.
 */
export async function findOwnCommand(tree: Tree, dir: string, isKnown: boolean): Promise<OwnCommand | undefined> {
  const listed = await listedCommands(tree, dir);
  const starts = (await startsIn(tree, dir, listed))?.filter((start) => isFor(start, dir));
  if (!starts) return undefined;
  const own = (start: Start) => ({
    source: start.source,
    command: commandOf(start, dir),
    env: variablesOf(start, dir),
  });
  for (const start of starts) if (await needsOwnCommand(start, tree)) return own(start);
  const [plain, ...others] = starts.filter(({ target }) => 'module' in target && target.module === 'unittest');
  if (!isKnown) return plain ? own(plain) : otherRunner(listed, dir);
  if (!plain) return undefined;
  const lineFor = (start: Start) => lineOf(commandOf(start, dir));
  const isOneOfSeveral = others.some((other) => other.source === plain.source && lineFor(other) !== lineFor(plain));
  // A command that names its tests, or is one of several, runs only a part of those that pytest would find.
  return discovers(plain) && !isOneOfSeveral ? own(plain) : undefined;
}
