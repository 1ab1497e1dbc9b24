import { CONVENTIONS, FAILURES, RUNNERS } from '../ecosystems/index.ts';
import { type Failure, TYPE_ERROR } from '../model/case.ts';
import { leftOutOf } from '../model/evidence.ts';
import { matchesAny } from '../model/patterns.ts';
import { hasRole } from '../model/roles.ts';
import type { JudgedChange } from './facts.ts';
import { type History, isOnScaffold, outcomeOf, type Sample } from './history.ts';
import { additionUsedBy, isRaisedInAdditions, isRaisedInOldCode, isUsedBy, spells } from './scaffold.ts';

/** Why a failure does not show a bug. `name` is the new thing that it is about. */
export interface Weakness {
  cause:
    | 'hang'
    | 'killed'
    | 'new_code'
    | 'lacks'
    | 'scaffold'
    | 'untried'
    | 'settings'
    | 'hook'
    | 'unclassed'
    | 'left_out';
  name?: string;
}

/** Such a signal comes from outside the code, as when the machine runs out of memory. */
export function wasKilled(failure: Failure | undefined): boolean {
  return failure?.kind === 'exit' && /SIGKILL|SIGTERM/.test(failure.message);
}

/** One failure before the repair, with what several of the rules below ask about it. */
interface Red {
  sample: Sample;
  failure: Failure;
  test: History;
  judged: JudgedChange;
  /** It was raised in product code that the base has. */
  inOldCode: boolean;
  /** It is plainly more than a missing name: old code raised it, or it is an assertion, a hang or an exit. */
  isClassed: boolean;
  /** The first of the scaffold's additions that the test uses. */
  addition: string | undefined;
  /** The run had no scaffold, though the repair adds something that a test can miss at run time. */
  mayLackAdditions: boolean;
}

type WeaknessRule = (red: Red) => Weakness | undefined;

const isKilled: WeaknessRule = ({ failure }) => (wasKilled(failure) ? { cause: 'killed' } : undefined);

/** The additions alone make it pass. Those that only old code reaches are an ordinary repair. */
const testsOnlyNewCode: WeaknessRule = ({ test, inOldCode, addition, mayLackAdditions }) => {
  const passesOnScaffold = mayLackAdditions && outcomeOf(test.scaffold) === 'passed';
  const onlyOldCodeReachesThem = inOldCode && !addition;
  return passesOnScaffold && !onlyOldCodeReachesThem ? { cause: 'new_code', name: addition } : undefined;
};

/** It may be red for the lack of an addition, and the scaffold did not show otherwise. */
const mayLackAnAddition: WeaknessRule = ({ isClassed, addition, mayLackAdditions }) =>
  mayLackAdditions && (addition || !isClassed) ? { cause: 'scaffold', name: addition } : undefined;

/** It uses, or its error names, something new that no scaffold can hold, such as a parameter. */
const lacksANewName: WeaknessRule = ({ failure, isClassed, test, judged }) => {
  const lacked = judged.change.newNames.find(
    ({ name, uses }) => isUsedBy(uses, test, judged) || (!isClassed && name.length > 2 && spells(failure, name)),
  );
  return lacked && { cause: 'lacks', name: lacked.name };
};

/** Its file does not load on the scaffold, so it may use additions unseen. */
const wasNotTriedOnScaffold: WeaknessRule = ({ test, inOldCode, mayLackAdditions }) =>
  mayLackAdditions && test.scaffoldDoesNotLoad && !inOldCode ? { cause: 'untried' } : undefined;

const doesNotCompile: WeaknessRule = ({ failure, inOldCode }) =>
  failure.type === 'CompileError' && !inOldCode ? { cause: 'lacks' } : undefined;

/** A type checker may accept the test after the repair only because it is told to check less. */
const mayBeCheckedLess: WeaknessRule = ({ failure, judged }) => {
  if (failure.type !== TYPE_ERROR) return undefined;
  const settings = judged.change.paths.find(
    (changed) => !hasRole(changed, 'test') && matchesAny(CONVENTIONS.checkerSettings, changed.path),
  );
  return settings && { cause: 'settings', name: settings.path };
};

const failsThroughTheScaffold: WeaknessRule = ({ sample, failure, test, judged, isClassed, addition }) => {
  const isBadlyGrafted = isOnScaffold(sample.run) && !isClassed && missesAnAddition(failure, judged);
  return isScaffoldsDoing(sample, test, judged) || isBadlyGrafted ? { cause: 'scaffold', name: addition } : undefined;
};

