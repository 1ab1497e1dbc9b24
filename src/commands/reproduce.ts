import { readChange } from '../change/read.ts';
import { findSuites } from '../ecosystems/suites.ts';
import { type Refs, resolveRefs } from '../git/refs.ts';
import type { Repository } from '../git/repository.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { regressionTests } from '../model/roles.ts';
import { sha256 } from '../model/sha256.ts';
import { decodeText, linesOf, shortCommit } from '../model/text.ts';
import { readStart } from '../repair/agent/notes.ts';
import { editsBeyondTests, withLoopReasons } from '../repair/candidate-rules.ts';
import { History, loopFolder, loopFolders } from '../repair/history/history.ts';
import { tryOnKnownGood } from '../repair/known-good.ts';
import { endOf } from '../repair/loop.ts';
import { reproduceInstructions } from '../repair/prompts/instructions.ts';
import type { Task } from '../repair/task.ts';
import { type LoopOptions, type LoopSetup, runAgentLoop } from './agent-loop.ts';
import { tell } from './console.ts';

interface ReproduceOptions extends LoopOptions {
  report: string;
  base?: string;
}

function readBugReport(file: string): string {
  let bytes: Buffer;
  try {
    bytes = readStart(file, LIMITS.documentBytes + 1);
  } catch (error) {
    throw new UsageError(`The report ${file} cannot be read (${messageOf(error)}). Name a text file with --report.`);
  }
  if (bytes.length > LIMITS.documentBytes)
    throw new UsageError(`The report ${file} is past the limit of 1 MB. Shorten it.`);
  const text = linesOf(decodeText(bytes)).join('\n').trim();
  if (!text) throw new UsageError(`The report ${file} is empty. Write in it what happens, and what should.`);
  if (text.includes('\0')) throw new UsageError(`The report ${file} is not text. Save it as plain text or Markdown.`);
  return text;
}

/** `head` is the known-good commit, if there is one. */
async function refsOf(repo: Repository, { base, knownGood }: Omit<ReproduceOptions, 'report'>): Promise<Refs> {
  const refs = await resolveRefs(repo, { base, head: knownGood ?? base });
  if (knownGood === undefined || refs.head !== refs.target) return refs;
  // If the default branch is the good one, the bug is in what is checked out.
  if (base === undefined) return refsOf(repo, { base: 'HEAD', knownGood });
  throw new UsageError(`--known-good names the same commit as ${base}. Name the code that has the bug with --base.`);
}

/** A loop that was stopped or paused goes on with its own base, even if that branch has moved since. */
function unfinishedLoop(repo: Repository, subject: string): string | undefined {
  return loopFolders(repo.gitDir, 'reproduce').find((folder) => {
    try {
      const history = new History(folder);
      return history.opened?.subject === subject && (endOf(history, 'reproduced') ?? 'paused') === 'paused';
    } catch (error) {
      // The history of another report must not stop this one.
      if (error instanceof UsageError) return false;
      throw error;
    }
  });
}

async function taskFor(
  { repo, inputs, policy, prove }: LoopSetup,
  report: string,
  knownGood: string | undefined,
): Promise<Task> {
  const tree = await repo.tree(inputs.start);
  const emptyChange = await readChange(repo, policy, { target: inputs.target, head: inputs.start });
  return {
    goal: 'reproduced',
    instructions: reproduceInstructions(
      report,
      await findSuites(policy, emptyChange, tree, tree),
      knownGood !== undefined,
    ),
    subject: 'Show the reported bug with a test',
    decisions: [],
    async evaluate(proofRecord, folder) {
      const { result } = proofRecord;
      const edits = editsBeyondTests(proofRecord);
      const questions = result.reasons.filter(({ code }) => code === 'ambiguous_requirement');
      const isRed =
        edits.length === 0 && questions.length === result.reasons.length && regressionTests(result).length > 0;
      const trial =
        isRed && knownGood ? await tryOnKnownGood(repo, prove, { knownGood, proofRecord, folder }) : undefined;
      const needsAnswer = isRed && !trial?.reasons.length && questions.length > 0;
      return {
        ...withLoopReasons(result, [...edits, ...(trial?.reasons ?? [])]),
        question: needsAnswer ? questions.map(({ message }) => message).join('\n') : null,
        knownGood: trial?.knownGood ?? null,
      };
    },
  };
}

export function reproduce(options: ReproduceOptions): Promise<number> {
  const report = readBugReport(options.report);
  return runAgentLoop(options, async (repo) => {
    const { target, targetName, head } = await refsOf(repo, options);
    const knownGood = options.knownGood === undefined ? undefined : head;
    tell(`Reproducing the report on ${targetName} (${shortCommit(target)}).`);
    const subject = sha256([report, knownGood, targetName].join('\0'));
    return {
      folder: unfinishedLoop(repo, subject) ?? loopFolder(repo.gitDir, 'reproduce', [report, knownGood ?? '', target]),
      requested: { target, start: target, subject },
      prepare: async (setup) => ({ task: await taskFor(setup, report, knownGood) }),
    };
  });
}
