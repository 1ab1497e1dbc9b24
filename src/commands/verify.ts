import path from 'node:path';
import { hasUncommittedWork, type RefOptions, type Refs, resolveRefs } from '../git/refs.ts';
import { type Repository, withRepository } from '../git/repository.ts';
import { UsageError } from '../model/errors.ts';
import type { WholeSuite } from '../model/policy.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import { shortCommit } from '../model/text.ts';
import { textOf } from '../report/phrase.ts';
import { mergeFact } from '../report/view/record.ts';
import { variableNames } from '../secrets/names.ts';
import { printResult, showStatus, tell } from './console.ts';
import { interruptible } from './interrupt.ts';
import { prove } from './prove.ts';

interface VerifyOptions extends RefOptions {
  uncommitted?: boolean;
  onto?: string;
  wholeSuite?: WholeSuite;
  json?: boolean;
  out?: string;
  heldOut?: string;
  installEnv?: string;
}

/** Resolves the refs, and says what is compared and what is left out. */
export async function announce(repo: Repository, options: RefOptions): Promise<Refs> {
  const meansCheckout = (options.head ?? 'HEAD') === 'HEAD';
  const [refs, isDirty] = await Promise.all([resolveRefs(repo, options), meansCheckout && hasUncommittedWork(repo)]);
  tell(
    `Comparing ${options.head ?? 'HEAD'} (${shortCommit(refs.head)}) with ${refs.targetName} (${shortCommit(refs.target)}).`,
  );
  if (isDirty) tell('There is uncommitted work. It is left out: commit it, or use verify --uncommitted.');
  if (refs.head === refs.target && !isDirty)
    tell('They are the same commit. Switch to the branch of the fix, or name one with --base or --head.');
  return refs;
}

/** The untracked files that are no part of a change: what tools leave behind, and this command's own folders. */
async function notWork({ root }: Repository, { out, heldOut }: VerifyOptions): Promise<string[]> {
  const { CONVENTIONS } = await import('../ecosystems/index.ts');
  const asPattern = (folder: string) =>
    `/${path
      .relative(root ?? '', folder)
      .replaceAll(path.sep, '/')
      .replace(/[*?[\\]/g, '\\$&')}/`;
  return [...CONVENTIONS.byProducts, ...[out, heldOut].flatMap((folder) => (folder ? asPattern(folder) : []))];
}

async function announceWorkingTree(repo: Repository, options: VerifyOptions): Promise<Refs> {
  const [refs, { commitWorkingTree }] = await Promise.all([
    resolveRefs(repo, options),
    import('../git/uncommitted.ts'),
  ]);
  const head = await commitWorkingTree(repo, refs.head, await notWork(repo, options));
  tell(`Comparing the working tree (${shortCommit(head)}) with ${refs.targetName} (${shortCommit(refs.target)}).`);
  return { ...refs, head };
}

/** An exit code of 0 would pass for a proof of work that was never looked at. */
async function refuseUnjudgedWork(options: VerifyOptions): Promise<void> {
  if (options.uncommitted || (options.head ?? 'HEAD') !== 'HEAD') return;
  const { hasWorkToCommit } = await import('../git/uncommitted.ts');
  const hasWork = async (repo: Repository) => hasWorkToCommit(repo, await notWork(repo, options));
  if (await withRepository(process.cwd(), hasWork))
    throw new UsageError('The only change is uncommitted. Judge it with --uncommitted, or commit it first.');
}

export async function proveHere(options: VerifyOptions): Promise<ProofRecord> {
  return withRepository(process.cwd(), async (repo) => {
    const refs = await (options.uncommitted ? announceWorkingTree : announce)(repo, options);
    const onto = options.onto === undefined ? undefined : await repo.resolve(options.onto);
    const heldOut = options.heldOut === undefined ? undefined : path.resolve(options.heldOut);
    const installEnv = variableNames(options.installEnv ?? '');
    const { wholeSuite, out } = options;
    const onStopped = out === undefined ? undefined : () => tell(`The evidence so far is in ${out}.`);
    return await interruptible((signal) =>
      prove(repo, {
        ...refs,
        onto,
        wholeSuite,
        out,
        heldOut,
        installEnv,
        progress: tell,
        showStatus,
        signal,
        onStopped,
      }),
    );
  });
}

export async function verify(options: VerifyOptions): Promise<number> {
  const proofRecord = await proveHere(options);
  const { base, head, target, paths } = proofRecord.change;
  if (paths.length === 0) await refuseUnjudgedWork(options);
  if (base === head && head !== target) tell('The head is merged already. To judge its last commit, use --base HEAD^.');
  // The terminal's report has this fact, so only JSON needs a line for it.
  if (options.json && proofRecord.result.merge) tell(textOf(mergeFact(proofRecord.result), 1000));
  if (options.out !== undefined) tell(`The evidence is in ${options.out}. Open report.html there.`);
  return printResult(proofRecord, options.json);
}
