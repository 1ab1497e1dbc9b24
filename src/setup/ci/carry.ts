import { isDeepStrictEqual } from 'node:util';
import { ECOSYSTEMS, ecosystemOf } from '../../ecosystems/index.ts';
import type { Toolchain } from '../../ecosystems/toolchain.ts';
import type { Suite } from '../../model/suite.ts';
import { escapePattern } from '../../model/text.ts';
import type { Tree } from '../../model/tree.ts';
import { type FileFault, workflowFiles } from '../../shell/ci-files.ts';
import { type Carrier, carrySteps } from './carry-steps.ts';
import { withVariables } from './expressions.ts';
import { type JobSetup, noSetup, type SetupStep } from './job-setup.ts';
import { findTestJob, isOnLinux, type TestJob } from './jobs.ts';
import { describeEntry } from './matrix.ts';
import { missingSetup } from './missing-setup.ts';
import { hasAction } from './release.ts';
import { describeRenewal, renewed } from './renewal.ts';
import { ScriptReader } from './scripts.ts';
import { flattened, localPath } from './steps.ts';
import { type Leave, plainContainer, plainVariables } from './values.ts';
import { CiFiles, hasPlainKey, Workflow } from './workflow.ts';

export interface ProjectSetup {
  setup: JobSetup;
  /** Where the setup came from. */
  sources: string[];
  /** What the project's job has and ours does not get, by the reason. */
  left: Map<string, Set<string>>;
  /** The commands of the project's own that its job runs before the tests, and ours does not. */
  builds: string[];
  /** The commands by which its job starts tests in the top folder. */
  testCommands: string[];
  /** The releases that GitHub no longer runs, each with what took its place. */
  renewals: string[];
  faults: FileFault[];
  /** Whether the project's own CI tests each language of the suites on a pull request. */
  isTestedByCi: boolean;
}

const HOSTED_LINUX = /^ubuntu-(latest|\d+\.\d+)(-arm)?$/i;
const RETIRED_LINUX = /^ubuntu-(1\d|20)\./i;

function carryMachine({ job, workflow, scope, runsOn }: TestJob, setup: JobSetup, leave: Leave): void {
  if (RETIRED_LINUX.test(runsOn)) leave(`the runner ${runsOn}`, 'GitHub no longer has it');
  else if (HOSTED_LINUX.test(runsOn)) setup.runsOn ??= runsOn;
  else if (isOnLinux({ runsOn })) leave('its runner', "a pull request's code is run on GitHub's own machines");
  else leave(`the runner ${runsOn}`, 'our job runs on Linux');
  if (job.permissions ?? workflow.permissions) leave('its permissions', 'our job may only read');
  if (job.environment) leave('its environment', 'our job may only read');
  setup.container ??= job.container ? plainContainer('the container', job.container, scope, leave) : undefined;
  for (const [name, service] of Object.entries(job.services ?? {}).filter(hasPlainKey)) {
    const plain = plainContainer(`the service ${name}`, service, scope, leave);
    if (plain) setup.services[name] ??= plain;
  }
}

async function carryJob(found: TestJob, carrier: Omit<Carrier, 'test'>, tree: Tree): Promise<SetupStep[]> {
  const { setup, leave } = carrier;
  const { scope, test } = found;
  carryMachine(found, setup, leave);
  setup.env = { ...plainVariables(Object.keys(scope.env), scope, leave), ...setup.env };
  // A script may have been written for another system, or run the tests that were not seen.
  const isOnItsMachine = found.runsOn === setup.runsOn || found.job.container != null;
  const steps = await carrySteps(found.steps, { ...carrier, test }, !isOnItsMachine || !found.isSeenToTest);
  const inTests = withVariables(test.scope, test.script?.variables ?? {});
  const ofTests = Object.keys(inTests.env).filter((name) => inTests.env[name] !== scope.env[name]);
  setup.testEnv = { ...plainVariables(ofTests, inTests, leave), ...setup.testEnv };
  const text = (await tree.text(found.file)) ?? '';
  const releaseOf = (uses: string) => new RegExp(`${escapePattern(uses)}["']? +# *([\\w.=/-]+)`).exec(text)?.[1];
  return steps.map((step) => (step.uses ? { ...step, release: releaseOf(step.uses) } : step));
}

function testCommandsOf({ steps }: TestJob): string[] {
  return flattened(steps).flatMap(({ step, script }) =>
    script && !script.publishes && !step['working-directory'] ? script.testCommands : [],
  );
}

/** Each toolchain that the suites need, with the first of its suites. */
async function toolchainsOf(suites: Suite[]): Promise<Map<Toolchain, Suite | undefined>> {
  const needed = new Map<Toolchain, Suite | undefined>();
  for (const suite of suites) {
    const whole = await ecosystemOf(suite.runner).toolchain();
    const toolchain = whole.languages?.find((one) => one.serves(suite)) ?? whole;
    if (!needed.has(toolchain)) needed.set(toolchain, suite);
  }
  // Without a suite the policy is still to be written, and any language's job is of use to it.
  if (suites.length === 0) for (const one of ECOSYSTEMS) needed.set(await one.toolchain(), undefined);
  return needed;
}

