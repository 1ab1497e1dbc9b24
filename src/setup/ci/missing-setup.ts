import type { Toolchain } from '../../ecosystems/toolchain.ts';
import type { Suite } from '../../model/suite.ts';
import type { Tree } from '../../model/tree.ts';
import type { SetupStep } from './job-setup.ts';
import type { TestJob } from './jobs.ts';
import { hasAction, releaseOf } from './release.ts';
import { flattened, localPath } from './steps.ts';

/** A shared action of another repository may set up any language. */
const SETS_UP_ANY_LANGUAGE = /\/(setup|mise-action)@/;

/** A job of the project, and the steps that ours got from it. */
interface Carried {
  job: TestJob;
  steps: SetupStep[];
}

/** With those inside the project's own actions. */
function actionsOf({ job, steps }: Carried): string[] {
  const isCarried = (address: string) => steps.some(({ uses }) => uses === address);
  const whole = job.steps.filter(({ step, inner }) => inner && isCarried(`./${localPath(step.uses)}`));
  return [...steps, ...flattened(whole).map(({ step }) => step)].flatMap(({ uses }) => uses ?? []);
}

/** The steps that give a suite its language and its package manager, where the carried ones do not. */
export async function missingSetup(
  tree: Tree,
  suite: Suite,
  toolchain: Toolchain,
  carried?: Carried,
): Promise<SetupStep[]> {
  const actions = carried ? actionsOf(carried) : [];
  const isLanguage = (uses = '') => toolchain.languageAction.test(uses);
  if (actions.some((uses) => isLanguage(uses) || SETS_UP_ANY_LANGUAGE.test(uses))) return [];

  const release = carried && releaseOf(carried.job, toolchain);
  const hasManager = actions.some((uses) => toolchain.setupAction.test(uses));
  const ofFiles: SetupStep[] = await toolchain.steps(tree, suite);
  // The job's own choice of a manager or a release comes before that of the files.
  const kept = ofFiles.filter(({ uses }) => (isLanguage(uses) ? !release : !hasManager));
  const isOnRunnersOwn = carried !== undefined && !release && !hasAction(carried.job.steps, toolchain.setupAction);
  if (isOnRunnersOwn || kept.some(({ uses }) => isLanguage(uses))) return kept;
  return [...(await toolchain.install(tree, suite, release)), ...kept];
}