const failsInItsOwnHook: WeaknessRule = ({ failure, inOldCode }) =>
  failure.inHook && !inOldCode ? { cause: 'hook' } : undefined;

const mayLackSomethingUnknown: WeaknessRule = ({ failure, isClassed, test, judged }) =>
  !isClassed && failure.type !== TYPE_ERROR && !isThrownByTest(failure, judged) && hasUnknownAdditions(test, judged)
    ? { cause: 'unclassed' }
    : undefined;

/** `factsOf` lifts this for a hang that is the bug, which takes the test's time after the repair to tell. */
const hangs: WeaknessRule = ({ failure }) => (failure.kind === 'hang' ? { cause: 'hang' } : undefined);

/** The ways in which a red is weak. The first that fits is the one that is reported. */
const WEAKNESS_RULES: WeaknessRule[] = [
  isKilled,
  testsOnlyNewCode,
  mayLackAnAddition,
  lacksANewName,
  wasNotTriedOnScaffold,
  doesNotCompile,
  mayBeCheckedLess,
  failsThroughTheScaffold,
  failsInItsOwnHook,
  mayLackSomethingUnknown,
  hangs,
];

/** Undefined for a true red: the test fails, and lacks nothing that the repair adds. */
export function weaknessOf(sample: Sample, test: History, judged: JudgedChange): Weakness | undefined {
  const { failure } = sample;
  if (!failure) return undefined;
  const inOldCode = isRaisedInOldCode(sample, test, judged);
  const red: Red = {
    sample,
    failure,
    test,
    judged,
    inOldCode,
    isClassed: inOldCode || isAssertion(failure) || failure.kind !== 'thrown',
    addition: additionUsedBy(test, judged),
    mayLackAdditions: judged.change.scaffold?.onlyCompiles === false && !isOnScaffold(sample.run),
  };
  return WEAKNESS_RULES.map((rule) => rule(red)).find(Boolean);
}

/** For a changed test that could not run without the scaffold, and passes on it. */
export function weaknessOfPass(test: History, judged: JudgedChange): Weakness | undefined {
  const passesOnlyOnScaffold = test.before === test.scaffold && outcomeOf(test.scaffold) === 'passed';
  if (!passesOnlyOnScaffold) return undefined;
  const name = additionUsedBy(test, judged);
  const onlyWaitedForOthers = !name && test.scaffold.every(({ run }) => leftOutOf(run).length > 0);
  return onlyWaitedForOthers ? undefined : { cause: 'new_code', name };
}

/** A runner gives no type to a test that declares its own failure. */
function isAssertion({ type, message, expected, actual }: Failure): boolean {
  return type === null || expected !== actual || matchesAny(FAILURES.assertions, `${type}: ${message}`);
}

/** An error that the test raises on purpose, as a callback may, does not come from a missing name. */
function isThrownByTest({ frames: [innermost] }: Failure, { change, testSet }: JudgedChange): boolean {
  return change.repair === 'code' && !!innermost && !!testSet.edit(innermost.file)?.throws?.includes(innermost.line);
}

/** An error that names an addition shows that the scaffold does not offer it as the head does. */
function missesAnAddition(failure: Failure, { change }: JudgedChange): boolean {
  const names = change.scaffold?.additions.flatMap(({ name, uses }) => (name && uses.length > 0 ? name : [])) ?? [];
  return names.some((name) => spells(failure, name.replace(/.*\./, '')));
}

/** The additions themselves fail without the repair's edits, or break an old test that passes on the base. */
function isScaffoldsDoing(sample: Sample, test: History, { change, testSet }: JudgedChange): boolean {
  const isUntouched = testSet.declaration(test)?.state === 'same' && !testSet.edit(test.file)?.reachesOthers;
  const isOldAndGreen = (isUntouched || !testSet.has(test.file)) && outcomeOf(test.base) === 'passed';
  const breaksOldTest = isOnScaffold(sample.run) && isOldAndGreen && !test.failsWithoutScaffold;
  return breaksOldTest || isRaisedInAdditions(sample, change.scaffold);
}

/** A repair that no parser has read, or that is not written yet, may add anything that the test lacks. */
function hasUnknownAdditions({ suite }: History, { change }: JudgedChange): boolean {
  const runner = change.suites.find(({ name }) => name === suite)?.runner ?? '';
  return RUNNERS[runner]?.readsReports === true || change.unparsedRepair === true || change.repair !== 'code';
}
