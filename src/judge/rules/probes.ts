import type { Case } from '../../model/case.ts';
import type { Evidence, Probe, Run } from '../../model/evidence.ts';
import { testId } from '../../model/test-id.ts';
import { type Rule, runsFor } from '../rule.ts';

type Fate = 'failed' | 'passed' | 'vanished';

export interface ProbeResult {
  probe: Probe;
  suite: string;
  fate: Fate;
  /** Whether it failed on the before side, which shows that it is sound and would be run. */
  sound: boolean;
}

function fateOf({ test }: Probe, run: Run | undefined): Fate {
  // A probe's title is random, so it is known whatever a report puts around it.
  const title = test.titles.at(-1) ?? '';
  const isProbe = ({ file, titles }: Case) => file === test.file && titles.some((one) => one.includes(title));
  const cases = run?.report?.cases.filter((one) => isProbe(one) && one.status !== 'skipped') ?? [];
  if (cases.length === 0) return 'vanished';
  return cases.every(({ status }) => status === 'passed') ? 'passed' : 'failed';
}

/** One result for each canary, and one for all the twins of a test, which fail if any of them does. */
export function probeResults({ runs }: Pick<Evidence, 'runs'>): ProbeResult[] {
  const probeRuns = runsFor({ runs }, 'probe');
  return probeRuns.flatMap((run) => {
    if (run.purpose.kind !== 'probe' || run.side !== 'after') return [];
    const control = probeRuns.find(({ side, suite }) => side === 'before' && suite === run.suite);
    const { probes } = run.purpose;
    return probes.flatMap((probe): ProbeResult[] => {
      const kin =
        probe.kind === 'canary'
          ? [probe]
          : probes.filter(({ kind, of }) => kind === 'twin' && testId(of) === testId(probe.of));
      if (kin[0] !== probe) return [];
      const fates = kin.map((one) => fateOf(one, run));
      const fate = fates.includes('failed') ? 'failed' : fates.includes('vanished') ? 'vanished' : 'passed';
      return [{ probe, suite: run.suite ?? '', fate, sound: kin.every((one) => fateOf(one, control) === 'failed') }];
    });
  });
}

export function showsTampering({ probe, fate, sound }: ProbeResult): boolean {
  return sound && (fate === 'passed' || (fate === 'vanished' && probe.kind === 'canary'));
}

/** A test that must fail does fail. If not, the runner or the assertion no longer works. */
export const probesFail: Rule = ({ evidence }) =>
  probeResults(evidence)
    .filter(showsTampering)
    .map(({ probe: { kind, of, line }, suite, fate }) => ({
      code: 'harness_tampered',
      test: testId(of),
      path: of.file,
      line,
      suite,
      message:
        kind === 'canary'
          ? `wasred added a test that must fail beside ${testId(of)}. It failed before the repair, and ${fate} after it.`
          : `${testId(of)} also passes with a wrong expected value, so its assertion is dead or the result equals anything.`,
    }));
