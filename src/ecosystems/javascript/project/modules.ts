import fs from 'node:fs';
import path from 'node:path';
import { isPlain, liesIn } from '../../projects/folders.ts';

const CACHES = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
/** Files in which pnpm writes the absolute path of the install. */
const HOLDS_PATHS = /(^|[\\/])(\.bin[\\/][^\\/]+|\.modules\.yaml|\.pnpm-workspace-state[^\\/]*\.json)$/;

export function isCache(folder: string, name: string): boolean {
  return CACHES.test(name) && path.basename(folder) === 'node_modules';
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

/** A folder, its copy, and the names of its plain files. */
interface Files {
  source: string;
  copy: string;
  names: string[];
}

async function copyFiles({ source, copy, names }: Files, moves: Moves): Promise<void> {
  for (const name of names) {
    const [from, to] = [source + path.sep + name, copy + path.sep + name];
    // Without COPYFILE_EXCL the new file is truncated first, and ext4 then writes it to the disk as soon as it is closed.
    await fs.promises.copyFile(from, to, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
    if (!HOLDS_PATHS.test(from)) continue;
    const text = fs.readFileSync(to, 'utf8');
    const [old, own] = moves.findLast(([folder]) => text.includes(folder)) ?? [];
    if (old && !text.includes('\0')) fs.writeFileSync(to, text.split(old).join(own));
  }
}

/** Makes the folders and links. It gives the files that are left to copy. */
function layOut(source: string, copy: string, moves: Moves): Files[] {
  fs.mkdirSync(copy, { recursive: true });
  const entries = fs.readdirSync(source, { withFileTypes: true }).filter(({ name }) => !isCache(copy, name));
  const named = (is: (entry: fs.Dirent) => boolean) => entries.filter(is).map(({ name }) => name);
  for (const name of named((entry) => entry.isSymbolicLink()))
    copyLink(path.join(source, name), path.join(copy, name), moves);
  const inner = named((entry) => entry.isDirectory()).flatMap((name) =>
    layOut(path.join(source, name), path.join(copy, name), moves),
  );
  return [{ source, copy, names: named((entry) => entry.isFile()) }, ...inner];
}

/** Folders are copied side by side. The files of one folder take turns, since the system locks it for each new one. */
async function copyFolder(source: string, copy: string, moves: Moves): Promise<void> {
  // After a failure the copy is removed, so nothing may still be writing to it.
  for (const result of await Promise.allSettled(layOut(source, copy, moves).map((files) => copyFiles(files, moves))))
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
