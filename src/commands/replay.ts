import fs from 'node:fs';
import path from 'node:path';
import { compareProofRecords, isSameResult } from '../evidence/compare.ts';
import { BundleError, PARTS } from '../evidence/manifest.ts';
import { readBundle } from '../evidence/read.ts';
import { withRepository } from '../git/repository.ts';
import { judge } from '../judge/judge.ts';
import { EXIT_CODES } from '../model/codes.ts';
import { UsageError } from '../model/errors.ts';
import { observedTarget } from '../model/merged-commits.ts';
import { VERSION } from '../model/project.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import type { Result } from '../model/result.ts';
import { printJson, printResult, tell } from './console.ts';
import { interruptible } from './interrupt.ts';
import { prove } from './prove.ts';

interface ReplayOptions {
  json?: boolean;
  rerun?: boolean;
  heldOut?: string;
  page?: string;
}

export async function replay(folder: string, options: ReplayOptions): Promise<number> {
  if (options.heldOut !== undefined && !options.rerun)
    throw new UsageError('--held-out needs --rerun, since a replay alone runs no test.');
  const stored = await readBundle(folder);
  const { judgedBy, proof } = stored.result;
  const result = judgedBy ? stored.result : judgeAgain(stored);
  if (judgedBy) {
    tell(`The rules of ${judgedBy} gave this bundle its proof: ${proof}. It lacks runs that today's rules ask for.`);
    tell(options.rerun ? "The rerun is judged by today's rules." : "To apply today's rules, use --rerun.");
  }
  tell('Every digest matches. A digest shows that the bundle is intact, not who made it.');
  const replayed = { ...stored, result };
  if (options.page !== undefined) {
    const { renderPage } = await import('../report/page/page.ts');
    fs.writeFileSync(options.page, renderPage(replayed, { state: 'replayed' }));
  }
  return options.rerun ? rerun(replayed, options) : printResult(replayed, options.json);
}

function judgeAgain(stored: ProofRecord): Result {
  const result = judge(stored.policy, stored.change, stored.evidence, []);
  if (!isSameResult(result, stored.result)) {
    // A later release may correct a rule. But the release that made the bundle would have written this proof itself.
    const cause =
      result.proof === stored.result.proof
        ? `${PARTS.result} has the proof that the evidence gives now, and differs in its details.`
        : `${PARTS.result} says ${stored.result.proof}, and is not what the evidence gives now, which is ${result.proof}.`;
    if (stored.evidence.wasred === VERSION && result.proof === 'proven' && stored.result.proof !== 'proven')
      throw new BundleError(cause);
    tell(`${cause} The bundle was made by wasred ${stored.evidence.wasred}.`);
  }
  return result;
}

/** The policy and the commands come from the clone's own objects. A bundle never chooses what is run. */
async function rerun(then: ProofRecord, options: ReplayOptions): Promise<number> {
  return withRepository(process.cwd(), async (repo) => {
    const [target, head] = await Promise.all([repo.resolve(then.change.target), repo.resolve(then.change.head)]);
    const onto = observedTarget(then.change);
    const heldOut = options.heldOut === undefined ? undefined : path.resolve(options.heldOut);
    const now = await interruptible((signal) =>
      prove(repo, { target, head, onto, wholeSuite: then.policy.wholeSuite, heldOut, progress: tell, signal }),
    );
    const { differences, machine } = compareProofRecords(then, now);
    const stored = { proof: then.result.proof, judgedBy: then.result.judgedBy };
    if (options.json) printJson({ ...now.result, rerun: { stored, differences, machine } });
    else await printResult(now, false);
    tell(
      differences.length === 0
        ? 'The rerun agrees with the bundle: nothing differs.'
        : 'The rerun differs from the bundle:',
    );
    for (const line of [...differences, ...machine.map((fact) => `(machine) ${fact}`)]) tell(`- ${line}`);
    return EXIT_CODES[now.result.proof] || Number(differences.length > 0);
  });
}
