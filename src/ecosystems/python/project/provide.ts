import fs from 'node:fs';
import path from 'node:path';
import type { Tree } from '../../../model/tree.ts';
import type { InstallRequest } from '../../ecosystem.ts';
import type { Python } from './answer.ts';
import { askBackend } from './backend.ts';
import { withoutDispensable, withoutUnusedCoverage } from './dispensable.ts';
import { interpreters, onPath, pythonOf, VENV_NAMES } from './interpreters.ts';
import { type LockedInstall, pinsOf } from './locks.ts';
import { type Needs, readNeeds } from './needs.ts';
import type { Package } from './package.ts';
import { probe } from './probe.ts';
import { InstallError, Venv } from './venv.ts';

export interface Side {
  request: InstallRequest;
  tree: Tree;
  needs: Needs;
  lock: LockedInstall | undefined;
}

export const toBuild = ({ packages }: Needs) => packages.filter(({ build }) => build === 'backend');

const hasRunner = (python: Python, needs: Needs) => python.pytest || !needs.pytest;

const meets = (python: Python, needs: Needs) =>
  hasRunner(python, needs) && ![...needs.runtime, ...needs.test].some((line) => python.unmet[line]);

/** Whether the tests can start. Their run then shows if another version, or a missing helper, matters. */
const canRun = (python: Python, needs: Needs) =>
  hasRunner(python, needs) && !needs.runtime.some((line) => python.unmet[line] === 'absent');

async function activePython({ request, needs }: Side): Promise<Python> {
  const found: Python[] = [];
  for (const program of interpreters(request)) {
    const python = await probe(program, needs, request);
    if (!python) continue;
    const enough = request.suites[0].setup?.declared ? hasRunner(python, needs) : meets(python, needs);
    if (enough && python.supported) return python;
    found.push(python);
  }
  const best =
    found.find((python) => meets(python, needs)) ??
    found.find((python) => python.supported && canRun(python, needs)) ??
    found.find(({ supported }) => supported) ??
    found[0];
  if (!best) throw new InstallError('No working Python 3 is on PATH. Install one, on GitHub with actions/setup-python');
  return best;
}

async function inspect(program: string, { needs, request }: Side): Promise<Python> {
  const python = await probe(program, needs, request);
  if (!python) throw new InstallError('The install left an environment whose Python does not start');
  return python;
}

function createVenv(base: Python, { request }: Side): Promise<Venv> {
  const { dependenciesChanged, donor, store, shared, kept = shared } = request;
  return Venv.create(dependenciesChanged || donor ? store : kept, base, request);
}

async function runSetup(base: Python, side: Side): Promise<Python> {
  const { suites, workspace } = side.request;
  const [{ setup, root }] = suites;
  const fresh = VENV_NAMES.map((name) => path.join(workspace, root, name)).filter((folder) => !fs.existsSync(folder));
  const venv = await createVenv(base, side);
  venv.layer();
  if (setup) await venv.run("The suite's `setup`", setup.command);
  const made = fresh.map(pythonOf).find(Boolean);
  const python = await inspect(made ?? venv.python, side);
  if (hasRunner(python, side.needs) || made) return python;
  await venv.pip('Installing pytest', ['pytest']);
  return inspect(venv.python, side);
}

async function buildInto(venv: Venv, side: Side): Promise<Python> {
  for (const { dir } of toBuild(side.needs)) {
    const args = ['--no-deps', '-e', path.join(side.request.workspace, dir)];
    const step = `Building ${dir === '.' ? 'the project' : dir}`;
    // The first way needs no network when the environment has the build's tools.
    await venv.pip(step, ['--no-build-isolation', ...args]).catch(() => venv.pip(step, args));
  }
  return inspect(venv.python, side);
}

async function installLocked(base: Python, lock: LockedInstall, side: Side): Promise<Python> {
  const { needs } = side;
  const venv = await createVenv(base, side);
  await venv.run(`Installing from ${lock.file}`, lock.command);
  const locked = await inspect(venv.python, side);
  const absent = (line: string) => locked.unmet[line] === 'absent' && !line.startsWith('./');
  const rest = { ...needs, hashed: [], runtime: needs.runtime.filter(absent), test: needs.test.filter(absent) };
  if (meets(locked, rest) && toBuild(needs).length === 0) return locked;
  // uv makes the environment anew when the project needs another Python, which cannot use the base's packages.
  if (locked.version === base.version) venv.layer();
  if (!meets(locked, rest)) await venv.installRequirements(rest, []);
  return buildInto(venv, side);
}

