import fs from 'node:fs';
import path from 'node:path';
import { type Finished, succeeded } from '../../../model/process.ts';
import { linesOf, shorten } from '../../../model/text.ts';
import type { InstallRequest } from '../../ecosystem.ts';
import { endingOf } from '../../runners/process.ts';
import type { Manager } from './manager.ts';

type Variables = InstallRequest['env'];

function find(program: string, env: Variables): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return (env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => endings.map((ending) => path.join(folder, program + ending)))
    .find((file) => path.isAbsolute(file) && fs.existsSync(file));
}

export async function nodeVersion({ env, start }: InstallRequest): Promise<string | null> {
  const found = find('node', env);
  if (!found || fs.realpathSync(found) === fs.realpathSync(process.execPath)) return process.versions.node;
  const { output } = await start({ command: ['node', '--version'], dir: '.' });
  return /^v(\d\S*)/m.exec(output)?.[1] ?? null;
}

/** Where Node is on a machine whose `PATH` lacks it, as on a runner that has only the action's own. */
export function nodeFolder(env: Variables): string[] {
  return find('node', env) ? [] : [path.dirname(process.execPath)];
}

export function whyCommandFailed(what: string, { exit, output }: Finished): string {
  const lines = linesOf(output).filter((line) => line.trim() && !/complete log of this run|^\s+at /.test(line));
  const errors = lines.filter((line) => /\berr(or)?\b|ERR_|YN00(01|28)|requires at least Node/i.test(line));
  const said = shorten((errors.length > 0 ? errors.slice(0, 5) : lines.slice(-5)).join('\n'), 600);
  return `${what} ${endingOf({ exit })}.${said && ` It said: ${said}`}`;
}

/** The folders to add to `PATH` so that the package manager is found. It is fetched once, for both sides. */
export async function provide(manager: Manager, request: InstallRequest): Promise<string[] | { problem: string }> {
  const found = manager.name === 'npm' || find(manager.name, request.env);
  // A machine's `yarn` is usually version 1, which refuses a project that asks for a later one.
  if (found && !manager.berry) return [];
  const prefix = path.join(request.shared, 'package-managers', manager.source.replace(/[^\w.]+/g, '-'));
  const bin = path.join(prefix, 'node_modules', '.bin');
  if (fs.existsSync(path.join(bin, manager.name))) return [bin];
  fs.mkdirSync(prefix, { recursive: true });
  fs.writeFileSync(path.join(prefix, 'package.json'), '{}');
  const command = ['npm', 'install', '--prefix', prefix, '--no-audit', '--no-fund', manager.source];
  const finished = await request.start({ command, dir: '.' });
  if (succeeded(finished)) return [bin];
  if (found) return [];
  const remedy = `Put ${manager.name} on PATH before wasred runs.`;
  return { problem: `${whyCommandFailed(`Fetching ${manager.source}`, finished)}\n${remedy}` };
}