/** The suites that run only for a change to their own sources, and that `init` does not list. */
async function sideProjectsOf(tree: Tree, suites: Suite[]): Promise<Suite[]> {
  if (suites.length === 0 || suites.some(({ declared }) => declared)) return [];
  const detected = await Promise.all(ECOSYSTEMS.map((one) => (one.sourcesOf ? one.detect(tree) : [])));
  return detected.flat().filter((side) => !suites.some(({ name }) => name === side.name));
}

async function checkoutFor(tree: Tree): Promise<JobSetup['checkout']> {
  const files = tree.paths.filter((file) => /(^|\/)\.gitattributes$/.test(file));
  const attributes = await Promise.all(files.map((file) => tree.text(file)));
  const usesLfs = attributes.some((text) => /^[^#\n]*\sfilter=lfs\b/m.test(text ?? ''));
  return { ...(usesLfs && { lfs: 'true' }), ...(tree.has('.gitmodules') && { submodules: 'recursive' }) };
}

/** Works out the setup of our job from the project's own test jobs, or else from its version files and lock files. */
export async function projectSetup(tree: Tree, suites: Suite[]): Promise<ProjectSetup> {
  const ofEcosystems = await Promise.all(ECOSYSTEMS.map((one) => one.toolchain()));
  const toolchains = ofEcosystems.flatMap((one) => [one, ...(one.languages ?? [])]);
  const readers = (await Promise.all(ECOSYSTEMS.map((one) => one.commands()))).filter((one) => one !== null);
  const files = new CiFiles(tree);
  const scripts = new ScriptReader(tree, readers, toolchains);
  const setup = noSetup();
  const left: ProjectSetup['left'] = new Map();
  const leave: Leave = (what, why) => left.set(why, (left.get(why) ?? new Set<string>()).add(what));
  const carrier = { setup, toolchains, scripts, leave, builds: new Set<string>(), ids: new Set(['action']) };
  const carried = new Map<string, SetupStep[]>();
  const fromFiles: SetupStep[] = [];
  const testCommands = new Set<string>();
  let isTestedByCi = suites.length > 0;

  const workflows = await Promise.all(workflowFiles(tree).map((file) => files.read(file, Workflow)));
  const sideProjects = await sideProjectsOf(tree, suites);
  for (const [toolchain, suite] of await toolchainsOf([...suites, ...sideProjects])) {
    const job = await findTestJob(toolchain, { files, scripts });
    const isAside = suite !== undefined && sideProjects.includes(suite);
    // A side project gets its language only if the project's own CI gives it one.
    if (isAside && !(job && hasAction(job.steps, toolchain.setupAction))) continue;
    isTestedByCi &&= isAside || Boolean(job?.isSeenToTest && job.onPullRequests);
    let steps: SetupStep[] = [];
    if (job && (suite || job.isSeenToTest)) {
      const entry = describeEntry(job.entry);
      const source = `the job ${job.id} of ${job.file}${entry && ` (${entry})`}`;
      steps = carried.get(source) ?? (await carryJob(job, carrier, tree));
      carried.set(source, steps);
      for (const command of testCommandsOf(job)) testCommands.add(command);
    }
    if (suite && !(job && setup.container))
      fromFiles.push(...(await missingSetup(tree, suite, toolchain, job && { job, steps })));
  }
  const renewals = new Set<string>();
  const upToDate = (step: SetupStep) => {
    const successor = renewed(step, toolchains);
    if (successor) renewals.add(describeRenewal(step, successor));
    return successor ?? step;
  };
  for (const steps of [...fromFiles.map((step) => [step]), ...carried.values()].map((some) => some.map(upToDate)))
    setup.steps.push(...steps.filter((step) => !setup.steps.some((other) => isDeepStrictEqual(step, other))));
  if (carried.size === 0) {
    setup.checkout = await checkoutFor(tree);
    for (const { uses } of workflows.flatMap((workflow) => Object.values(workflow?.jobs ?? {})))
      if (uses && localPath(uses) === undefined) leave(`the workflow ${uses}`, 'it lies in another repository');
  }
  if (setup.container) leave('the sandbox', 'it does not work in a container');
  const sources = [
    ...carried.keys(),
    ...(fromFiles.length > 0 ? ["the project's languages, version files and lock files"] : []),
  ];
  return {
    setup,
    sources,
    left,
    builds: [...carrier.builds],
    testCommands: [...testCommands],
    renewals: [...renewals],
    faults: files.faults,
    isTestedByCi,
  };
}
