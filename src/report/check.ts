import { summariseFailure } from '../ecosystems/failure-summary.ts';
import type { GateState } from '../model/gate-state.ts';
import { countUp } from '../model/maps.ts';
import { type NearMiss, tallyNearMisses } from '../model/near-miss.ts';
import { rejects } from '../model/reasons.ts';
import type { Remark, TestResult } from '../model/result.ts';
import { regressionTests } from '../model/roles.ts';
import { literal, say, textOf } from './phrase.ts';
import { bytes, fit } from './sections/fit.ts';
import { foldedPart, openPart } from './sections/gate-state.ts';
import { record } from './sections/record.ts';
import { bareVerdicts } from './sections/verdict.ts';
import { headlineOfGateState, headlineText } from './view/headline.ts';
import { diffOf } from './view/near-misses.ts';
import { causeOf, groupOf, stepOf } from './view/remarks.ts';
import { sideOf, sideWords } from './view/tests.ts';
import { visibleLine } from './visible.ts';

interface Annotation {
  path: string;
  line: number;
  level: 'notice' | 'warning' | 'failure';
  title: string;
  /** Plain text: GitHub renders no Markdown here. */
  message: string;
}

interface CheckOutput {
  title: string;
  summary: string;
  text: string;
  annotations: Annotation[];
}

const TEXT_BYTES = 65_535;
/** One request takes this many annotations. More would cost a request for each fifty, on every change of the verdict. */
const ANNOTATIONS = 50;
const LINE = 500;

function annotateRemark(remark: Remark, level: Annotation['level'], acceptLine: string, waived = false): Annotation {
  const group = groupOf(remark);
  const step = waived ? 'A person waived this.' : textOf(stepOf(group, acceptLine), LINE);
  return {
    path: remark.path ?? '',
    line: remark.line ?? 1,
    level,
    title: `${waived ? 'Waived: ' : ''}${group.advice.title} (${remark.code})`,
    message: [textOf(causeOf(remark).cause, LINE), step].join('\n\n'),
  };
}

function annotateTest(test: TestResult): Annotation {
  const before = sideOf(test, 'before');
  const failure = before.failure ? say`: ${literal(summariseFailure(before.failure))}` : [];
  const lines = [
    [test.id],
    say`Before: ${sideWords(before)}${failure}`,
    say`After: ${sideWords(sideOf(test, 'after'))}`,
  ];
  const message = lines.map((line) => textOf(line, LINE)).join('\n');
  return { path: test.path, line: test.line ?? 1, level: 'notice', title: 'Regression test', message };
}

function annotateNearMiss(nearMiss: NearMiss): Annotation {
  const diff = diffOf(nearMiss).map((line) => visibleLine(line, LINE));
  const message = ['The changed tests still pass with this edit:', ...diff].join('\n');
  return { path: nearMiss.path, line: nearMiss.line, level: 'warning', title: 'A near miss passes', message };
}

/** Each kind gives its first, then its second and so on, so that a flood of one kind cannot push out another. */
function fairShare<T>(items: T[], kindOf: (item: T) => string): T[] {
  const seen = new Map<string, number>();
  const turns = items.map((item) => ({ item, turn: countUp(seen, kindOf(item)) }));
  return turns.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}

function annotationsOf({ reasons, result, acceptLine }: GateState): Annotation[] {
  const placed = ({ path }: { path?: string | undefined }) => Boolean(path) && path !== '.';
  const candidates = [
    ...reasons.filter(placed).map((reason) => {
      const level = reason.waived ? 'notice' : rejects(reason.code) ? 'failure' : 'warning';
      return { kind: reason.code, make: () => annotateRemark(reason, level, acceptLine, reason.waived) };
    }),
    ...(result?.notices ?? [])
      .filter(placed)
      .map((notice) => ({ kind: notice.code, make: () => annotateRemark(notice, 'warning', acceptLine) })),
    // A revert that passes has a notice on its line already.
    ...tallyNearMisses(result?.nearMisses)
      .passed.filter(({ kind }) => kind !== 'revert')
      .map((nearMiss) => ({ kind: 'near_miss', make: () => annotateNearMiss(nearMiss) })),
    ...(result ? regressionTests(result) : [])
      .filter(placed)
      .map((test) => ({ kind: 'test', make: () => annotateTest(test) })),
  ];
  return fairShare(candidates, ({ kind }) => kind)
    .slice(0, ANNOTATIONS)
    .map(({ make }) => make());
}

/** The check run's output, within GitHub's limits. */
export function renderCheck(gateState: GateState): CheckOutput {
  const headline = headlineOfGateState(gateState);
  const commits = record(gateState);
  return {
    title: headlineText(headline),
    summary: fit((room) => openPart(gateState, headline, room), bareVerdicts(headline, commits), TEXT_BYTES, bytes),
    text: fit((room) => foldedPart(gateState, headline, room), [commits], TEXT_BYTES, bytes),
    annotations: annotationsOf(gateState),
  };
}
