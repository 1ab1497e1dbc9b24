import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { succeeded } from '../../../model/process.ts';
import type { Environment, Installed, InstallRequest } from '../../ecosystem.ts';
import { readTestCommand } from '../../projects/declared-suite.ts';
import { runSetup, whyFailed } from '../../projects/setup.ts';
import { findModules } from '../runner/modules.ts';

function needsDownload({ workspace, suites: [suite] }: InstallRequest): boolean {
  const manifest = join(workspace, suite.root, 'go.mod');
  if (!existsSync(manifest)) return !findModules(workspace, suite.root, {}).isGopath;
  const vendored = existsSync(join(workspace, suite.root, 'vendor', 'modules.txt'));
  return !vendored && /^\s*require\b/m.test(readFileSync(manifest, 'utf8'));
}

async function environmentOf(request: InstallRequest, env: Record<string, string>): Promise<Installed> {
  const [suite] = request.suites;
  const launcher = readTestCommand(suite.command, 'go')?.launcher.slice(0, -1) ?? ['go'];
  const asked = await request.start({ command: [...launcher, 'env', 'GOVERSION', 'GOFLAGS'], dir: suite.root, env });
  if (asked.exit.kind === 'not_started') {
    return { problem: 'The program `go` was not found. Install Go and put it on PATH, as actions/setup-go does.' };
  }
  if (!succeeded(asked)) return { problem: whyFailed('go env', asked) };
  const [, version = null, flags] = /^(go\d.*|devel .*)\r?\n(.*)/m.exec(asked.output) ?? [];
  // Flags that `go env -w` stored are passed on, so that the runner can see them.
  const environment: Environment = { path: [], env: flags ? { GOFLAGS: flags } : {}, tools: { go: version } };
  return { environment };
}

export async function install(request: InstallRequest): Promise<Installed> {
  const [suite] = request.suites;
  const { GOWORK } = findModules(request.workspace, suite.root, request.env).env;
  const env = { ...suite.env, GOWORK };
  // A declared setup may be what installs Go.
  const failed = suite.setup?.declared ? await runSetup(request, env) : undefined;
  if (failed) return failed;
  const installed = request.donor ? { environment: request.donor.environment } : await environmentOf(request, env);
  if ('problem' in installed || suite.setup?.declared || !needsDownload(request)) return installed;
  return (await runSetup(request, env)) ?? installed;
}
