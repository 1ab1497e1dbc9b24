import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../scripts/programs.mjs';

const DIST = path.resolve(process.env.WASRED_DIST ?? path.join(ROOT, 'dist'));
const METER = new URL('meter.mjs', import.meta.url).href;

function environmentOf(pid) {
  try {
    return fs.readFileSync(`/proc/${pid}/environ`, 'latin1');
  } catch {
    return '';
  }
}

/** Thrown by a case that this machine cannot try. */
export class Skip extends Error {}

/** One case's folder, and its starts of wasred under the cap. */
export class Trial {
  root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'wasred-limits-')));
  /** The `TMPDIR` of each start. */
  temporary = this.folder();
  /** The highest `cpuSeconds` and `megabytes` of any start. A process that is killed leaves none. */
  most = {};
  misses = [];
  #cap;
  #closers = [];

  constructor(cap) {
    this.#cap = cap;
  }

  /** For the cases that docs/limits.md names as needing more. */
  widenMemory(times) {
    this.#cap = { ...this.#cap, megabytes: this.#cap.megabytes * times };
  }

  folder() {
    return fs.mkdtempSync(path.join(this.root, 'folder-'));
  }

  file(name, content) {
    const file = path.join(this.folder(), name);
    fs.writeFileSync(file, content);
    return file;
  }

  cli(cwd, args, options) {
    return this.start('cli.js', args, { cwd, ...options });
  }

  /** `wrapper` is a program and its arguments that go before Node. `interrupt` sends its `signal` once `when()` holds. */
  async start(script, args, { cwd, env = process.env, wrapper = [], interrupt }) {
    const meter = path.join(this.folder(), 'meter.json');
    const node = [process.execPath, `--max-old-space-size=${this.#cap.megabytes}`, '--import', METER];
    const [program, ...words] = [...wrapper, ...node, path.join(DIST, script), ...args];
    const began = performance.now();
    const child = spawn(program, words, {
      cwd,
      env: { ...env, TMPDIR: this.temporary, LIMITS_METER: meter },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const timer = setTimeout(() => this.#endAll(), this.#cap.seconds * 1000);
    const watch = setInterval(() => {
      if (!child.killed && interrupt?.when()) child.kill(interrupt.signal);
    }, 100);
    const [[exitCode, signal], stdout, stderr] = await Promise.all([
      once(child, 'exit'),
      text(child.stdout),
      text(child.stderr),
    ]).finally(() => {
      clearTimeout(timer);
      clearInterval(watch);
    });
    if (performance.now() - began >= this.#cap.seconds * 1000) throw new Error(`It ran past ${this.#cap.seconds} s.`);
    if (fs.existsSync(meter)) this.#note(JSON.parse(fs.readFileSync(meter, 'utf8')));
    else if (!child.killed) {
      throw new Error(`It died of ${signal ?? exitCode}: ${/FATAL ERROR.*/.exec(stderr) ?? stderr.slice(-1000)}`);
    }
    return { exitCode, signal, stdout, stderr };
  }

  onClose(closer) {
    this.#closers.push(closer);
  }

  /** Adds the misses that hold for every case, and removes what the case made. */
  async close() {
    if (this.most.megabytes > this.#cap.megabytes) this.misses.push(`It took more than ${this.#cap.megabytes} MB.`);
    for (let waited = 0; waited < 50 && this.#running().length > 0; waited++) await sleep(100);
    const running = this.#endAll();
    if (running.length > 0) this.misses.push(`It left processes running: ${running.join(', ')}.`);
    const left = fs.readdirSync(this.temporary);
    if (left.length > 0) this.misses.push(`It left temporary files: ${left.join(', ')}.`);
    for (const closer of this.#closers) await closer().catch((error) => this.misses.push(error.message));
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }

  #note(figures) {
    for (const [name, value] of Object.entries(figures)) this.most[name] = Math.max(this.most[name] ?? 0, value);
  }

  /** Whatever wasred starts inherits a variable that names this trial's folder. */
  #running() {
    return fs.readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && environmentOf(pid).includes(this.root));
  }

  #endAll() {
    const running = this.#running();
    for (const pid of running) {
      try {
        process.kill(Number(pid), 'SIGKILL');
      } catch (error) {
        if (error.code !== 'ESRCH') throw error;
      }
    }
    return running;
  }
}
