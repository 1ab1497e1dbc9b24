import fs from 'node:fs';
import path from 'node:path';
import { succeeded } from '../../../model/process.ts';
import type { Command } from '../../../model/scalars.ts';
import { upwardsFrom } from '../../../model/tree.ts';
import { parseScript } from '../../../shell/parse.ts';
import type { Installed, InstallRequest } from '../../ecosystem.ts';
import { isPlain } from '../../projects/folders.ts';
import { dependenciesWithScripts, rebuildCommand } from './install-scripts.ts';
import { installDigest, keepInstall, stampOfModules } from './kept.ts';
import { ALL_LOCK_FILES, installCommand, runCommand } from './manager.ts';
import { needsInstall } from './manifest.ts';
import { membersFor } from './members.ts';
import { copyModules } from './modules.ts';
import { type Project, readProject } from './project.ts';
import { canShare, checkoutServes, hasDependencies, moduleFolders } from './reuse.ts';
import { nodeFolder, nodeVersion, provide, whyCommandFailed } from './tools.ts';

const LIFECYCLE = ['preinstall', 'install', 'postinstall', 'prepublish', 'prepare'];
/** Scripts that only install git hooks or insist on a package manager. */
const CHORE =
  /^\s*((npx |pnpm |yarn )?(husky|simple-git-hooks|lefthook|only-allow|is-ci)\b[^&|;]*|git config [^&|;]*|true|exit 0)\s*$/;
/** Any other setup may write into `node_modules` from the side's source. */
const ONLY_INSTALLS = /^(npm|pnpm|yarn)( (ci|i|install))?( --?[\w=.:/@-]+)*$/;
const LOCK_IS_BEHIND =
  /EUSAGE|in sync|OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH|FROZEN_LOCKFILE|needs to be updated|YN0028/;

const SETTINGS = {
  // Plug'n'Play has no `.bin` to start a runner from.
  YARN_NODE_LINKER: 'node-modules',
  YARN_ENABLE_TELEMETRY: '0',
  COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
  COREPACK_ENABLE_AUTO_PIN: '0',
  // Otherwise pnpm installs again when it finds that its folder was copied.
  npm_config_verify_deps_before_run: 'false',
  pnpm_config_verify_deps_before_run: 'false',
  npm_config_update_notifier: 'false',
  npm_config_loglevel: 'error',
};
const WITHOUT_GIT_HOOKS = { HUSKY: '0', HUSKY_SKIP_INSTALL: '1', LEFTHOOK: '0', SKIP_INSTALL_SIMPLE_GIT_HOOKS: '1' };

/** Each step gives what went wrong, or undefined. */
type Problem = string | undefined;

type Donor = NonNullable<InstallRequest['donor']>;

const isLockFile = (file: string) => ALL_LOCK_FILES.includes(path.posix.basename(file));

class Installer {
  readonly #request: InstallRequest;
  readonly #project: Project;
  readonly #root: string;
  /** Set when a part of the workspace is enough. */
  readonly #members: Project['packages'] | undefined;
  managerPath: string[] | undefined;

  constructor(request: InstallRequest, project: Project) {
    this.#request = request;
    this.#project = project;
    this.#root = request.suites[0].root;
    const isOurs = !request.suites[0].setup?.declared;
    this.#members = request.isPartial && isOurs ? membersFor(project, request.suites) : undefined;
  }

