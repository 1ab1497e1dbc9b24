const MB = 1024 * 1024;

/** Every bound on input. `docs/limits.md` states them for users. */
export const LIMITS = {
  /** A policy or a claim. */
  documentBytes: MB,
  /** All the claims of one change. */
  claimBytes: 4 * MB,
  findings: 1000,
  /** A source file that is parsed. A larger one is compared as plain bytes. */
  parsedSourceBytes: 2 * MB,
  /** A cited document, or a file that `forbid` looks in. */
  searchedBytes: 16 * MB,
  treeFiles: 500_000,
  changedFiles: 20_000,
  /** What is kept of one command's output: its start and its end. */
  keptOutputBytes: MB,
  /** A command that prints more is stopped. */
  outputBytes: 512 * MB,
  reportBytes: 200 * MB,
  reportCases: 500_000,
  /** A larger report is read, but not copied into the bundle. */
  keptReportBytes: 32 * MB,
  /** What is kept of one failure's message, and of its expected and actual values. */
  messageChars: 4000,
  /** One patch in the bundle. */
  patchBytes: 16 * MB,
  /** The bundle, unpacked. */
  bundleBytes: 500 * MB,
  bundleFiles: 10_000,
  /** `evidence.json` alone. */
  evidenceBytes: 256 * MB,
} as const;
