import type { Conventions } from '../conventions.ts';

export const conventions: Conventions = {
  testFiles: [
    [/(^|\/)(test(-[^/]*)?|tests|[^/]*[._-]test(-d)?|[^/]*\.(\w+-)?spec)\.[cm]?[jt]sx?$/, 'a JavaScript test file'],
    [/(^|\/)((jest|vitest|mocha)[.-]setup|setup-?tests?)\.[cm]?[jt]sx?$/i, 'a JavaScript test helper'],
    [/(^|\/)tap-snapshots\//, 'a snapshot'],
    [/\.tst\.[cm]?tsx?$|(^|\/)(test-d|__typetests__|type-?tests)\//, 'a type test'],
  ],
  typeTests: [
    /\.(test-d|tst)\.[cm]?tsx?$/,
    /(^|\/)(test-d|__typetests__|type-?tests|(tests?|__tests__)\/(types|typings|typescript))\/.*\.[cm]?tsx?$/,
  ],
  // A tsconfig can extend a JSON file of any name.
  checkerSettings: [/(?<!(^|\/)(package|package-lock|npm-shrinkwrap|jsr))\.jsonc?$/],
  styleSettings: [
    /^(\.(eslint|prettier|stylelint|jshint|oxlint|lintstaged)(rc|ignore)(\.\w+)?|(eslint|prettier|stylelint|xo|lint-staged)\.config\.\w+|biome\.jsonc?)$/,
  ],
  runnerSettings: [
    [/(^|\/)tstyche(\.config)?\.json$/, "TSTyche's settings"],
    [/(^|\/)jest(\.[\w-]+)?\.config(\.[\w-]+)?\.([cm]?[jt]s|json)$/, "Jest's settings"],
    [/(^|\/)vitest(\.[\w-]+)?\.(config|workspace|projects)(\.[\w-]+)?\.([cm]?[jt]s|json)$/, "Vitest's settings"],
    [/(^|\/)(\.mocharc(\.\w+)?|mocha\.opts)$/, "Mocha's settings"],
    [/(^|\/)ava\.config\.[cm]?js$/, "AVA's settings"],
    [/(^|\/)(jasmine\.json|spec\/support\/jasmine\.m?js)$/, "Jasmine's settings"],
    [/(^|\/)\.taprc$/, "tap's settings"],
    [/(^|\/)(node\.config\.json|\.borp\.ya?ml)$/, "node:test's settings"],
  ],
  loadedByRunner: [/(^|\/)(__mocks__\/.*|(jest|vitest|mocha)[.-]setup\.\w+)$/],
  testsSharingAFolder: [],
  rowNumbers: [],
  unparsedSources: [/\.(vue|svelte)$/],
  notProse: [],
  lockFiles: [/(^|\/)(pnpm-lock\.yaml|package-lock\.json)$/],
  installInputs: [
    /(^|\/)(pnpm-workspace\.yaml|\.pnpmfile\.cjs|\.yarnrc(\.yml)?)$/,
    /(^|\/)(patches|\.yarn|node_modules)\/|\.tgz$/,
  ],
  dependencySources: [/file:|npm:|link:/],
  installCommands: [/^yarn( -\S+)*$/],
  rootPlaceholders: ['<rootDir>'],
  credentialFiles: [/(^|\/)\.npmrc$/i],
  installFolders: ['node_modules'],
  staleCaches: [],
  byProducts: [
    ...['node_modules', '.pnpm-store', '.nyc_output', '.tap', '.eslintcache', '*.tsbuildinfo'],
    ...['package-lock.json', 'yarn.lock', 'pnpm-lock.yaml'],
  ],
  installMarkers: [],
  parentVariables: [
    /^(NODE_TEST_|VITEST|JEST_WORKER_ID$|TAP_CHILD_|NODE_COMPILE_CACHE$|NODE_V8_COVERAGE$)/,
    /^(INIT_CWD$|npm_(package_|lifecycle_|command$|config_(local_prefix|call|package|user_agent)$))/,
  ],
  cacheVariables: [],
  interpreters: [/^(node|tsx|deno|bun)$/],
  packageFolders: ['node_modules'],
  preparingCommands: [],
  newestReleases: [/^(node|lts\/\*)$/i],
  unusualReleases: [],
  specialJobs: [],
};
