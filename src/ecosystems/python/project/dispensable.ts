import type { Suite } from '../../../model/suite.ts';
import type { Tree } from '../../../model/tree.ts';
import type { Python } from './answer.ts';
import { inTestFolder } from './folders.ts';
import type { Needs } from './needs.ts';
import { nameOf } from './requirement.ts';

/** The lines of a test file that name what it imports, its marks and its fixtures. */
const USES = /^[ \t]*(import|from|@|(async )?def test).*/gm;
const FOR_TYPE_CHECKERS = /^if (typing\.)?type_checking:\r?\n([ \t].*\r?\n|\r?\n)*/gm;
const IMPORTED_AS: Record<string, string> = { pillow: 'pil', beautifulsoup: 'bs4', scikit: ' sk', attrs: 'attr' };

/** The part of a package's name that a test which uses it would spell: `mock` for pytest-mock, `yaml` for PyYAML. */
function stemOf(requirement: string): string {
  const stem = /^(?:pytest-|python-|py)?([a-z]+)/.exec(nameOf(requirement) ?? '')?.[1] ?? '';
  return IMPORTED_AS[stem] ?? stem;
}

function testFilesOf(tree: Tree): string[] {
  return tree.paths.filter((file) => file.endsWith('.py') && (inTestFolder(file) || /test[^/]*$/.test(file)));
}

/** Projects list coverage.py to measure their tests. It is worth an install only if a test or a command names it. */
export async function withoutUnusedCoverage(needs: Needs, python: Python, tree: Tree, suites: Suite[]): Promise<Needs> {
  const test = needs.test.filter((line) => nameOf(line) !== 'coverage' || python.unmet[line] !== 'absent');
  // A declared command may be a script that starts it.
  const mayStartIt = ({ declared, command }: Suite) => declared || String(command).includes('coverage');
  if (test.length === needs.test.length || suites.some(mayStartIt)) return needs;
  for (const file of testFilesOf(tree)) if ((await tree.text(file))?.includes('coverage')) return needs;
  return { ...needs, test };
}

/**
 * Leaves out the test requirements that `python` lacks and no test uses. Unless the sides differ in their
 * dependencies, it also settles for another version of one that is installed.
 */
export async function withoutDispensable(needs: Needs, python: Python, tree: Tree, changed: boolean): Promise<Needs> {
  const unused = new Set(needs.test.filter((line) => python.unmet[line] === 'absent'));
  for (const file of testFilesOf(tree)) {
    const text = (await tree.text(file))?.toLowerCase().replace(FOR_TYPE_CHECKERS, '') ?? '';
    const uses = text.match(USES)?.join('\n') ?? '';
    const optional = text.match(/importorskip\(\s*["'][\w.]+/g)?.join('\n') ?? '';
    for (const line of unused) {
      const stem = stemOf(line);
      if (!stem || (uses.includes(stem) && !optional.includes(stem))) unused.delete(line);
    }
  }
  const test = needs.test.filter((line) => !unused.has(line) && (changed || python.unmet[line] !== 'other_version'));
  const kept = new Set([...needs.runtime, ...test].map(nameOf));
  return { ...needs, test, hashed: needs.hashed.filter((line) => kept.has(nameOf(line))) };
}
