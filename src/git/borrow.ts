import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from './repository.ts';

interface Borrower {
  /** The git directory to make. */
  folder: string;
  /** Any commit of the repository. Its length tells the format of the objects. */
  commit: string;
  head: string;
  /** Lines of its `config`. They begin in the section `core`. */
  settings: string[];
}

/** Makes a git directory that reads the user's objects, and none of their settings or refs. */
export function borrowObjects({ gitDir }: Repository, { folder, commit, head, settings }: Borrower): void {
  for (const part of ['objects/info', 'refs']) fs.mkdirSync(path.join(folder, part), { recursive: true });
  const isSha256 = commit.length === 64;
  const format = isSha256 ? ['[extensions]', 'objectformat = sha256'] : [];
  const config = ['[core]', `repositoryformatversion = ${Number(isSha256)}`, ...settings, ...format];
  fs.writeFileSync(path.join(folder, 'config'), `${config.join('\n')}\n`);
  fs.writeFileSync(path.join(folder, 'HEAD'), `${head}\n`);
  fs.writeFileSync(path.join(folder, 'objects/info/alternates'), `${path.join(gitDir, 'objects')}\n`);
  const shallow = path.join(gitDir, 'shallow');
  if (fs.existsSync(shallow)) fs.copyFileSync(shallow, path.join(folder, 'shallow'));
}
