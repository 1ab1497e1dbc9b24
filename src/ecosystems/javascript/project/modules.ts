import fs from 'node:fs';
import path from 'node:path';
import { isPlain, liesIn } from '../../projects/folders.ts';

const CACHES = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
/** Files in which pnpm writes the absolute path of the install. */
const HOLDS_PATHS = /(^|[\\/])(\.bin[\\/][^\\/]+|\.modules\.yaml|\.pnpm-workspace-state[^\\/]*\.json)$/;

export function isCache(file: string): boolean {
  return CACHES.test(path.basename(file)) && path.basename(path.dirname(file)) === 'node_modules';
}

/** Pairs of an absolute folder and the one that stands for it in the copy. The first that fits counts. */
type Moves = [from: string, to: string][];

function moved(file: string, moves: Moves): string | undefined {
  const [from, to] = moves.find(([folder]) => liesIn(file, folder)) ?? [];
  return from === undefined || to === undefined ? undefined : path.join(to, path.relative(from, file));
}

function copyLink(source: string, copy: string, moves: Moves): void {
  const written = path.resolve(path.dirname(source), fs.readlinkSync(source));
  const stats = fs.statSync(source, { throwIfNoEntry: false });
  // A link to some other place can lead back into the project from there.
  const inside = moved(written, moves) ?? (stats && moved(fs.realpathSync(source), moves));
  if (process.platform === 'win32' && stats?.isDirectory()) fs.symlinkSync(inside ?? written, copy, 'junction');
  else fs.symlinkSync(inside ? path.relative(path.dirname(copy), inside) : written, copy);
}

async function copyFile(source: string, copy: string, moves: Moves): Promise<void> {
  // Without COPYFILE_EXCL the new file is truncated first, and ext4 then writes it to the disk as soon as it is closed.
  await fs.promises.copyFile(source, copy, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
  if (!HOLDS_PATHS.test(source)) return;
  const text = fs.readFileSync(copy, 'utf8');
  const [from, to] = moves.findLast(([folder]) => text.includes(folder)) ?? [];
  if (from && !text.includes('\0')) fs.writeFileSync(copy, text.split(from).join(to));
}

/** Folders are copied side by side. The files of one folder take turns, since the system locks it for each new one. */
async function copyFolder(source: string, copy: string, moves: Moves): Promise<void> {
  await fs.promises.mkdir(copy, { recursive: true });
  const entries = (await fs.promises.readdir(source, { withFileTypes: true }))
    .map((entry) => ({ entry, from: path.join(source, entry.name), to: path.join(copy, entry.name) }))
    .filter(({ to }) => !isCache(to));
  const copyOwn = async () => {
    for (const { entry, from, to } of entries) {
      if (entry.isSymbolicLink()) copyLink(from, to, moves);
      else if (entry.isFile()) await copyFile(from, to, moves);
    }
  };
  const inner = entries.filter(({ entry }) => entry.isDirectory()).map(({ from, to }) => copyFolder(from, to, moves));
  // After a failure the copy is removed, so nothing may still be writing to it.
  for (const result of await Promise.allSettled([copyOwn(), ...inner]))
    if (result.status === 'rejected') throw result.reason;
}

/**
 * Copies `node_modules` folders from one copy of the repository to another, so that every link into the first leads
 * into the second. No hard links: a test could write through them.
 */
export async function copyModules(
  from: string,
  to: string,
  folders: string[],
  whose: 'checkout' | 'side',
): Promise<void> {
  const origin = fs.realpathSync(from);
  for (const folder of folders) {
    const copy = path.join(to, folder);
    const named = path.join(origin, folder);
    if (!isPlain(path.dirname(copy)) || !isPlain(path.dirname(named))) continue;
    fs.rmSync(copy, { recursive: true, force: true });
    // The change's own install made this link, so what lies behind it is not ours to read.
    if (whose === 'side' && !isPlain(named)) {
      copyLink(named, copy, [[origin, to]]);
      continue;
    }
    const source = fs.realpathSync(named);
    // When the folder is itself a link, it was installed for another copy of the project, which lies around it.
    const elsewhere: Moves = source === named ? [] : [[path.dirname(source), path.dirname(copy)]];
    const installedFor = elsewhere.filter(([around]) => !liesIn(origin, around));
    await copyFolder(source, copy, [[source, copy], [origin, to], ...installedFor]);
  }
}
