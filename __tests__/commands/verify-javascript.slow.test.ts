import { expect, test } from 'vitest';
import { verify, verifyWithRuns } from '../support/cli.ts';
import { linkPackages, ourVersions } from '../support/javascript.ts';
import { pullRequest } from '../support/repository.ts';

const BUGGY = "exports.initials = (name) => name.split(' ').map((word) => word[0]).join('.');\n";
const FIXED = "exports.initials = (name) => name.split(/ +/).map((word) => word[0]).join('.');\n";
const head = (from) => `const assert = require('node:assert');\nconst { initials } = require('${from}');\n`;
const OLD_TEST = "it('takes two names', () => {\n  assert.strictEqual(initials('a b'), 'a.b');\n});\n";
const NEW_TEST = "it('takes a double space', () => {\n  assert.strictEqual(initials('c  d'), 'c.d');\n});\n";
const NODE_TEST = "const { it } = require('node:test');\n";

function project(manifest, runners, base, change) {
  const devDependencies = ourVersions(...runners);
  const files = {
    '.gitignore': 'node_modules\ndist\n',
    'package.json': JSON.stringify({ ...manifest, devDependencies }),
  };
  const repo = pullRequest({ ...files, 'src/initials.js': BUGGY, ...base }, { 'src/initials.js': FIXED, ...change });
  linkPackages(repo.dir, runners);
  return repo;
}

const provenBy = (...red) => ({ proof: 'proven', codes: [], noticed: [], red });

test('proves a fix in the one of two suites that holds its test', async () => {
  const repo = project(
    { scripts: { test: 'mocha --bail && jest --coverage' }, jest: { roots: ['spec'] } },
    ['jest', 'mocha'],
    { 'test/a.js': head('../src/initials.js') + OLD_TEST, 'spec/b.test.js': head('../src/initials.js') + OLD_TEST },
    { 'test/a.js': { append: NEW_TEST } },
  );
  expect(await verify(repo)).toMatchObject(provenBy('test/a.js::takes a double space'));
});

test('proves a fix whose test is only reached through an index file', async () => {
  const repo = project(
    { scripts: { test: 'node test/index.js' } },
    [],
    { 'test/index.js': "require('./names.js');\n", 'test/names.js': NODE_TEST + head('../src/initials.js') + OLD_TEST },
    { 'test/names.js': { append: NEW_TEST } },
  );
  expect(await verify(repo)).toMatchObject(provenBy('test/index.js::takes a double space'));
});

test("proves a project's first test, against each side's own build", async () => {
  const build = `node -e "fs.cpSync('src', 'dist', { recursive: true })"`;
  const repo = project(
    { main: 'dist/initials.js', scripts: { build, test: 'mocha' } },
    ['mocha'],
    {},
    { 'test/a.js': head('..') + NEW_TEST },
  );
  expect(await verify(repo)).toMatchObject(provenBy('test/a.js::takes a double space'));
});

test('builds only for a run that has tests to run', async () => {
  const build = `node -e "fs.cpSync('src', 'dist', { recursive: true }); fs.readFileSync('test/a.js')"`;
  const repo = project(
    { main: 'dist/initials.js', scripts: { build, test: 'mocha' } },
    ['mocha'],
    { 'test/a.js': head('..') + OLD_TEST },
    { 'test/a.js': { append: NEW_TEST } },
  );
  const { runs, ...result } = await verifyWithRuns(repo);
  expect(result).toMatchObject(provenBy('test/a.js::takes a double space'));
  for (const side of ['before', 'after']) {
    const own = runs.filter((run) => run.side === side && run.purpose.kind !== 'setup');
    const states = (isBuild) =>
      own.filter(({ purpose }) => (purpose.kind === 'build') === isBuild).map(({ overlay }) => overlay);
    expect(states(true)).toEqual(states(false).filter((state, at, all) => state !== all[at - 1]));
  }
});

test("quotes the error of a build that fails before the repair, and not its script's echo", async () => {
  const repo = project(
    { main: 'dist/initials.js', scripts: { build: 'node build.js', test: 'mocha' } },
    ['mocha'],
    {
      'test/a.js': head('..') + OLD_TEST,
      'build.js': `const fs = require('node:fs');
        if (fs.existsSync('test/b.js') && !fs.readFileSync('src/initials.js').includes('+')) {
          console.log('Compiling\\ntest/b.js(1,1): error TS2345: a wrong argument');
          process.exit(1);
        }
        fs.cpSync('src', 'dist', { recursive: true });`,
    },
    { 'test/b.js': head('..') + NEW_TEST },
  );
  expect((await verify(repo)).reasons).toMatchObject([
    { code: 'weak_red', message: expect.stringContaining('the build failed: test/b.js(1,1): error TS2345') },
  ]);
});

test('proves a fix in each Vitest project that runs its test', async () => {
  const projects = ['one', 'two'].map((name) => ({ test: { name, globals: true } }));
  const repo = project(
    { scripts: { test: 'vitest' } },
    ['vitest'],
    {
      'vitest.config.mjs': `export default ${JSON.stringify({ test: { projects } })};`,
      'test/a.test.js': head('../src/initials.js') + OLD_TEST,
    },
    { 'test/a.test.js': { append: NEW_TEST } },
  );
  const ids = ['one', 'two'].map((name) => `test/a.test.js::takes a double space[${name}]`);
  expect(await verify(repo)).toMatchObject(provenBy(...ids));
});

test.each([
  ['jest', 'jest.config.json', { setupFilesAfterEnv: ['<rootDir>/test/setupTests.js'] }],
  ['mocha', '.mocharc.json', { require: './test/setupTests' }],
])("runs the base's tests on a head whose %s settings need a new file", async (runner, file, settings) => {
  const repo = project(
    { scripts: { test: runner } },
    [runner],
    { 'test/a.test.js': head('../src/initials.js') + OLD_TEST },
    {
      [file]: JSON.stringify(settings),
      'test/setupTests.js': 'globalThis.isSetUp = true;\n',
      'test/a.test.js': head('../src/initials.js') + OLD_TEST.replace("'a b'), 'a.b'", "'x y'), 'x.y'") + NEW_TEST,
    },
  );
  expect(await verify(repo)).toMatchObject({
    codes: ['protected_path'],
    red: ['test/a.test.js::takes a double space'],
  });
});

test('sees the tests that a stray `only` hides', async () => {
  const repo = project(
    { scripts: { test: 'mocha --forbid-only' } },
    ['mocha'],
    { 'test/a.js': head('../src/initials.js') + OLD_TEST },
    { 'test/a.js': { append: NEW_TEST.replace('it(', 'it.only(') } },
  );
  expect(await verify(repo)).toMatchObject({ proof: 'proven', noticed: ['test_dropped'] });
});
