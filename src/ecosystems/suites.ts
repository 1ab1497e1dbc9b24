import type { Change } from '../model/change.ts';
import type { Policy } from '../model/policy.ts';
import type { Suite } from '../model/suite.ts';
import { isWithin, type Tree } from '../model/tree.ts';
import type { SourceEdit } from '../syntax/languages.ts';
import { ECOSYSTEMS, ecosystemOf } from './index.ts';

const SHOWCASE =
  /(^|\/)(examples?|samples?|demos?|docs?|website|playgrounds?|bench(es|marks?)?|templates?|third[-_]party|vendor)(\/|$)/i;

/** The policy's suites, or else those of the before side, so that a repair cannot choose how it is tested. */
export async function findSuites(
  policy: Policy,
  change: Pick<Change, 'paths'>,
  before: Tree,
  after: Tree,
): Promise<Suite[]> {
  const declared = await Promise.all(policy.suites.map((suite) => ecosystemOf(suite.runner).complete(suite, before)));
  if (declared.length > 0) return withUniqueNames(declared);
  const matters = ({ dir }: Suite) => !SHOWCASE.test(dir) || change.paths.some(({ path }) => isWithin(path, dir));
  const detect = async (tree: Tree) =>
    (await Promise.all(ECOSYSTEMS.map((one) => one.detect(tree)))).flat().filter(matters);
  const detected = await detect(before);
  // A project's first test comes with its runner.
  const all = detected.length > 0 ? detected : await detect(after);
  // Any change may break a side project. Without a change, only the project's main suites are asked for.
  const wanted = all.filter((suite) => change.paths.length > 0 || !isSideProject(suite, change));
  return withUniqueNames(wanted.length > 0 ? wanted : all);
}

/** Lets each ecosystem add or narrow the suites that depend on which tests are edited. */
export async function fitSuites(suites: Suite[], tests: SourceEdit[], tree: Tree): Promise<Suite[]> {
  let fitted = suites;
  for (const ecosystem of ECOSYSTEMS) fitted = (await ecosystem.fitSuites?.(fitted, tests, tree)) ?? fitted;
  return withUniqueNames(fitted);
}

/** A project in one language often holds a site or an app in another, whose tools its CI does not have. */
export function isSideProject(suite: Suite, { paths }: Pick<Change, 'paths'>): boolean {
  const sources = ecosystemOf(suite.runner).sourcesOf?.(suite);
  return sources !== undefined && !paths.some(({ path }) => isWithin(path, suite.dir) && sources.test(path));
}

function withUniqueNames(suites: Suite[]): Suite[] {
  const taken = new Set<string>();
  return suites.map((suite) => {
    let { name } = suite;
    for (let count = 2; taken.has(name); count++) name = `${suite.name}-${count}`;
    taken.add(name);
    return { ...suite, name };
  });
}
