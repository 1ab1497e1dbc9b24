import { changesOnlyDependencies } from '../change/dependencies.ts';
import { readChange } from '../change/read.ts';
import { readSides } from '../change/sides.ts';
import { suggestPolicy } from '../ecosystems/suggestion.ts';
import { findSuites } from '../ecosystems/suites.ts';
import { decideJudging } from '../gate/fixes.ts';
import type { RefOptions } from '../git/refs.ts';
import { withRepository } from '../git/repository.ts';
import { hasClaim, needsRuns } from '../model/roles.ts';
import { readPolicy } from '../policy/read.ts';
import { type Explanation, renderExplanation } from '../report/explanation.ts';
import { printJson } from './console.ts';
import { announce } from './verify.ts';

export async function explain(options: RefOptions & { json?: boolean; title?: string }): Promise<number> {
  return withRepository(process.cwd(), async (repo) => {
    const refs = await announce(repo, options);
    const policy = await readPolicy(await repo.tree(refs.target));
    const change = await readChange(repo, policy, refs);
    const { before, after } = await readSides(repo, change);
    const runs = needsRuns(change);
    const suites = runs ? change.suites : await findSuites(policy, change, before, after);
    const { base, head, target, digest, paths } = change;
    const suggestion = suites.length === 0 ? (await suggestPolicy(after)).policy : null;
    const { judged, why } = await decideJudging({
      when: policy.when,
      claimed: hasClaim(change),
      dependenciesOnly: await changesOnlyDependencies(change),
      titles: [options.title ?? ''],
    });
    const explanation: Explanation = {
      version: 1,
      base,
      head,
      target,
      digest,
      policy,
      judged,
      judgedBecause: why,
      runs,
      suites,
      paths,
      suggestion,
    };
    if (options.json) printJson(explanation);
    else process.stdout.write(renderExplanation(explanation));
    return 0;
  });
}
