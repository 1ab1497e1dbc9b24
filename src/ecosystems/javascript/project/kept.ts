// An install that one proof leaves for later ones. Its folder is named by all that decided it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parseJson } from '../../../model/text.ts';
import { at, isTable } from '../../manifest-values.ts';
import { isPlain } from '../../projects/folders.ts';
import { filesIn } from '../globs.ts';
import { ALL_LOCK_FILES } from './manager.ts';
import { copyModules, isCache } from './modules.ts';
import { type Project, readText } from './project.ts';
import { INSTALL_KEYS, PATCH_FOLDERS } from './reuse.ts';

const SETTINGS_FILES = ['.npmrc', '.yarnrc', '.yarnrc.yml', 'pnpm-workspace.yaml', '.pnpmfile.cjs'];
const ARCHIVE = /"(?:file:)?([^"]+\.(?:tgz|tar\.gz|tar))"/g;

const NPM_LOCK = 'package-lock.json';
const isOtherLock = (file: string) => path.posix.basename(file) !== NPM_LOCK;

/** npm's lock file repeats the project's own version, which moves with each release and decides nothing. */
function lockedByNpm(top: string): string {
  const text = readText(path.join(top, NPM_LOCK));
  const lock = parseJson(text);
  if (!isTable(lock)) return text ?? '';
  for (const own of [lock, at(lock, 'packages', '')]) if (isTable(own)) delete own.version;
  return JSON.stringify(lock);
}

/** Has to be asked before the install, which may write a lock file. */
export function installDigest({ top, packages, manager }: Project, root: string): string {
  const hash = createHash('sha256').update(JSON.stringify([root, manager, lockedByNpm(top)]));
  const addFile = (name: string) => {
    const file = path.resolve(top, name);
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(`\0${name}\0`).update(fs.readFileSync(file));
  };
  for (const { dir, manifest } of packages) {
    // Only a member of a workspace is linked by its name and version.
    const keys = dir === '.' ? INSTALL_KEYS : ['name', 'version', 'bin', ...INSTALL_KEYS];
    const wishes = JSON.stringify([dir, keys.map((key) => manifest[key])]);
    hash.update(wishes);
    for (const [, archive = ''] of wishes.matchAll(ARCHIVE)) addFile(path.posix.join(dir, archive));
  }
  const patches = PATCH_FOLDERS.flatMap((folder) => filesIn(top, folder).sort());
  for (const name of [...ALL_LOCK_FILES.filter(isOtherLock), ...SETTINGS_FILES, ...patches]) addFile(name);
  return hash.digest('hex').slice(0, 32);
}

/** Changes whenever anything is written in the folders. Caches are not copied, so they do not count. */
export function stampOfModules(top: string, folders: string[]): string {
  const hash = createHash('sha256');
  const visit = (folder: string) => {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, entry.name);
      if (isCache(folder, entry.name)) continue;
      hash.update(`${file}\0${fs.lstatSync(file).ctimeMs}\0`);
      if (entry.isDirectory()) visit(file);
    }
  };
  for (const folder of folders) visit(path.join(top, folder));
  return hash.digest('hex');
}

/** `folders` and `locks` are relative to the workspace. Each commit keeps its own lock file of npm. */
export async function keepInstall(workspace: string, place: string, folders: string[], locks: string[]): Promise<void> {
  try {
    for (const folder of folders) fs.mkdirSync(path.dirname(path.join(place, folder)), { recursive: true });
    await copyModules(workspace, place, folders, 'side');
    for (const lock of locks.filter((name) => isOtherLock(name) && isPlain(path.join(workspace, name))))
      fs.cpSync(path.join(workspace, lock), path.join(place, lock));
  } catch {
    // On a full disk the next proof installs for itself.
    fs.rmSync(place, { recursive: true, force: true });
  }
}
