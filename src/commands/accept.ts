import { readPatches, unchangedFiles } from '../change/patches.ts';
import type { RefOptions } from '../git/refs.ts';
import { type Repository, withRepository } from '../git/repository.ts';
import { settle } from '../judge/decisions.ts';
import { EXIT_CODES } from '../model/codes.ts';
import type { Decision } from '../model/decision.ts';
import { beforeCommit } from '../model/merged-commits.ts';
import type { Patches, ProofRecord } from '../model/proof-record.ts';
import type { Result } from '../model/result.ts';
import { regressionFiles, regressionTests } from '../model/roles.ts';
import { acceptancesOf, currentUser, recordAcceptance } from '../repair/acceptance.ts';
import { remarkLines } from '../repair/prompts/observations.ts';
import { printable, renderForAcceptance } from '../repair/terminal.ts';
import { textOf } from '../report/phrase.ts';
import { decisionPhrase } from '../report/view/decisions.ts';
import { printJson } from './console.ts';
import { Prompt } from './prompt.ts';
import { proveHere } from './verify.ts';

interface AcceptOptions extends RefOptions {
  yes?: boolean;
  answer?: string;
  json?: boolean;
}

type CommandExit = { exitCode: number; message: string };

const onlyNeedsAnswer = ({ reasons }: Result) => reasons.every(({ code }) => code === 'ambiguous_requirement');

/** Where old tests stand in for a test set, their files are what is accepted. */
async function patchesToRead(repo: Repository, { change, result }: ProofRecord): Promise<Patches> {
  const patches = await readPatches(repo, change);
  if (change.adoptedDigest === undefined) return patches;
  return { ...patches, tests: await unchangedFiles(await repo.tree(beforeCommit(change)), regressionFiles(result)) };
}

/** Asks the user. It gives the text to record with the acceptance, or how to exit if they do not accept. */
async function confirm(result: Result, options: AcceptOptions): Promise<string | CommandExit> {
  const hasQuestion = result.reasons.length > 0;
  let answer = options.answer ?? '';
  if (!options.yes) {
    const prompt = new Prompt();
    const reply = await prompt.ask('Does this test state the right behaviour? [y/N] ');
    const agrees = /^y(es)?$/i.test(reply);
    if (agrees && hasQuestion && !answer) answer = await prompt.ask("Your answer to the claim's question: ");
    prompt.close();
    const hint = reply ? '' : ' There was no answer. Answer y, or pass --yes.';
    if (!agrees) return { exitCode: 1, message: `Not accepted.${hint}` };
  }
  if (!hasQuestion || answer) return answer;
  return {
    exitCode: EXIT_CODES.inconclusive,
    message: "Not accepted. The claim's question needs an answer: --answer TEXT.",
  };
}

export async function accept(options: AcceptOptions): Promise<number> {
  const proofRecord = await proveHere({ base: options.base, head: options.head });
  const { digest } = proofRecord.result;
  const show = (text: string) => (options.json ? process.stderr : process.stdout).write(text);
  const end = (decision: Decision | null, { exitCode, message }: CommandExit) => {
    show(printable([message]));
    if (options.json) printJson({ version: 1, accepted: decision !== null, digest, decision, message });
    return exitCode;
  };
  return withRepository(process.cwd(), async (repo) => {
    const result = settle(proofRecord.result, acceptancesOf(repo, digest));
    if (regressionTests(result).length === 0 || !onlyNeedsAnswer(result)) {
      show(printable(remarkLines(result.reasons)));
      const message = `There is nothing to accept: the proof is ${result.proof}, and it has to be reproduced or proven.`;
      return end(null, { exitCode: EXIT_CODES[result.proof] || 1, message });
    }
    show(renderForAcceptance({ ...proofRecord, result, patches: await patchesToRead(repo, proofRecord) }));
    const text = await confirm(result, options);
    if (typeof text !== 'string') return end(null, text);
    const via = options.yes ? 'local_unasked' : 'local';
    const decision: Decision = {
      kind: 'accept',
      digest,
      by: await currentUser(repo),
      at: new Date().toISOString(),
      text,
      via,
    };
    recordAcceptance(repo, decision);
    return end(decision, { exitCode: 0, message: textOf(decisionPhrase(decision), 1000) });
  });
}
