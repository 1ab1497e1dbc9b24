import fs from 'node:fs';
import path from 'node:path';
import { withRepository } from '../git/repository.ts';
import { UsageError } from '../model/errors.ts';
import { ACTION_FOLDER } from '../model/project.ts';
import { linesOf, shorten } from '../model/text.ts';
import type { Trial } from '../model/trial.ts';
import { safeLine } from '../report/log.ts';
import { withoutSecrets } from '../secrets/own.ts';
import { addCopy, updateCopy } from '../setup/action-copy.ts';
import { type ActionSource, addressOf, COPY, publishedAction } from '../setup/action-source.ts';
import { checkoutTree } from '../setup/checkout-tree.ts';
import { existingYaml, isTaken, writeNew } from '../setup/files.ts';
import { type Choices, policyLines, policyText } from '../setup/first-policy.ts';
import { type Checked, withFurtherTrials } from '../setup/further-trials.ts';
import { knownHome, PACKAGE_ROOT } from '../setup/home.ts';
import { describeSetup, describeSuites, nextSteps } from '../setup/messages.ts';
import { installSkill } from '../setup/skill.ts';
import { isReady, LONG_MS, type Survey, surveyProject } from '../setup/survey.ts';
import { gateWorkflow, runWorkflow, WAKING_WORKFLOWS } from '../setup/templates.ts';
import { tell } from './console.ts';
import { interruptible } from './interrupt.ts';
import { Prompt } from './prompt.ts';

interface InitOptions {
  selfAccept?: boolean;
  skill?: boolean;
  action?: string;
  update?: boolean;
  advisory?: boolean;
  /** False after `--no-check`. */
  check: boolean;
}

const POLICY = '.github/wasred';

const NEXT_STEP_OF_UPDATE = `
Next: commit it in a pull request of its own. The new copy takes over once that is merged.`;

async function checkoutRoot(): Promise<string> {
  const root = await withRepository(process.cwd(), async (repo) => repo.root);
  if (root) return root;
  throw new UsageError(
    'There is no checkout here to write workflows into. Run `wasred init` in a clone of the project.',
  );
}

function writePolicy(root: string, existing: string | undefined, lines: string[], choices: Choices): string[] {
  if (!existing && lines.length > 0) return [writeNew(root, `${POLICY}.yml`, policyText(lines))];
  if (!existing) return ['No policy file is needed. Someone other than the author will accept each test.'];
  const wanted = choices.selfAccept === false ? [...lines, 'accept:\n  self: false'] : lines;
  const advice = wanted.length > 0 ? ' See that it has these lines:' : '';
  return [`Kept ${existing}, which already exists.${advice}`, ...wanted.flatMap(linesOf).map((line) => `  ${line}`)];
}

/** Much of what is said comes from the project's files and from its tests. */
function printLines(lines: string[]): void {
  for (const line of lines) console.log(safeLine(withoutSecrets(line)));
}

/** A repository without a commit has nothing to run. */
async function checkSuites(root: string, { policy, suites, suiteOfCi }: Survey): Promise<Trial[]> {
  return withRepository(root, async (repo) => {
    const commit = await repo.tryGit(['rev-parse', '--verify', '--quiet', 'HEAD']);
    if (!commit || suites.length === 0) return [];
    if (suiteOfCi) tell('Not all tests passed, so they run again as your CI runs them.');
    else tell('Running the suites of the last commit once, in a copy. --no-check leaves this out.');
    const { trySuites } = await import('../observe/try-suites.ts');
    return await interruptible((signal) =>
      trySuites({ repo, policy, commit, suites, boundMs: LONG_MS, progress: tell, signal }),
    );
  });
}

async function examine(root: string, runsSuites: boolean): Promise<Checked> {
  const tree = await checkoutTree(root);
  const survey = await surveyProject(tree);
  if (!runsSuites) return { survey, trials: [] };
  const run = (one: Survey) => checkSuites(root, one);
  return withFurtherTrials({ survey, trials: await run(survey) }, tree, run);
}

