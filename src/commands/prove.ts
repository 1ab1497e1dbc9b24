import path from 'node:path';
import { judgeWithOldTests } from '../change/adopted-tests.ts';
import { type Commits, mergeBaseOf, outlineChange } from '../change/read.ts';
import { readSides } from '../change/sides.ts';
import { blankEvidence } from '../evidence/blank.ts';
import type { Repository } from '../git/repository.ts';
import { unobservedResult } from '../judge/unobserved.ts';
import type { Change } from '../model/change.ts';
import { UsageError } from '../model/errors.ts';
import type { Evidence } from '../model/evidence.ts';
import type { Policy, WholeSuite } from '../model/policy.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import { needsRuns } from '../model/roles.ts';
import { shortCommit } from '../model/text.ts';
import type { ShowStatus } from '../observe/status-line.ts';
import { readPolicy } from '../policy/read.ts';

interface ProofRequest extends Commits {
  /** An earlier commit of the target to merge the head into. The default is `target`, which still gives the policy. */
  onto?: string;
  /** The default is the target's. */
  policy?: Policy;
  /** Stands in for the policy's own value. */
  wholeSuite?: WholeSuite;
  /** The folder for the bundle. Without one, `patches` are left empty. */
  out?: string;
  /** A folder, or `unavailable` for tests that were asked for and could not be had. */
  heldOut?: string;
  /** The names of the variables that only installs get. */
  installEnv?: string[];
  /** A folder in which installs are kept from one proof to the next. */
  kept?: string;
  /** For one job of a matrix: the names of the suites to observe. */
  suites?: string[];
  /** Keeps the repository's other commits from the tests, for when one of them holds the answer. */
  hidesHistory?: boolean;
  progress(line: string): void;
  /** Set when a person watches a terminal. */
  showStatus?: ShowStatus;
  /** Once it aborts, `prove` throws its reason. */
  signal?: AbortSignal;
  /** Gets what was observed up to an abort. Only with it is a bundle of that written. */
  onStopped?(proofRecord: ProofRecord): void | Promise<void>;
}

const NO_PATCHES = { tests: '', repair: '' };

const loadJudge = () => import('../judge/judge.ts');
const loadWriters = () => Promise.all([import('../report/page/page.ts'), import('../evidence/write.ts')]);

/** From two commits to a result, and to a bundle if one is asked for. */
export async function prove(repo: Repository, given: ProofRequest): Promise<ProofRecord> {
  const out = given.out === undefined ? undefined : path.resolve(given.out);
  const request = { ...given, out };
  // Git reads the head's tree while the policy is read. `outlineChange` meets any failure again.
  repo.tree(request.head).catch(() => {});
  const [written, base] = await Promise.all([
    request.policy ?? repo.tree(request.target).then(readPolicy),
    mergeBaseOf(repo, request),
    out && import('../evidence/write.ts').then(({ claimBundleFolder }) => claimBundleFolder(out)),
  ]);
  const policy = { ...written, wholeSuite: request.wholeSuite ?? written.wholeSuite };
  const own = await outlineChange(repo, policy, request, base);
  const change = await asMerged(repo, request, policy, own);
  if (needsRuns(change)) return proveByRuns(repo, request, policy, change);
  const patches = out ? await (await import('../change/patches.ts')).readPatches(repo, change) : NO_PATCHES;
  const evidence = blankFor(change, request);
  return conclude({ policy, change, evidence, result: unobservedResult(change), patches }, out);
}

async function asMerged(repo: Repository, request: ProofRequest, policy: Policy, own: Change): Promise<Change> {
  const { onto = own.target } = request;
  if (onto === own.base || !needsRuns(own)) return own;
  const [{ wasTarget }, { outlineMerge }] = await Promise.all([
    import('../git/targets.ts'),
    import('../change/merged.ts'),
  ]);
  if (await wasTarget(repo, own, onto)) return outlineMerge(repo, policy, own, onto);
  throw new UsageError(
    `${shortCommit(onto)} is not a commit of the target between the merge base ${shortCommit(own.base)} and ${shortCommit(own.target)}.`,
  );
}

async function proveByRuns(repo: Repository, request: ProofRequest, policy: Policy, outline: Change) {
  const { out } = request;
  const [{ Workspaces }, sides] = await Promise.all([import('../observe/workspaces.ts'), readSides(repo, outline)]);
  const workspaces = new Workspaces(repo, policy, outline, sides);
  try {
    const analyse = () =>
      Promise.all([
        import('../change/merged.ts').then(({ analyseMerge }) => analyseMerge(repo, policy, outline, sides)),
        out ? import('../change/patches.ts').then(({ patchesOf }) => patchesOf(sides)) : NO_PATCHES,
      ]);
    const [[change, patches], { observe }] = await Promise.all([
      workspaces.beside(analyse),
      import('../observe/observe.ts'),
    ]);
    const evidence = await observe({
      ...request,
      repo,
      policy,
      change,
      blank: blankFor(change, request),
      workspaces,
      heldOut: request.heldOut === 'unavailable' ? undefined : request.heldOut,
      out,
      meanwhile: () => void Promise.allSettled([loadJudge(), out && loadWriters()]),
    });
    if (!request.onStopped) request.signal?.throwIfAborted();
    const { withTrimmedSides } = await import('../change/scaffold/left-out.ts');
    const observed = await withTrimmedSides(repo, policy, change, evidence);
    const [, judged] = await Promise.all([
      workspaces.removeSides(),
      loadJudge().then(({ judge }) => judgeWithOldTests(repo, observed, (one) => judge(policy, one, evidence, []))),
    ]);
    const proofRecord = await conclude({ policy, ...judged, evidence, patches }, out, workspaces.folders.records);
    if (request.signal?.aborted) await request.onStopped?.(proofRecord);
    request.signal?.throwIfAborted();
    return proofRecord;
  } finally {
    await workspaces.close();
  }
}

async function conclude(proofRecord: ProofRecord, out?: string, records?: string): Promise<ProofRecord> {
  if (!out) return proofRecord;
  const [{ renderPage }, { writeBundle }] = await loadWriters();
  writeBundle(out, proofRecord, renderPage(proofRecord), records);
  return proofRecord;
}

function blankFor(change: Change, { suites, heldOut }: ProofRequest): Evidence {
  const blank: Evidence = { ...blankEvidence(change), suites: chosenSuites(change, suites) };
  return heldOut === 'unavailable' ? { ...blank, heldOut: { state: 'unavailable' } } : blank;
}

function chosenSuites({ suites, trees }: Change, names: string[] | undefined): Change['suites'] {
  if (!names?.length || !trees) return suites;
  const unknown = names.find((name) => !suites.some((suite) => suite.name === name));
  if (unknown === undefined)
    return suites.filter(({ name, runsWith = name }) => names.includes(name) || names.includes(runsWith));
  const known = suites.map(({ name }) => name).join(', ') || 'none';
  throw new UsageError(`There is no suite named ${JSON.stringify(unknown)}. The suites are: ${known}.`);
}
