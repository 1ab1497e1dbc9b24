import type { Suite } from '../../../model/suite.ts';
import { isWithin } from '../../../model/tree.ts';
import { matchesGlob } from '../globs.ts';
import { withOutputs } from './compiled.ts';
import { folderOf, scriptIn } from './files.ts';

function isNamedBy(targets: string[], name: string, suite: Suite): boolean {
  const names = (target: string, file: string) => isWithin(file, folderOf(target)) || matchesGlob(file, target);
  return withOutputs(name, suite).some((file) => targets.some((target) => names(target, file)));
}

/** For a runner whose own settings choose among the files that its targets name. With no target, any file may do. */
export function isAmongTargets(file: string, suite: Suite): boolean {
  const name = scriptIn(suite, file);
  if (name === undefined) return false;
  const targets = suite.targets.filter((target) => !target.startsWith('!'));
  return targets.length === 0 || isNamedBy(targets, name, suite);
}

/** For a runner that also gets tests from elsewhere: from an index that requires them, or from its settings. */
export function mayBeLoaded(file: string, suite: Suite): boolean {
  const name = scriptIn(suite, file);
  if (name === undefined) return false;
  const targets = suite.targets.flatMap((target) => [target, `${folderOf(target)}.js`]);
  const conventional = /(^|\/)(tests?|specs?|__tests__)[/.]|[._-](test|spec)\.\w+$/.test(name);
  return conventional || isNamedBy(targets, name, suite);
}
