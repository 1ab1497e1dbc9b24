import type { DeclaredSuite } from '../../../model/policy.ts';
import type { Suite } from '../../../model/suite.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { suiteName } from '../../projects/folders.ts';
import { buildsFor } from './builds.ts';
import { INSTALLED_RUNNERS, inferredSuite, scriptedSuites } from './own-suites.ts';
import { factsOf } from './package-facts.ts';
import { type Package, packagesOf } from './packages.ts';
import { stepsOfCommand } from './steps.ts';
import { type JavaScriptSuite, movedTo, plainSuite, suitesOfSteps } from './suites.ts';

async function candidates(tree: Tree, { command, dir }: DeclaredSuite, owner: Package, packages: Package[]) {
  if (command) {
    // A package manager finds the nearest manifest, so its scripts run there.
    const scripted = /^(npm|pnpm|yarn)[ ,]/.test(String(command));
    const steps = await stepsOfCommand(factsOf(tree, owner), command, scripted ? owner.dir : dir);
    return suitesOfSteps(tree, owner, packages, steps);
  }
  const { suites } = await scriptedSuites(tree, owner, packages, []);
  const inferred = await inferredSuite(tree, owner, packages);
  return [...suites, ...(inferred ? [inferred] : [])].filter((suite) => suite.dir === dir);
}

export async function complete(declared: DeclaredSuite, tree: Tree): Promise<Suite> {
  const packages = await packagesOf(tree, declared.dir);
  const owner = packages.findLast(({ dir }) => isWithin(declared.dir, dir));
  const runner = INSTALLED_RUNNERS.find((name) => name === declared.runner) ?? 'node';
  if (!owner) throw new Error("The repository's top is always a package.");

  const plain = plainSuite(owner, packages, runner, 'the policy');
  if (declared.runner === 'types') {
    const { name = suiteName('types', declared.dir), dir, command = ['tsc'], setup, build } = declared;
    const install = setup ? { command: setup, declared: true } : plain.setup;
    return {
      ...plain,
      name,
      runner: 'types',
      dir,
      declared: true,
      command,
      setup: install,
      build: build ? [build] : [],
    };
  }
  const read = (await candidates(tree, declared, owner, packages)).find((suite) => suite.runner === runner);
  // A command that cannot be read is started as it is, and must pass on the arguments that it gets.
  const suite: JavaScriptSuite = read ?? { ...plain, dir: declared.dir, command: declared.command ?? plain.command };
  const covered = packages.filter(({ dir }) => dir === owner.dir || isWithin(dir, suite.dir));
  const detected = declared.build
    ? []
    : await buildsFor(tree, { owner, runner, covered, packages, scripted: suite.build });
  return {
    ...suite,
    name: declared.name ?? suiteName(runner, declared.dir),
    source: plain.source,
    declared: true,
    setup: declared.setup ? { command: declared.setup, declared: true } : suite.setup,
    build: declared.build
      ? [movedTo(suite.dir, declared.dir, declared.build)]
      : detected.map((command) => movedTo(suite.dir, owner.dir, command)),
  };
}
