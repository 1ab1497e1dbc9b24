// A pull request's other workflows can write a cache that our job restores. Whatever was built or installed there may
// hold its repair, which would then reach the side that is meant to be without it.
import type { Toolchain } from '../../ecosystems/toolchain.ts';
import { linesOf } from '../../model/text.ts';
import type { Variables } from './job-setup.ts';

export const MAY_HOLD_THE_CHANGE = "a pull request's other workflows can put its code into this cache";

const OF_PATHS = /^[\w-]+\/cache(\/restore)?@/i;
const NAMED_FOR_A_CACHE = /(?<![a-z])s?c?cache(?![a-z])[^@]*@/i;

interface Downloads {
  /** The step's inputs, so that it restores only downloaded packages. Undefined if it would restore none. */
  inputs: Variables | undefined;
  /** What it no longer restores. */
  left: string[];
}

/** What is kept of a step that restores a cache. Undefined for any other step. */
export function onlyDownloads(uses: string, inputs: Variables, toolchains: Toolchain[]): Downloads | undefined {
  if (OF_PATHS.test(uses)) {
    const paths = linesOf(inputs.path ?? '').flatMap((line) => line.trim() || []);
    const kept = paths.filter((one) => toolchains.some(({ downloads }) => downloads.test(one)));
    const left = paths.filter((one) => !kept.includes(one) && !one.startsWith('!')).map((one) => `the path ${one}`);
    if (kept.length === 0) return { inputs: undefined, left };
    return { inputs: left.length > 0 ? { ...inputs, path: kept.join('\n') } : inputs, left };
  }
  const builds = toolchains.map(({ buildCache }) => buildCache).find((one) => one?.action.test(uses));
  if (builds) return { inputs: { ...inputs, ...builds.off }, left: ['the build outputs'] };
  return NAMED_FOR_A_CACHE.test(uses) ? { inputs: undefined, left: [] } : undefined;
}
