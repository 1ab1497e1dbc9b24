import type { Tree } from '../../../model/tree.ts';
import { parseScript } from '../../../shell/parse.ts';
import { lineOf } from '../../../shell/quote.ts';
import type { UnknownRunner } from '../../ecosystem.ts';
import { installCommand } from './manager.ts';
import { factsOf } from './package-facts.ts';
import { type Package, packagesOf } from './packages.ts';
import { isPlainStep, type Step, stepsOfScript } from './steps.ts';
import { programOf, unwrap } from './wrappers.ts';

function commandsOf(step: Step): string[] {
  if (!isPlainStep(step)) return [];
  return step.parts?.flatMap(commandsOf) ?? (step.command ? [lineOf(step.command)] : []);
}

async function runnerOf(tree: Tree, owner: Package): Promise<UnknownRunner | undefined> {
  const { dir, manager } = owner;
  const calls = (await stepsOfScript(factsOf(tree, owner), 'test')).flatMap(commandsOf).flatMap((line) => {
    const { words } = unwrap(parseScript(line)[0]?.words ?? []);
    return words.length > 0 ? { program: programOf(words[0]), line: words.map(({ raw }) => raw).join(' ') } : [];
  });
  const install = lineOf(installCommand(manager, manager.lockFile !== undefined));
  const qunit = calls.find(({ program }) => program === 'qunit');
  if (qunit) {
    const command = JSON.stringify(`npx ${qunit.line} | npx tap-junit > junit.xml`);
    const setup = `${install} && npm install --no-save tap-junit`;
    return {
      name: 'qunit',
      dir,
      lines: ['runner: junit', `setup: ${setup}`, `command: ${command}`, 'report: junit.xml'],
    };
  }
  const named = calls.filter(({ program }) => program !== 'node' && /^[\w@./-]+$/.test(program));
  // A check of size or style may follow the tests. This only chooses the name that the advice gives.
  const last = named.findLast(({ line }) => /\b(tests?|specs?)\b/.test(line)) ?? named.at(-1);
  if (!last || /^(echo|exit)$/.test(last.program)) return undefined;
  const lines = [
    'runner: junit',
    `setup: ${install}`,
    'command: npm test  # with the flags that make it write JUnit XML',
    'report: junit.xml',
  ];
  return { name: last.program, dir, lines };
}

/** What the outermost test script starts, in a tree where no suite was detected. */
export async function unknownRunner(tree: Tree): Promise<UnknownRunner | undefined> {
  for (const owner of await packagesOf(tree)) {
    const found = await runnerOf(tree, owner);
    if (found) return found;
  }
  return undefined;
}
