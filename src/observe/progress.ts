import type { OpenRun } from '../model/evidence.ts';
import { counted } from '../model/text.ts';

function extent({ selection }: OpenRun): string {
  if (selection?.scope !== 'tests') return 'the whole suite';
  if (selection.widest)
    return `the ${counted(new Set(selection.tests.map(({ file }) => file)).size, 'file')} near the change`;
  const isFiles = selection.tests.every(({ titles }) => titles.length === 0);
  return counted(selection.tests.length, isFiles ? 'file' : 'test');
}

/** One line that says what is about to run. */
export function describeRun(run: OpenRun): string {
  const { purpose, side, suite } = run;
  const what = {
    listing: 'listing the tests of the base',
    base: `running ${extent(run)} on the base`,
    old_tests: `running the base's version of ${extent(run)} on the head`,
    probe: `running tests that must fail, ${side} the repair`,
    held_out: 'running the held-out tests',
    hunk:
      purpose.kind === 'hunk' && `running ${extent(run)} without the edit at ${purpose.hunk.path}:${purpose.hunk.line}`,
    near_miss:
      purpose.kind === 'near_miss' &&
      `running ${extent(run)} on a near miss at ${purpose.nearMiss.path}:${purpose.nearMiss.line}`,
    repeat: `repeating ${extent(run)} ${side} the repair`,
  };
  return `${suite}: ${what[purpose.kind as keyof typeof what] ?? `running ${extent(run)} ${side} the repair`}`;
}
