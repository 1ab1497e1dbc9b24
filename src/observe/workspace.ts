import fs from 'node:fs';
import path from 'node:path';
import { digestOfIds } from '../change/digest.ts';
import { CONVENTIONS } from '../ecosystems/index.ts';
import { runGit, WITHOUT_SETTINGS } from '../git/process.ts';
import { type Entries, type Entry, MODES } from '../git/tree.ts';
import type { Run } from '../model/evidence.ts';
import type { MissingContent } from '../model/missing-content.ts';
import { sha256 } from '../model/sha256.ts';
import { BuildInputs } from './build-inputs.ts';
import { type Checkout, checkOut } from './checkout.ts';
import { largeFileOf, setsAttribute } from './large-files.ts';
import { Pointers } from './missing-content.ts';
import { remove } from './removal.ts';
import {
  addedSince,
  addToSnapshot,
  alteredSince,
  Folder,
  hashFile,
  isRealFolder,
  type Snapshot,
  stampOf,
  takeSnapshot,
} from './snapshot.ts';
import { decoyOf, placeDecoy } from './submodule-decoy.ts';

export const NO_OVERLAY: Entries = new Map();

/** The files of one side. Between runs it is put back as it was, so that no run leaves anything for the next. */
export class Workspace {
  readonly root: string;
  /** Of the files that are laid over the tree. */
  overlayDigest: string | null = null;
  /** How many files the swaps of overlays have added so far. */
  additions = 0;
  /** The builds that were made for the present files. */
  readonly built = new Set<string>();
  readonly #source: Checkout;
  readonly #isWatched: (path: string) => boolean;
  readonly #pointers: Pointers;
  readonly #buildInputs: BuildInputs;
  readonly #decoys = new Set<string>();
  #overlay = NO_OVERLAY;
  #settled: Snapshot = new Map();
  #buildOutput: string[] = [];
  #converts: Promise<boolean> | undefined;

  /** A write to a path that `isWatched` is recorded. */
  constructor(root: string, source: Checkout, isWatched: (path: string) => boolean, testSet: string[]) {
    this.root = root;
    this.#source = source;
    this.#pointers = new Pointers(root);
    this.#buildInputs = new BuildInputs(root, testSet);
    this.#isWatched = isWatched;
  }

