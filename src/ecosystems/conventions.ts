/** A pattern for a whole path, and the rule in words, as `wasred explain` shows it. */
export type PathRule = [pattern: RegExp, rule: string];

/** What the names of files and variables mean in one ecosystem. Each part is a list, which may be empty. */
export interface Conventions {
  testFiles: PathRule[];
  /** Test files that are named for a type checker. */
  typeTests: RegExp[];
  /** Files that may tell a type checker what to check, and how strictly. */
  checkerSettings: RegExp[];
  /** The settings of formatters and linters, at the top of the repository. */
  styleSettings: RegExp[];
  /** Files that decide how tests run, and so are protected whole. */
  runnerSettings: PathRule[];
  /** Files that a runner loads although no test names them. */
  loadedByRunner: RegExp[];
  /** Test files that use the helpers of the other test files in their folder without importing them. */
  testsSharingAFolder: RegExp[];
  /** The part of a row's title that only gives its place in its table. */
  rowNumbers: { number: RegExp; onlyIn?: RegExp }[];
  /** Source files that no parser of ours reads. */
  unparsedSources: RegExp[];
  /** Text files that a tool reads, although they lie among prose. */
  notProse: RegExp[];
  lockFiles: RegExp[];
  /** Files that decide what is installed, besides the manifests and the lock files. */
  installInputs: RegExp[];
  /** What marks a dependency as a path, an address or an alias, where a version could stand. */
  dependencySources: RegExp[];
  /** Command lines that install, although no word of theirs says so. */
  installCommands: RegExp[];
  /** What a runner's settings write for their own folder. */
  rootPlaceholders: string[];
  /** Files that may hold credentials, whose content is kept out of patches. */
  credentialFiles: RegExp[];
  /** The names of folders that hold installs or caches, and are too large to walk. */
  installFolders: string[];
  /** A cache beside a source file that could outlive an edit of that file. */
  staleCaches: { source: RegExp; folder: string }[];
  /** What installs and test runs leave in a checkout, as patterns of `.gitignore`. */
  byProducts: string[];
  /** The name of a file that marks its folder as an install, whatever the folder is called. */
  installMarkers: string[];
  /** Variables that a runner or a package manager sets for its children, and that must not reach the next one. */
  parentVariables: RegExp[];
  /** Variables that name a tool's cache, although their names do not say so. */
  cacheVariables: string[];
  /** The names of programs that run the script which follows them. */
  interpreters: RegExp[];
  /** The names of folders that a script loads its packages from, beside it or above it. */
  packageFolders: string[];
  /** Command lines that prepare for an install. */
  preparingCommands: RegExp[];
  /** Values in a CI matrix that stand for the newest release. */
  newestReleases: RegExp[];
  /** Values in a CI matrix that stand for something other than the plain, newest release. */
  unusualReleases: RegExp[];
  /** The names of CI jobs that run tests for another purpose than the ordinary one. */
  specialJobs: RegExp[];
}
