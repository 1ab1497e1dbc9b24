import path from 'node:path';
import picomatch from 'picomatch';
import type { DeclaredSuite } from '../../../model/policy.ts';
import type { Suite } from '../../../model/suite.ts';
import { isWithin, type Tree, upwardsFrom } from '../../../model/tree.ts';
import { at, stringsOf } from '../../manifest-values.ts';
import { suiteName } from '../../projects/folders.ts';
import { readToml } from './documents.ts';
import { foldersWith, inTestFolder, isForeign } from './folders.ts';
import { lockedInstall } from './locks.ts';
import { type PytestSettings, readPackage, readPytestSettings } from './manifests.ts';
import type { OwnCommand } from './own-command.ts';
import { testSources } from './test-sources.ts';

const { basename, dirname, join, relative } = path.posix;

const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile', 'requirements.txt', 'manage.py', 'tox.ini'];
const SETTINGS = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml'];
const PYTEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
/** Names that unittest, nose and Django look in, and pytest by default does not. */
const OTHER_FILE = /(^|\/)(test[^/]*|[^/]*_tests)\.py$/;
const HAS_TESTS = /^[ \t]*(async +)?def test|^class \w+\(.*TestCase/m;
const ONLY_FOR_PYTEST = /^((async +)?def test|(import|from) pytest\b)/m;
const DEPENDENCY_LIST =
  /requirements[^/]*(\/[^/]+)?\.(txt|in)$|(^|\/)(pyproject\.toml|setup\.(py|cfg)|Pipfile|noxfile\.py)$/;
const MOST_READ = 25;

async function withTests(tree: Tree, files: string[]): Promise<string[]> {
  const texts = await Promise.all(files.slice(0, MOST_READ).map((file) => tree.text(file)));
  return files.filter((_, index) => HAS_TESTS.test(texts[index] ?? ''));
}

/** The top of the uv workspace that has the folder as a member, or else the folder. */
async function rootOf(tree: Tree, dir: string): Promise<string> {
  for (const above of upwardsFrom(dir).slice(1)) {
    const workspace = at(readToml(await tree.text(join(above, 'pyproject.toml'))), 'tool', 'uv', 'workspace');
    const lists = (key: string) =>
      stringsOf(at(workspace, key)).some((glob) => picomatch.isMatch(dir, join(above, glob).replace(/\/$/, '')));
    if (lists('members') && !lists('exclude')) return above;
  }
  return dir;
}

async function detectedSetup(tree: Tree, root: string, runner: string): Promise<Suite['setup']> {
  const locked = await lockedInstall(tree, root);
  if (locked) return { command: locked.command, declared: false };
  const own = await readPackage(tree, root);
  const { extras, groups, files } = await testSources(tree, own);
  const listed = [...(tree.has(join(root, 'requirements.txt')) ? ['requirements.txt'] : []), ...files];
  const wanted = [
    ...(runner === 'pytest' ? ['pytest'] : []),
    ...(own.name ? [extras.length > 0 ? `.[${extras.join(',')}]` : '.'] : []),
    ...groups.flatMap((group) => ['--group', group]),
    ...listed.flatMap((file) => ['-r', file]),
  ];
  return wanted.length > 0 ? { command: ['python', '-m', 'pip', 'install', ...wanted], declared: false } : null;
}

/** pytest can run a Django project's tests once it is told what manage.py knows. */
async function djangoSettings(tree: Tree, dir: string): Promise<Suite['env']> {
  const script = (await tree.text(join(dir, 'manage.py'))) ?? '';
  const module = /["']DJANGO_SETTINGS_MODULE["']\s*,\s*["']([\w.]+)["']/.exec(script)?.[1];
  return module ? { DJANGO_SETTINGS_MODULE: module } : {};
}

async function pytestSuite(tree: Tree, dir: string, files: string[], others: string[]): Promise<Suite> {
  let settings: PytestSettings | undefined;
  for (const above of upwardsFrom(dir)) settings ??= await readPytestSettings(tree, above);
  // pytest finds settings that are kept among the tests only when it is pointed there.
  const inner = settings ? undefined : ['tests', 'test'].find((name) => tree.has(join(dir, name, 'pytest.ini')));
  const configured = settings !== undefined || inner !== undefined;
  const passedOver = configured ? [] : files.filter((file) => !PYTEST_FILE.test(file));
  const unusual = await withTests(tree, passedOver);
  const patterns = unusual.map((file) => (basename(file).startsWith('test') ? 'test*.py' : '*_tests.py'));
  const root = await rootOf(tree, dir);
  const { build } = await readPackage(tree, dir);
  const manifest = MANIFESTS.map((name) => join(dir, name)).find((file) => tree.has(file));
  return {
    name: suiteName('pytest', dir),
    runner: 'pytest',
    dir,
    root,
    source: settings?.file ?? manifest ?? files[0] ?? dir,
    declared: false,
    setup: await detectedSetup(tree, root, 'pytest'),
    build: build === 'extensions' ? [['python', 'setup.py', 'build_ext', '--inplace']] : [],
    command: [
      ...['python', '-m', 'pytest'],
      ...(patterns.length > 0 ? ['-o', `python_files=test_*.py *_test.py ${[...new Set(patterns)].join(' ')}`] : []),
      ...others.map((other) => `--ignore=${relative(dir, other)}`),
    ],
    targets: inner ? [inner] : [],
    env: configured ? {} : await djangoSettings(tree, dir),
    report: [],
  };
}

/** Whether the project has settings, fixtures or dependencies for pytest. */
async function usesPytest(tree: Tree, dir: string): Promise<boolean> {
  for (const above of upwardsFrom(dir)) if (await readPytestSettings(tree, above)) return true;
  const own = (file: string) => isWithin(file, dir) && !isForeign(file);
  if (tree.paths.some((file) => basename(file) === 'conftest.py' && own(file))) return true;
  const lists = tree.paths.filter((file) => DEPENDENCY_LIST.test(file) && own(file)).slice(0, MOST_READ);
  return (await Promise.all(lists.map((file) => tree.text(file)))).some((text) =>
    /^[^#\n]*\bpytest\b/m.test(text ?? ''),
  );
}

/** The project's own way to run unittest. A project that pytest serves has none. */
async function ownCommandOf(tree: Tree, dir: string, files: string[]): Promise<OwnCommand | undefined> {
  if (await usesPytest(tree, dir)) return undefined;
  const step = Math.ceil(files.length / MOST_READ);
  const texts = await Promise.all(files.filter((_, at) => at % step === 0).map((file) => tree.text(file)));
  const count = (pattern: RegExp) => texts.filter((text) => pattern.test(text ?? '')).length;
  if (count(ONLY_FOR_PYTEST) > count(/^class \w+\(.*Test/m) / 2) return undefined;
  return (await import('./own-command.ts')).findOwnCommand(tree, dir, count(HAS_TESTS) > 0);
}

async function asUnittest(tree: Tree, suite: Suite, own: OwnCommand | undefined): Promise<Suite> {
  return {
    ...suite,
    name: suiteName('unittest', suite.dir),
    runner: 'unittest',
    setup: await detectedSetup(tree, suite.root, 'unittest'),
    targets: [],
    ...(own ?? { command: ['python', '-m', 'unittest'], env: {} }),
  };
}

function testFiles(tree: Tree): string[] {
  return tree.paths.filter((file) => (PYTEST_FILE.test(file) || OTHER_FILE.test(file)) && !isForeign(file));
}

/** Whether settings in `dir` run the tests of a folder below it. Only `testpaths` shows that they are meant to. */
function reaches(settings: PytestSettings, dir: string, folder: string): boolean {
  const depth = folder.split('/').length;
  return (settings.words('testpaths') ?? []).some((glob) => {
    const start = join(dir, glob).replace(/\/$/, '').split('/').slice(0, depth).join('/');
    return upwardsFrom(folder).some((above) => above === start || picomatch.isMatch(above, start));
  });
}

async function projectFolders(tree: Tree): Promise<Map<string, PytestSettings | undefined>> {
  const projects = new Map<string, PytestSettings | undefined>();
  for (const dir of foldersWith(tree, [...MANIFESTS, ...SETTINGS])) {
    const settings = await readPytestSettings(tree, dir);
    const runAbove = upwardsFrom(dir).some((above) => {
      const outer = projects.get(above);
      return outer && reaches(outer, above, dir);
    });
    if (!runAbove) projects.set(dir, settings);
  }
  return projects;
}

/** Projects that tests use as data. pytest would run their tests as if they were the repository's. */
function sampleProjects(tree: Tree, dir: string): string[] {
  const manifests = tree.paths.filter((file) => /\/(pyproject\.toml|setup\.py)$/.test(file) && isWithin(file, dir));
  const folders = manifests.filter((file) => isForeign(relative(dir, file))).map((file) => dirname(file));
  const tested = new Set(
    tree.paths.filter((file) => folders.length > 0 && PYTEST_FILE.test(file)).flatMap(upwardsFrom),
  );
  return [...new Set(folders)].filter((folder) => tested.has(folder) && !/(^|\/)(\.|node_modules\/)/.test(folder));
}

/** Each project's suite as pytest would run it, and its test files. */
async function projectSuites(tree: Tree): Promise<{ suite: Suite; files: string[] }[]> {
  const projects = await projectFolders(tree);
  const owned = new Map<string, string[]>([...projects.keys(), '.'].map((dir) => [dir, []]));
  for (const file of testFiles(tree))
    owned.get(upwardsFrom(dirname(file)).find((dir) => owned.has(dir)) ?? '.')?.push(file);

  const dirs: string[] = [];
  for (const [dir, files] of owned) {
    const likeliest = files.toSorted((a, b) => Number(inTestFolder(b)) - Number(inTestFolder(a)));
    const sure =
      projects.get(dir) || (projects.has(dir) && files.some((file) => PYTEST_FILE.test(file) && inTestFolder(file)));
    if (sure || (await withTests(tree, likeliest)).length > 0) dirs.push(dir);
  }
  const below = (dir: string) => dirs.filter((other) => other !== dir && isWithin(other, dir));
  // Settings at the top of a monorepo that has no tests of its own are only there to be inherited.
  const running = dirs.filter(
    (dir) => owned.get(dir)?.length || projects.get(dir)?.words('testpaths') || below(dir).length === 0,
  );
  return Promise.all(
    running.sort().map(async (dir) => {
      const samples = projects.get(dir) ? [] : sampleProjects(tree, dir);
      const files = owned.get(dir) ?? [];
      return { suite: await pytestSuite(tree, dir, files, [...below(dir), ...samples]), files };
    }),
  );
}

export async function detectSuites(tree: Tree): Promise<Suite[]> {
  return Promise.all(
    (await projectSuites(tree)).map(async ({ suite, files }) => {
      const own = await ownCommandOf(tree, suite.dir, files);
      return own ? asUnittest(tree, suite, own) : suite;
    }),
  );
}

/** The commands that the detected suites of unittest start, for a tree that is only read for that. */
export async function ownCommands(tree: Tree): Promise<Pick<Suite, 'command' | 'dir'>[]> {
  const files = testFiles(tree);
  const dirs = files.length > 0 ? new Set(['.', ...foldersWith(tree, MANIFESTS)]) : [];
  const found = [...dirs].map(async (dir) => {
    const own = await ownCommandOf(
      tree,
      dir,
      files.filter((file) => isWithin(file, dir)),
    );
    return own ? [{ command: own.command, dir }] : [];
  });
  return (await Promise.all(found)).flat();
}

export async function completeSuite(declared: DeclaredSuite, tree: Tree): Promise<Suite> {
  const { dir, setup, build } = declared;
  const files = testFiles(tree).filter((file) => isWithin(file, dir));
  const detected = (await projectSuites(tree)).find(({ suite }) => suite.dir === dir)?.suite;
  let found = detected ?? (await pytestSuite(tree, dir, files, []));
  if (declared.runner === 'unittest') {
    const { findOwnCommand } = await import('./own-command.ts');
    found = await asUnittest(tree, found, await findOwnCommand(tree, dir, false));
  }
  // Left in the command, the assignment would replace the PYTHONPATH through which wasred's plugin is found.
  const assignment = /^PYTHONPATH=["']?([\w./:-]+?)(?::\$\{?PYTHONPATH\}?)?["']?\s+(?=\S)/;
  const [prefix = '', folders] = typeof declared.command === 'string' ? (assignment.exec(declared.command) ?? []) : [];
  const command = typeof declared.command === 'string' ? declared.command.slice(prefix.length) : declared.command;
  return {
    ...found,
    name: declared.name ?? found.name,
    declared: true,
    ...(setup && { root: dir, setup: { command: setup, declared: true }, build: [] }),
    ...(build && { build: [build] }),
    ...(command && { command, targets: [], env: folders ? { WASRED_PYTHONPATH: folders } : {} }),
  };
}
