import path from 'node:path';
import { type Repository, withRepository } from '../git/repository.ts';
import { PolicyError, UsageError } from '../model/errors.ts';
import type { Policy } from '../model/policy.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import { shortCommit } from '../model/text.ts';
import { remove } from '../observe/removal.ts';
import { openSandbox } from '../observe/sandbox.ts';
import { readPolicy } from '../policy/read.ts';
import { withAbsoluteScripts } from '../repair/agent/command.ts';
import type { Agent } from '../repair/agent/run.ts';
import { keepCommit } from '../repair/commits.ts';
import type { Loop, LoopInputs } from '../repair/context.ts';
import { History } from '../repair/history/history.ts';
import { lock } from '../repair/history/lock.ts';
import { checkHeldOut, inputsOf } from '../repair/inputs.ts';
import { NOTHING_TO_ANSWER, runLoop } from '../repair/loop.ts';
import { finishLoop, type LoopResult, OUTCOME_EXITS } from '../repair/outcome.ts';
import { checkPacketFolder } from '../repair/packet.ts';
import type { Prove, Task } from '../repair/task.ts';
import { renderLoopResult } from '../repair/terminal.ts';
import { printJson, tell } from './console.ts';
import { interruptible } from './interrupt.ts';
import { prove } from './prove.ts';

export interface LoopOptions {
  agent?: string;
  attempts?: number;
  timeout?: string;
  answer?: string;
  heldOut?: string;
  /** Only `reproduce` takes it. */
  knownGood?: string;
  out?: string;
  unconfined?: boolean;
  json?: boolean;
}

export type LoopSetup = Omit<Loop, 'task'> & { policy: Policy };

/** Identifies a loop. `prepare` gives its task, or the final result if no agent is needed. */
export interface LoopPlan {
  folder: string;
  requested: Omit<LoopInputs, 'heldOut'>;
  prepare(setup: LoopSetup): Promise<{ task: Task; head?: ProofRecord } | LoopResult>;
}

/** `--timeout` is read by the policy's parser, so that both accept the same values. */
async function timeoutOf(timeout: string): Promise<number> {
  const { parsePolicy } = await import('../policy/parse.ts');
  try {
    return (await parsePolicy('--timeout', Buffer.from(JSON.stringify({ timeout })))).timeoutMs;
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    throw new UsageError('--timeout must be a time above zero with its unit, such as 90s, 10m or 1h30m.');
  }
}

async function agentOf(
  { repo, history, inputs, policy }: Pick<LoopSetup, 'repo' | 'history' | 'inputs' | 'policy'>,
  options: LoopOptions,
): Promise<Agent> {
  const command = options.agent ?? history.turns.at(-1)?.started.agent;
  if (command === undefined) throw new UsageError('Name the command that starts the agent: --agent COMMAND.');
  const sandbox = options.unconfined ? { problem: '--unconfined turns it off.' } : await openSandbox(policy);
  if ('problem' in sandbox && policy.sandbox === 'required')
    throw new UsageError(`The policy requires the sandbox, and ${sandbox.problem}`);
  if ('problem' in sandbox) tell(`The agent has no sandbox, and can reach all that you can. ${sandbox.problem}`);
  return {
    command: withAbsoluteScripts(command, process.cwd(), await repo.tree(inputs.start)),
    timeoutMs: options.timeout === undefined ? policy.timeoutMs : await timeoutOf(options.timeout),
    sandbox: 'problem' in sandbox ? null : sandbox,
    hiddenFolders: [inputs.heldOut?.folder, options.out].flatMap((folder) => (folder ? path.resolve(folder) : [])),
  };
}

async function openAndRun(
  repo: Repository,
  plan: LoopPlan,
  options: LoopOptions,
  signal: AbortSignal,
): Promise<LoopResult> {
  const history = new History(plan.folder);
  if (options.answer !== undefined && !history.opened) throw new UsageError(NOTHING_TO_ANSWER);
  const inputs = inputsOf(history, plan.requested, options.heldOut);
  if (inputs.target !== plan.requested.target)
    tell(`The target has moved. This loop keeps ${shortCommit(inputs.target)}.`);
  const policy = await readPolicy(await repo.tree(inputs.target));
  const agent = await agentOf({ repo, history, inputs, policy }, options);
  const out = options.out === undefined ? undefined : path.resolve(options.out);
  if (out) checkPacketFolder(out);
  const heldOut = inputs.heldOut?.folder;
  const proveWithLoopPolicy: Prove = async (request) => {
    // A crash may have left half a bundle there.
    remove(request.out);
    const proofRecord = await prove(repo, {
      target: inputs.target,
      policy,
      heldOut,
      hidesHistory: options.knownGood !== undefined,
      ...request,
      progress: tell,
      signal,
    });
    // Ctrl-C reaches git too, so a result that came after it cannot be trusted.
    signal.throwIfAborted();
    return proofRecord;
  };
  const checkHeldOutUnchanged = () => checkHeldOut(inputs.heldOut, heldOut, history);
  const setup = {
    repo,
    history,
    inputs,
    policy,
    agent,
    prove: proveWithLoopPolicy,
    checkHeldOutUnchanged,
    progress: tell,
    signal,
  };
  const prepared = await plan.prepare(setup);
  if ('outcome' in prepared) return prepared;

  if (!history.opened) {
    for (const commit of new Set([inputs.target, inputs.start])) await keepCommit(repo, history.name, commit);
    history.add({ kind: 'opened', ...inputs });
  }
  const attempts = options.attempts ?? history.budget;
  if (attempts !== history.budget || history.turns.length === 0) history.add({ kind: 'budget', attempts });
  const loop = { ...setup, task: prepared.task };
  return finishLoop(loop, await runLoop(loop, options.answer), { head: prepared.head, out });
}

/** What `reproduce` and `repair` share: one loop under its lock, from its history to its printed result. */
export async function runAgentLoop(
  options: LoopOptions,
  planFor: (repo: Repository) => Promise<LoopPlan>,
): Promise<number> {
  return withRepository(process.cwd(), async (repo) => {
    const plan = await planFor(repo);
    const unlock = await lock(plan.folder);
    try {
      const result = await interruptible((signal) => openAndRun(repo, plan, options, signal));
      if (options.json) printJson(result);
      else process.stdout.write(renderLoopResult(result));
      return OUTCOME_EXITS[result.outcome];
    } finally {
      await unlock();
    }
  });
}
