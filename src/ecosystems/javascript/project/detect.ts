import { posix as path } from 'node:path';
import type { Suite } from '../../../model/suite.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { runners } from '../runners/index.ts';
import { buildsFor } from './builds.ts';
import { inferredSuite, scriptedSuites } from './own-suites.ts';
import { type Package, packagesOf, testFilesOf } from './packages.ts';
import { settingsTextOf } from './runner-settings.ts';
import { type JavaScriptSuite, movedTo } from './suites.ts';

interface OwnedSuite {
  suite: JavaScriptSuite;
  owner: Package;
  covered: Package[];
}

/** These runners look into no other package unless their targets or settings say so. */
const KEEPS_TO_ITS_PACKAGE = /^(mocha|ava|tape?|jasmine)$/;

function listsOf(config: string, keys: string): string[] {
  const list = new RegExp(String.raw`\b(?:${keys})["']?\s*:\s*(\[[^\]]*\]|["'][^"']*["'])`, 'g');
  return [...config.replace(/\bcoverage\s*:\s*\{[^{}]*/g, '').matchAll(list)].map(([, value = '']) => value);
}

/** Whether a suite further up already runs the package's tests. Settings are code, so this reads their usual forms. */
async function reaches(tree: Tree, { suite, owner }: OwnedSuite, inner: Package): Promise<boolean> {
  if (!isWithin(inner.dir, suite.dir)) return false;
  if (suite.dir === inner.dir) return true;
  const runner = await runners[suite.runner].load();
  if (!testFilesOf(inner).some((file) => runner.runs(file, suite))) return false;
  const config = await settingsTextOf(tree, owner, suite.runner);
  const [top = ''] = path.relative(suite.dir, inner.dir).split('/');
  const mentions = (text: string) => text.includes(top) || /["'](\.\/|<rootDir>\/)?\*/.test(text);
  if (KEEPS_TO_ITS_PACKAGE.test(suite.runner))
    return [...suite.targets.map((target) => `"${target}"`), config].some(mentions);
  if (/\b(projects|workspace)\b/.test(config)) return inner.root === owner.root;
  if (listsOf(config, 'exclude|\\w+IgnorePatterns').some((list) => list.includes(top))) return false;
  const included = listsOf(config, 'include|roots|rootDir|dir|testMatch');
  return included.length === 0 || included.every(mentions);
}

/** Keeps a runner that no script starts to the package's own tests, where packages below have suites of their own. */
function confined(suite: JavaScriptSuite, owner: Package): JavaScriptSuite {
  if (KEEPS_TO_ITS_PACKAGE.test(suite.runner)) return suite;
  const tests = testFilesOf(owner).map((file) => path.relative(owner.dir, file));
  const targets = suite.runner === 'node' ? tests : [...new Set(tests.map((file) => file.replace(/\/.*/, '/')))];
  return { ...suite, targets };
}

export async function detect(tree: Tree): Promise<Suite[]> {
  const packages = await packagesOf(tree);
  const found: OwnedSuite[] = [];
  const delegated = new Map<string, string[]>();
  const unscripted: Package[] = [];
  const suiteCovering = async (inner: Package) => {
    for (const each of found) if (each.owner !== inner && (await reaches(tree, each, inner))) return each;
    return undefined;
  };

  for (const owner of packages) {
    const scripted = await scriptedSuites(tree, owner, packages, delegated.get(owner.root) ?? []);
    delegated.set(owner.dir, scripted.delegated);
    const asked = owner.dir !== owner.root && scripted.suites.length > 0 && delegated.get(owner.root)?.length;
    const above = asked ? undefined : await suiteCovering(owner);
    if (above) above.covered.push(owner);
    else if (scripted.suites.length > 0)
      found.push(...scripted.suites.map((suite) => ({ suite, owner, covered: [owner] })));
    else unscripted.push(owner);
  }

  for (const owner of unscripted) {
    const above = await suiteCovering(owner);
    const suite = above ? undefined : await inferredSuite(tree, owner, packages);
    above?.covered.push(owner);
    if (!suite) continue;
    const shared = found.some((each) => isWithin(each.suite.dir, owner.dir));
    const tested = (shared ? [owner] : packages.filter(({ dir }) => isWithin(dir, owner.dir))).some(
      (each) => testFilesOf(each).length > 0,
    );
    // A single package may be about to get its first test.
    if (tested || packages.length === 1)
      found.push({ suite: shared ? confined(suite, owner) : suite, owner, covered: [owner] });
  }

  return Promise.all(
    found.map(async ({ suite, owner, covered }) => {
      const build = await buildsFor(tree, { owner, runner: suite.runner, covered, packages, scripted: suite.build });
      return { ...suite, build: build.map((command) => movedTo(suite.dir, owner.dir, command)) };
    }),
  );
}
