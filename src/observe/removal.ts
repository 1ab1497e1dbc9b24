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

/** For workspaces and installs. `rm` is several times faster than Node at many files, and more so side by side. */
export async function removeLarge(folders: string[]): Promise<void> {
  if (process.platform !== 'win32') {
    const parts = partsOf(folders);
    const each = String(Math.ceil(parts.length / (2 * WORKERS)));
    if (parts.length > 0)
      await attempt('xargs', ['-0', '-n', each, '-P', `${WORKERS}`, 'rm', '-rf', '--'], parts.join('\0'));
    await attempt('rm', ['-rf', '--', ...folders]);
  }
  folders.forEach(remove);
}

/** Whatever it fails to remove is left to Node. */
async function attempt(program: string, args: string[], input = ''): Promise<void> {
  const { execa } = await import('execa');
  await execa(program, args, { input, stdout: 'ignore', stderr: 'ignore', cleanup: false, reject: false });
}

/** Inner folders that can be removed side by side. A small tree gives none. */
function partsOf(roots: string[]): string[] {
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
  return files < MANY_FILES ? [] : [...leaves, ...unopened];
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
