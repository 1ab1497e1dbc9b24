import type { Change } from '../model/change.ts';
import { pathsWithRole } from '../model/roles.ts';
import type { Command } from '../model/scalars.ts';
import type { Suite } from '../model/suite.ts';
import type { Sides } from './sides.ts';

const HOLDS_TO_THE_LOCK = /(^|\s+)--(locked|frozen)(?=$|[\s;&|)])/g;

function unlocked(command: Command): Command {
  if (typeof command === 'string') return command.replace(HOLDS_TO_THE_LOCK, '');
  return command.filter((word) => word.search(HOLDS_TO_THE_LOCK) !== 0);
}

/**
 * The before side may get a new development dependency and keep the base's lock file. The policy's commands then have
 * to let the package manager add it to the locked versions.
 */
export function allowingLaggingLock(
  suites: Suite[],
  change: Pick<Change, 'paths'>,
  { base, before }: Pick<Sides, 'base' | 'before'>,
): Suite[] {
  const repairs = pathsWithRole(change, 'repair');
  const isAsOnBase = (path: string) => base.entries.get(path)?.oid === before.entries.get(path)?.oid;
  const lockLags = repairs.some((path) => path.endsWith('.lock') && isAsOnBase(path)) && !repairs.every(isAsOnBase);
  return suites.map((suite) => {
    if (!lockLags || !suite.declared) return suite;
    const setup = suite.setup?.declared ? { ...suite.setup, command: unlocked(suite.setup.command) } : suite.setup;
    return { ...suite, setup, build: suite.build.map(unlocked), command: unlocked(suite.command) };
  });
}
