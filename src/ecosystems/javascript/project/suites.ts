import { posix as path } from 'node:path';
import type { Command } from '../../../model/scalars.ts';
import type { Suite } from '../../../model/suite.ts';
import { parseJson } from '../../../model/text.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { literal, type Word } from '../../../shell/parse.ts';
import { lineOf, quote } from '../../../shell/quote.ts';
import { at, stringsOf } from '../../manifest-values.ts';
import { suiteName } from '../../projects/folders.ts';
import { matchesGlob } from '../globs.ts';
import { countedSteps, publishes } from './counted-steps.ts';
import type { JavaScriptRunner } from './flags.ts';
import { makesInputOfTests } from './made-for-tests.ts';
import { installCommand } from './manager.ts';
import { needsInstall } from './manifest.ts';
import { folderIn, type Package } from './packages.ts';
import type { RunStep, Step } from './steps.ts';

export type JavaScriptSuite = Suite & { runner: JavaScriptRunner };

const RUN_ARGUMENTS: Partial<Record<JavaScriptRunner, string[]>> = { node: ['--test'], vitest: ['run'] };

/** A suite that starts the runner with no flags. */
export function plainSuite(
  owner: Package,
  packages: Package[],
  runner: JavaScriptRunner,
  source: string,
): JavaScriptSuite {
  const { dir, root, manager } = owner;
  const installs = packages.some((each) => each.root === root && needsInstall(each.manifest));
  return {
    name: suiteName(runner, dir),
    runner,
    dir,
    root,
    source,
    declared: false,
    setup: installs ? { command: installCommand(manager, manager.lockFile !== undefined), declared: false } : null,
    build: [],
    command: [runner, ...(RUN_ARGUMENTS[runner] ?? [])],
    targets: [],
    env: {},
    report: [],
  };
}

/** nyc is left out, since it moves every line. What it would have loaded, such as a compiler, is still needed. */
async function nycFlags(tree: Tree, owner: Package, { call, nycRequires }: RunStep): Promise<Word[]> {
  if (!nycRequires || !['mocha', 'node', 'tape', 'jasmine', 'uvu'].includes(call.runner)) return [];
  const files = await Promise.all(['.nycrc', '.nycrc.json'].map(folderIn(tree, owner.dir).text));
  const configured = [owner.manifest.nyc, ...files.map(parseJson)].flatMap((each) => stringsOf(at(each, 'require')));
  return [...new Set([...nycRequires, ...configured])].map((name) => literal(`--require=${name}`));
}

/** `sh` reads an unquoted `**` as `*`, and leaves the pattern to the runner only if that matches nothing. */
function targetOf({ text, raw }: Word, dir: string, tree: Tree): string {
  if (!text.includes('**') || /['"\\{]/.test(raw)) return text;
  const shallow = text.replace(/\*{2,}/g, '*');
  return tree.paths.some((file) => isWithin(file, dir) && matchesGlob(path.relative(dir, file), shallow))
    ? shallow
    : text;
}

/** `NODE_OPTIONS="$NODE_OPTIONS --flag"` is common. The variable is unset in a clean environment. */
function withoutSelfReference(word: Word): Word {
  const name = word.text.slice(0, word.text.indexOf('='));
  const text = word.text.replace(new RegExp(String.raw`\$(${name}\b|\{${name}(:-)?\})`, 'g'), '');
  return name === 'NODE_OPTIONS' ? { ...word, text, dynamic: word.dynamic && /[$`]/.test(text) } : word;
}

/** A package manager gives a script its manifest's `config` as variables, and a name or a version if it asks. */
function manifestVariables({ manifest }: Package, command: string): [string, string][] {
  const flat = (name: string, value: unknown): [string, string][] =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => flat(`${name}_${key}`, inner))
      : [[name, value === false ? '' : String(value ?? '')]];
  // The version is left out otherwise, since it would be the before side's on the head too.
  const asked = ['name', 'version', 'engines'].filter((key) => command.includes(`npm_package_${key}`));
  const keys = ['config', ...asked].filter((key) => manifest[key] !== undefined);
  return keys.flatMap((key) => flat(`npm_package_${key}`, manifest[key])).filter(([name]) => /^\w+$/.test(name));
}

async function startOf(
  tree: Tree,
  owner: Package,
  step: RunStep,
): Promise<Pick<Suite, 'command' | 'targets' | 'fileByFile' | 'env'>> {
  const assignments = step.env.map(withoutSelfReference);
  const fixed = (word: Word) => !word.dynamic;
  const dynamic = (word: Word) => word.dynamic;
  const own = step.call.words;
  // nyc loads its modules first, and the runner's own may need them to compile.
  const firstModule = own.findIndex(({ text }) => /^(-r|--require)(=|$)/.test(text));
  const words = [
    ...assignments.filter(dynamic),
    ...step.kept,
    ...own.toSpliced(firstModule < 0 ? own.length : firstModule, 0, ...(await nycFlags(tree, owner, step))),
    ...step.call.targets.filter(dynamic),
  ];
  const line = words.map(({ raw }) => raw).join(' ');
  return {
    command: words.every(fixed) ? words.map(({ text }) => text) : line,
    targets: step.call.targets.filter(fixed).map((word) => targetOf(word, step.dir, tree)),
    ...(step.call.fileByFile && { fileByFile: true }),
    env: Object.fromEntries([
      ...(step.source ? manifestVariables(owner, line) : []),
      ...assignments
        .filter(fixed)
        .map(({ text }) => [text.slice(0, text.indexOf('=')), text.slice(text.indexOf('=') + 1).trim()]),
    ]),
  };
}

/** A command that starts in `from`, made to start in `to`. */
export function movedTo(to: string, from: string, command: Command): Command {
  if (from === to) return command;
  return `cd ${quote(path.relative(to, from))} && ${lineOf(command)}`;
}

/**
 * One suite for each runner that the steps start, with the builds that come before it. These start in the owner's
 * folder. The last suite also gets the steps that count like tests.
 */
export async function suitesOfSteps(
  tree: Tree,
  owner: Package,
  packages: Package[],
  steps: Step[],
): Promise<JavaScriptSuite[]> {
  const suites = new Map<string, JavaScriptSuite>();
  const build: Command[] = [];
  for (const step of steps) {
    if (step.kind === 'build' && !(suites.size > 0 && (await publishes(tree, step.command, owner.dir))))
      build.push(step.command);
    if (step.kind === 'aside' && step.command && (await makesInputOfTests(tree, owner, step))) build.push(step.command);
    if (step.kind !== 'run' || step.dir.startsWith('..')) continue;
    const { runner } = step.call;
    const dir = step.dir.replace(/\/$/, '');
    const start = await startOf(tree, owner, step);
    const source = `${path.join(owner.dir, 'package.json')}: scripts.${step.source}`;
    const home = packages.find((each) => each.dir === dir) ?? owner;
    const suite = {
      ...plainSuite(home, packages, runner, source),
      ...start,
      name: suiteName(runner, dir),
      dir,
      build: [...build],
    };
    const key = JSON.stringify([dir, start]);
    if (!suites.has(key)) suites.set(key, suite);
  }
  const all = [...suites.values()];
  const last = all.at(-1);
  const counted = last ? await countedSteps(tree, steps, owner.dir) : [];
  if (last && counted.length > 0) last.steps = counted.map((command) => movedTo(last.dir, owner.dir, command));
  return all;
}
