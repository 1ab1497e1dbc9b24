import type { PackageJson } from './manifest.ts';

export interface Manager {
  name: 'npm' | 'pnpm' | 'yarn';
  /** The registry package that provides it, when the machine does not. */
  source: string;
  /** Yarn 2 and later. */
  berry: boolean;
  lockFile: string | undefined;
}

const LOCK_FILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  npm: ['npm-shrinkwrap.json', 'package-lock.json'],
} as const;
const NAMES = ['pnpm', 'yarn', 'npm'] as const;
const PNPM_BY_LOCK_VERSION: Record<string, string> = { 5: '7', 6: '8' };

export const ALL_LOCK_FILES: readonly string[] = Object.values(LOCK_FILES).flat();

/** The files in the folder of a project's top manifest. */
export interface Folder {
  has(name: string): boolean;
  text(name: string): Promise<string | undefined>;
}

export async function managerOf(manifest: PackageJson, folder: Folder): Promise<Manager> {
  const [, named, version] =
    /^(npm|pnpm|yarn)@(\d+\.\d+\.\d+(?:-[\w.]+)?)(?:\+|$)/.exec(manifest.packageManager ?? '') ?? [];
  const name =
    NAMES.find((each) => each === named) ??
    NAMES.find((each) => LOCK_FILES[each].some(folder.has)) ??
    (folder.has('pnpm-workspace.yaml') ? 'pnpm' : folder.has('.yarnrc.yml') ? 'yarn' : 'npm');
  const lockFile = LOCK_FILES[name].find(folder.has);
  const lock = (!version && name !== 'npm' && lockFile && (await folder.text(lockFile))) || '';
  if (name === 'yarn') {
    const berry = version ? !version.startsWith('1.') : lock.includes('\n__metadata:') || folder.has('.yarnrc.yml');
    const guess = /\n__metadata:\s+version: [4-6]\b/.test(lock) ? '3' : '4';
    return {
      name,
      lockFile,
      berry,
      source: berry ? `@yarnpkg/cli-dist@${version ?? guess}` : `yarn@${version ?? '1'}`,
    };
  }
  const guess = PNPM_BY_LOCK_VERSION[/lockfileVersion: ['"]?(\d+)/.exec(lock)?.[1] ?? ''] ?? '10';
  return { name, lockFile, berry: false, source: `${name}@${version ?? guess}` };
}

/** `frozen` holds to the lock file. The other form is for a project without one, or whose lock file is behind. */
export function installCommand({ name, berry }: Manager, frozen: boolean): string[] {
  if (name === 'npm')
    return ['npm', ...(frozen ? ['ci'] : ['install', '--no-save']), '--include=dev', '--no-audit', '--no-fund'];
  if (berry) return ['yarn', 'install', frozen ? '--immutable' : '--no-immutable'];
  if (name === 'yarn') {
    // Yarn 1 alone refuses to install when any package, such as a release tool, asks for another Node.
    const lock = frozen ? '--frozen-lockfile' : '--pure-lockfile';
    return ['yarn', 'install', lock, '--production=false', '--non-interactive', '--ignore-engines'];
  }
  // Hard links would let a test write into the user's store.
  return [
    'pnpm',
    'install',
    frozen ? '--frozen-lockfile' : '--no-frozen-lockfile',
    '--package-import-method=clone-or-copy',
  ];
}

/** Runs a script of the package in `dir`, which is relative to where the command starts. */
export function runCommand({ name }: Pick<Manager, 'name'>, script: string, dir = '.'): string[] {
  const option = { npm: '--prefix', pnpm: '--dir', yarn: '--cwd' }[name];
  return [name, ...(dir === '.' ? [] : [option, dir]), 'run', script];
}
