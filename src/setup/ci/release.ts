import type { Toolchain } from '../../ecosystems/toolchain.ts';
import { fill } from './expressions.ts';
import { type Entry, leavesOf } from './matrix.ts';
import { flattened, type ReadStep } from './steps.ts';

const PLAIN_INPUT = /^[\w./*-]+$/;
/** A matrix may hold any label under such a key, which only the job's own scripts understand. */
const PLAIN_RELEASE = /^(\d+(\.(\d+|x))*|stable)$/;

/** Whether one of the steps, or of a composite action among them, is such an action. */
export function hasAction(steps: ReadStep[], action: RegExp): boolean {
  return flattened(steps).some(({ step }) => action.test(step.uses ?? ''));
}

/** The release of the language that a job names: to an action that sets it up, or else in its matrix. */
export function releaseOf(job: { steps: ReadStep[]; entry: Entry }, toolchain: Toolchain): string | undefined {
  const namesRelease = ([key]: [string, string]) => toolchain.releaseKey.test(key.split('.').at(-1) ?? '');
  const given = flattened(job.steps)
    .filter(({ step }) => toolchain.setupAction.test(step.uses ?? ''))
    .flatMap(({ step, scope }) =>
      Object.entries(step.with)
        .filter(namesRelease)
        .map(([, text]) => fill(text, scope)),
    )
    .filter((value) => typeof value === 'string');
  const ofMatrix = leavesOf(job.entry)
    .filter(namesRelease)
    .map(([, value]) => value);
  return given.find((value) => PLAIN_INPUT.test(value)) ?? ofMatrix.find((value) => PLAIN_RELEASE.test(value));
}
