import type { Conventions } from '../conventions.ts';

const TEST_FILE = /_test\.go$/;

export const conventions: Conventions = {
  testFiles: [[TEST_FILE, 'a Go test file']],
  typeTests: [],
  checkerSettings: [],
  styleSettings: [/^\.golangci\.\w+$/],
  runnerSettings: [],
  loadedByRunner: [TEST_FILE],
  testsSharingAFolder: [TEST_FILE],
  // Go calls a subtest without a name of its own `#03`.
  rowNumbers: [{ number: /#\d+/ }],
  unparsedSources: [],
  notProse: [],
  lockFiles: [/(^|\/)go(\.work)?\.sum$/],
  installInputs: [],
  dependencySources: [],
  installCommands: [],
  rootPlaceholders: [],
  credentialFiles: [],
  installFolders: [],
  staleCaches: [],
  byProducts: [],
  installMarkers: [],
  parentVariables: [],
  cacheVariables: ['GOPATH'],
  interpreters: [],
  packageFolders: [],
  preparingCommands: [],
  newestReleases: [],
  unusualReleases: [],
  specialJobs: [],
};
