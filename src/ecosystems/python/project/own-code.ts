import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Suite } from '../../../model/suite.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import type { Environment, InstallRequest } from '../../ecosystem.ts';
import { liesIn } from '../../projects/folders.ts';
import { withConstants } from '../constants.ts';
import type { Python } from './answer.ts';
import { writeChildInterpreter } from './child-interpreter.ts';
import { scriptsOf, WINDOWS } from './interpreters.ts';
import { writeLauncher } from './launcher.ts';
import type { Package } from './package.ts';
import { canonical, nameOf } from './requirement.ts';
import sitecustomize from './sitecustomize.py?raw';

const { join } = path.posix;

/** The packages that were installed from a folder, each with that folder. */
export function localInstalls(python: Python): { name: string; info: string; folder: string }[] {
  return python.local.map(({ info, url }) => {
    const folder = path.resolve(fileURLToPath(url));
    const name = canonical(path.basename(info).split('-')[0] ?? '');
    return { name, info, folder: fs.existsSync(folder) ? fs.realpathSync(folder) : folder };
  });
}

const moduleOf = (own: Package) => canonical(own.name ?? '').replaceAll('-', '_');

function sourcesOf(own: Package, tree: Tree): string[] {
  const conventional = ['src', 'lib', 'python'].filter((name) => {
    const folder = join(own.dir, name);
    const modules = tree.paths.filter((file) => file.endsWith('.py') && isWithin(file, folder));
    if (modules.some((file) => file.slice(folder.length + 1).split(/[/.]/)[0] === moduleOf(own))) return true;
    const packages = modules.filter((file) => file.endsWith('/__init__.py'));
    return !tree.has(join(folder, '__init__.py')) && (name === 'src' ? modules : packages).length > 0;
  });
  return [...(own.sources.length > 0 ? own.sources : conventional), '.'].map((folder) => join(own.dir, folder));
}

/** A version that the build would read from the code. */
async function versionInCode(own: Package, tree: Tree): Promise<string | undefined> {
  const names = [
    '.py',
    ...['__init__', '__about__', '__version__', '_version', 'version'].map((name) => `/${name}.py`),
  ];
  for (const file of sourcesOf(own, tree).flatMap((dir) => names.map((name) => join(dir, moduleOf(own) + name)))) {
    const version = /^(?:__version__|VERSION)\b[^=\n]*=\s*["'](\d[^"']*)["']/m.exec((await tree.text(file)) ?? '')?.[1];
    if (version) return version;
  }
  return undefined;
}

/** Writes what an install would add to pure Python code, from this side's manifest: its metadata and its programs. */
function writeMetadata(own: Package, version: string, site: string, bin: string, python: string): void {
  if (!/^\w[\w.-]*$/.test(own.name ?? '')) return;
  const folder = path.join(site, `${moduleOf(own)}-${version.replace(/[^\w.+!]/g, '_')}.dist-info`);
  const groups = Object.entries(own.entryPoints).map(([group, lines]) => `[${group}]\n${lines.join('\n')}\n`);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'METADATA'), `Metadata-Version: 2.1\nName: ${own.name}\nVersion: ${version}\n`);
  fs.writeFileSync(path.join(folder, 'entry_points.txt'), groups.join('\n'));
  for (const line of own.entryPoints.console_scripts ?? []) {
    const [name = '', target = ''] = line.split('=').map((part) => part.trim());
    // A repair must not be able to stand in for the runner.
    if (!/^(python[\d.]*|py\.?test)$/i.test(name)) writeLauncher(bin, name, python, target);
  }
}

/** The side's sources hide a copy that the setup installed from them, so they get the files that its build made. */
function adoptBuiltFiles(info: string, sources: string[], workspace: string): void {
  const record = path.join(info, 'RECORD');
  for (const line of fs.existsSync(record) ? fs.readFileSync(record, 'utf8').split('\n') : []) {
    const file = line.split(',')[0] ?? '';
    const home = sources.find((source) => fs.existsSync(path.join(source, path.dirname(file), '__init__.py')));
    const built = path.join(info, '..', file);
    if (!home || file.includes('..') || !fs.existsSync(built)) continue;
    const copy = path.join(home, file);
    // The sources can hold a link that leads anywhere, and no sandbox confines this write.
    const taken = fs.lstatSync(copy, { throwIfNoEntry: false });
    if (!taken && liesIn(fs.realpathSync(path.dirname(copy)), workspace)) fs.copyFileSync(built, copy);
  }
}

