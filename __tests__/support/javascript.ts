import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { testId } from '../../src/model/test-id.ts';
import { Output } from '../../src/observe/output.ts';
import { scratchFolder, writeFiles } from './repository.ts';

const OUR_PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** Gives `dir` an install of the named packages without the network, as links to those of the project `from`. */
export function linkPackages(dir, names, from = OUR_PROJECT) {
  for (const name of names) {
    const installed = path.join(from, 'node_modules', name);
    writeFiles(dir, {
      [`node_modules/${name}`]: { link: installed },
      [`node_modules/.bin/${name}`]: { link: path.join(from, 'node_modules/.bin', name) },
    });
  }
}

/** The `devDependencies` that `linkPackages` satisfies. */
export function ourVersions(...names) {
  const { devDependencies } = JSON.parse(fs.readFileSync(path.join(OUR_PROJECT, 'package.json'), 'utf8'));
  return Object.fromEntries(names.map((name) => [name, devDependencies[name]]));
}

/** A `Tree` of `{ path: text }`. An object stands for its JSON. */
export function treeOf(files) {
  return {
    paths: Object.keys(files).sort(),
    has: (name) => Object.hasOwn(files, name),
    text: async (name) => (typeof files[name] === 'object' ? JSON.stringify(files[name]) : files[name]),
  };
}

export function cleanEnvironment(...folders) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|NODE_ENV|NODE_TEST|TEST$|npm_(?!config))/.test(name),
  );
  return { ...Object.fromEntries(kept), CI: 'true', PATH: [...folders, process.env.PATH].join(path.delimiter) };
}

/** A `Start` whose `calls` lists what it started. It stops a process, as a timeout would, once `stopAt` exists. */
export function starter(workspace, env, stopAt?) {
  const calls = [];
  async function start({ command, args = [], dir, env: added }) {
    calls.push([command, ...args].flat());
    const [program, ...rest] = typeof command === 'string' ? ['sh', '-c', `${command} "$@"`, 'sh'] : command;
    const options = { cwd: path.join(workspace, dir), env: { ...env, ...added }, extendEnv: false, stdin: 'ignore' };
    const child = execa(program, [...rest, ...args], { ...options, all: true, reject: false, detached: true });
    const printed = new Output();
    child.all.on('data', (chunk) => printed.add(Buffer.from(chunk)));
    let stopped = false;
    const watch = setInterval(() => {
      if (stopped || !stopAt || !fs.existsSync(path.join(workspace, stopAt))) return;
      stopped = true;
      setTimeout(() => process.kill(-child.pid, 'SIGKILL'), 1000);
    }, 50);
    const { code, exitCode, signal } = await child;
    const output = printed.text();
    clearInterval(watch);
    if (stopped) return { exit: { kind: 'timeout' }, output };
    if (code === 'ENOENT') return { exit: { kind: 'not_started', cause: `${program} was not found` }, output };
    return { exit: signal ? { kind: 'killed', signal } : { kind: 'exited', code: exitCode }, output };
  }
  return Object.assign(start, { calls });
}

const COMMANDS = {
  node: ['node', '--test'],
  vitest: ['vitest', 'run'],
  jest: ['jest'],
  mocha: ['mocha'],
  ava: ['ava'],
  jasmine: ['jasmine', 'test/*.test.js'],
  uvu: ['uvu'],
};

export function suiteOf(runner, settings = {}) {
  const place = { name: runner, runner, dir: '.', root: '.', source: 'a test', declared: false };
  return { ...place, setup: null, build: [], command: COMMANDS[runner], targets: [], env: {}, report: [], ...settings };
}

/**
 * Runs a runner over `files`. `from` is the project whose copy of the runner is used, and `node` a Node binary.
 * Beside the report it gives `outcomes` and `failures` by test id, and `trouble`, the faults as `kind path`.
 */
export async function runOver(runner, files, { tests, listOnly = false, suite, stopAt, from, node, links = [] } = {}) {
  const workspace = path.join(scratchFolder(), 'a side');
  writeFiles(workspace, { 'package.json': '{}', ...files });
  linkPackages(workspace, runner.name === 'node' ? links : [runner.name, ...links], from);
  const env = cleanEnvironment(path.join(workspace, 'node_modules/.bin'), path.dirname(node ?? process.execPath));
  const start = starter(workspace, env, stopAt);
  const report = await runner.run({
    suite: suiteOf(runner.name, suite),
    workspace,
    scratch: scratchFolder(),
    env,
    selection: tests
      ? { scope: 'tests', tests: tests.map(([file, ...titles]) => ({ file, titles })) }
      : { scope: 'all' },
    listOnly,
    start,
  });
  const { cases = [], faults = [] } = report;
  return {
    ...report,
    workspace,
    calls: start.calls,
    outcomes: Object.fromEntries(cases.map((each) => [testId(each), each.failure?.kind ?? each.status])),
    failures: Object.fromEntries(cases.map((each) => [testId(each), each.failure])),
    trouble: faults.map(({ kind, path: where }) => `${kind} ${where}`).sort(),
  };
}
