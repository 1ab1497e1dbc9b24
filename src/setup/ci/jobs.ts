import { posix as path } from 'node:path';
import { CONVENTIONS } from '../../ecosystems/index.ts';
import type { Toolchain } from '../../ecosystems/toolchain.ts';
import { matchesAny } from '../../model/patterns.ts';
import { workflowFiles } from '../../shell/ci-files.ts';
import { condition, fillValue, type Scope, withVariables } from './expressions.ts';
import { byNewest, describeEntry, type Entry, entriesOf, isUnusual } from './matrix.ts';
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
  /** The step that starts the tests. */
  test: ReadStep;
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
    return { scope, entry, runsOn, rank: 2 * Number(isElsewhere) + Number(mayFail || isUnusual(entry)) };
  });
  return ranked.toSorted((one, other) => one.rank - other.rank || byNewest(one.entry, other.entry));
}

function testStepOf(steps: ReadStep[], toolchain: Toolchain): ReadStep | undefined {
  const all = flattened(steps);
  const startsTests = ({ script }: ReadStep) => script?.tested.includes(toolchain);
  const mayStartTests = ({ script }: ReadStep) => script?.isNamedForTests && script.tested.length === 0;
  return all.find(startsTests) ?? all.findLast(mayStartTests);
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
    for (const { scope, runsOn, entry: own } of rankedEntries(job, outer)) {
      const entry = { ...caller?.entry, ...own };
      const called = localPath(job.uses);
      if (called) {
        const files = [...(caller?.files ?? []), file];
        const next = { inputs: inputsOf({}, job.with ?? {}, scope), entry, onPullRequests, files };
        found.push(...(await testJobsIn(called, toolchain, reader, next)));
        break;
      }
      const settings = { ...workflow.defaults?.run, ...job.defaults?.run };
      const written = job.steps.map((step) => (step.run === undefined ? step : { ...settings, ...step }));
      const steps = await readSteps(written, scope, reader);
      const test = testStepOf(steps, toolchain);
      if (!test) continue;
      found.push({ file, id, job, workflow, entry, scope, runsOn, onPullRequests, steps, test });
      break;
    }
  }
  return found;
}

/** Each trait outweighs all those after it. */
function traitsOf(found: TestJob, toolchain: Toolchain): boolean[] {
  const { file, id, job, test, steps } = found;
  const { name } = path.parse(file);
  const startsThem = Boolean(test.script?.tested.includes(toolchain));
  const setsItUp = flattened(steps).some(({ step }) => toolchain.setupAction.test(step.uses ?? ''));
  return [
    startsThem || setsItUp,
    found.onPullRequests,
    !matchesAny(OTHER_WORK, `${id} ${name}`),
    isOnLinux(found),
    !isUnusual(found.entry),
    /test|unit|spec/i.test(`${id} ${job.name}`),
    startsThem,
    PLAIN_NAME.test(id),
    PLAIN_NAME.test(name),
    job.strategy.matrix !== undefined,
  ];
}

/** The job that is likeliest to be the project's ordinary run of this language's tests. */
export async function findTestJob(toolchain: Toolchain, reader: CiReader): Promise<TestJob | undefined> {
  const found: TestJob[] = [];
  for (const file of workflowFiles(reader.files.tree)) found.push(...(await testJobsIn(file, toolchain, reader)));
  const score = (job: TestJob) => traitsOf(job, toolchain).reduce((sum, trait) => 2 * sum + Number(trait), 0);
  return found.toSorted((one, other) => score(other) - score(one) || byNewest(one.entry, other.entry))[0];
}
