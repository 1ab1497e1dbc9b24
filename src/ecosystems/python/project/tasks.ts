// The tasks that Poe the Poet, PDM, Taskipy and Hatch keep in pyproject.toml.
import { posix as path } from 'node:path';
import { type Tree, upwardsFrom } from '../../../model/tree.ts';
import { splitWords } from '../../../shell/parse.ts';
import { lineOf } from '../../../shell/quote.ts';
import { type Call, operandsOf, type Use, valuesOf } from '../../../shell/reader.ts';
import { at, isTable, listOf, stringOf, stringsOf, type Table, tableOf } from '../../manifest-values.ts';
import { readToml } from './documents.ts';

type Commands = Use & { kind: 'commands' };

/** What a part of a task inherits from the tasks around it. */
interface Place {
  tasks: Table;
  /** The folder of pyproject.toml. */
  top: string;
  dir: string;
  env: Table;
  args: string[];
  /** The tasks that are being read, so that a circle ends. */
  open: string[];
  /** How many more parts may be read. Tasks that name each other many times over would take exponential time. */
  budget: { parts: number };
}

const MOST_PARTS = 500;
const PLACE_OF_ARGUMENTS = /\{args(?::([^{}]*))?\}|\$\{?POE_EXTRA_ARGS\}?/g;
const FOLDER_FLAG = /^(-C|--directory|--root)$/;
const TAKES_VALUE = /^(-C|--directory|--root|-e|--executor|-p|--project|--venv)$/;

function commandsOf(line: string, { dir, env, args }: Place): Commands {
  const exported = Object.entries(env).flatMap(([name, value]) =>
    /^\w+$/.test(name) && typeof value === 'string' ? lineOf(['export', `${name}=${value}`]) : [],
  );
  const passed = lineOf(args);
  const filled = line.replace(PLACE_OF_ARGUMENTS, (_, otherwise = '') => passed || otherwise);
  const text = filled === line ? `${line.trim()} ${passed}`.trim() : filled;
  return { kind: 'commands', text: [...exported, text].join('\n'), dir };
}

/** PDM takes a command as its words too, and Poe takes one over several lines, with comments. */
function oneLine(command: unknown): string | undefined {
  if (Array.isArray(command)) return lineOf(stringsOf(command));
  return stringOf(command)?.replace(/((^|\s)#.*)?\n/g, ' ');
}

function namedTask(name: string, place: Place): Commands[] {
  if (!Object.hasOwn(place.tasks, name) || place.open.includes(name)) return [];
  const inside = { ...place, open: [...place.open, name] };
  const task = place.tasks[name];
  return typeof task === 'string' ? [commandsOf(task, inside)] : partOf(task, inside);
}

/** In a list, a line that starts with a task's name stands for that task. */
function lineOrTask(line: string, place: Place): Commands[] {
  const [name = '', ...args] = splitWords(line);
  const isTask = Object.hasOwn(place.tasks, name) && !place.open.includes(name);
  return isTask ? namedTask(name, { ...place, args: [...args, ...place.args] }) : [commandsOf(line, place)];
}

function partOf(part: unknown, outer: Place): Commands[] {
  if (outer.budget.parts-- <= 0) return [];
  if (typeof part === 'string') return lineOrTask(part, outer);
  if (Array.isArray(part)) return part.flatMap((one) => partOf(one, outer));
  if (!isTable(part)) return [];
  const folder = stringOf(part.cwd ?? part.working_dir);
  const dir = folder === undefined ? outer.dir : path.join(outer.top, folder, '.');
  const place = { ...outer, dir, env: { ...outer.env, ...tableOf(part.env) } };
  const line = oneLine(part.cmd) ?? stringOf(part.shell);
  return [
    ...listOf(part.deps).flatMap((one) => partOf(one, { ...outer, args: [] })),
    ...partOf(part.ref ?? part.sequence ?? part.parallel ?? part.switch ?? part.composite, place),
    ...(line === undefined ? [] : [commandsOf(line, place)]),
  ];
}

/** The commands that a task comes to, in their order. `table` leads to the tasks in pyproject.toml's `tool`. */
export function taskCommands(tool: unknown, table: string[], [name = '', ...args]: string[], dir: string): Commands[] {
  const tasks = tableOf(at(tool, ...table));
  return namedTask(name, { tasks, top: dir, dir, env: {}, args, open: [], budget: { parts: MOST_PARTS } });
}

/** The table of tasks that a call looks in, and the task's name with its arguments. */
function askedBy({ program, args }: Call): { table: string[]; words: string[] } | undefined {
  const rest = /^(pdm|hatch)$/.test(program) ? args.slice(args.indexOf('run') + 1) : args;
  const [name] = operandsOf(rest, TAKES_VALUE);
  if (name === undefined) return undefined;
  const words = rest.slice(rest.indexOf(name));
  if (/^poe(thepoet)?$/.test(program)) return { table: ['poe', 'tasks'], words };
  if (program === 'task') return { table: ['taskipy', 'tasks'], words };
  if (program === 'pdm') return { table: ['pdm', 'scripts'], words };
  if (program !== 'hatch' || !args.includes('run')) return undefined;
  const [script = '', environment = valuesOf(args, /^(-e|--env)$/)[0] ?? 'default'] = name.split(':').reverse();
  return { table: ['hatch', 'envs', environment, 'scripts'], words: [script, ...words.slice(1)] };
}

/** What a call of a task runner starts. Undefined if it names no task of the project. */
export async function calledTasks(call: Call, tree: Tree): Promise<Use[] | undefined> {
  const asked = /^(poe(thepoet)?|task|pdm|hatch)$/.test(call.program) ? askedBy(call) : undefined;
  if (!asked) return undefined;
  const own = call.args.slice(0, call.args.length - asked.words.length);
  const start = path.join(call.dir, ...valuesOf(own, FOLDER_FLAG), '.');
  const dir = start.startsWith('..')
    ? undefined
    : upwardsFrom(start).find((one) => tree.has(path.join(one, 'pyproject.toml')));
  if (dir === undefined) return undefined;
  const tool = at(readToml(await tree.text(path.join(dir, 'pyproject.toml'))), 'tool');
  const commands = taskCommands(tool, asked.table, asked.words, dir);
  return commands.length > 0 ? commands : undefined;
}
