import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UsageError } from '../../model/errors.ts';
import { sha256 } from '../../model/sha256.ts';

/** A process on another machine or in another container cannot be looked up, so it shows that it lives. */
const HEARTBEAT_MS = 5000;
const SILENCE_MS = 60_000;
const TRIES = 5;

const tag = (text: string) => sha256(text).slice(0, 12);

function orNothing(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

/** Tells a process from a later one that got its id. Empty if it has ended. */
function birthOf(pid: number): string {
  if (process.platform === 'linux') {
    const stat = orNothing(() => fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return state === 'Z' ? '' : (fields[18] ?? '');
  }
  if (process.platform !== 'win32') {
    const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
    return spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8', env }).stdout?.trim() ?? '';
  }
  try {
    process.kill(pid, 0);
    return 'alive';
  } catch (error) {
    return codeOf(error) === 'EPERM' ? 'alive' : '';
  }
}

function isAlive(file: string, machine: string): boolean {
  const [pid, itsMachine, birth] = path.basename(file).split('-');
  const beats = Date.now() - (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < SILENCE_MS;
  if (itsMachine !== machine) return beats && birth !== undefined;
  return birth === tag(birthOf(Number(pid))) && (beats || process.platform !== 'win32');
}

/**
 * Takes the lock, and gives the function that frees it. Each contender leaves a file of its own and then looks for
 * others, so a dead holder's lock is never taken over, which two processes could do at once.
 */
export async function lock(folder: string): Promise<() => void> {
  fs.mkdirSync(folder, { recursive: true });
  const machine = tag(os.hostname() + orNothing(() => fs.readlinkSync('/proc/self/ns/pid')));
  const mine = path.join(folder, `${process.pid}-${machine}-${tag(birthOf(process.pid))}`);
  for (let tries = 1; ; tries++) {
    fs.writeFileSync(mine, '');
    const others = fs
      .readdirSync(folder)
      .flatMap((name) => (name === path.basename(mine) ? [] : path.join(folder, name)));
    const holder = others.find((file) => isAlive(file, machine));
    if (!holder) {
      for (const file of others) if (!isAlive(file, machine)) fs.rmSync(file, { force: true });
      const heartbeat = setInterval(() => fs.utimes(mine, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
      return () => {
        clearInterval(heartbeat);
        fs.rmSync(mine, { force: true });
      };
    }
    fs.rmSync(mine);
    const pid = path.basename(holder).split('-')[0];
    if (tries === TRIES)
      throw new UsageError(`This loop is already running, as process ${pid}. Wait for it, or stop it.`);
    await sleep(Math.random() * 200);
  }
}
