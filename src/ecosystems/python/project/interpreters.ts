import fs from 'node:fs';
import path from 'node:path';
import type { InstallRequest } from '../../ecosystem.ts';

export const WINDOWS = process.platform === 'win32';
export const INTERPRETER = /^((python|pypy)[\d.]*|py)$/;
export const VENV_NAMES = ['.venv', 'venv'];

type Env = InstallRequest['env'];

export function scriptsOf(prefix: string): string {
  return path.join(prefix, WINDOWS ? 'Scripts' : 'bin');
}

/** The interpreter of a virtual or a conda environment, if there is one. */
export function pythonOf(prefix: string): string | undefined {
  const name = WINDOWS ? 'python.exe' : 'python';
  return [path.join(scriptsOf(prefix), name), ...(WINDOWS ? [path.join(prefix, name)] : [])].find(fs.existsSync);
}

export function onPath(name: string, env: Env): string | undefined {
  const folders = (env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.map((folder) => path.join(folder, WINDOWS ? `${name}.exe` : name)).find(fs.existsSync);
}

function firstWord(file: string): string | undefined {
  try {
    return /^[\w.-]+/m.exec(fs.readFileSync(file, 'utf8'))?.[0];
  } catch {
    return undefined;
  }
}

/** What a shim of pyenv would start. A shim takes longer than Python does, and fails on a version that is missing. */
function behindShim(program: string, { env, workspace, suites }: InstallRequest): string {
  const home = path.dirname(path.dirname(program));
  const versions = path.join(home, 'versions');
  if (path.basename(path.dirname(program)) !== 'shims' || !fs.existsSync(versions)) return program;
  const installed = fs.readdirSync(versions).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  const files = [suites[0].root, '.'].map((dir) => path.join(workspace, dir, '.python-version'));
  const asked = [env.PYENV_VERSION?.split(':')[0], ...[...files, path.join(home, 'version')].map(firstWord)];
  for (const wanted of asked) {
    if (wanted === 'system') break;
    const version = installed.find((name) => name === wanted || name.startsWith(`${wanted}.`));
    const python = version && pythonOf(path.join(versions, version));
    if (python) return python;
  }
  return program;
}

/** The interpreters that the user may mean, the likeliest first. */
export function interpreters(request: InstallRequest): string[] {
  const { env, checkout, workspace, suites } = request;
  const beside = [...new Set([suites[0].root, '.'])]
    .flatMap((dir) => VENV_NAMES.map((name) => path.join(dir, name)))
    // An environment that is committed is the change's to choose, and could be any program.
    .filter((folder) => !fs.existsSync(path.join(workspace, folder)))
    .map((folder) => checkout && path.join(checkout, folder));
  const found = [
    ...[env.VIRTUAL_ENV, ...beside, env.CONDA_PREFIX].map((prefix) => prefix && pythonOf(prefix)),
    ...['python', 'python3'].map((name) => onPath(name, env)).map((program) => program && behindShim(program, request)),
  ].flatMap((program) => program || []);
  const identity = (program: string) => `${path.dirname(program)}\0${fs.realpathSync(program)}`;
  return found.filter((program, index) => found.findIndex((other) => identity(other) === identity(program)) === index);
}
