import { posix } from 'node:path';
import type { Suite } from '../../../model/suite.ts';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { suiteName } from '../../projects/folders.ts';
import { FOREIGN } from '../../projects/manifest-folders.ts';
import { splitCommand } from './command.ts';
import { TOOLS, type Tool } from './tools.ts';

const SAMPLED_TESTS = 200;

const byDepth = (one: string, other: string) => one.split('/').length - other.split('/').length;

/** A helper lies near the top, and is often the only file that names the tool. */
async function areFor({ usedAs }: Tool, tests: string[], tree: Tree): Promise<boolean> {
  if (!usedAs) return tests.length > 0;
  const texts = await Promise.all(
    tests
      .toSorted(byDepth)
      .slice(0, SAMPLED_TESTS)
      .map((file) => tree.text(file)),
  );
  return texts.some((text) => usedAs.test(text ?? ''));
}

/** `found` are the suites of the earlier tools. */
async function suitesOf(tool: Tool, tree: Tree, found: Suite[]): Promise<Suite[]> {
  const suites: Suite[] = [];
  const sameTool = found.filter(({ name }) => name.startsWith(tool.name));
  const manifests = tree.paths.filter((file) => tool.manifest.test(file) && !FOREIGN.test(file));
  for (const source of manifests.sort(byDepth)) {
    const dir = posix.dirname(source);
    // A manifest below another is one of its modules.
    if (suites.some((suite) => isWithin(dir, suite.dir))) continue;
    if (sameTool.some((suite) => isWithin(dir, suite.dir) || isWithin(suite.dir, dir))) continue;
    if (tool.namedAs && !(await tree.text(source))?.includes(tool.namedAs)) continue;
    const fromDir = (file: string) => file.slice(dir === '.' ? 0 : dir.length + 1);
    const tests = tree.paths.filter((file) => isWithin(file, dir) && tool.testFile.test(fromDir(file)));
    if (!(await areFor(tool, tests, tree))) continue;
    const hasWrapper = tool.wrapper && tree.has(posix.join(dir, tool.wrapper));
    suites.push({
      name: suiteName(tool.name, dir),
      runner: 'junit',
      dir,
      root: dir,
      source,
      declared: false,
      setup: null,
      build: [],
      ...splitCommand([hasWrapper ? `./${tool.wrapper}` : tool.program, ...tool.args]),
      env: {},
      report: [tool.report],
    });
  }
  return suites;
}

export async function detect(tree: Tree): Promise<Suite[]> {
  const suites: Suite[] = [];
  for (const tool of TOOLS) suites.push(...(await suitesOf(tool, tree, suites)));
  // A project that builds with both Maven and Gradle has the same tests in each.
  const isSecondBuild = ({ name, dir }: Suite) =>
    name.startsWith('gradle') && suites.some((other) => other.name === suiteName('maven', dir));
  return suites.filter((suite) => !isSecondBuild(suite));
}
