import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { GitError } from '../git/process.ts';
import { UsageError } from '../model/errors.ts';
import { type Finished, succeeded } from '../model/process.ts';
import { type Place, Scrubber } from '../observe/scrub.ts';
import { secretsIn } from '../secrets/values.ts';
import { baselineOf, storeWork } from './agent/candidate.ts';
import { unreachableFiles } from './agent/command.ts';
import { noteFiles, readNotes } from './agent/notes.ts';
import { runAgent } from './agent/run.ts';
import { filesFor, makeTurnFolder, makeWorkspace, removeTurnFolder, workspaceIn } from './agent/workspace.ts';
import { commitTree, keepCommit } from './commits.ts';
import type { Loop } from './context.ts';
import type { Ended, Started } from './history/records.ts';
import { briefFor } from './prompts/brief.ts';

const BASELINE = 'baseline.json';
const StoredBaseline = z.array(z.tuple([z.string(), z.string().nullable()]));
const OUTPUT_CHARACTERS = 1000;

/** After an answer the agent continues its own work, unless that touched a protected path. Other turns start afresh. */
function startingPoint({ history, inputs }: Loop): string {
  const { ended, judged, answered } = history.turns.at(-1) ?? {};
  const canContinue = judged?.hasBundle && !judged.reasons.some(({ code }) => code === 'protected_path');
  return (answered && canContinue && ended?.candidate) || inputs.start;
}

/** Starts the agent once, and records what it made. The attempt is recorded first, so a crash cannot refund it. */
export async function takeTurn(loop: Loop, attempt: number): Promise<void> {
  const { repo, history, inputs, agent, progress, signal } = loop;
  const turn = history.turns.length + 1;
  const from = startingPoint(loop);
  const tree = await filesFor(repo, from, inputs.heldOut?.folder);
  const turnFolder = makeTurnFolder();
  const started = { turn, attempt, agent: agent.command, site: turnFolder, from };
  let brief: string;
  try {
    await makeWorkspace(repo, tree, from, turnFolder);
    brief = await briefFor(loop, { attempt, notes: noteFiles(turnFolder), continues: from !== inputs.start });
    fs.mkdirSync(history.pathOf(turn, '.'), { recursive: true });
    fs.writeFileSync(history.pathOf(turn, 'brief.md'), brief);
    fs.writeFileSync(history.pathOf(turn, BASELINE), JSON.stringify(baselineOf(workspaceIn(turnFolder), tree)));
    signal.throwIfAborted();
    history.add({ kind: 'started', ...started });
  } catch (error) {
    removeTurnFolder(turnFolder);
    throw error;
  }
  progress(`Attempt ${attempt} of ${history.budget}: the agent is at work in ${workspaceIn(turnFolder)}`);
  const began = Date.now();
  const finished = await runAgent(repo, agent, { turnFolder, attempt, brief, signal }).catch(async (error: unknown) => {
    await collectTurn(loop, started, null);
    throw error;
  });
  await collectTurn(loop, started, { ...finished, ms: Date.now() - began });
  if (succeeded(finished)) return;
  for (const file of unreachableFiles(agent.command, process.cwd(), tree))
    progress(`The agent runs in a workspace of its own, which lacks ${file}. Name it as ${path.resolve(file)}.`);
}

type StartedTurn = Omit<Started, 'kind' | 'at'>;

async function candidateOf(
  loop: Loop,
  { turn, attempt, site: turnFolder, from }: StartedTurn,
): Promise<Pick<Ended, 'candidate' | 'problem'>> {
  const { repo, history, inputs, task, signal } = loop;
  const file = history.pathOf(turn, BASELINE);
  if (!fs.existsSync(file)) return { candidate: null, problem: 'The list of its files is gone.' };
  const baseline = StoredBaseline.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  let tree: string;
  try {
    tree = await storeWork(repo, {
      workspace: workspaceIn(turnFolder),
      from,
      baseline,
      scratch: history.pathOf(turn, 'git'),
    });
  } catch (error) {
    // An error that the agent's files cause would recur, so it ends the attempt. After an error of the machine, such
    // as a full disk, the workspace is kept for the next run.
    const isCausedByFiles =
      error instanceof GitError && !signal.aborted && !/No space left|unable to write/.test(error.message);
    if (error instanceof UsageError || isCausedByFiles) return { candidate: null, problem: error.message };
    throw error;
  }
  if (tree === (await repo.git(['rev-parse', `${inputs.start}^{tree}`])).trim())
    return { candidate: null, problem: null };
  const message = `${task.subject}\n\nAn agent wrote this in attempt ${attempt} of the wasred loop ${history.name}.`;
  const candidate = await commitTree(repo, tree, inputs.start, message);
  await keepCommit(repo, history.name, candidate);
  return { candidate, problem: null };
}

/** Takes the candidate and the notes from a turn's temporary folder. `finished` is null for an agent that was cut off. */
export async function collectTurn(
  loop: Loop,
  started: StartedTurn,
  finished: (Finished & { ms: number }) | null,
): Promise<void> {
  const { history } = loop;
  const { turn, site: turnFolder } = started;
  const places: Place[] = [
    ['<workspace>', workspaceIn(turnFolder)],
    ['<site>', turnFolder],
    ['<home>', os.homedir()],
  ];
  const scrubber = new Scrubber(places, secretsIn(process.env));
  const output = finished && scrubber.text(finished.output);
  if (output !== null) fs.writeFileSync(history.pathOf(turn, 'agent.log'), output);
  const { candidate, problem } = await candidateOf(loop, started);
  history.add({
    kind: 'ended',
    turn,
    exit: finished?.exit ?? null,
    ms: finished?.ms ?? null,
    candidate,
    problem: problem && scrubber.text(problem),
    ...readNotes(turnFolder, scrubber),
    output: output?.trim().slice(-OUTPUT_CHARACTERS) || null,
  });
  fs.rmSync(history.pathOf(turn, BASELINE), { force: true });
  removeTurnFolder(turnFolder);
}