  async provideManager(): Promise<Problem> {
    const provided = this.managerPath ?? (await provide(this.#project.manager, this.#request));
    if ('problem' in provided) return provided.problem;
    this.managerPath = provided;
    return undefined;
  }

  async #start(command: Command, dir = '.') {
    const { env, start } = this.#request;
    const PATH = [...(this.managerPath ?? []), ...nodeFolder(env), env.PATH].filter(Boolean).join(path.delimiter);
    const finished = await start({
      command,
      dir: path.posix.join(this.#root, dir),
      env: { ...SETTINGS, ...WITHOUT_GIT_HOOKS, PATH },
    });
    const name = typeof command === 'string' ? command : command.filter((word) => !word.startsWith('--')).join(' ');
    return {
      output: finished.output,
      problem: succeeded(finished) ? undefined : whyCommandFailed(`\`${name}\``, finished),
    };
  }

  async #installAfresh(): Promise<Problem> {
    const { manager } = this.#project;
    const missing = await this.provideManager();
    if (missing) return missing;
    let command = installCommand(manager, manager.lockFile !== undefined);
    const filters = this.#members?.map(({ dir }) => `--filter={${dir}}`);
    // A script of the workspace may need more than its package declares, and then the whole install follows.
    if (filters && !(await this.#start([...command, ...filters])).problem) return undefined;
    let last = await this.#start(command);
    if (last.problem && manager.lockFile && LOCK_IS_BEHIND.test(last.output)) {
      command = installCommand(manager, false);
      last = await this.#start(command);
    }
    if (last.problem && last.output.includes('ERESOLVE')) last = await this.#start([...command, '--legacy-peer-deps']);
    // The advice goes first, since the lines after the first are shown as the command's output.
    const advice = 'If the project installs in another way, give its suite a `setup` in the policy.';
    return last.problem && `${advice} ${last.problem}`;
  }

  /** What these scripts make follows from this side's source, so it is never taken from another. */
  async #runLifecycle(): Promise<Problem> {
    const { manager, packages } = this.#project;
    const names = manager.berry
      ? LIFECYCLE.slice(0, 3)
      : LIFECYCLE.filter((name) => name !== 'prepublish' || manager.name !== 'pnpm');
    for (const { dir, manifest } of this.#members ?? packages) {
      const useful = names.filter((name) =>
        parseScript(manifest.scripts[name] ?? '').some(({ raw }) => !CHORE.test(raw)),
      );
      // Running `install` also runs the scripts before and after it.
      const scripts =
        useful.includes('install') && !manager.berry ? useful.filter((name) => !/.install$/.test(name)) : useful;
      const gyp = !manifest.scripts.install && fs.existsSync(path.join(this.#project.top, dir, 'binding.gyp'));
      const commands = scripts.map((name) => runCommand(manager, name));
      for (const command of gyp ? [['npm', 'exec', '--call', 'node-gyp rebuild'], ...commands] : commands) {
        const problem = (await this.provideManager()) ?? (await this.#start(command, dir)).problem;
        if (problem) return problem;
      }
    }
    return undefined;
  }

  /** What a dependency's script generated follows from the source that it saw, so it runs again on this side's. */
  async #regenerate(): Promise<Problem> {
    const { manager, top } = this.#project;
    const dependencies = dependenciesWithScripts(top, moduleFolders(this.#project, top));
    if (dependencies.length === 0) return undefined;
    return (await this.provideManager()) ?? (await this.#start(rebuildCommand(manager, dependencies))).problem;
  }

  /** Whether the copied install could be made right for this side. If not, it is removed. */
  async #adoptCopy(isComplete = true): Promise<boolean> {
    if (isComplete && (await this.#regenerate()) === undefined) return true;
    const { top } = this.#project;
    for (const folder of moduleFolders(this.#project, top)) fs.rmSync(path.join(top, folder), { recursive: true });
    return false;
  }

  #foldersIn(repository: string): string[] {
    const folders = moduleFolders(this.#project, path.join(repository, this.#root));
    return folders.map((folder) => path.posix.join(this.#root, folder));
  }

  /** Yarn runs no script without the lock file that its install made. */
  async #takeOver(donor: Pick<Donor, 'workspace' | 'left'>, folders: string[]): Promise<void> {
    const { workspace } = this.#request;
    await copyModules(donor.workspace, workspace, folders, 'side');
    for (const lock of donor.left.filter(isLockFile)) {
      if (!isPlain(path.join(donor.workspace, lock)) || !isPlain(path.dirname(path.join(workspace, lock)))) continue;
      // The side's own may be a link that leads anywhere.
      fs.rmSync(path.join(workspace, lock), { force: true });
      fs.copyFileSync(path.join(donor.workspace, lock), path.join(workspace, lock));
    }
  }

  async declared(command: Command): Promise<Problem> {
    const { donor } = this.#request;
    const folders = donor?.left.filter((name) => path.posix.basename(name) === 'node_modules') ?? [];
    const rest = donor?.left.filter((name) => !folders.includes(name) && !isLockFile(name));
    const line = [command].flat().join(' ').trim();
    const onlyInstalled = rest?.length === 0 && (folders.length === 0 || ONLY_INSTALLS.test(line));
    if (donor && onlyInstalled && canShare(this.#project, path.join(donor.workspace, this.#root))) {
      await this.#takeOver(donor, folders);
      if (folders.length === 0 || line.includes('ignore-scripts')) return undefined;
      if (await this.#adoptCopy()) return this.#runLifecycle();
    }
    const missing = line.includes(this.#project.manager.name) ? await this.provideManager() : undefined;
    if (missing) return missing;
    const { problem, output } = await this.#start(command);
    if (!problem || !ONLY_INSTALLS.test(line) || !LOCK_IS_BEHIND.test(output)) return problem;
    // The before side may have a new development dependency beside the base's lock file.
    const flags = line.split(' ').filter((word) => word.startsWith('-') && !/frozen|immutable/.test(word));
    return (await this.#start([...installCommand(this.#project.manager, false), ...flags])).problem;
  }

  /** Scripts that write into `node_modules` may put this commit's code there, and then no other commit may have it. */
  async #runLifecycleAndKeep(place: string): Promise<Problem> {
    const { workspace } = this.#request;
    const stamp = () => stampOfModules(workspace, this.#foldersIn(workspace));
    const before = stamp();
    const problem = await this.#runLifecycle();
    if (!problem && stamp() === before) await keepInstall(workspace, place, this.#foldersIn(workspace), this.#locks());
    return problem;
  }

  #locks(): string[] {
    return ALL_LOCK_FILES.map((name) => path.posix.join(this.#root, name));
  }

  async detected(): Promise<Problem> {
    const { checkout, dependenciesChanged, donor, kept } = this.#request;
    const project = this.#project;
    if (project.packages.length === 1 && !project.packages.some(({ manifest }) => needsInstall(manifest)))
      return undefined;
    const committed = moduleFolders(project, project.top).length > 0 && hasDependencies(project, project.top);
    if (committed) return undefined;

    const place = kept && !dependenciesChanged && path.join(kept, `javascript-${installDigest(project, this.#root)}`);
    const isKept = place && fs.existsSync(place);
    if (donor && canShare(project, path.join(donor.workspace, this.#root))) {
      await this.#takeOver(donor, this.#foldersIn(donor.workspace));
      if (await this.#adoptCopy()) return place && !isKept ? this.#runLifecycleAndKeep(place) : this.#runLifecycle();
    }
    if (!donor && isKept) {
      await this.#takeOver({ workspace: place, left: this.#locks() }, this.#foldersIn(place));
      if (await this.#adoptCopy(hasDependencies(project, project.top))) return this.#runLifecycle();
    }
    if (
      !donor &&
      !dependenciesChanged &&
      checkout &&
      (await checkoutServes(project, path.join(checkout, this.#root)))
    ) {
      await copyModules(checkout, this.#request.workspace, this.#foldersIn(checkout), 'checkout');
      // A link may have led to files that the checkout has and the commit does not.
      if (await this.#adoptCopy(hasDependencies(project, project.top))) return this.#runLifecycle();
    }
    return this.#installAfresh();
  }
}

export async function install(request: InstallRequest): Promise<Installed> {
  const { suites, workspace, donor } = request;
  const [{ root, setup }] = suites;
  const project = await readProject(path.join(workspace, root));
  const installer = new Installer(request, project);
  const later = suites.flatMap(({ build, command }) => [...build, command]);
  const problem =
    (await (setup?.declared ? installer.declared(setup.command) : installer.detected())) ??
    (later.some((command) => String(command).includes(project.manager.name))
      ? await installer.provideManager()
      : undefined);
  if (problem) return { problem };

  const dirs = new Set([root, ...suites.flatMap(({ dir }) => upwardsFrom(dir))]);
  return {
    environment: {
      path: [
        ...[...dirs].map((dir) => path.join(workspace, dir, 'node_modules', '.bin')),
        ...(installer.managerPath ?? []),
        ...nodeFolder(request.env),
      ],
      env: project.manager.name === 'npm' ? {} : SETTINGS,
      tools: donor?.environment.tools ?? { node: await nodeVersion(request) },
    },
  };
}
