import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** Removes a path even if a test or a tool left parts of it read-only. Links are never followed. */
export function remove(target: string): void {
  try {
    fs.rmSync(target, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    unlock(target);
    fs.rmSync(target, { recursive: true, force: true, maxRetries: 5 });
  }
}

function unlock(target: string): void {
  if (!fs.lstatSync(target, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(target, 0o700);
  for (const name of fs.readdirSync(target)) unlock(path.join(target, name));
}

/** Removing a file mostly waits for the disk, so more workers than cores pay. */
const WORKERS = 16;
const MANY_FILES = 1000;
/** A command line has a limit on its length. */
const MOST_FOLDERS = 200 * WORKERS;

/** For workspaces and installs. `rm` is several times faster than Node at many files, and more so side by side. */
export async function removeLarge(folders: string[]): Promise<void> {
  if (process.platform !== 'win32') {
    await Promise.all(sharesOf(folders).map(removeByProgram));
    await removeByProgram(folders);
  }
  folders.forEach(remove);
}

/** Whatever it fails to remove is left to Node. */
function removeByProgram(folders: string[]): Promise<unknown> {
  return new Promise((done) =>
    spawn('rm', ['-rf', '--', ...folders], { stdio: 'ignore' })
      .on('error', done)
      .on('exit', done),
  ).catch(() => {});
}

/** Inner folders, dealt out among the workers. A small tree gives none. */
function sharesOf(roots: string[]): string[][] {
  const leaves: string[] = [];
  const unopened = roots.filter((root) => fs.lstatSync(root, { throwIfNoEntry: false })?.isDirectory());
  let files = 0;
  for (let folder = unopened.shift(); folder !== undefined; folder = unopened.shift()) {
    const entries = entriesOf(folder);
    const inner = entries.filter((entry) => entry.isDirectory());
    if (inner.length === 0) leaves.push(folder);
    for (const { name } of inner) unopened.push(path.join(folder, name));
    files += entries.length;
    if (files >= MANY_FILES && leaves.length + unopened.length >= 8 * WORKERS) break;
  }
  const dealt = files < MANY_FILES ? [] : [...leaves, ...unopened].slice(0, MOST_FOLDERS);
  return dealt.slice(0, WORKERS).map((_, worker) => dealt.filter((_, at) => at % WORKERS === worker));
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
