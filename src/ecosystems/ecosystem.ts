import type { DeclaredSuite } from '../model/policy.ts';
import type { Start } from '../model/process.ts';
import type { Command } from '../model/scalars.ts';
import type { Suite } from '../model/suite.ts';
import type { Tree } from '../model/tree.ts';
import type { CommandReader } from '../shell/reader.ts';
import type { SourceEdit } from '../syntax/languages.ts';
import type { ProbeSite, ProbeTarget } from '../syntax/probe-site.ts';
import type { LanguageSyntax } from '../syntax/source.ts';
import type { Conventions } from './conventions.ts';
import type { Failures } from './failures.ts';
import type { ImportReader } from './import-reader.ts';
import type { Manifest } from './manifest.ts';
import type { Relations } from './relations.ts';
import type { Runner } from './runner.ts';
import type { Toolchain } from './toolchain.ts';

/** How the commands of one side find their tools and their own code. */
export interface Environment {
  /** Folders that go before the rest of `PATH`. */
  path: string[];
  env: Record<string, string>;
  /** Versions by name, such as `python`. Null when one could not be read. */
  tools: Record<string, string | null>;
  /** Each way in which this differs from what the project asks for, where that could not be had. */
  standIns?: string[];
}

export interface InstallRequest {
  /** The suites that share this install: one ecosystem, one `root`, one `setup`. */
  suites: [Suite, ...Suite[]];
  /** Whether other suites of the same install are left out, so that what only they need may be too. */
  isPartial?: boolean;
  /** The real, absolute path of the side's files. */
  workspace: string;
  /** An empty folder outside the workspace that lasts for all of this side's runs, and that the other cannot see. */
  store: string;
  /** A folder that both sides can read. Only installs can write to it. */
  shared: string;
  /** Like `shared`, but it serves the proofs of other commits too, so nothing of the project's own may come from it. */
  kept?: string;
  /** The user's checkout, to read from and never to change. Null when there is none. */
  checkout: string | null;
  /** Whether the two sides declare different dependencies. If so, nothing installed may serve both. */
  dependenciesChanged: boolean;
  /** The other side, when its install is done and the dependencies are the same. Nothing has been built there yet. */
  donor: {
    workspace: string;
    store: string;
    environment: Environment;
    /** The topmost paths that its install added to the workspace or changed there, relative to the workspace. */
    left: string[];
  } | null;
  /** What every process inherits. */
  env: Readonly<Record<string, string>>;
  /** These processes may use the network. */
  start: Start;
}

/** `problem` says what failed, and what to do if that is known. */
export type Installed = { environment: Environment } | { problem: string };

export interface RunnerEntry {
  /** True for a runner that starts the policy's own `command` and reads the reports that it writes. */
  readsReports: boolean;
  /** Set where each test file has a process or a context of its own. */
  isolatesFiles?: true;
  load(): Promise<Runner>;
}

/** A file that shows a kind of project, and the lines of a policy's suite for it. */
export type SuggestedSuite = [file: RegExp, lines: string[]];

/** A runner that is not built in, and the lines of a policy's suite that would run it in `dir`. */
export interface UnknownRunner {
  name: string;
  dir: string;
  lines: string[];
}

/**
 * All that wasred knows about one language and its tools. Every run loads these objects, so each holds only data and
 * keeps its work behind an `import()`.
 */
export interface Ecosystem {
  name: string;
  /** By the name that a policy gives as `runner`. */
  runners: Record<string, RunnerEntry>;
  conventions: Conventions;
  failures: Failures;
  manifests: Manifest[];
  /** Null when no parser reads its language. */
  syntax: LanguageSyntax | null;
  /** What to offer when no suite is detected. The first that fits is offered. */
  suggestions: SuggestedSuite[];
  /** Reads only the tree. A manifest that cannot be parsed gives no suite, and never throws. */
  detect(tree: Tree): Promise<Suite[]>;
  /** The suites, fitted to the edited test files, where a runner is to start only for a change to its own tests. */
  fitSuites?(suites: Suite[], tests: SourceEdit[], tree: Tree): Promise<Suite[]>;
  /** For a detected suite that may be a side project: unless such a file of its changes, it lies apart from the change. */
  sourcesOf?(suite: Suite): RegExp | undefined;
  /** For a file that no parser reads: its text without comments, if they can be told for certain. */
  withoutComments?(path: string, text: string): Promise<string | undefined>;
  /** For an ecosystem that runs files of any language: where probes go in one that no parser reads. */
  probeSite?(path: string, text: string, target: ProbeTarget): Promise<ProbeSite | undefined>;
  /** Why no suite was detected, where the tree shows a runner that is not built in. */
  unknownRunner?(tree: Tree): Promise<UnknownRunner | undefined>;
  /** Fills in what the policy leaves out. */
  complete(declared: DeclaredSuite, tree: Tree): Promise<Suite>;
  install(request: InstallRequest): Promise<Installed>;
  /** The folder of the package that a command builds, if it does just that from any `dir`. Suites share such a build. */
  packageBuiltBy?(command: Command, dir: string): Promise<string | undefined>;
  /** How its programs take their arguments, to tell what a command runs or loads. */
  commands(): Promise<CommandReader | null>;
  /** How its source files find each other. */
  imports(): Promise<ImportReader>;
  /** How a workflow sets it up and starts its tests. */
  toolchain(): Promise<Toolchain>;
  relations(): Promise<Relations>;
}