/** The folders that make `python` this interpreter, without putting all of a system's programs first. */
function interpreterPath({ executable, prefix, virtual }: Python, bin: string): string[] {
  if (virtual || WINDOWS) return [...new Set([path.dirname(executable), scriptsOf(prefix)])];
  if (!/^\/(usr|opt\/homebrew|bin)\//.test(executable)) return [path.dirname(executable)];
  for (const name of ['python', 'python3']) fs.symlinkSync(executable, path.join(bin, name));
  return [];
}

/** The versions that the evidence records. They show each requirement that the run went without. */
function toolsOf({ version, versions, unmet }: Python, suites: Suite[]): Environment['tools'] {
  const differing = Object.keys(unmet).flatMap((line) => {
    const name = nameOf(line);
    // A requirement with an address never counts as met, and its address may hold a password.
    return name && !line.includes('@') ? [[name, `${versions[name] ?? 'absent'} (the project asks for ${line})`]] : [];
  });
  const pytest = suites.some(({ runner }) => runner === 'pytest') && { pytest: versions.pytest ?? null };
  return { python: version, ...pytest, ...Object.fromEntries(differing) };
}

function standInsOf({ version, versions, supported, forgone = [] }: Python): string[] {
  const packages = forgone.map((line) => {
    const name = nameOf(line) ?? 'a requirement';
    const asked = line.includes('@') ? 'the one at an address' : line;
    return versions[name] ? `${name} ${versions[name]} stood in for ${asked}` : `${name} could not be installed`;
  });
  return [...(supported ? [] : [`Python ${version} is not a version that it allows`]), ...packages];
}

/** The environment in which `python` is the given interpreter, and the project is this side's code. */
export async function ownEnvironment(
  python: Python,
  packages: Package[],
  tree: Tree,
  request: InstallRequest,
): Promise<Environment> {
  const { workspace, store, checkout, donor, env, suites } = request;
  const [site, bin] = [path.join(store, 'site'), path.join(store, 'bin')];
  for (const folder of [site, bin]) fs.mkdirSync(folder, { recursive: true });
  const child = writeChildInterpreter(python, path.join(store, 'child'), site);
  const absolute = (folder: string) => path.resolve(workspace, folder);
  const asked = suites.flatMap(
    (suite) => suite.env.WASRED_PYTHONPATH?.split(':').map((to) => join(suite.dir, to)) ?? [],
  );
  const sources = [...asked, ...packages.flatMap((own) => sourcesOf(own, tree))].map(absolute);
  const copies = [checkout, donor?.workspace].flatMap((copy) => (copy ? [[fs.realpathSync(copy), workspace]] : []));

  for (const own of packages) {
    const installs = localInstalls(python).filter(({ name }) => name === canonical(own.name ?? ''));
    const here = installs.find(({ folder }) => liesIn(folder, workspace));
    copies.push(...installs.filter((install) => install !== here).map(({ folder }) => [folder, absolute(own.dir)]));
    if (here) adoptBuiltFiles(here.info, sources, workspace);
    const version = own.version ?? (await versionInCode(own, tree)) ?? python.versions[own.name ?? ''] ?? '0.0.0';
    if (!here) writeMetadata(own, version, site, bin, child);
  }

  const renamed = packages.flatMap(({ dir, renamed }) =>
    Object.entries(renamed).map(([name, to]) => [name, absolute(join(dir, to))]),
  );
  const settings = {
    SOURCES: sources,
    RENAMED: Object.fromEntries(renamed),
    COPIES: copies,
    EXECUTABLES: [python.executable, child],
    PREFIX: python.prefix,
  };
  fs.writeFileSync(path.join(site, 'sitecustomize.py'), withConstants(sitecustomize, settings));
  const ours = [request.kept ?? request.shared, store].some((folder) => liesIn(python.prefix, folder));
  return {
    path: [bin, ...interpreterPath(python, bin)],
    env: {
      PYTHONPATH: [site, env.PYTHONPATH].filter(Boolean).join(path.delimiter),
      ...(python.virtual && { VIRTUAL_ENV: python.prefix }),
      // `uv run` in a declared command would otherwise install one side's project for both.
      ...(ours && { UV_PROJECT_ENVIRONMENT: python.prefix, UV_NO_SYNC: 'true' }),
    },
    tools: toolsOf(python, suites),
    standIns: standInsOf(python),
  };
}
