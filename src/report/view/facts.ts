import type { Untried } from '../../model/evidence.ts';
import { groupBy } from '../../model/maps.ts';
import type { Result, TestResult } from '../../model/result.ts';
import { testId } from '../../model/test-id.ts';
import { counted } from '../../model/text.ts';
import { joined, literal, type Phrase, say, withLiterals } from '../phrase.ts';
import { extentFacts } from './extent.ts';
import { nearMissFact } from './near-misses.ts';
import { mergeFact } from './record.ts';
import { placeOf } from './remarks.ts';
import { scaffoldUsed, testsLeftOut } from './scaffold.ts';
import { relevantTests } from './tests.ts';

function tally(noun: string, { passed, failed, skipped }: Result['others']): string {
  const counts: [number, string, string][] = [
    [passed, 'passes', 'pass'],
    [failed, 'fails', 'fail'],
    [skipped, 'is skipped', 'are skipped'],
  ];
  return counts
    .filter(([count]) => count > 0)
    .map(([count, one, many], index) => `${index ? count : counted(count, noun)} ${count === 1 ? one : many}`)
    .join(', ');
}

function otherTests(result: Result, listed: Set<TestResult>): Phrase {
  const others = { ...result.others };
  for (const test of result.tests) {
    if (test.after === 'missing') continue;
    // The result's own counts have the tests whose role is `other`, and no others of its list.
    const kind = test.after === 'flaky' ? 'failed' : test.after;
    others[kind] += Number(test.role !== 'other') - Number(listed.has(test));
  }
  const counts = tally(listed.size ? 'other test' : 'test', others);
  return counts ? say`${counts}.` : [];
}

function heldOut({ heldOut }: Result): Phrase {
  if (heldOut.state === 'none') return [];
  if (heldOut.state === 'unavailable') return say`The held-out tests did not run: the job could not fetch them.`;
  const counts = tally('held-out test', heldOut) || 'No held-out test ran';
  return say`${counts}${heldOut.faults ? `, and ${counted(heldOut.faults, 'file')} of them did not load or end` : ''}.`;
}

function checks(result: Result): Phrase[] {
  const verbs = { passed: 'passed', failed: 'failed', not_run: 'did not run' };
  return Object.entries(verbs).map(([outcome, verb]) => {
    const names = result.checks.filter((check) => check.outcome === outcome).map(({ name }) => [literal(name)]);
    if (names.length > 5) return say`${names.length} checks ${verb}.`;
    return names.length ? say`The ${names.length > 1 ? 'checks' : 'check'} ${joined(names, ', ')} ${verb}.` : [];
  });
}

/** What was observed beside the listed tests, and what was left out that a reader would take for granted. */
export function observationsOf(result: Result, listed = relevantTests(result)): Phrase[] {
  const intact = result.proof === 'proven' || result.proof === 'reproduced';
  return [
    nearMissFact(result),
    mergeFact(result),
    scaffoldUsed(result),
    testsLeftOut(result),
    otherTests(result, new Set(listed)),
    ...extentFacts(result),
    heldOut(result),
    ...checks(result),
    intact ? say`No protected path changed.` : [],
  ].filter((fact) => fact.length > 0);
}

export function probesOf({ probes }: Result): Phrase {
  const tried = [
    probes.canaries && counted(probes.canaries, 'canary', 'canaries'),
    probes.twins && counted(probes.twins, 'wrong twin'),
    probes.hunks && counted(probes.hunks, 'reverted hunk'),
  ].filter(Boolean);
  return tried.length ? say`Probes tried: ${tried.join(', ')}.` : [];
}

function isolationOf({ sandbox, network }: NonNullable<Result['isolation']>): Phrase {
  const reach = network === 'loopback' ? 'only loopback' : 'the machine’s network';
  return say`Commands ran ${sandbox === 'none' ? 'without a sandbox' : `under ${sandbox}`}, and tests could reach ${reach}.`;
}

const UNTRIED = {
  canary: 'No canary was tried for',
  twin: 'No wrong twin was tried for',
  hunk: 'No revert was tried of',
  near_miss: 'A near miss was not tried at',
};

/** One sentence for each kind of probe and each cause. */
function untriedOf(untried: Untried[], most: number): Phrase[] {
  const nameOf = (one: Untried) =>
    'test' in one ? testId(one.test) : placeOf(one.what === 'hunk' ? one.hunk : one.nearMiss);
  const groups = groupBy(untried, ({ what, why }) => `${what} ${why}`);
  const all = [...groups.values()].flatMap((group) => (group[0] ? { ...group[0], names: group.map(nameOf) } : []));
  const sentences = all.slice(0, most).map(({ what, why, names }) => {
    const listed = names.slice(0, most).map((name) => [literal(name)]);
    const more = names.length > most ? ` and ${names.length - most} more` : '';
    const noun = what === 'hunk' ? ` the ${names.length > 1 ? 'hunks' : 'hunk'} at` : '';
    const because = withLiterals(why.charAt(0).toUpperCase() + why.slice(1).replace(/\.$/, ''));
    return say`${UNTRIED[what]}${noun} ${joined(listed, ', ')}${more}. ${because}.`;
  });
  const left = all.slice(most).reduce((sum, { names }) => sum + names.length, 0);
  return left ? [...sentences, say`Not tried either: ${counted(left, 'more probe')}.`] : sentences;
}

const SCOPE = 'A proof covers the tested scenarios only.';

/** What the result does not show, with at most `most` entries in each list. */
export function limitsOf(result: Result, most: number): Phrase[] {
  return [[SCOPE], ...untriedOf(result.untried, most), ...(result.isolation ? [isolationOf(result.isolation)] : [])];
}
