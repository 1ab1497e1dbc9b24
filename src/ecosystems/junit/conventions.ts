import type { Conventions } from '../conventions.ts';

/** These cover the languages that have no ecosystem of their own. */
export const conventions: Conventions = {
  testFiles: [
    [/(^|\/)src\/(\w+Test|testFixtures)\//, 'in a test folder'],
    [/Tests?\.(java|kt|scala|groovy|cs|php|swift)$|_(test|spec)\.(rb|exs|dart|c|cc|cpp)$|\.Tests?\//, 'a test file'],
  ],
  typeTests: [],
  checkerSettings: [],
  styleSettings: [
    /^(\.rubocop(_todo)?\.yml|\.standard\.yml|\.?php[-_]cs(-fixer)?[\w.]*|\.?phpcs\.xml(\.dist)?|checkstyle\.xml|\.clang-(format|tidy))$/,
  ],
  runnerSettings: [
    [
      /(^|\/)(junit-platform\.properties|\.mvn\/(maven|jvm)\.config|phpunit(\.dist)?\.xml(\.dist)?|\.rspec)$/,
      "a runner's settings",
    ],
  ],
  loadedByRunner: [],
  testsSharingAFolder: [],
  // JUnit calls a row `sums[3]`. In other languages such a number is the row's input.
  rowNumbers: [{ number: /(?<=\[)\d+(?=\])/, onlyIn: /\.(java|kt|scala|groovy)$/ }],
  unparsedSources: [/\.(java|kt|scala|groovy|c|cc|cpp|h|hpp|cs|rb|php|swift|exs?|dart|sh|lua|zig)$/],
  notProse: [/(^|\/)CMakeLists[^/]*\.txt$/i],
  lockFiles: [/(^|\/)(Gemfile\.lock|composer\.lock|gradle\.lockfile)$/],
  installInputs: [/(^|\/)(Gemfile|composer\.json|[\w.]+\.gradle(\.kts)?)$/],
  dependencySources: [],
  installCommands: [/^bundle( -\S+)*$/],
  rootPlaceholders: [],
  credentialFiles: [],
  installFolders: [],
  staleCaches: [],
  byProducts: ['.gradle/'],
  installMarkers: [],
  parentVariables: [],
  cacheVariables: [],
  interpreters: [/^(ruby|perl|php)$/],
  packageFolders: [],
  preparingCommands: [],
  newestReleases: [],
  unusualReleases: [/graal|jruby|truffle/i],
  specialJobs: [],
};
