import type { Suite } from '../../../model/suite.ts';
import { isWithin } from '../../../model/tree.ts';
import { matchesGlob } from '../globs.ts';
import { withOutputs } from './compiled.ts';
import { folderOf, scriptIn } from './files.ts';

/** For a runner whose own settings choose among the files that its targets name. With no target, any file may do. */
export function isAmongTargets(file: string, suite: Suite): boolean {
  const name = scriptIn(suite, file);
  if (name === undefined) return false;
  const targets = suite.targets.filter((target) => !target.startsWith('!'));
  const named = (each: string) =>
    targets.some((target) => isWithin(each, folderOf(target)) || matchesGlob(each, target));
  return targets.length === 0 || withOutputs(name, suite).some(named);
}

/** For a runner that also gets tests from elsewhere: from an index that requires them, or from its settings. */
export function mayBeLoaded(file: string, suite: Suite): boolean {
  const name = scriptIn(suite, file);
  if (name === undefined) return false;
  const named = (each: string) =>
    suite.targets.some(
      (target) => isWithin(each, folderOf(target)) || each === `${folderOf(target)}.js` || matchesGlob(each, target),
    );
  const conventional = /(^|\/)(tests?|specs?|__tests__)[/.]|[._-](test|spec)\.\w+$/.test(name);
  return conventional || withOutputs(name, suite).some(named);
}
