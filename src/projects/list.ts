import type { RunnerName } from '../model/codes.ts';
import { cargoProjects } from './cargo/cargo.ts';
import type { Ecosystem } from './ecosystem.ts';
import { goProjects } from './go/go.ts';
import { javascriptProjects } from './javascript/javascript.ts';
import { junitProjects } from './junit.ts';
import { pythonProjects } from './python/python.ts';

/** Every run loads these, so each keeps its work behind an `import()`, for a repository that has files of its kind. */
export const ECOSYSTEMS = [pythonProjects, javascriptProjects, goProjects, cargoProjects, junitProjects];

export function ecosystemOf(runner: RunnerName): Ecosystem {
  const ecosystem = ECOSYSTEMS.find(({ runners }) => runners.includes(runner));
  if (!ecosystem) throw new Error(`No ecosystem lists the runner ${runner}.`);
  return ecosystem;
}
