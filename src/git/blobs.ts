import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { GitError, spawnGit } from './process.ts';

/** Takes a blob piece by piece, so that a large one is never held whole. */
export interface BlobSink {
  size(bytes: number): void;
  data(chunk: Buffer): void;
}

interface Request {
  oid: string;
  sink: BlobSink;
  resolve(): void;
  reject(error: Error): void;
}

/** Reads any number of blobs through one `git cat-file`, which starts on first use. */
export class BlobReader {
  readonly #cwd: string;
  #child: ChildProcessWithoutNullStreams | undefined;
  #waiting: Request[] = [];
  #header = '';
  /** What is left of the present blob and the newline after it. Zero between blobs. */
  #left = 0;

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  stream(oid: string, sink: BlobSink): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#child ??= this.#start();
      this.#waiting.push({ oid, sink, resolve, reject });
      this.#holdProcess(true);
      // Each write wakes git, so the requests of one turn go together.
      const { stdin } = this.#child;
      stdin.cork();
      stdin.write(`${oid}\n`);
      process.nextTick(() => stdin.uncork());
    });
  }

  close(): void {
    this.#child?.stdin.end();
    this.#child = undefined;
  }

  /** Ends the process, unless it is at work. The next read starts another. */
  async rest(): Promise<void> {
    const child = this.#child;
    if (!child || this.#waiting.length > 0) return;
    this.#holdProcess(true);
    this.close();
    await new Promise((resolve) => child.on('close', resolve));
  }

  #start(): ChildProcessWithoutNullStreams {
    const child = spawnGit(this.#cwd, ['cat-file', '--batch']);
    const fail = () => {
      if (this.#child !== child) return;
      this.#child = undefined;
      this.#header = '';
      this.#left = 0;
      for (const { oid, reject } of this.#waiting.splice(0))
        reject(new GitError(`git could not read the object ${oid}`));
    };
    child.stdout.on('data', (chunk: Buffer) => this.#take(chunk));
    child.stderr.resume();
    child.stdin.on('error', () => {});
    return child.on('error', fail).on('close', fail);
  }

  /** An idle reader must not keep Node alive. */
  #holdProcess(hold: boolean): void {
    if (!this.#child) return;
    const { stdin, stdout, stderr } = this.#child;
    for (const handle of [this.#child, ...([stdin, stdout, stderr] as Socket[])]) handle[hold ? 'ref' : 'unref']();
  }

  #take(chunk: Buffer): void {
    for (let at = 0, request = this.#waiting[0]; request && at < chunk.length; request = this.#waiting[0]) {
      at = this.#left > 0 ? this.#takeBody(request, chunk, at) : this.#takeHeader(request, chunk, at);
    }
    if (this.#waiting.length === 0) this.#holdProcess(false);
  }

  #takeHeader(request: Request, chunk: Buffer, at: number): number {
    const end = chunk.indexOf('\n', at);
    this.#header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const size = this.#header.split(' ')[2];
    this.#header = '';
    if (size === undefined) {
      this.#waiting.shift();
      request.reject(new GitError(`The object ${request.oid} is missing from the repository. Fetch it and try again.`));
    } else {
      request.sink.size(Number(size));
      this.#left = Number(size) + 1;
    }
    return end + 1;
  }

  #takeBody(request: Request, chunk: Buffer, at: number): number {
    const taken = Math.min(this.#left, chunk.length - at);
    this.#left -= taken;
    request.sink.data(chunk.subarray(at, at + taken - (this.#left === 0 ? 1 : 0)));
    if (this.#left === 0) this.#waiting.shift()?.resolve();
    return at + taken;
  }
}
