import fs from 'node:fs';
import path from 'node:path';
import { succeeded } from '../../../model/process.ts';
import { lastLine, parseJson } from '../../../model/text.ts';
import type { Environment, Installed, InstallRequest } from '../../ecosystem.ts';
import { at, stringsOf } from '../../manifest-values.ts';
import { suiteLines } from '../../projects/policy-lines.ts';
import { endingOf } from '../../runners/process.ts';
import { policyFor } from '../suggestions.ts';
import { type Tool, toolOf } from './tools.ts';

const AS_IT_IS: Environment = { path: [], env: {}, tools: {} };

/** `wanted` names the packages that could not be installed. The machine's tool then runs in the environment. */
type Installer = (request: InstallRequest, dir: string) => Promise<Environment & { wanted?: string }>;

async function bundle({ start }: InstallRequest, dir: string, args: string[], env = {}): Promise<boolean> {
  return succeeded(await start({ command: ['bundle', ...args], dir, env }));
}

/** `use` gets the variables under which Bundler finds the gems, and makes the tool use them. */
function withGems(
  use: (request: InstallRequest, dir: string, env: Environment['env']) => ReturnType<Installer>,
): Installer {
  return async (request, dir) => {
    if (!fs.existsSync(path.join(request.workspace, dir, 'Gemfile'))) return AS_IT_IS;
    if (await bundle(request, dir, ['check'])) return use(request, dir, {});
    const env = { BUNDLE_PATH: path.join(request.shared, 'gems') };
    const hasGems = await bundle(request, dir, ['install', '--retry=0'], env);
    return hasGems ? use(request, dir, env) : { ...AS_IT_IS, wanted: 'the gems of the Gemfile' };
  };
}

const rspec = withGems(async (request, dir, env) => {
  const bin = path.join(request.store, 'gem-programs');
  // Bundler would otherwise note the folder in the project's own settings.
  const settings = { ...env, BUNDLE_APP_CONFIG: request.store };
  const stubs = await bundle(request, dir, ['binstubs', 'rspec-core', `--path=${bin}`], settings);
  return stubs ? { ...AS_IT_IS, path: [bin], env } : { ...AS_IT_IS, wanted: 'an RSpec of the Gemfile' };
});

const minitest = withGems(async (request, _dir, env) => ({
  ...AS_IT_IS,
  env: { ...env, RUBYOPT: `${request.env.RUBYOPT ?? ''} -rbundler/setup` },
}));

/** A project's own PHPUnit loads its classes, and the machine's has to be made to. */
function loadingClasses({ workspace, store, env }: InstallRequest, dir: string): Environment['env'] {
  const loader = path.join(workspace, dir, 'vendor', 'autoload.php');
  if (!fs.existsSync(loader)) return {};
  const settings = fs.mkdtempSync(path.join(store, 'php-'));
  fs.writeFileSync(path.join(settings, 'loader.ini'), `auto_prepend_file="${loader.replace(/["$\\]/g, '\\$&')}"\n`);
  // An empty entry stands for PHP's own folder of settings.
  return { PHP_INI_SCAN_DIR: [env.PHP_INI_SCAN_DIR ?? '', settings].join(path.delimiter) };
}

const composer: Installer = async (request, dir) => {
  const { start, workspace } = request;
  const manifest = path.join(workspace, dir, 'composer.json');
  if (!fs.existsSync(manifest)) return AS_IT_IS;
  const run = async (...args: string[]) =>
    succeeded(await start({ command: ['composer', ...args, '--no-interaction'], dir }));
  if (await run('install')) return { ...AS_IT_IS, path: [path.join(workspace, dir, 'vendor', 'bin')] };
  // The project's own classes load through a file that Composer can write without the network.
  await run('dump-autoload', '--dev');
  const isPlain = fs.lstatSync(manifest).isFile();
  const [range] = isPlain
    ? stringsOf(at(parseJson(fs.readFileSync(manifest, 'utf8')), 'require-dev', 'phpunit/phpunit'))
    : [];
  const wanted = `the packages of composer.json${range ? ` (phpunit ${range})` : ''}`;
  return { ...AS_IT_IS, env: loadingClasses(request, dir), wanted };
};

const INSTALLERS: Record<string, Installer> = { rspec, minitest, phpunit: composer };

/** Maven and Gradle fetch what they need as they run, so they only have to start. */
async function installFor(tool: Tool, request: InstallRequest): Promise<Installed> {
  const { suites, start, env, dependenciesChanged } = request;
  const [{ dir, command }] = suites;
  const installer = INSTALLERS[tool.name];
  const { wanted, ...environment } = installer ? await installer(request, dir) : { ...AS_IT_IS, wanted: undefined };
  const remedy = `Set it up before wasred runs, or declare the suite with a \`setup\` in .github/wasred.yml:\n${suiteLines(policyFor(tool), dir)}`;
  if (wanted && dependenciesChanged)
    return { problem: `The dependencies of ${tool.name} changed, and could not be installed. ${remedy}` };
  const [program = ''] = [command].flat();
  const PATH = [...environment.path, env.PATH].join(path.delimiter);
  const finished = await start({ command: [program, '--version'], dir, env: { ...environment.env, PATH } });
  if (!succeeded(finished)) return { problem: `\`${program}\` ${endingOf(finished)}. ${remedy}` };
  const version = /^(?:Apache Maven|Gradle|RSpec|PHPUnit) (\d\S*)/m.exec(finished.output)?.[1] ?? null;
  if (!wanted) return { environment: { ...environment, tools: { [tool.name]: version } } };
  const note = `${version}, with the machine's packages, since the project's could not be installed`;
  const own = [tool.name, version].filter(Boolean).join(' ');
  const standIn = `the machine's ${own} ran, since ${wanted} could not be installed`;
  return { environment: { ...environment, tools: { [tool.name]: note }, standIns: [standIn] } };
}

export async function install(request: InstallRequest): Promise<Installed> {
  const { suites, donor, start } = request;
  const [{ setup, root }] = suites;
  const environment: Environment = { path: [], env: {}, tools: {} };
  for (const suite of suites) {
    const tool = toolOf(suite);
    const installed = tool ? await installFor(tool, { ...request, suites: [suite] }) : { environment: AS_IT_IS };
    if ('problem' in installed) return installed;
    environment.path.push(...installed.environment.path);
    Object.assign(environment.env, installed.environment.env);
    Object.assign(environment.tools, installed.environment.tools);
    const { standIns } = installed.environment;
    if (standIns) environment.standIns = [...(environment.standIns ?? []), ...standIns];
  }
  // A setup that left nothing in the other workspace did its work on the machine, where it serves both sides.
  if (!setup || donor?.left.length === 0) return { environment };
  const finished = await start({ command: setup.command, dir: root });
  if (succeeded(finished)) return { environment };
  const last = lastLine(finished.output).replace(/\.$/, '');
  return { problem: `The suite's \`setup\` ${endingOf(finished)}${last ? `: ${last}` : ''}.` };
}
