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

/** One case's folder, and its starts of wasred under the cap. */
export class Trial {
  root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'wasred-limits-')));
  /** The `TMPDIR` of each start. */
  temporary = this.folder();
  /** Each figure's highest value over the starts. */
  most = { seconds: 0, cpuSeconds: 0, megabytes: 0 };
  misses = [];
  #cap;
  #closers = [];

  constructor(cap) {
    this.#cap = cap;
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

  /** `wrapper` is a program and its arguments that go before Node. */
  async start(script, args, { cwd, env = process.env, wrapper = [] }) {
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
    const [[exitCode, signal], stdout, stderr] = await Promise.all([
      once(child, 'exit').finally(() => clearTimeout(timer)),
      text(child.stdout),
      text(child.stderr),
    ]);
    const seconds = (performance.now() - began) / 1000;
    this.#note({ seconds });
    if (seconds >= this.#cap.seconds) throw new Error(`It was killed after ${this.#cap.seconds} s.`);
    if (!fs.existsSync(meter))
      throw new Error(`It died of ${signal ?? exitCode}: ${/FATAL ERROR.*/.exec(stderr) ?? stderr.slice(-1000)}`);
    this.#note(JSON.parse(fs.readFileSync(meter, 'utf8')));
    return { exitCode, stdout, stderr };
  }

  onClose(closer) {
    this.#closers.push(closer);
  }

  /** Adds the misses that hold for every case, and removes what the case made. */
  async close() {
    if (this.most.megabytes > this.#cap.megabytes) this.misses.push(`It took more than ${this.#cap.megabytes} MB.`);
    for (let waited = 0; waited < 20 && this.#running().length > 0; waited++) await sleep(100);
    const running = this.#endAll();
    if (running.length > 0) this.misses.push(`It left processes running: ${running.join(', ')}.`);
    const left = fs.readdirSync(this.temporary);
    if (left.length > 0) this.misses.push(`It left temporary files: ${left.join(', ')}.`);
    for (const closer of this.#closers) await closer().catch((error) => this.misses.push(error.message));
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }

  #note(figures) {
    for (const [name, value] of Object.entries(figures)) this.most[name] = Math.max(this.most[name], value);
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
