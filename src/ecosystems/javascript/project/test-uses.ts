import type { Tree } from '../../../model/tree.ts';
import { type Use, using } from '../../../shell/reader.ts';
import { resolveIn } from '../imports.ts';
import { INSTALLED_RUNNERS, scriptedSuites } from './own-suites.ts';
import type { Package } from './packages.ts';
import { packagesIn } from './packages.ts';
import { settingsTextOf } from './runner-settings.ts';
import { scriptUses } from './script-uses.ts';

const PRELOADING_KEYS = {
  mocha: 'require|import|loader|file',
  jest: 'setupFiles(?:AfterEnv)?|global(?:Setup|Teardown)|testEnvironment|testRunner',
  ava: 'require|nodeArguments',
  tap: 'before|after|node-arg|plugin',
  jasmine: 'helpers|requires|loader',
  vitest: 'setupFiles|globalSetup',
};
/** A list in brackets, a list in YAML, or the rest of the entry. */
const VALUE = String.raw`\[[^\]]*\]|(?:\s*-\s.*)+|[^,\n}]*`;

/** What the runners' own settings load before the tests. Settings are code, so this reads their usual forms. */
async function settingUses(tree: Tree, owner: Package): Promise<Use[]> {
  const values: string[] = [];
  for (const runner of INSTALLED_RUNNERS) {
    if (runner === 'tape' || runner === 'uvu') continue;
    const setting = new RegExp(String.raw`\b(?:${PRELOADING_KEYS[runner]})["']?\s*:\s*(${VALUE})`, 'g');
    for (const [, value = ''] of (await settingsTextOf(tree, owner, runner)).matchAll(setting)) values.push(value);
  }
  const names = values.flatMap((value) => value.replaceAll('<rootDir>', '.').match(/[\w.-]*[./][\w./-]*\w/g) ?? []);
  return using(
    'loads',
    names.map((name) => resolveIn(tree, owner.dir, name)),
  );
}

/** The test script of each package, and what its runner's settings load. */
export async function testUses(tree: Tree): Promise<Use[]> {
  const packages = await packagesIn(tree);
  const uses: Use[] = [];
  for (const owner of packages) {
    const { script } = await scriptedSuites(tree, owner, packages, []);
    for (const name of new Set(['test', script ?? 'test'])) uses.push(...scriptUses(owner, name));
    uses.push(...(await settingUses(tree, owner)));
  }
  return uses;
}
