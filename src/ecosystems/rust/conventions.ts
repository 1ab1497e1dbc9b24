import type { Conventions } from '../conventions.ts';

export const conventions: Conventions = {
  testFiles: [[/(^|\/)([^/]*_)?tests?\.rs$|(^|\/)proptest-regressions\//, 'a Rust test file']],
  typeTests: [],
  checkerSettings: [],
  runnerSettings: [[/(^|\/)(\.cargo\/config(\.toml)?|\.config\/nextest\.toml)$/, "Cargo's settings"]],
  loadedByRunner: [],
  testsSharingAFolder: [],
  // rstest calls a row `case_3`.
  rowNumbers: [{ number: /\b[Cc]ase[ _]?\d+/ }],
  unparsedSources: [],
  notProse: [],
  lockFiles: [/(^|\/)Cargo\.lock$/],
  installInputs: [],
  dependencySources: [],
  installCommands: [],
  rootPlaceholders: [],
  credentialFiles: [],
  installFolders: [],
  staleCaches: [],
  byProducts: ['Cargo.lock'],
  installMarkers: [],
  parentVariables: [],
  cacheVariables: [],
  interpreters: [],
  packageFolders: [],
};
