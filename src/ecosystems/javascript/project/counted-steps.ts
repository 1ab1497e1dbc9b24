import { posix as path } from 'node:path';
import type { Command } from '../../../model/scalars.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { wordsOf } from '../../../shell/parse.ts';
import { mayPublish } from '../../../shell/publishing.ts';
import { lineOf } from '../../../shell/quote.ts';
import { type Usage, usageOf } from '../../../shell/uses.ts';
import { javascriptImports } from '../imports.ts';
import { javascriptCommands } from './commands.ts';
import { isPlainStep, type PlainStep, type Step } from './steps.ts';

/** Runners that need only Node, and that wasred has no reporter for. */
const OTHER_RUNNER = /^(qunit|lab|cucumber-js)$/;
/** Git does not hold what a build makes, so such a program is known by its path alone. */
const STARTS_BUILD_OUTPUT = /(^|&& |\bnode (-\S+ )*)(\.\/)?(dist|build|lib|out)\/\S/;
const LOADS_OWN_MODULE = /\bnode\b.* (-[ep]|--eval|--print) .*(require\(|import\(|from )\s*\\?['"]\.\.?[/'"\\]/;
/** What a later step may need. Any other program is left out, since it could be one that publishes. */
const PREPARES = /^(tsc|tsgo|tsup|tsdown|babel|rollup|webpack|esbuild|swc|vite|unbuild|mkdir|cp|rm|rimraf|chmod)$/;

function usageOfCommand(tree: Tree, command: Command, dir: string): Promise<Usage> {
  return usageOf([{ kind: 'commands', text: lineOf(command), dir }], tree, [javascriptCommands]);
}

/** Whether a command that starts in `dir` may publish or upload, by itself or through a module beside its script. */
export async function publishes(tree: Tree, command: Command, dir: string): Promise<boolean> {
  const usage = await usageOfCommand(tree, command, dir);
  for (const [file, how] of usage.files) {
    const folder = path.dirname(file);
    const mayHoldTheProduct = folder === dir || /(^|\/)(src|lib|app|dist)(\/|$)/.test(folder);
    if (how !== 'runs' || mayHoldTheProduct) continue;
    const imported = await javascriptImports.importsIn((await tree.text(file)) ?? '', file, tree);
    for (const { file: part } of imported) if (isWithin(part, folder)) usage.files.set(part, 'runs');
  }
  return mayPublish(usage, tree);
}

function programsOf(command: Command): string[] {
  return wordsOf(command).map((word) => path.basename(word));
}

export async function runsOwnCode(tree: Tree, command: Command, dir: string): Promise<boolean> {
  const { files, commands } = await usageOfCommand(tree, command, dir);
  const startsOwnCode = (line: string) =>
    STARTS_BUILD_OUTPUT.test(line) ||
    LOADS_OWN_MODULE.test(line) ||
    programsOf(line)
      .filter((word) => !/^(-|\w+=|(npx|c8|nyc|cross-env)$)/.test(word))
      .slice(0, 1)
      .some((program) => OTHER_RUNNER.test(program));
  return [...files.values()].includes('runs') || commands.some(startsOwnCode);
}

export function leavesOf(step: Step): PlainStep[] {
  if (!isPlainStep(step) || step.uncounted) return [];
  return step.parts ? step.parts.flatMap(leavesOf) : [step];
}

/**
 * The steps of a test script that run the project's own code and are no build for a runner, with the builds among
 * them that they may need. They start in `dir`, the package's folder.
 */
export async function countedSteps(tree: Tree, steps: Step[], dir: string): Promise<Command[]> {
  const lastRun = steps.findLastIndex(({ kind }) => kind === 'run');
  const counted: Command[] = [];
  let builds: Command[] = [];
  for (const step of steps.filter(({ kind }, at) => at > lastRun || kind === 'aside').filter(isPlainStep)) {
    const leaves = leavesOf(step);
    const before = counted.length;
    const needsNoBuild = builds.length === 0;
    for (const { kind, command } of leaves) {
      if (!command || (await publishes(tree, command, dir))) continue;
      if (await runsOwnCode(tree, command, dir)) {
        counted.push(...builds, command);
        builds = [];
      } else if (kind === 'build' && programsOf(command).some((word) => PREPARES.test(word))) builds.push(command);
    }
    // Run whole, a script gets the variables that a package manager sets.
    const whole = step.command;
    const isAllCounted = needsNoBuild && leaves.length > 0 && counted.length - before === leaves.length;
    if (whole && isAllCounted && !(await publishes(tree, whole, dir))) counted.splice(before, leaves.length, whole);
  }
  return counted;
}
