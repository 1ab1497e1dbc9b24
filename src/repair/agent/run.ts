import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from '../../git/repository.ts';
import type { Finished } from '../../model/process.ts';
import { inheritable, type Variables } from '../../observe/environment.ts';
import { hideOwnEnvironment } from '../../observe/own-environment.ts';
import { runProcess } from '../../observe/process.ts';
import { startWatchdog } from '../../observe/process-tree.ts';
import type { Sandbox } from '../../observe/sandbox.ts';
import { limitOf } from '../../observe/time-limit.ts';
import { confinementOf } from './confinement.ts';
import { noteFiles } from './notes.ts';
import { workspaceIn } from './workspace.ts';

export interface Agent {
  command: string;
  timeoutMs: number;
  sandbox: Sandbox | null;
  /** Folders to hide, besides the user's repository. */
  hiddenFolders: string[];
}

const ALIAS = 'OF_THE_USER_';

/** The agent gets the user's environment, since it needs its API keys, but not a CI job's tokens and command files. */
function environment(): Variables {
  // `inheritable` drops these names, which the agent may need. An alias gets them through, and their values are still
  // checked. In a CI job, `STATE_` belongs to the runner.
  const own = process.env.GITHUB_ACTIONS ? /^WASRED_/ : /^(WASRED|STATE)_/;
  const aliased = Object.entries(process.env).map(([name, value]) => [own.test(name) ? ALIAS + name : name, value]);
  const kept = Object.entries(inheritable(Object.fromEntries(aliased))).filter(([name]) => name !== 'CI');
  const named = kept.map(([name, value]) => [name.replace(ALIAS, ''), value]);
  return Object.fromEntries(process.env.CI ? [...named, ['CI', process.env.CI]] : named);
}

interface AgentRequest {
  turnFolder: string;
  attempt: number;
  brief: string;
  signal: AbortSignal;
}

/** Runs the agent in its workspace. Nothing that it starts outlives it, or wasred. */
export async function runAgent(repo: Repository, agent: Agent, request: AgentRequest): Promise<Finished> {
  const { turnFolder, attempt, brief, signal } = request;
  const notes = noteFiles(turnFolder);
  fs.mkdirSync(notes.WASRED_NOTES, { recursive: true });
  fs.writeFileSync(notes.WASRED_BRIEF, brief);
  const inherited = environment();
  const cwd = workspaceIn(turnFolder);
  const env = {
    ...inherited,
    ...notes,
    ...(inherited.GITHUB_WORKSPACE && { GITHUB_WORKSPACE: cwd }),
    WASRED_ATTEMPT: String(attempt),
    // If the agent removes `.git`, git must not find a repository further up.
    GIT_CEILING_DIRECTORIES: turnFolder,
  };
  const wrapper = agent.sandbox?.(await confinementOf(repo, { ...agent, env: inherited, turnFolder }));
  if (!wrapper) await hideOwnEnvironment(repo, inherited);
  // The watchdog removes its folder after a crash. It is given an unused path, so that the agent's work survives.
  const watchdog = startWatchdog(path.join(turnFolder, 'unused'));
  try {
    return await runProcess({
      ...agent,
      limit: limitOf(agent.timeoutMs),
      cwd,
      env,
      input: brief,
      wrapper,
      watchdog,
      signal,
    });
  } finally {
    watchdog.dismiss();
  }
}
