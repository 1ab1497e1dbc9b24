import type { Policy } from '../model/policy.ts';
import { matchingPattern } from './patterns.ts';

/** Each entry is a pattern for a whole path, and the rule in words. */
type Conventions = [RegExp, string][];

const SCRIPT = String.raw`\.[cm]?[jt]sx?$`;

const CLAIM = /^\.wasred\/[^/]+\.ya?ml$/;

const FIXTURE_FOLDER = /(^|\/)(_?test[-_]?data|_?(test[-_]?)?fixtures?|__fixtures__|__testfixtures__)\//i;

const TESTS: Conventions = [
  [CLAIM, 'a claim'],
  [/(^|\/)(_?tests?|__tests?__|spec|e2e|(unit|integration|e2e|functional)[-_]?tests?)\//i, 'in a test folder'],
  [
    /^(testing|specs|test[-_]?(suite|cases|files|resources))\/.*(?<!\.md)$|(^|\/)src\/(\w+Test|testFixtures)\//,
    'in a test folder',
  ],
  [FIXTURE_FOLDER, 'in a fixture folder'],
  [/(^|\/)(__snapshots__|__image_snapshots__|__mocks__)\/|\.(snap|snapshot|golden|ambr)$/, 'a snapshot or a mock'],
  [/(^|\/)(test_[^/]*|[^/]*_test|tests?|conftest)\.py$/, 'a Python test file'],
  [
    new RegExp(`(^|/)(test(-[^/]*)?|tests|[^/]*[._-]test(-d)?|[^/]*[.]([\\w]+-)?spec)${SCRIPT}`),
    'a JavaScript test file',
  ],
  [new RegExp(`(^|/)((jest|vitest|mocha)[.-]setup|setup-?tests?)${SCRIPT}`, 'i'), 'a JavaScript test helper'],
  [/_test\.go$/, 'a Go test file'],
  [/(^|\/)([^/]*_)?tests?\.rs$|(^|\/)proptest-regressions\//, 'a Rust test file'],
  [/Tests?\.(java|kt|scala|groovy|cs|php|swift)$|_(test|spec)\.(rb|exs|dart|c|cc|cpp)$|\.Tests?\//, 'a test file'],
];

const RUNNER_SETTINGS: Conventions = [
  [/(^|\/)\.?pytest\.(ini|toml)$/, "pytest's settings"],
  [
    /(^|\/)(site|user)customize(\.py|\/__init__\.py)$|^(src\/)?(_?pytest|pluggy)(\.py|\/__init__\.py)$/,
    'code that Python loads in place of pytest or before it',
  ],
  [/\.(dist|egg)-info\/entry_points\.txt$/, 'a list of plugins that pytest loads'],
  [/(^|\/)jest(\.[\w-]+)?\.config(\.[\w-]+)?\.([cm]?[jt]s|json)$/, "Jest's settings"],
  [/(^|\/)vitest(\.[\w-]+)?\.(config|workspace|projects)(\.[\w-]+)?\.([cm]?[jt]s|json)$/, "Vitest's settings"],
  [/(^|\/)(\.mocharc(\.\w+)?|mocha\.opts)$/, "Mocha's settings"],
  [/(^|\/)(node\.config\.json|\.borp\.ya?ml)$/, "node:test's settings"],
  [/(^|\/)(\.cargo\/config(\.toml)?|\.config\/nextest\.toml)$/, "Cargo's settings"],
  [
    /(^|\/)(junit-platform\.properties|\.mvn\/(maven|jvm)\.config|phpunit\.xml(\.dist)?|\.rspec)$/,
    "a runner's settings",
  ],
];

const INERT: Conventions = [
  [/\.(md|markdown|mdx|rst|adoc|asciidoc|rdoc|textile)$/i, 'prose'],
  [
    /(^|\/)(docs?|changelog\.d|changes|news|newsfragments)\/(.*\/)?(?!requirements|constraints|CMakeLists)[^/]*\.txt$/i,
    'prose',
  ],
  [/(^|\/)(readme|changelog|changes|history|news|authors|contributors|contributing|thanks|credits)\.txt$/i, 'prose'],
  [/(^|\/)(README|CHANGELOG|ChangeLog|CHANGES|HISTORY|NEWS|AUTHORS|CONTRIBUTORS|THANKS|CREDITS|TODO)$/, 'prose'],
  [/(^|\/)((un)?licen[cs]e|copying|copyright|notice)(-[\w-]+)?(\.txt)?$|^LICENSES\/[^/]+\.txt$/i, 'a licence'],
  [/\.(png|jpe?g|gif|svg|webp|avif|ico|bmp|tiff?)$/i, 'a picture'],
];

function ruleFor(conventions: Conventions, path: string): string | undefined {
  return conventions.find(([pattern]) => pattern.test(path))?.[1];
}

/** Why the path is a test path, or undefined. */
export function testRule(policy: Pick<Policy, 'tests'>, path: string): string | undefined {
  const pattern = matchingPattern(policy.tests, path);
  return pattern ? `the policy's tests: ${pattern}` : ruleFor(TESTS, path);
}

/** A manifest or a runner's settings in a fixture folder are test data, and decide nothing. */
export function isFixture(path: string): boolean {
  return FIXTURE_FOLDER.test(path);
}

export function runnerSettingsRule(path: string): string | undefined {
  return isFixture(path) ? undefined : ruleFor(RUNNER_SETTINGS, path);
}

/** Matched in any case, because some file systems ignore it. */
export function workflowRule(path: string): string | undefined {
  const folder = /^\.(github|gitea|forgejo)(?=\/|$)/i.exec(path)?.[0];
  return folder && `${folder}/** is protected by default`;
}

export function inertRule(path: string): string | undefined {
  return ruleFor(INERT, path);
}

export function isClaim(path: string): boolean {
  return CLAIM.test(path);
}