/** `exact`: the sides differ in what they pin, so an environment that only meets the ranges will not do. */
async function installWithPip(base: Python, side: Side, exact: boolean): Promise<Python> {
  const { needs, lock, tree } = side;
  const ready = meets(base, needs) && !exact;
  if (ready && toBuild(needs).length === 0) return base;
  const pins = lock && !ready ? pinsOf(await tree.text(lock.file)) : [];
  if (!pins) throw new InstallError(`${lock?.file} has sources that only ${lock?.manager} can use. Install it`);
  const venv = await createVenv(base, side);
  venv.layer();
  if (!ready) await venv.installRequirements(needs, pins);
  return buildInto(venv, side);
}

/** The result of the first way that works. If none does, the first is the project's own, and the last asked for least. */
async function firstOf(ways: (() => Promise<Python | undefined>)[]): Promise<Python> {
  const failures: string[] = [];
  for (const way of ways) {
    try {
      const python = await way();
      if (python) return python;
    } catch (error) {
      if (!(error instanceof InstallError)) throw error;
      failures.push(error.message);
    }
  }
  const causes = [...new Set([failures[0], failures.at(-1)])].join('. Another way failed too. ');
  throw new InstallError(`${causes}. If the project installs another way, give the suite a \`setup\` in the policy`);
}

/** The side with the requirements that its setup.py computes. If no backend answers, its literals have to do. */
async function withComputed(base: Python, side: Side): Promise<Side> {
  const { request, needs, tree } = side;
  const asked: Package[] = [];
  for (const own of needs.packages.filter(({ computed }) => computed)) {
    const afterInstall = async () => {
      const venv = await Venv.create(request.store, base, request);
      venv.layer();
      await venv.pip('Installing setuptools', own.buildRequires);
      return askBackend(own, venv.python, request);
    };
    asked.push(
      (await askBackend(own, base.executable, request)) ?? (await afterInstall().catch(() => undefined)) ?? own,
    );
  }
  return { ...side, needs: await readNeeds(tree, request.suites, asked) };
}

/** An interpreter that has what the side needs. */
export async function provide(side: Side): Promise<Python> {
  const base = await activePython(side);
  if (side.request.suites[0].setup?.declared) return runSetup(base, side);
  if (!side.needs.packages.some(({ computed }) => computed)) return installNeeds(base, side);
  const known = await withComputed(base, side);
  return installNeeds(await activePython(known), known);
}

/** An environment that is layered on `base` has that one's versions of what it went without. */
function without(forgone: string[], python: Python, base: Python): Python {
  return { ...python, forgone, versions: { ...base.versions, ...python.versions } };
}

async function installNeeds(base: Python, asked: Side): Promise<Python> {
  const { request, lock, tree } = asked;
  const needs = await withoutUnusedCoverage(asked.needs, base, tree, request.suites);
  const side = { ...asked, needs };
  const changed = request.dependenciesChanged || (request.donor !== null && toBuild(needs).length === 0);
  const exact = changed && (lock !== undefined || needs.constraints.length > 0);
  const ready = meets(base, needs) && base.supported && !exact;
  return firstOf([
    async () => (lock && !ready && onPath(lock.manager, request.env) ? installLocked(base, lock, side) : undefined),
    () => installWithPip(base, side, exact),
    // A machine that cannot fetch a package can still run tests that do not use it.
    async () => {
      const fewer = await withoutDispensable(needs, base, tree, changed);
      const dropped = needs.test.filter((line) => !fewer.test.includes(line));
      if (dropped.length === 0) return undefined;
      return without(dropped, await installWithPip(base, { ...side, needs: fewer }, exact), base);
    },
    // Sides that differ in their dependencies must not share one set of them.
    async () => {
      const asItIs = { ...side, needs: { ...needs, runtime: [], test: [] } };
      if (changed || !canRun(base, needs) || meets(base, needs)) return undefined;
      const unmet = [...needs.runtime, ...needs.test].filter((line) => base.unmet[line]);
      return without(unmet, { ...(await installWithPip(base, asItIs, false)), unmet: base.unmet }, base);
    },
  ]);
}
