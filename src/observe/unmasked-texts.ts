import type { Change } from '../model/change.ts';

/** The change's own words that the judge looks for in reports: titles, claims, new names, paths and commits. */
export function unmaskedTexts({ base, head, target, merge, paths, testFiles, findings, newNames }: Change): string[] {
  return [
    base,
    head,
    merge?.target ?? '',
    target,
    ...paths.map(({ path }) => path),
    ...testFiles.flatMap(({ tests, removed }) => [...tests.map(({ titles }) => titles), ...removed].flat()),
    ...findings.flatMap(({ tests, guards, failsWith }) => [...tests, ...guards, failsWith ?? '']),
    ...newNames.map(({ name }) => name),
  ];
}
