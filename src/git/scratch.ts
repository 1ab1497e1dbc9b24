import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Gives some work a temporary folder, so that git writes nothing to the user's repository. */
export async function withScratchFolder<T>(purpose: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), `wasred-${purpose}-`));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
