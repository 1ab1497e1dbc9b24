import { posix } from 'node:path';
import { importsOf } from '../ecosystems/imports.ts';
import { ECOSYSTEMS } from '../ecosystems/index.ts';
import { type GitTree, MODES } from '../git/tree.ts';
import type { Policy } from '../model/policy.ts';
import type { Command } from '../model/scalars.ts';
import { isWithin } from '../model/tree.ts';
import { testRule } from '../policy/conventions.ts';
import { lineOf } from '../shell/quote.ts';
import type { CommandReader, Files, Use } from '../shell/reader.ts';
import { usageOf } from '../shell/uses.ts';
import { isManifest } from './manifests.ts';

/** What the test commands and the checks run or load, and so what a change may not rewrite. */
export interface CommandFiles {
  /** Why each file is protected. */
  rules: Map<string, string>;
  /** The keys that hold their commands, by manifest. */
  keys: Map<string, Set<string>>;
}

interface Origin {
  kind: 'check' | 'declared' | 'detected';
  name: string;
  uses: Use[];
}

const PRODUCT_FOLDER = /(^|\/)(src|lib|app|dist)\//;
const TOOL_FOLDER = /(^|\/)(scripts?|tools?|ci)\//;

/** Contents are the base's. A file that only the head has is found too, since a command may look for it. */
function filesOf(base: GitTree, head: GitTree): Files {
  return {
    paths: base.paths,
    has: (path) => base.has(path) || head.has(path),
    text: async (path) => base.text((await linkTarget(path, base)) ?? path),
    isExecutable: (path) => base.has(path) && base.entries.get(path)?.mode !== MODES.file,
  };
}

async function linkTarget(path: string, tree: GitTree): Promise<string | undefined> {
  if (tree.entries.get(path)?.mode !== MODES.link) return undefined;
  return posix.join(posix.dirname(path), String(await tree.bytes(path)));
}

async function originsOf(policy: Policy, files: Files, readers: CommandReader[]): Promise<Origin[]> {
  const start = (command: Command, dir: string): Use => ({ kind: 'commands', text: lineOf(command), dir });
  const own = await Promise.all(readers.map((reader) => reader.suiteCommands?.(files) ?? []));
  const declared = [...policy.suites, ...own.flat()].flatMap(({ command, dir }) =>
    command ? start(command, dir) : [],
  );
  const detected = await Promise.all(readers.map((reader) => reader.testUses?.(files) ?? []));
  return [
    ...Object.entries(policy.checks).map(
      ([name, command]): Origin => ({ kind: 'check', name: `the check ${name}`, uses: [start(command, '.')] }),
    ),
    { kind: 'declared', name: 'the test command', uses: declared },
    { kind: 'detected', name: 'the test command', uses: detected.flat() },
  ];
}

/** A test, or its helper, goes to both sides and has to be accepted. A check and a suite's driver get neither. */
function staysATest(policy: Policy, file: string, how: 'runs' | 'loads', { kind }: Origin): boolean {
  if (kind === 'check' || !testRule(policy, file)) return false;
  const isDriver = kind === 'declared' && how === 'runs' && !testRule(policy, posix.basename(file));
  return !isDriver;
}

/** A test command that starts a program among the product's sources is trying that program out. */
function isTriedOut(file: string, how: 'runs' | 'loads', { kind }: Origin): boolean {
  return (
    kind !== 'check' && how === 'runs' && PRODUCT_FOLDER.test(file) && !TOOL_FOLDER.test(file) && !/\.\w*sh$/.test(file)
  );
}

/** A script's imports are its own parts if they lie in a folder of tools with it. Any other may be what it examines. */
function isPartOf(script: string, imported: string): boolean {
  const folder = posix.dirname(script);
  return isWithin(imported, folder) && (TOOL_FOLDER.test(script) || /(^|\/)(config|\.[^/]+)\//.test(script));
}

const lastFound = new WeakMap<GitTree, { policy: Policy; base: GitTree; found: Promise<CommandFiles> }>();

/** Reads git objects alone, so that the gate comes to the same answer. The roles and the workspaces share one answer. */
export function findCommandFiles(policy: Policy, base: GitTree, head: GitTree): Promise<CommandFiles> {
  const last = lastFound.get(head);
  if (last?.policy === policy && last.base === base) return last.found;
  const found = readCommandFiles(policy, base, head);
  lastFound.set(head, { policy, base, found });
  return found;
}

async function readCommandFiles(policy: Policy, base: GitTree, head: GitTree): Promise<CommandFiles> {
  const files = filesOf(base, head);
  const readers = (await Promise.all(ECOSYSTEMS.map((ecosystem) => ecosystem.commands()))).filter(
    (reader) => reader !== null,
  );
  const isProduct = async (file: string) =>
    (await Promise.all(readers.map((reader) => reader.isProduct?.(file, files)))).includes(true);
  const found: CommandFiles = { rules: new Map(), keys: new Map() };

  for (const origin of await originsOf(policy, files, readers)) {
    const usage = await usageOf(origin.uses, files, readers);
    for (const [file, keys] of usage.keys) found.keys.set(file, new Set([...(found.keys.get(file) ?? []), ...keys]));
    for (const [file, how] of usage.files) {
      // A manifest has other jobs, and is protected by its keys.
      if (found.rules.has(file) || isManifest(file)) continue;
      if (staysATest(policy, file, how, origin) || isTriedOut(file, how, origin) || (await isProduct(file))) continue;
      found.rules.set(file, `${origin.name} ${how} it`);
      // The loop comes to these files too, since a map's iterator sees what is added.
      const target = await linkTarget(file, base);
      if (target) usage.files.set(target, how);
      for (const { file: part } of await importsOf(file, files))
        if (isPartOf(file, part) && !usage.files.has(part)) usage.files.set(part, 'loads');
    }
  }
  return found;
}
