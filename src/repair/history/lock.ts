import fs from 'node:fs';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { codeOf, UsageError } from '../../model/errors.ts';

/** A holder that lives gets long to renew its lock, since judging can keep it busy. After a crash the wait is short. */
const WHILE_RUNNING = { stale: 10 * 60_000 };
const AFTER_A_CRASH = { stale: 2000, retries: { retries: 16, factor: 1, minTimeout: 250 } };

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0) || pid === process.pid;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Takes the lock on a loop's folder, and gives the function that frees it. */
export async function lock(folder: string): Promise<() => Promise<void>> {
  fs.mkdirSync(folder, { recursive: true });
  const pidFile = path.join(folder, 'pid');
  const holder = () => (fs.existsSync(pidFile) ? Number(fs.readFileSync(pidFile, 'utf8')) : 0);
  const waiting = holder() && !hasEnded(holder()) ? WHILE_RUNNING : AFTER_A_CRASH;
  const lockfilePath = path.join(folder, 'running');
  const release = await lockfile.lock(folder, { ...waiting, update: 1000, lockfilePath }).catch((error: unknown) => {
    if (codeOf(error) !== 'ELOCKED') throw error;
    throw new UsageError(`This loop is already running, as process ${holder()}. Wait for it, or stop it.`);
  });
  fs.writeFileSync(pidFile, String(process.pid));
  return () => {
    fs.rmSync(pidFile, { force: true });
    return release();
  };
}
