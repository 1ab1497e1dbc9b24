import type { RetiredAction, Toolchain } from '../../ecosystems/toolchain.ts';
import type { SetupStep } from './job-setup.ts';

const CACHE = { commit: '27d5ce7f107fe9357f9df03efb73ab90386fccae', release: 'v5.0.5' };

const RETIRED_CACHES = ['actions/cache', 'actions/cache/restore'].map(
  (address): RetiredAction => ({
    address,
    upTo: 3,
    successor: (inputs) => ({ uses: `${address}@${CACHE.commit}`, release: CACHE.release, with: inputs }),
  }),
);

/** The step with today's release in place of one that GitHub no longer runs. Undefined for any other step. */
export function renewed(step: SetupStep, toolchains: Toolchain[]): SetupStep | undefined {
  const { uses = '', release, with: inputs = {}, ...rest } = step;
  const [address = '', ref = ''] = uses.split('@');
  // A commit says nothing of its age, but the comment beside it may.
  const version = /^[0-9a-f]{40}$/.test(ref) ? release : ref;
  const major = Number(/^(?:releases\/|tag=)?v?(\d+)(\.|$)/.exec(version ?? '')?.[1]);
  const retired = [...RETIRED_CACHES, ...toolchains.flatMap((one) => one.retired)].find(
    (one) => one.address.toLowerCase() === address.toLowerCase() && major <= one.upTo,
  );
  return retired && { ...rest, ...retired.successor(inputs, major) };
}

export function describeRenewal(old: SetupStep, { uses, release, run }: SetupStep): string {
  return `${old.uses} by ${uses ? release : `\`${run?.split('\n')[0]}\``}`;
}