  async create(): Promise<void> {
    const { largeFiles, submodules } = await checkOut(this.#source, this.root);
    for (const file of largeFiles) this.#pointers.add(file, 'large_file');
    for (const folder of submodules) {
      if (await placeDecoy(this.root, this.#source.tree, folder)) this.#decoys.add(decoyOf(folder));
    }
    for (const link of [...submodules, ...this.#decoys]) this.#pointers.add(link, 'submodule');
    this.#settled = takeSnapshot(this.root);
  }

  /** The absolute paths of the links that stand for missing submodules, and of their decoys. */
  get submoduleLinks(): string[] {
    return [...this.#pointers.files].flatMap(([file, kind]) =>
      kind === 'submodule' ? path.join(this.root, file) : [],
    );
  }

  /** What the workspace lacks, where it cannot tell whether a run looks for it. */
  get unwatched(): MissingContent[] {
    return this.#pointers.unwatched.filter((one) => !this.#decoys.has(one.path));
  }

  /** The pointers that were read since the last call, and the submodules that a walk of their folder came by. */
  takePointersRead(): { read: string[]; walked: string[] } {
    const read = this.#pointers.read();
    for (const file of read) {
      if (!this.#mayBeMarked(file)) continue;
      this.#pointers.markUnread(file);
      this.#note(file);
    }
    const walked = read.filter((file) => this.#decoys.has(decoyOf(file)) && read.includes(decoyOf(file)));
    const sought = read.filter((file) => !this.#decoys.has(file) && !walked.includes(file));
    return { read: sought.map((file) => (this.#pointers.files.get(file) === 'submodule' ? `${file}/` : file)), walked };
  }

  /** Takes the borrowed objects and tags away, so that a test cannot read other commits. */
  forgetHistory(): void {
    const own = path.join(this.root, '.git');
    for (const part of ['objects/info/alternates', 'packed-refs']) remove(path.join(own, part));
    fs.writeFileSync(path.join(own, 'HEAD'), 'ref: refs/heads/main\n');
  }

  has(file: string, overlay = this.#overlay): boolean {
    return this.#entry(file, overlay) !== undefined;
  }

  /** Swaps the overlay. Build output goes too, if it may have been made from the files that change. */
  async lay(overlay: Entries): Promise<void> {
    const digest = overlay.size > 0 ? digestOfIds('overlay', overlay) : null;
    if (digest === this.overlayDigest) return;
    const files = [...new Set([...this.#overlay.keys(), ...overlay.keys()])];
    const keepsBuild = files.every((file) =>
      this.#buildInputs.ignores(file, this.has(file) !== this.has(file, overlay)),
    );
    this.additions += files.filter((file) => !this.has(file) && this.has(file, overlay)).length;
    this.#overlay = overlay;
    this.overlayDigest = digest;
    if (!keepsBuild) this.#removeBuild();
    await this.#write(files);
  }

  /** Runs one command of a build, and sees which files of the test set it uses. */
  async watchBuild<T>(command: () => Promise<T>): Promise<T> {
    for (const file of this.#buildInputs.watch((one) => this.#mayBeMarked(one))) this.#note(file);
    const finished = await command();
    this.#buildInputs.collect();
    return finished;
  }

  /** Takes what an install or a build did as part of the workspace. `left` is what it added or changed. */
  async keep(kind: 'setup' | 'build'): Promise<{ moved: Run['moved']; left: string[] }> {
    const [added, altered] = [addedSince(this.root, this.#settled), alteredSince(this.root, this.#settled)];
    const moved = await this.#moves(altered);
    if (kind === 'build') this.#buildOutput.push(...added);
    const left = [...added, ...altered];
    for (const name of left) this.#note(name);
    return { moved, left };
  }

  /** Removes the files that a run added. It is quick, since it does not look at each old file. */
  sweep(): void {
    for (const added of addedSince(this.root, this.#settled)) remove(path.join(this.root, added));
  }

  /** Undoes all that a run did to the files. */
  async restore(): Promise<Run['moved']> {
    const altered = alteredSince(this.root, this.#settled);
    const moved = await this.#moves(altered);
    this.sweep();
    // What git does not have cannot be put back, but a build can make it again.
    const generated = altered.filter((file) => !this.has(file));
    if (generated.length > 0) this.built.clear();
    for (const file of generated) this.#note(file);
    await this.#write(altered.filter((file) => this.has(file)));
    return moved;
  }

  #removeBuild(): void {
    const wasBuilt = this.#buildOutput.length > 0;
    for (const output of this.#buildOutput.splice(0)) remove(path.join(this.root, output));
    if (wasBuilt) this.#settled = takeSnapshot(this.root);
    this.built.clear();
  }

  /** Marking a file as unread moves its stamp, and that must not hide what a run wrote to it. */
  #mayBeMarked(file: string): boolean {
    const then = this.#settled.get(file);
    return !(then instanceof Folder) && then?.changed === stampOf(path.join(this.root, file))?.changed;
  }

  #entry(file: string, overlay = this.#overlay): Entry | undefined {
    return (overlay.has(file) ? overlay : this.#source.tree.entries).get(file) ?? undefined;
  }

  async #moves(altered: string[]): Promise<Run['moved']> {
    const moves: Run['moved'] = [];
    for (const file of altered) {
      const entry = this.#entry(file);
      if (!entry || !this.#isWatched(file)) continue;
      const [before, after] = [sha256(await this.#content(file, entry)), hashFile(path.join(this.root, file))];
      const [then, now] = [this.#settled.get(file), stampOf(path.join(this.root, file))];
      // A new mode or a new hard link is no write.
      const isUnwritten =
        then && !(then instanceof Folder) && then.written === now?.written && then.inode === now.inode;
      if (before !== after || !isUnwritten) moves.push({ path: file, before, after });
    }
    return moves;
  }

  async #write(files: string[]): Promise<void> {
    for (const file of files.filter((one) => !this.has(one))) this.#clear(file);
    for (const file of files) {
      const entry = this.#entry(file);
      if (!entry || entry.mode === MODES.submodule) continue;
      const target = path.join(this.root, file);
      const content = await this.#content(file, entry);
      this.#makeFolders(file);
      this.#clear(file);
      if (entry.mode === MODES.link && process.platform !== 'win32') fs.symlinkSync(content, target);
      else fs.writeFileSync(target, content, { mode: entry.mode === MODES.executable ? 0o755 : 0o644 });
      if (largeFileOf(this.#source.repo, content)) this.#pointers.add(file, 'large_file');
      this.#note(file);
    }
  }

  #clear(file: string): void {
    const folder = path.dirname(path.join(this.root, file));
    // A link in place of a folder would lead out of the workspace.
    if (!isRealFolder(folder)) return;
    if (this.#source.tree.entries.get(file)?.mode === MODES.submodule) return;
    remove(path.join(this.root, file));
    for (const cache of CONVENTIONS.staleCaches) if (cache.source.test(file)) remove(path.join(folder, cache.folder));
    this.#settled.delete(file);
    this.#pointers.files.delete(file);
    if (!this.has(file)) this.#dropIfEmpty(path.posix.dirname(file));
  }

  /** Git has no empty folders, and a test that lists its cases by folder would find one too many. */
  #dropIfEmpty(folder: string): void {
    if (folder === '.' || fs.readdirSync(path.join(this.root, folder)).length > 0) return;
    fs.rmdirSync(path.join(this.root, folder));
    this.#settled.delete(folder);
    this.#dropIfEmpty(path.posix.dirname(folder));
  }

  #makeFolders(file: string): void {
    const parent = path.posix.dirname(file);
    if (parent === '.') return;
    this.#makeFolders(parent);
    const folder = path.join(this.root, parent);
    if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      remove(folder);
      fs.mkdirSync(folder);
    }
    this.#settled.set(parent, new Folder());
  }

  #note(file: string): void {
    this.#settled.delete(file);
    addToSnapshot(this.root, file, this.#settled);
  }

  /** The bytes as a checkout has them, which attributes and Git LFS can make differ from the blob. */
  async #content(file: string, entry: Entry): Promise<Buffer> {
    const { repo, tree } = this.#source;
    const bytes = await tree.read(entry);
    const stored = largeFileOf(repo, bytes);
    if (stored && fs.existsSync(stored)) return fs.readFileSync(stored);
    this.#converts ??= setsAttribute(tree, /eol=crlf|\sident\b|working-tree-encoding/);
    if (entry.mode === MODES.link || !(await this.#converts)) return bytes;
    const env = { ...WITHOUT_SETTINGS, GIT_ALTERNATE_OBJECT_DIRECTORIES: path.join(repo.gitDir, 'objects') };
    const git = (args: string[], input?: Buffer) => runGit(this.root, args, { input, env });
    if (entry.bytes) await git(['hash-object', '-w', '--stdin'], entry.bytes);
    return git(['cat-file', '--filters', `--path=${file}`, entry.oid]);
  }
}
