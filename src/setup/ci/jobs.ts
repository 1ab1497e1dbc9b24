import { posix as path } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CONVENTIONS } from '../../ecosystems/index.ts';
import type { Toolchain } from '../../ecosystems/toolchain.ts';
import { matchesAny } from '../../model/patterns.ts';
import { workflowFiles } from '../../shell/ci-files.ts';
import { atTheTop } from './checkout.ts';
import { condition, fillValue, type Scope, withVariables } from './expressions.ts';
import { byNewest, describeEntry, type Entry, entriesOf, isUnusual, leavesOf } from './matrix.ts';
import { hasAction, releaseOf } from './release.ts';
import { type CiReader, flattened, inputsOf, localPath, type ReadStep, readSteps } from './steps.ts';
import { type Job, Workflow } from './workflow.ts';

/** A job of the project that runs tests, in one entry of its matrix. */
export interface TestJob {
  file: string;
  id: string;
  job: Job;
  workflow: Workflow;
  /** The entries of its own matrix and of the jobs that call it. */
  entry: Entry;
  /** With the variables of the workflow and the job. */
  scope: Scope;
  runsOn: string;
  onPullRequests: boolean;
  steps: ReadStep[];
  /** The step that starts the tests, or else the likeliest to. */
  test: ReadStep;
  isSeenToTest: boolean;
}

interface Caller {
  inputs: Scope['inputs'];
  entry: Entry;
  onPullRequests: boolean;
  /** The workflows that led here. */
  files: string[];
}

const PLAIN_NAME = /^((unit[-_]?)?tests?|unit|ci|main)$/i;
const OTHER_WORK = [
  /lint|spell|style|format|type|docs?\b|e2e|end-to-end|integration|browser|bench|fuzz|smoke|release|publish|deploy|nightly|canary|downstream|compat|san\b|wasm|cross|\bmin/i,
  ...CONVENTIONS.specialJobs,
];
/** Such a job sets up a language for a tool of its own. */
const UPKEEP = /codeql|analy[sz]|scan|audit|security|pages|site\b|label|commit|copilot|depend|update|wasred/i;

export function isOnLinux({ runsOn }: Pick<TestJob, 'runsOn'>): boolean {
  return !/macos|windows/i.test(runsOn);
}

function startsForPullRequests({ on }: Workflow): boolean {
  const onEveryPush = on.push !== undefined && !on.push.branches && !on.push.tags;
  return onEveryPush || 'pull_request' in on || 'pull_request_target' in on;
}

/** The entries of a job's matrix that run for a pull request, the plainest and newest on Linux first. */
function rankedEntries(job: Job, outer: Scope) {
  const entries = entriesOf(fillValue(job.strategy.matrix, outer)) ?? [undefined];
  const ranked = entries.map((matrix) => {
    const scope = withVariables({ ...outer, matrix }, job.env);
    const label = [fillValue(job['runs-on'], scope)].flat();
    const runsOn = label.map((one) => (typeof one === 'string' ? one : JSON.stringify(one))).join(', ');
    const mayFail = condition(job['continue-on-error'] ?? 'false', scope) === true;
    const entry = matrix ?? {};
    const isElsewhere = !isOnLinux({ runsOn: job.uses ? describeEntry(entry) : runsOn });
    const isTrial = mayFail || isUnusual(entry);
    return { scope, entry, runsOn, isTrial, rank: scoreOf([isElsewhere, isTrial]) };
  });
  return ranked.toSorted((one, other) => one.rank - other.rank || byNewest(one.entry, other.entry));
}

const startsTests = ({ script }: ReadStep, toolchain: Toolchain) => script?.tested.includes(toolchain) ?? false;

/** Each trait outweighs all those after it. */
const scoreOf = (traits: boolean[]) => traits.reduce((sum, trait) => 2 * sum + Number(trait), 0);

function testStepOf(steps: ReadStep[], toolchain: Toolchain): ReadStep | undefined {
  const all = flattened(steps);
  const mayStartTests = ({ script }: ReadStep) => script?.isNamedForTests && script.tested.length === 0;
  return all.find((step) => startsTests(step, toolchain)) ?? all.findLast(mayStartTests);
}

/** The last script that sends nothing away, and if possible installs nothing. */
function likeliestTestOf(steps: ReadStep[]): ReadStep | undefined {
  const scripts = flattened(steps).filter(({ script }) => script && !script.publishes);
  return scripts.findLast(({ script }) => !script?.prepares) ?? scripts.at(-1);
}

type EntryRun = Pick<TestJob, 'entry' | 'scope' | 'runsOn' | 'steps' | 'test' | 'isSeenToTest'> & { isTrial: boolean };

