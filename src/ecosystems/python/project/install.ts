import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../../../model/sha256.ts';
import type { Installed, InstallRequest } from '../../ecosystem.ts';
import { liesIn } from '../../projects/folders.ts';
import { junitPolicy } from '../advice.ts';
import type { Python } from './answer.ts';
import { pythonOf, VENV_NAMES } from './interpreters.ts';
import { lockedInstall } from './locks.ts';
import { readNeeds } from './needs.ts';
import { localInstalls, ownEnvironment } from './own-code.ts';
import { provide, type Side, toBuild } from './provide.ts';
import { InstallError } from './venv.ts';
import { workspaceTree } from './workspace-tree.ts';

const OFFER = 'python.json';
const PYTEST_WITH_REPORT = 'python -m pytest --junitxml=report.xml';

/** Covers included files and local wheels, which the change's roles do not count as dependencies. */
function digestOf({ needs, request }: Side): string {
  const lines = [needs.runtime, needs.test, needs.constraints, needs.options].flat();
  const hash = createHash('sha256').update(JSON.stringify(lines));
  for (const line of lines.filter((line) => /^\.\/.*\.(whl|zip|gz)$/.test(line))) {
    const file = path.join(request.workspace, line);
    if (fs.existsSync(file)) hash.update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}

async function donated(side: Side): Promise<Python | undefined> {
  const { donor, suites } = side.request;
  const file = donor && path.join(donor.store, OFFER);
  if (!file || !fs.existsSync(file) || (suites[0].setup?.declared && donor.left.length > 0)) return undefined;
  const { Offer } = await import('./answer.ts');
  const offer = Offer.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  const itsOwn = [offer.python.prefix, ...localInstalls(offer.python).map(({ folder }) => folder)].some(
    (folder) => liesIn(folder, donor.workspace) || liesIn(folder, donor.store),
  );
  const builds = !suites[0].setup?.declared && toBuild(side.needs).length > 0;
  return offer.needs === digestOf(side) && !itsOwn && !builds ? offer.python : undefined;
}

/** Takes the environment that another commit made for the same needs, or makes one and leaves it for the next. */
async function providedOnce(side: Side): Promise<Python> {
  const { request, needs, lock, tree } = side;
  const { kept, donor, dependenciesChanged, suites, workspace } = request;
  const runsOwnCode =
    suites[0].setup?.declared || toBuild(needs).length > 0 || needs.packages.some((own) => own.computed);
  if (!kept || donor || dependenciesChanged || runsOwnCode) return provide(side);
  const locked = lock && [lock.command, await tree.text(lock.file)];
  const digest = sha256(
    JSON.stringify([
      digestOf(side),
      { ...needs, packages: needs.packages.map(({ name, python }) => [name, python]) },
      locked,
    ]),
  );
  const file = path.join(kept, `python-${digest}.json`);
  if (fs.existsSync(file)) return (await import('./answer.ts')).Python.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  const python = await provide(side);
  const holdsOwnCode = localInstalls(python).some(({ folder }) => liesIn(folder, workspace));
  if (liesIn(python.prefix, kept) && !holdsOwnCode) fs.writeFileSync(file, JSON.stringify(python));
  return python;
}

/** The before side cannot tell the checkout's environment from one that the change commits. The after side can. */
function refuseCommittedEnvironment({ checkout, workspace, shared, suites }: InstallRequest): void {
  const record = path.join(shared, 'python-environments');
  const folders = [suites[0].root, '.'].flatMap((dir) => VENV_NAMES.map((name) => path.posix.join(dir, name)));
  const open = fs.existsSync(record) ? fs.readFileSync(record, 'utf8').split('\n') : [];
  const present = folders.filter((folder) => checkout && pythonOf(path.join(checkout, folder)));
  const committed = (folder: string) => fs.existsSync(path.join(workspace, folder));
  const added = present.find((folder) => open.includes(folder) && committed(folder));
  if (added) throw new InstallError(`The change commits the environment ${added}. Remove it from the change`);
  const uncommitted = present.filter((folder) => !committed(folder));
  fs.appendFileSync(record, uncommitted.map((folder) => `${folder}\n`).join(''));
}

/** wasred records outcomes from inside the runner, which takes these versions. A JUnit report takes none. */
function refuseOldVersions({ version, versions }: Python, { suites }: InstallRequest): void {
  for (const suite of suites) {
    const pytest = (suite.runner === 'pytest' && versions.pytest) || '';
    // A pytest that is its own project has no release number.
    const oldPytest = /^[1-5]\b/.test(pytest) && `pytest ${pytest} is too old: wasred needs 6 or later`;
    const cause = /^(2|3\.[0-6])\b/.test(version)
      ? `Python ${version} is too old: wasred needs 3.7 or later`
      : oldPytest;
    if (cause)
      throw new InstallError(
        `${cause}. To keep it, add this to the policy:\n${junitPolicy(suite.dir, PYTEST_WITH_REPORT)}`,
      );
  }
}

export async function install(request: InstallRequest): Promise<Installed> {
  const tree = workspaceTree(request.workspace);
  const needs = await readNeeds(tree, request.suites);
  const side = { request, tree, needs, lock: await lockedInstall(tree, request.suites[0].root) };
  try {
    refuseCommittedEnvironment(request);
    const python = (await donated(side)) ?? (await providedOnce(side));
    refuseOldVersions(python, request);
    fs.writeFileSync(path.join(request.store, OFFER), JSON.stringify({ needs: digestOf(side), python }));
    return { environment: await ownEnvironment(python, needs.packages, tree, request) };
  } catch (error) {
    if (error instanceof InstallError)
      return { problem: error.message.includes('\n') ? error.message : `${error.message}.` };
    throw error;
  }
}
