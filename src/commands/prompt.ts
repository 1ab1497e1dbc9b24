import { decodeText, linesOf } from '../model/text.ts';

/** A script may leave a pipe open and never write to it. */
const PIPE_WAIT_MS = 3000;
const MOST_BYTES = 64 * 1024;

/** Asks on standard error, and takes each answer from the next line of standard input. */
export class Prompt {
  #bytes = Buffer.alloc(0);
  #taken = 0;
  #hasEnded = false;
  #wake = () => {};

  constructor() {
    process.stdin.on('end', () => this.#end()).on('error', () => this.#end());
    process.stdin.on('data', (chunk: Buffer) => {
      this.#bytes = Buffer.concat([this.#bytes, chunk]);
      if (this.#bytes.length > MOST_BYTES) this.close();
      this.#wake();
    });
  }

  /** Empty when there is no answer. */
  async ask(question: string): Promise<string> {
    process.stderr.write(question);
    const timer = process.stdin.isTTY ? undefined : setTimeout(() => this.#end(), PIPE_WAIT_MS);
    const lines = () => linesOf(decodeText(this.#bytes));
    while (!this.#hasEnded && lines().length <= this.#taken + 1) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    clearTimeout(timer);
    if (!process.stdin.isTTY) process.stderr.write('\n');
    return lines()[this.#taken++]?.trim() ?? '';
  }

  close(): void {
    process.stdin.destroy();
    this.#end();
  }

  #end(): void {
    this.#hasEnded = true;
    this.#wake();
  }
}