/** The best entry of a job that runs the tests or, failing that, that sets up their language. */
async function bestEntry(job: Job, workflow: Workflow, outer: Scope, toolchain: Toolchain, reader: CiReader) {
  const settings = { ...workflow.defaults?.run, ...job.defaults?.run };
  const written = atTheTop(job.steps.map((step) => (step.run === undefined ? step : { ...settings, ...step })));
  const runs: EntryRun[] = [];
  for (const ranked of rankedEntries(job, outer)) {
    const steps = await readSteps(written, ranked.scope, reader);
    const seen = testStepOf(steps, toolchain);
    const test = seen ?? (hasAction(steps, toolchain.setupAction) ? likeliestTestOf(steps) : undefined);
    if (test) runs.push({ ...ranked, steps, test, isSeenToTest: seen !== undefined });
    if (seen && hasAction(steps, toolchain.languageAction)) break;
  }
  // An entry that gets its language in some other way than its siblings is a trial, as of a release still to come.
  const traits = (run: EntryRun) => [
    isOnLinux(run),
    run.isSeenToTest,
    !run.isTrial,
    hasAction(run.steps, toolchain.languageAction),
  ];
  const [best] = runs.toSorted((one, other) => scoreOf(traits(other)) - scoreOf(traits(one)));
  return best && { ...best, isSeenToTest: runs.some((run) => run.isSeenToTest) };
}

async function testJobsIn(file: string, toolchain: Toolchain, reader: CiReader, caller?: Caller): Promise<TestJob[]> {
  const workflow = caller?.files.includes(file) ? undefined : await reader.files.read(file, Workflow);
  if (!workflow) return [];
  const { on } = workflow;
  const empty: Scope = { inputs: {}, env: {}, steps: new Map() };
  const inputs = caller ? { ...inputsOf(on.workflow_call?.inputs ?? {}, {}, empty), ...caller.inputs } : {};
  const outer = withVariables({ ...empty, inputs }, workflow.env);
  const found: TestJob[] = [];
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const isTriggered = caller?.onPullRequests ?? startsForPullRequests(workflow);
    const onPullRequests = isTriggered && condition(job.if, outer) !== false;
    const called = localPath(job.uses);
    const [first] = called ? rankedEntries(job, outer) : [];
    if (called && first) {
      const files = [...(caller?.files ?? []), file];
      const entry = { ...caller?.entry, ...first.entry };
      const next = { inputs: inputsOf({}, job.with ?? {}, first.scope), entry, onPullRequests, files };
      found.push(...(await testJobsIn(called, toolchain, reader, next)));
      continue;
    }
    const run = await bestEntry(job, workflow, outer, toolchain, reader);
    if (run) found.push({ ...run, file, id, job, workflow, onPullRequests, entry: { ...caller?.entry, ...run.entry } });
  }
  return found;
}

const labelOf = ({ id, file }: TestJob) => `${id} ${path.parse(file).name}`;

/** A job in which no test is seen stands in only if nothing says that it has other work. */
function mayTest(found: TestJob): boolean {
  const isOrdinary = found.onPullRequests || PLAIN_NAME.test(path.parse(found.file).name);
  return found.isSeenToTest || (isOrdinary && !matchesAny([...OTHER_WORK, UPKEEP], labelOf(found)));
}

/** What a job does. Its machine does not make it a trial, since a project may run all its tests on ARM. */
function factsOf(found: TestJob, toolchain: Toolchain): boolean[] {
  const settings = leavesOf(found.entry).filter(([, value]) => value !== found.runsOn);
  return [
    startsTests(found.test, toolchain) || hasAction(found.steps, toolchain.setupAction),
    found.isSeenToTest,
    found.onPullRequests,
    !matchesAny(OTHER_WORK, labelOf(found)),
    isOnLinux(found),
    !isUnusual({ ...Object.fromEntries(settings), release: releaseOf(found, toolchain) }),
  ];
}

/** What suggests that it is the project's main one. */
function hintsOf({ file, id, job, test, runsOn }: TestJob, toolchain: Toolchain): boolean[] {
  return [
    /test|unit|spec/i.test(`${id} ${job.name}`),
    startsTests(test, toolchain),
    PLAIN_NAME.test(id),
    !isUnusual({ runsOn }),
    PLAIN_NAME.test(path.parse(file).name),
    job.strategy.matrix !== undefined,
  ];
}

/** The job that is likeliest to be the project's ordinary run of this language's tests. */
export async function findTestJob(toolchain: Toolchain, reader: CiReader): Promise<TestJob | undefined> {
  const found: TestJob[] = [];
  for (const file of workflowFiles(reader.files.tree)) found.push(...(await testJobsIn(file, toolchain, reader)));
  const score = (job: TestJob) => scoreOf([...factsOf(job, toolchain), ...hintsOf(job, toolchain)]);
  const ranked = found
    .filter(mayTest)
    .sort((one, other) => score(other) - score(one) || byNewest(one.entry, other.entry));
  const [best] = ranked;
  if (!best || !releaseOf(best, toolchain)) return best;
  const isMainMatrix = PLAIN_NAME.test(best.id) && best.job.strategy.matrix !== undefined;
  if (isMainMatrix) return best;

  // Otherwise the jobs that run the tests in the same surroundings form the matrix, however they are named.
  const surroundings = ({ job, test, runsOn }: TestJob) => [
    [isUnusual({ runsOn }), job.services, job.container, test.scope.env],
    [test.step['working-directory'], test.script?.variables, startsTests(test, toolchain)],
  ];
  const likeness = (job: TestJob) => [factsOf(job, toolchain), surroundings(job)];
  const release = (job: TestJob) => ({ release: releaseOf(job, toolchain) ?? '' });
  const alike = ranked.filter((job) => isDeepStrictEqual(likeness(job), likeness(best)));
  return alike.sort((one, other) => byNewest(release(one), release(other)))[0];
}
