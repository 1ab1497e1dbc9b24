import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { go as goProjects } from '../../src/ecosystems/go/index.ts';
import { go } from '../../src/ecosystems/go/runner/runner.ts';
import { cargo } from '../../src/ecosystems/rust/cargo/runner.ts';
import { rust as cargoProjects } from '../../src/ecosystems/rust/index.ts';
import { Output } from '../../src/observe/output.ts';
import { scratchFolder, writeFiles } from './repository.ts';

/** Keeps Go and Cargo off the network. */
export const OFFLINE = { GOPROXY: 'off', GOSUMDB: 'off', GOTOOLCHAIN: 'local', CARGO_NET_OFFLINE: 'true' };

export const GO_MOD = 'module example.test/shop\n\ngo 1.18\n';
export const cargoToml = (name = 'shop', more = '') =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;

export function treeOf(files) {
  return { paths: Object.keys(files).sort(), has: (name) => name in files, text: async (name) => files[name] };
}

/**
 * Starts real processes, and records them in `started`. With `stopWhen`, a process is stopped as if its time had run
 * out, once that holds for what it has printed.
 */
function starter(workspace, inherited, started, stopWhen?) {
  return async ({ command, args = [], dir, env, stdoutFile }) => {
    started.push([command, args].flat());
    const [program, ...rest] = typeof command === 'string' ? ['sh', '-c', command] : [...command, ...args];
    const child = execa(program, rest, {
      cwd: path.join(workspace, dir),
      env: { ...inherited, ...env },
      extendEnv: false,
      stdin: 'ignore',
      all: true,
      reject: false,
      detached: true,
      stripFinalNewline: false,
    });
    let printed = '';
    let stopped = false;
    child.stdout.on('data', (chunk) => {
      printed += chunk;
      if (stopped || !stopWhen?.(printed)) return;
      stopped = true;
      process.kill(-child.pid, 'SIGKILL');
    });
    const result = await child;
    if (stdoutFile) fs.writeFileSync(stdoutFile, result.stdout ?? '');
    const ended = result.code ? { kind: 'not_started', cause: result.code } : { kind: 'exited', code: result.exitCode };
    const output = new Output();
    output.add(Buffer.from((stdoutFile ? result.stderr : result.all) ?? ''));
    return { exit: stopped ? { kind: 'timeout' } : ended, output: output.text() };
  };
}

/** One side of a Go or Cargo project, with its first suite detected, or completed from `declared`. */
export async function side(kind, files, { declared = undefined, env = {} } = {}) {
  const [ecosystem, runner] = kind === 'go' ? [goProjects, go] : [cargoProjects, cargo];
  const [workspace, store] = [scratchFolder(), scratchFolder()];
  writeFiles(workspace, files);
  const tree = treeOf(files);
  const suite = declared
    ? await ecosystem.complete({ runner: kind, dir: '.', ...declared }, tree)
    : (await ecosystem.detect(tree))[0];
  const inherited = { ...process.env, ...OFFLINE, RUST_BACKTRACE: '0', ...env };
  const started = [];
  let environment;
  const install = async (donor = null) => {
    const start = starter(workspace, inherited, started);
    const rest = { shared: store, checkout: null, dependenciesChanged: false };
    const installed = await ecosystem.install({
      suites: [suite],
      workspace,
      store,
      donor,
      env: inherited,
      start,
      ...rest,
    });
    environment = installed.environment;
    return installed;
  };
  const run = async (tests?, { listOnly = false, stopWhen = undefined } = {}) => {
    if (!environment) await install();
    started.length = 0;
    const all = { ...inherited, ...environment?.env };
    const selection = tests ? { scope: 'tests', tests } : { scope: 'all' };
    const start = starter(workspace, all, started, stopWhen);
    return runner.run({ suite, workspace, scratch: scratchFolder(), env: all, selection, listOnly, start });
  };
  return { suite, workspace, store, started, install, run };
}

export const ref = (file, ...titles) => ({ file, titles });
const idOf = ({ file, titles }) => [file, ...titles].join('::');

/** Each test's status by its id. A failure that is not `thrown` shows as its kind. */
export function outcomes(report) {
  if (report.problem) throw new Error(report.problem);
  const shown = ({ status, failure }) => (failure && failure.kind !== 'thrown' ? failure.kind : status);
  return Object.fromEntries(report.cases.map((test) => [idOf(test), shown(test)]));
}

export const failureOf = (report, id) => report.cases.find((test) => idOf(test) === id)?.failure;
export const faultsOf = (report) => report.faults.map(({ kind, path }) => `${kind} ${path}`).sort();
