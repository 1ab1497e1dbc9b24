import picomatch from 'picomatch';
import type { TestRef } from '../../../model/case.ts';
import { groupBy } from '../../../model/maps.ts';
import { fitsCommandLine } from '../../runners/process.ts';
import type { CargoWorkspace, Crate, Target } from './crates.ts';
import { DOC_TITLE, mayHoldDocTests } from './doc-tests.ts';
import type { Files } from './files.ts';
import { type CargoArguments, valuesOf, wordsOf } from './flags.ts';
import type { Sources } from './sources.ts';

/** One start of `cargo test`. */
export interface Batch {
  /** What it is for. Its flags may take in more. */
  targets: Target[];
  /** The flags that choose crates. Undefined names just the targets' own. */
  scope: string[] | undefined;
  /** Whether the suite's own flags choose the targets. */
  asSuite: boolean;
  /** Features to turn on, as `crate/feature`. */
  features: string[];
  /** Parts of test names. Empty runs every test. */
  filters: string[];
}

/** Cargo cannot name doc tests beside other targets, and the output of a custom harness has no borders. */
export function byKind(batch: Batch): Batch[] {
  const kinds = groupBy(batch.targets, (target) => (target.harness ? target.kind === 'doc' : target));
  return [...kinds.values()].map((targets) => {
    const custom = targets.some(({ harness }) => !harness);
    return { ...batch, targets, asSuite: false, scope: custom ? undefined : batch.scope };
  });
}

export function batchFlags(batch: Batch, suite: CargoArguments, startFolder: string): string[] {
  const crates = [...new Set(batch.targets.map(({ crate }) => crate))];
  const own = crates.find(({ folder }) => folder === startFolder);
  // The first resolver does not know the crate that it starts in by its name.
  const features = batch.features.map((name) =>
    own && name.startsWith(`${own.name}/`) ? name.slice(own.name.length + 1) : name,
  );
  const named = batch.targets.map(({ kind, name }) =>
    kind === 'lib' || kind === 'doc' ? `--${kind}` : `--${kind}=${name}`,
  );
  return [
    ...(batch.scope ?? crates.map(({ name }) => `--package=${name}`)),
    ...(batch.asSuite ? wordsOf(suite.targets) : new Set(named)),
    ...(features.length > 0 ? [`--features=${features.join(',')}`] : []),
  ];
}

/** The targets of the crates that the suite's flags choose. */
export function targetsInScope({ targets, defaults }: CargoWorkspace, { scope }: CargoArguments): Target[] {
  const named = (crate: Crate, ...flags: string[]) =>
    valuesOf(scope, ...flags).some((pattern) => pattern && picomatch.isMatch(crate.name, pattern.replace(/@.*/, '')));
  return targets.filter(({ crate }) => {
    if (valuesOf(scope, '--workspace', '--all').length > 0) return !named(crate, '--exclude');
    return scope.length > 0 ? named(crate, '-p', '--package') : defaults.includes(crate.folder);
  });
}

/** Those of the wanted features that the suite's flags leave off. */
function missingFeatures(crate: Crate, wanted: string[], { build }: CargoArguments): string[] {
  if (valuesOf(build, '--all-features').length > 0) return [];
  const asked = valuesOf(build, '--features', '-F').flatMap((list) => list.split(/[ ,]/));
  const on = new Set(asked.map((feature) => feature.replace(`${crate.name}/`, '')));
  if (valuesOf(build, '--no-default-features').length === 0) on.add('default');
  for (const feature of on) for (const implied of crate.features.get(feature) ?? []) on.add(implied);
  return [...new Set(wanted)]
    .filter((feature) => !on.has(feature) && (feature.includes('/') || crate.features.has(feature)))
    .map((feature) => (feature.includes('/') ? feature : `${crate.name}/${feature}`))
    .sort();
}

function isChosen(target: Target, { targets: flags }: CargoArguments): boolean {
  if (flags.length === 0) return target.tested;
  const { kind, name, tested } = target;
  return flags.some((flag) => {
    if (flag.name === '--all-targets') return kind !== 'doc';
    if (flag.name === '--tests') return kind !== 'doc' && tested;
    if (flag.value) return flag.name === `--${kind}` && picomatch.isMatch(name, flag.value);
    return flag.name.startsWith(`--${kind}`);
  });
}

export function wholeSuite(inScope: Target[], suite: CargoArguments): Batch[] {
  const targets = inScope.filter(
    (target) => isChosen(target, suite) && missingFeatures(target.crate, target.requiredFeatures, suite).length === 0,
  );
  const batch = { targets, scope: wordsOf(suite.scope), asSuite: true, features: [], filters: [] };
  return targets.every(({ harness }) => harness) ? [batch] : byKind(batch);
}

interface WantedTests {
  target: Target;
  features: string[];
  /** Empty for every test. */
  filter: string;
}

function wantedIn({ file, titles }: TestRef, target: Target, sources: Sources, files: Files): WantedTests[] {
  const modules = sources.modules(target.file).filter((module) => module.file === file);
  if (target.kind === 'doc') {
    const isDocTest = titles.length === 0 ? mayHoldDocTests(files.text(file) ?? '') : titles[0] === DOC_TITLE;
    if (!isDocTest || !modules[0]) return [];
    // Rustdoc splits its arguments at spaces, and names a test by the file that holds its text.
    const filters = [file.split(/[/\s]/).at(-1) ?? '', ...(file === target.file ? ['.md'] : [])];
    return filters.map((filter) => ({ target, features: [], filter }));
  }
  if (titles[0] === DOC_TITLE) return [];
  const around = modules.filter((module) => module.titles.every((title, depth) => title === titles[depth]));
  const deepest = Math.max(...around.map((module) => module.titles.length));
  return around
    .filter((module) => module.titles.length === deepest)
    .map(({ path, features, contents }) => {
      const rest = titles.slice(deepest);
      const needed = [...target.requiredFeatures, ...features, ...(contents.functions.get(rest[0] ?? '') ?? [])];
      return { target, features: needed, filter: [...path, ...(rest.length > 0 ? rest : [''])].join('::') };
    });
}

/** The suite's scope is kept, since the crates in it decide which features their dependencies get. */
export function selected(
  tests: TestRef[],
  inScope: Target[],
  suite: CargoArguments,
  sources: Sources,
  files: Files,
): Batch[] {
  const candidates = inScope.filter((target) => isChosen(target, suite));
  const wanted = tests
    .flatMap((test) => candidates.flatMap((target) => wantedIn(test, target, sources, files)))
    .map((one) => ({ ...one, features: missingFeatures(one.target.crate, one.features, suite) }));
  const keyOf = ({ target, features, filter }: WantedTests) => `${target.kind === 'doc'} ${filter === ''} ${features}`;
  const whole = new Set(
    wanted.filter(({ filter }) => filter === '').map(({ target, features }) => `${target.file} ${features}`),
  );
  const needed = wanted.filter(
    ({ target, features, filter }) =>
      target.kind === 'doc' || filter === '' || !whole.has(`${target.file} ${features}`),
  );
  return [...groupBy(needed, keyOf).values()].flatMap((group) => {
    const filters = [...new Set(group.map(({ filter }) => filter))].filter(Boolean);
    return byKind({
      targets: [...new Set(group.map(({ target }) => target))],
      scope: wordsOf(suite.scope),
      asSuite: false,
      features: group[0]?.features ?? [],
      filters: fitsCommandLine(filters) ? filters : [],
    });
  });
}
