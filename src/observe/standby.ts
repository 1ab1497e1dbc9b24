import { isDeepStrictEqual } from 'node:util';
import type { Finished } from '../model/process.ts';
import { type ProcessRequest, runProcess } from './process.ts';
import type { TimeLimit } from './time-limit.ts';

type Request = Omit<ProcessRequest, 'limit'>;

const identityOf = ({ command, args, cwd, env, wrapper }: Request) => ({ command, args, cwd, env, wrapper });

/** The process of a run to come. It loads the runner while the present run goes on, and waits for its input to end. */
export class Standby {
  readonly scratch: string;
  /** Says which runs it was started for. */
  readonly key: string;
  readonly #request: Request;
  readonly #dismissal = new AbortController();
  readonly #finished: Promise<Finished>;
  #begin: ((limit: TimeLimit) => void) | undefined;

  constructor(request: Request, scratch: string, key: string) {
    this.#request = request;
    this.scratch = scratch;
    this.key = key;
    const limit = new Promise<TimeLimit>((resolve) => {
      this.#begin = resolve;
    });
    const signal = AbortSignal.any([request.signal ?? [], this.#dismissal.signal].flat());
    this.#finished = runProcess({ ...request, limit, signal });
    const forget = () => {
      this.#begin = undefined;
    };
    this.#finished.then(forget, forget);
  }

  /** Lets the process go on, if it is still there and is the one that is asked for. Otherwise a new one runs. */
  async run(request: Request & { limit: TimeLimit }): Promise<Finished> {
    if (this.#begin && isDeepStrictEqual(identityOf(request), identityOf(this.#request))) {
      this.#begin(request.limit);
      return this.#finished;
    }
    await this.dismiss();
    return runProcess(request);
  }

  async dismiss(): Promise<void> {
    this.#dismissal.abort();
    await this.#finished.catch(() => {});
  }
}
