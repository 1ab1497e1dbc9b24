import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'wasred-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes `{ path: content }`. Null deletes. `{ append }` adds to the end, and `{ link }` and `{ executable }` make those. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content?.append) fs.appendFileSync(file, content.append);
    else fs.rmSync(file, { force: true, recursive: true });
    if (typeof content?.link === 'string') fs.symlinkSync(content.link, file);
    if (content?.executable) fs.writeFileSync(file, content.executable, { mode: 0o755 });
    if (typeof content === 'string' || content instanceof Uint8Array) fs.writeFileSync(file, content);
  }
}

/** A real git repository whose branch `main` holds `files`. */
export function repository(files, dir = path.join(scratchFolder(), 'repo')) {
  fs.mkdirSync(dir, { recursive: true });
  const git = (...args) => execFileSync('git', args, { cwd: dir, encoding: 'utf8', stdio: 'pipe' }).trim();
  const commit = (changes, message = 'Change') => {
    writeFiles(dir, changes);
    git('add', '-A');
    git('commit', '--allow-empty', '-m', message);
    return git('rev-parse', 'HEAD');
  };
  git('init', '-b', 'main');
  const settings =
    '[user]\nname = Test\nemail = test@example.test\n[commit]\ngpgsign = false\n[core]\nautocrlf = false\n';
  fs.appendFileSync(path.join(dir, '.git/config'), settings);
  commit(files, 'Start');
  return { dir, git, commit };
}

/** A repository with `base` on `main`, and `head` on top of it on the checked-out branch `pr`. */
export function pullRequest(base, head) {
  const repo = repository(base);
  repo.git('switch', '-c', 'pr');
  repo.commit(head, 'Fix the bug');
  return repo;
}