/** A workflow that is kept may name an action that cannot start, so the user is told when it names another. */
function writeWorkflow(root: string, name: string, content: string, source: ActionSource): string {
  const outcome = writeNew(root, name, content);
  const file = path.join(root, name);
  const address = addressOf(source);
  const isFile = fs.statSync(file, { throwIfNoEntry: false })?.isFile();
  if (isFile && fs.readFileSync(file, 'utf8').includes(address)) return outcome;
  const action = source.kind === 'copy' ? `the copy in ${ACTION_FOLDER}` : address;
  return `${outcome} It does not use ${action}. To have it written anew, move it away and run this command again.`;
}

/** No answer means no. */
async function confirm(prompt: Prompt, first: string): Promise<boolean> {
  let question = `${first} [y/N] `;
  for (;;) {
    const answer = await prompt.ask(question);
    if (/^(y|yes|n|no|)$/i.test(answer)) return /^y/i.test(answer);
    if (!process.stdin.isTTY) {
      const remedy = 'Answer y or n, or pass --self-accept or --no-self-accept.';
      throw new UsageError(`${JSON.stringify(shorten(answer, 40))} is neither yes nor no. ${remedy}`);
    }
    question = 'Please answer y or n. [y/N] ';
  }
}

/** Only a terminal is asked about the action, so that a pipe's one answer keeps its meaning. */
async function interview(home: string | undefined) {
  const prompt = new Prompt();
  try {
    const selfAccept = await confirm(
      prompt,
      'May authors accept their own tests? Say yes only if the project has one maintainer.',
    );
    const takesHome =
      home !== undefined &&
      process.stdin.isTTY &&
      (await confirm(prompt, `Use the action ${home} in place of a copy in this project?`));
    return { selfAccept, action: takesHome ? home : undefined };
  } finally {
    prompt.close();
  }
}

async function update({ update: _update, check: _check, ...others }: InitOptions): Promise<number> {
  if (Object.keys(others).length > 0) {
    throw new UsageError('`--update` replaces the copy of the action and nothing else, so it takes no other flag.');
  }
  console.log(await updateCopy(await checkoutRoot()));
  console.log(NEXT_STEP_OF_UPDATE);
  return 0;
}

export async function init(options: InitOptions): Promise<number> {
  if (options.update) return update(options);
  const given = options.action === undefined ? undefined : publishedAction(options.action);
  const root = await checkoutRoot();
  const policy = existingYaml(root, POLICY);
  const home = given ? undefined : await knownHome(PACKAGE_ROOT);
  const answers = options.selfAccept === undefined && !policy ? await interview(home) : undefined;
  const source = given ?? (answers?.action ? publishedAction(answers.action) : COPY);
  const choices = { advisory: options.advisory, selfAccept: options.selfAccept ?? answers?.selfAccept };
  const { survey, trials } = await examine(root, options.check);
  printLines([...describeSuites(survey, trials), '']);

  const fileFor = (name: string) => existingYaml(root, `.github/workflows/${name}`) ?? `.github/workflows/${name}.yml`;
  const runFile = fileFor('wasred');
  if (source.kind === 'copy') console.log(await addCopy(root));
  const isNew = !isTaken(path.join(root, runFile));
  console.log(writeWorkflow(root, runFile, runWorkflow(source, survey.setup), source));
  if (isNew) printLines(describeSetup(survey).map((line) => `  ${line}`));
  console.log(writeWorkflow(root, fileFor('wasred-gate'), gateWorkflow(path.posix.basename(runFile), source), source));
  for (const [name, content] of Object.entries(WAKING_WORKFLOWS)) console.log(writeNew(root, fileFor(name), content));
  printLines(writePolicy(root, policy, policyLines(choices, survey, trials), choices));
  if (options.skill) console.log(installSkill(root));
  if (home && source.kind === 'copy') {
    console.log(
      '\nThis wasred came from GitHub. To use it from there, remove the copy, wasred.yml and wasred-gate.yml, and run:',
    );
    console.log(`  wasred init --action ${home}`);
  }
  const isAdvisory = policy ? !survey.policy.enforce : options.advisory === true;
  printLines([
    '',
    ...nextSteps({ isReady: isReady(survey, trials), isAdvisory, policyFile: policy ?? `${POLICY}.yml` }),
  ]);
  return 0;
}
