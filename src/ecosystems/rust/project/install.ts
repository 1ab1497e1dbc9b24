import { copyFileSync, existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { succeeded } from '../../../model/process.ts';
import type { Environment, Installed, InstallRequest } from '../../ecosystem.ts';
import { readTestCommand } from '../../projects/declared-suite.ts';
import { runSetup, whyFailed } from '../../projects/setup.ts';

/** Gives this side the lock file that the other's fetch made, so that both resolve to the same versions. */
function inheritLock({ donor, workspace, suites: [suite] }: InstallRequest): boolean {
  const lock = posix.join(suite.root, 'Cargo.lock');
  const lockAlone = donor?.left.length === 1 && donor.left[0] === lock;
  if (suite.setup?.declared || !lockAlone || existsSync(join(workspace, lock))) return false;
  copyFileSync(join(donor.workspace, lock), join(workspace, lock));
  return true;
}

async function versionOf({ suites, start }: InstallRequest): Promise<Pick<Environment, 'tools'> | { problem: string }> {
  const [suite] = suites;
  const launcher = readTestCommand(suite.command, 'cargo')?.launcher.slice(0, -1) ?? ['cargo'];
  const asked = await start({ command: [...launcher, '--version'], dir: suite.root, env: suite.env });
  if (asked.exit.kind === 'not_started') {
    return { problem: 'The program `cargo` was not found. Install Rust with rustup, and put cargo on PATH.' };
  }
  if (!succeeded(asked)) return { problem: whyFailed('cargo --version', asked) };
  return { tools: { cargo: /^cargo (\S+)/m.exec(asked.output)?.[1] ?? null } };
}

export async function install(request: InstallRequest): Promise<Installed> {
  const [suite] = request.suites;
  // Cargo judges freshness by relative path and time, so in a shared folder one side would run the other's code.
  const builds = join(request.store, 'target');
  const env = { CARGO_TARGET_DIR: builds, CARGO_BUILD_BUILD_DIR: builds };
  // A declared setup may be what installs Rust.
  const failed = suite.setup?.declared ? await runSetup(request, env) : undefined;
  if (failed) return failed;
  const version = request.donor?.environment ?? (await versionOf(request));
  if ('problem' in version) return version;
  const problem = suite.setup?.declared || inheritLock(request) ? undefined : await runSetup(request, env);
  return problem ?? { environment: { path: [], env, tools: version.tools } };
}
