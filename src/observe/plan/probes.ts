import { randomBytes } from 'node:crypto';
import { madeEntry } from '../../change/digest.ts';
import type { Entry, GitTree } from '../../git/tree.ts';
import type { TestFacts } from '../../judge/facts.ts';
import { firstFailure } from '../../judge/history.ts';
import { probeResults } from '../../judge/rules/probes.ts';
import type { Probe, Side, Untried } from '../../model/evidence.ts';
import { type SuiteContext, selecting, selectingFiles } from './context.ts';
import { needsNeighbours } from './repeats.ts';
import { redSideOverlay } from './scaffold.ts';

interface Planted {
  overlay: Map<string, Entry | null>;
  probes: Probe[];
  untried: Untried[];
}

async function plant({ installed }: SuiteContext, tree: GitTree, tests: TestFacts[], nonce: string): Promise<Planted> {
  const { plantProbes } = await import('../../syntax/probes.ts');
  const planted: Planted = { overlay: new Map(), probes: [], untried: [] };
  for (const path of new Set(tests.map(({ history }) => history.file))) {
    const targets = tests
      .filter(({ history }) => history.file === path)
      .map(({ history: { titles, before } }) => ({
        titles,
        failureLines: (firstFailure(before)?.frames ?? []).filter(({ file }) => file === path).map(({ line }) => line),
      }));
    const [entry, text] = [tree.entries.get(path), await tree.text(path)];
    if (!entry || text === undefined) {
      const why = 'its source file was not found';
      planted.untried.push(
        ...targets.flatMap(({ titles }) =>
          (['canary', 'twin'] as const).map((what) => ({ what, test: { file: path, titles }, why })),
        ),
      );
      continue;
    }
    const made = await plantProbes({ path, text, runner: installed.suite.runner, nonce, targets });
    if (made.probes.length > 0) planted.overlay.set(path, madeEntry(made.text, entry));
    planted.probes.push(...made.probes);
    planted.untried.push(...made.untried);
  }
  return planted;
}

/** Runs a canary and wrong twins in the same process as the regression tests. */
export async function runProbes(context: SuiteContext, tests: TestFacts[]): Promise<void> {
  const { installed, sides, untried } = context;
  const nonce = randomBytes(6).toString('hex');
  const run = async (side: Side, { overlay, probes }: Planted) => {
    const alone = selecting([...tests.map(({ history }) => history), ...probes.map(({ test }) => test)]);
    const selection = needsNeighbours(context) || !installed.runner.selects ? selectingFiles(context, tests) : alone;
    if (probes.length > 0) await installed.test({ purpose: { kind: 'probe', probes }, side, overlay, selection });
  };
  const after = await plant(context, sides.after, tests, nonce);
  untried.push(...after.untried);
  await run('after', after);
  // A probe that does not fail may be unsound, or left out by the project's filters. The before side shows which.
  if (probeResults(installed).every(({ fate }) => fate === 'failed')) return;
  const scaffold = await redSideOverlay(context, tests);
  const control = await plant(context, sides.before.with(scaffold), tests, nonce);
  await run('before', { ...control, overlay: new Map([...scaffold, ...control.overlay]) });
}
