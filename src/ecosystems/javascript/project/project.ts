import fs from 'node:fs';
import path from 'node:path';
import { decodeText } from '../../../model/text.ts';
import { isPlain } from '../../projects/folders.ts';
import { expandGlob } from '../globs.ts';
import { type Manager, managerOf } from './manager.ts';
import { EMPTY_MANIFEST, type PackageJson, parseManifest, workspacePatterns } from './manifest.ts';
import { isMember } from './packages.ts';

/** A project as it lies in a side's workspace, where its dependencies may differ from those that detection saw. */
export interface Project {
  /** Absolute. */
  top: string;
  manager: Manager;
  /** The workspace's packages, then the top one. `dir` is relative to `top`. */
  packages: { dir: string; manifest: PackageJson }[];
}

export function readText(file: string): string | undefined {
  try {
    return decodeText(fs.readFileSync(file));
  } catch {
    return undefined;
  }
}

export async function readProject(top: string): Promise<Project> {
  const read = (name: string) => readText(path.join(top, name));
  const manifest = parseManifest(read('package.json')) ?? EMPTY_MANIFEST;
  const patterns = await workspacePatterns(manifest, read('pnpm-workspace.yaml'));
  const found = patterns
    .filter((pattern) => !/^(!|\.\.|\/)/.test(pattern))
    .flatMap((pattern) => expandGlob(top, `${pattern}/[p]ackage.json`))
    .map((file) => path.posix.dirname(file));
  const members = [...new Set(found)]
    .filter((dir) => dir !== '.' && isMember(dir, patterns) && isPlain(path.join(top, dir)))
    .map((dir) => ({ dir, manifest: parseManifest(read(`${dir}/package.json`)) ?? EMPTY_MANIFEST }));
  const folder = {
    has: (name: string) => fs.existsSync(path.join(top, name)),
    text: async (name: string) => read(name),
  };
  return { top, manager: await managerOf(manifest, folder), packages: [...members, { dir: '.', manifest }] };
}
