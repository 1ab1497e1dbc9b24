import fs from 'node:fs';
import path from 'node:path';
import { findFixes, type MergedFix } from '../backtest/fixes.ts';
import { bundleName, claimOutput, PAGE, writeOutput } from '../backtest/output.ts';
import { remediesFor } from '../backtest/remedies.ts';
import { type FinishedProof, FinishedProofs } from '../backtest/resume.ts';
import { summarise } from '../backtest/summary.ts';
import { PARTS } from '../evidence/manifest.ts';
import { resolveRefs } from '../git/refs.ts';
import { type Repository, withRepository } from '../git/repository.ts';
import type { Backtest } from '../model/backtest.ts';
import { messageOf } from '../model/errors.ts';
import type { Policy, WholeSuite } from '../model/policy.ts';
import { counted, shortCommit } from '../model/text.ts';
import { remove, removeLarge } from '../observe/removal.ts';
import { makeTemporaryFolder } from '../observe/temporary-folders.ts';
import { readCheckoutPolicy, readPolicy } from '../policy/read.ts';
import { renderBacktest } from '../report/backtest.ts';
import { fixCount, outcomeLine } from '../report/view/backtest.ts';
import { visibleLine } from '../report/visible.ts';
import { withoutSecrets } from '../secrets/own.ts';
import { printJson, showStatus, tell, terminalOptions } from './console.ts';
import { interruptible } from './interrupt.ts';
import { prove } from './prove.ts';

interface BacktestOptions {
  last?: number;
  since?: string;
  base?: string;
  wholeSuite?: WholeSuite;
  out?: string;
  json?: boolean;
}

interface Context {
  repo: Repository;
  policy: Policy;
  proofs: FinishedProofs;
  signal: AbortSignal;
}

const USUAL_COUNT = 10;

/** A terminal shows only the latest step, so that the earlier fixes stay in sight. */
function progress(line: string): void {
  if (showStatus) showStatus(`  ${visibleLine(withoutSecrets(line), 200)}`);
  else tell(`    ${line}`);
}

/** A fix that cannot be judged at all is inconclusive, and the backtest goes on. */
async function judgeFix(
  { repo, policy, proofs, signal }: Context,
  fix: MergedFix,
  kept: string,
): Promise<FinishedProof> {
  const out = proofs.bundleOf(fix);
  try {
    remove(out);
    const proofRecord = await prove(repo, { target: fix.base, head: fix.commit, policy, out, kept, progress, signal });
    const { proof, reasons, notices } = proofRecord.result;
    const ms = proofRecord.evidence.runs.length > 0 ? proofRecord.evidence.ms : null;
    const page = `${bundleName(fix.commit)}/${PARTS.page}`;
    return { fix: { ...fix, proof, reasons, notices, ms, page }, remedies: await remediesFor(repo, proofRecord) };
  } catch (error) {
    const reasons = [{ code: 'setup_failed' as const, message: withoutSecrets(messageOf(error)) }];
    return { fix: { ...fix, proof: 'inconclusive', reasons, notices: [], ms: null, page: null }, remedies: [] };
  } finally {
    showStatus?.('');
  }
}

async function judgeFixes(context: Context, fixes: MergedFix[]): Promise<FinishedProof[]> {
  const { proofs, signal } = context;
  const kept = makeTemporaryFolder('wasred-installs-');
  const all: FinishedProof[] = [];
  try {
    for (const fix of fixes) {
      tell(`[${all.length + 1}/${fixes.length}] ${shortCommit(fix.commit)} ${visibleLine(fix.title, 100)}`);
      const earlier = proofs.find(fix);
      const finished = earlier ?? (await judgeFix(context, fix, kept));
      // A signal reaches the tests and git too, so what they gave since then is worthless.
      signal.throwIfAborted();
      proofs.add(finished);
      all.push(finished);
      tell(`    ${outcomeLine(finished.fix)}${earlier ? ', from the backtest that was stopped' : ''}`);
    }
    return all;
  } finally {
    if (signal.aborted) tell(`${all.length} of ${fixes.length} are done. Run the same command to go on.`);
    await removeLarge([kept]);
  }
}

export async function backtest(options: BacktestOptions): Promise<number> {
  return withRepository(process.cwd(), async (repo) => {
    const { target, targetName, head } = await resolveRefs(repo, { base: options.base, head: options.since });
    const since = options.since === undefined ? undefined : head;
    const written = await (repo.root ? readCheckoutPolicy(repo.root) : repo.tree(target).then(readPolicy));
    const policy = { ...written, wholeSuite: options.wholeSuite ?? written.wholeSuite };
    if (options.out !== undefined) claimOutput(options.out);
    const count = options.last ?? (since ? Infinity : USUAL_COUNT);
    const { fixes, searched } = await findFixes(repo, policy, { tip: target, since, count });
    tell(`Found ${fixCount(fixes.length)} in ${counted(searched, 'commit')} of ${targetName}.`);
    if (fixes.length < count && fs.existsSync(path.join(repo.gitDir, 'shallow')))
      tell('This clone is shallow. To search further back, run git fetch --unshallow.');

    const proofs = new FinishedProofs(repo.gitDir, policy, fs.readFileSync(process.argv[1] ?? ''));
    const finished = await interruptible((signal) => judgeFixes({ repo, policy, proofs, signal }, fixes));
    if (options.out === undefined) for (const { fix } of finished) fix.page = null;
    const result: Backtest = { version: 1, branch: targetName, target, searched, ...summarise(finished, policy) };
    if (options.json) printJson(result);
    else process.stdout.write(renderBacktest(result, terminalOptions()));
    if (options.out !== undefined) {
      writeOutput(options.out, result, (fix) => proofs.bundleOf(fix));
      tell(`The page is ${path.join(options.out, PAGE)}.`);
    }
    proofs.forget();
    return 0;
  });
}
