import { posix } from 'node:path';
import type { Suite } from '../model/suite.ts';
import { type Tree, upwardsFrom } from '../model/tree.ts';

/** A step of a workflow that sets up a tool. `release` names the commit that `uses` is pinned to. */
export type ToolStep =
  { uses: string; release: string; with?: Record<string, string> } | { run: string; 'working-directory'?: string };

type Inputs = Record<string, string>;

/** The releases of an action that are built for a Node which GitHub's runners no longer have. */
export interface RetiredAction {
  address: string;
  /** The last major version of them. */
  upTo: number;
  /** The step that does today what the release of that major version did with these inputs. */
  successor(inputs: Inputs, major: number): ToolStep;
}

/** How a language shows in a project's CI, and how a workflow sets it up. */
export interface Toolchain {
  /** Matches a command, with its words joined by spaces, that starts this language's tests. */
  testCommand: RegExp;
  /** Matches the address of an action that sets up the language or its package manager. */
  setupAction: RegExp;
  /** Matches those of them that put the language itself on the path, for every folder. */
  languageAction: RegExp;
  /** Matches the name of an input, or a key of a matrix, whose value is a release of the language. */
  releaseKey: RegExp;
  /** Matches a command whose operands are packages to install, and which starts none of them. */
  packageInstall?: RegExp;
  /** Matches a command that reads like an install, and runs the tests on its way. */
  testingInstall?: RegExp;
  /** Matches a folder, as a workflow names it, in which a package manager keeps only what it downloaded. */
  downloads: RegExp;
  /** An action that caches build outputs beside downloads, and the inputs that leave the outputs out. */
  buildCache?: { action: RegExp; off: Record<string, string> };
  retired: RetiredAction[];
  /** The steps that the project's version files and lock files call for. */
  steps(tree: Tree, suite: Suite): Promise<ToolStep[]>;
  /** The steps that install this release of the language, or else one that fits the project's manifest. */
  install(tree: Tree, suite: Suite, release?: string): Promise<ToolStep[]>;
  /** In an ecosystem of several languages, the toolchain of each. */
  languages?: (Toolchain & { serves(suite: Suite): boolean })[];
}

/** The file with one of these names that lies nearest to the suite, in its folder or above. */
export function nearestFile(tree: Tree, { dir }: Suite, names: string[]): string | undefined {
  return upwardsFrom(dir)
    .flatMap((folder) => names.map((name) => posix.join(folder, name)))
    .find((file) => tree.has(file));
}

/** Like `nearestFile`, but `.tool-versions` serves too if it names the tool. */
export async function versionFile(tree: Tree, suite: Suite, names: string[], tool: RegExp) {
  const shared = nearestFile(tree, suite, ['.tool-versions']);
  const namesTool = shared !== undefined && tool.test((await tree.text(shared)) ?? '');
  return nearestFile(tree, suite, names) ?? (namesTool ? shared : undefined);
}
