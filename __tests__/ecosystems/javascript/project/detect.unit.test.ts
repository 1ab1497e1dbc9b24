import { describe, expect, test } from 'vitest';
import { javascript as javascriptProjects } from '../../../../src/ecosystems/javascript/index.ts';
import { treeOf } from '../../../support/javascript.ts';

const NODE_TEST = "import { test } from 'node:test';";
const detect = (files) => javascriptProjects.detect(treeOf(files));
const ofScripts = (scripts, files = {}) => detect({ 'package.json': { scripts }, ...files });
const namesOf = async (files) => (await detect(files)).map(({ name }) => name);

describe('a script named like a test that comes before the runner', () => {
  const files = {
    'src/a.js': '',
    'scripts/smoke.js': '',
    'test/start.js': "start('../staged/a.js', '../dist/a.js', '../src/a.js', '../node_modules/a')",
  };
  const buildOf = async (script, test = 'npm run test:first && vitest') =>
    (await ofScripts({ test, 'test:first': script }, files))[0].build;

  test.each([
    'nyc instrument ./src ./staged/src && cp package.json ./staged',
    'nyc instrument src staged',
    'babel src --out-dir=staged',
  ])('is a build if the tests name the folder that it makes: %s', async (script) => {
    expect(await buildOf(script)).toEqual([['npm', 'run', 'test:first']]);
    expect(await buildOf(script, 'vitest && npm run test:first')).toEqual([]);
  });

  test.each([
    'babel src --out-dir elsewhere',
    'in-browsers dist/a.js src/a.js node_modules/a',
    'eslint . --ignore-pattern staged',
    'nyc report --report-dir staged',
    'node scripts/smoke.js staged',
    'cp -r src staged && npm publish staged',
  ])('is none otherwise: %s', async (script) => {
    expect(await buildOf(script)).toEqual([]);
  });
});

describe('a test script', () => {
  test.each([
    ['for f in test/*.js spec.js; do mocha -t 9 "$f" || exit 1; done', ['test/*.js', 'spec.js'], true],
    [`for f in test/*.js; do echo $f; mocha -t 9 \${f}; done`, ['test/*.js'], true],
    ['for turn in 1 2; do mocha -t 9 test; done', ['test'], undefined],
  ])('with the loop %s', async (script, targets, fileByFile) => {
    const [suite] = await ofScripts({ test: script });
    expect([suite.command, suite.targets, suite.fileByFile]).toEqual([['mocha', '-t', '9'], targets, fileByFile]);
  });

  test.each([
    ['node --test', ['node', '--test'], []],
    [
      'c8 --100 node --test --test-reporter spec --test-timeout 50 test/*.js',
      ['node', '--test', '--test-timeout', '50'],
      ['test/*.js'],
    ],
    ["node --import tsx --test 'src/**/*.test.ts'", ['node', '--import', 'tsx', '--test'], ['src/**/*.test.ts']],
    ['tsx --test --watch', ['tsx', '--test'], []],
    ['node --conditions development test.js', ['node', '--conditions', 'development', '--test'], ['test.js']],
    ['borp -C --check-coverage --lines 100 -c 1', ['borp', '-c', '1'], []],
    ['c8 uvu -b -r tsm tests spec -i helpers', ['uvu', '-r', 'tsm', '-i', 'helpers'], ['tests', 'spec']],
    ['jasmine init && jasmine --parallel=4 --config=a.json spec/a.js', ['jasmine', '--config=a.json'], ['spec/a.js']],
    ['vitest', ['vitest', 'run'], []],
    ['vitest --run typecheck && vitest bench && vitest run', ['vitest', 'run'], []],
    ['vitest watch --coverage src -u --config a.ts --bail 1', ['vitest', 'run', '--config', 'a.ts'], ['src']],
    ['npx vitest@4 --run --reporter=dot --typecheck', ['vitest', 'run', '--typecheck'], []],
    [
      'jest --bail --runInBand src --reporters a b -t fast --onlyChanged',
      ['jest', '--runInBand', '-t', 'fast'],
      ['src'],
    ],
    [
      'node --experimental-vm-modules node_modules/jest/bin/jest.js --coverage',
      ['node', '--experimental-vm-modules', 'node_modules/jest/bin/jest.js'],
      [],
    ],
    ['react-scripts test --env=jsdom --watchAll', ['react-scripts', 'test', '--env=jsdom'], []],
    [
      'nyc --reporter=text mocha -R spec -b -r should --check-leaks test/',
      ['mocha', '-r', 'should', '--check-leaks'],
      ['test/'],
    ],
    ['nyc --require ts-node/register mocha', ['mocha', '--require=ts-node/register'], []],
    ['nyc -i @babel/register mocha -r ./a', ['mocha', '--require=@babel/register', '-r', './a'], []],
    ['istanbul cover node_modules/mocha/bin/_mocha --report lcovonly -- -t 50 test', ['mocha', '-t', '50'], ['test']],
    ['dotenv -e .env.test -- jest', ['dotenv', '-e', '.env.test', '--', 'jest'], []],
    ["mocha $(find test -name '*.js') | tap-spec", "mocha $(find test -name '*.js')", []],
    ['tap --reporter=terse --allow-incomplete-coverage test/*.test.js', ['tap'], ['test/*.test.js']],
    ['tap -J --100 -Rspec -t 60 --cov test && tap --coverage-report=lcov', ['tap', '-J', '-t', '60'], ['test']],
    ['tap run --before setup.js -b && tap report', ['tap', '--before', 'setup.js'], []],
    ["nyc -i esm tape -r ./a 'test/**/*.js' | tap-spec", ['tape', '--require=esm', '-r', './a'], ['test/**/*.js']],
    ['ts-node node_modules/tape/bin/tape test/*.ts', ['ts-node', 'node_modules/tape/bin/tape'], ['test/*.ts']],
    ['mocha test/**/*.js', ['mocha'], ['test/*/*.js']],
    ['mocha spec/**/*.js', ['mocha'], ['spec/**/*.js']],
  ])('%s', async (script, command, targets) => {
    const suites = await ofScripts({ test: script }, { 'test.js': NODE_TEST, 'test/unit/a.js': '' });
    expect(suites).toMatchObject([{ command, targets, build: [], source: 'package.json: scripts.test' }]);
  });

  test.each([
    ["require('./a.js')", { runner: 'tape', command: ['node', '--expose-gc'], targets: ['test'] }],
    ["require('tap')", { runner: 'tap', command: ['tap', '--node-arg=--expose-gc'], targets: ['test'] }],
  ])('that gives Node a file with %s', async (index, suite) => {
    const files = { 'test/index.js': index, 'test/a.js': "require('tape')" };
    expect(await ofScripts({ test: 'node --expose-gc test' }, files)).toMatchObject([{ ...suite, build: [] }]);
  });

  test('is followed through other scripts, with its variables and arguments', async () => {
    const suites = await ofScripts({
      test: 'cross-env TZ=UTC npm run -s unit -- --grep "a b"',
      unit: 'NODE_OPTIONS="$NODE_OPTIONS --no-warnings" yarn mocha',
    });
    expect(suites).toMatchObject([
      { name: 'mocha', command: ['mocha', '--grep', 'a b'], env: { TZ: 'UTC', NODE_OPTIONS: '--no-warnings' } },
    ]);
  });

  test('keeps the builds before the runner, and drops the checks', async () => {
    const scripts = {
      pretest: 'npm run lint && npm run build',
      lint: 'node scripts/rules.js',
      build: 'rimraf lib && babel src -d lib',
      assets: 'prettier --check . && node make.js > table.js',
      test: 'date && node -v && tsc --noEmit && tsc && npm audit && npm run assets && jest && node after.js',
    };
    const [{ build }] = await ofScripts(scripts, { 'tsconfig.json': '{ "compilerOptions": { "noEmit": true } }' });
    expect(build).toEqual([['npm', 'run', 'build'], 'node make.js > table.js']);
  });

  test('gets the variables that a package manager makes of the manifest', async () => {
    const test = 'TITLE=$npm_package_name node --stack-size=$npm_package_config_stack node_modules/.bin/jest';
    const config = { stack: 900, db: { port: '5432' }, 'no-name': 1 };
    const [{ env }] = await detect({ 'package.json': { name: 'shop', version: '1.0.0', config, scripts: { test } } });
    expect(env).toEqual({
      npm_package_config_stack: '900',
      npm_package_config_db_port: '5432',
      npm_package_name: 'shop',
    });
  });

  test('gives a suite for each runner', async () => {
    const scripts = { test: 'run-s test:*', 'test:types': 'tsd', 'test:unit': 'jest', 'test:api': 'cd api && mocha' };
    expect(await ofScripts(scripts)).toMatchObject([
      { name: 'jest', dir: '.' },
      { name: 'mocha:api', dir: 'api', root: '.' },
    ]);
  });

  test('that calls itself ends', async () => {
    expect(await ofScripts({ test: 'npm run a', a: 'npm test && npm run constructor' })).toEqual([]);
  });
});

describe('without a usable script', () => {
  test.each([
    [{ 'package.json': { scripts: { test: 'make test' }, devDependencies: { mocha: '11' } } }, ['mocha']],
    [{ 'package.json': {}, 'vitest.config.ts': '', 'a.test.ts': '' }, ['vitest']],
    [{ 'test/a.js': NODE_TEST }, ['node']],
    [{ 'package.json': { scripts: { test: 'node test.js' } }, 'test.js': "require('uvu')" }, []],
    [{ 'package.json': {}, '.taprc': '', 'test/a.js': '' }, ['tap']],
    [{ 'package.json': { devDependencies: { tape: '5' } }, 'test/a.js': '' }, []],
    [{ 'package.json': '{ broken', 'a.js': '' }, []],
    [{ 'package.json': { scripts: 3, devDependencies: ['jest'] } }, []],
  ])('%j gives %j', async (files, names) => {
    expect(await namesOf(files)).toEqual(names);
  });

  test('tape is told of the files that import it', async () => {
    const names = ['test.js', 'test/a.js', 'test/b.js', 'lib/c.test.js'];
    const files = Object.fromEntries(names.map((name) => [name, "require('tape')"]));
    const manifest = { scripts: { test: 'node test/support/all.js' }, devDependencies: { tape: '5' } };
    expect(await detect({ 'package.json': manifest, 'test/support/all.js': '', ...files })).toMatchObject([
      { runner: 'tape', targets: ['lib/*.test.js', 'test.js', 'test/*.js'] },
    ]);
  });

  test.each([
    [['lib/a/__tests__/a.test.js', 'lib/b.test.js', 'lib/a/__tests__/data.js'], ['lib/**/*.test.js']],
    [
      ['a.spec.mjs', 'test/unit/b_test.js'],
      ['*.spec.mjs', 'test/**/*_test.js'],
    ],
    [['test/a.js', 'e2e/b.spec.js'], []],
    [['lib/a.test.js', 'test/mocha.opts'], []],
  ])('Mocha is told of %j by %j', async (names, targets) => {
    const files = Object.fromEntries(names.map((name) => [name, '']));
    expect(await detect({ 'package.json': { devDependencies: { mocha: '11' } }, ...files })).toMatchObject([
      { targets },
    ]);
  });
});

test.each([
  [{}, 'npm install'],
  [{ 'package-lock.json': '' }, 'npm ci'],
  [{ 'pnpm-lock.yaml': '' }, 'pnpm install --frozen-lockfile'],
  [{ 'yarn.lock': '# yarn lockfile v1' }, 'yarn install --frozen-lockfile'],
  [{ 'yarn.lock': '\n__metadata:\n  version: 8' }, 'yarn install --immutable'],
])('installs a project with %j by %s', async (files, start) => {
  const [{ setup }] = await detect({ 'package.json': { devDependencies: { jest: '30' } }, ...files });
  expect(setup.command.join(' ')).toMatch(new RegExp(`^${start}`));
});

test('builds a package whose tests import output that git does not hold', async () => {
  const manifest = { main: 'dist/index.js', scripts: { build: 'tsup', test: 'rm -rf tmp && vitest' } };
  const buildOf = async (source) => (await detect({ 'package.json': manifest, 'test/a.test.js': source }))[0].build;
  expect(await buildOf("import { a } from '../dist/index.js';")).toEqual([['npm', 'run', 'build'], 'rm -rf tmp']);
  expect(await buildOf("import { a } from '../src/index.ts';")).toEqual(['rm -rf tmp']);
});

test.each([
  ['a part of the output is committed', { main: 'dist/core.js' }, '../dist/bundle.js', 1],
  ['the package has no entry point', {}, '../build/cli', 1],
  ['git holds the imported output', { main: 'dist/core.js' }, '../dist/core', 0],
  ['the import is of a TypeScript source', { main: 'lib/core.js' }, '../lib/core.js', 0],
  ['the import is only an example in a string', {}, '../missing/file.js', 0],
])('looks up an import to decide on a build: %s', async (_, entries, imported, builds) => {
  const [{ build }] = await detect({
    'package.json': { ...entries, scripts: { build: 'rollup -c', test: 'jest' } },
    'dist/core.js': '',
    'lib/core.ts': '',
    'test/a.test.js': `require('${imported}');`,
  });
  expect(build).toHaveLength(builds);
});

describe('several packages', () => {
  const members = {
    'packages/a/package.json': { name: 'a', main: 'lib/a.js', scripts: { build: 'tsc', test: 'vitest run' } },
    'packages/a/a.test.ts': '',
    'packages/b/package.json': {
      name: 'b',
      dependencies: { a: '*' },
      scripts: { test: 'vitest run', 'test:fast': 'jest' },
    },
    'packages/b/b.test.ts': '',
    'packages/b/test/fixtures/app/package.json': { name: 'app', scripts: { test: 'mocha' } },
    'node_modules/c/package.json': { name: 'c', scripts: { test: 'mocha' } },
  };
  const top = (test, more = {}) => ({
    'package.json': { workspaces: ['packages/*'], scripts: { test } },
    ...members,
    ...more,
  });
  const each = ['vitest:packages/a', 'vitest:packages/b'];

  test.each([
    ['vitest run', ['vitest']],
    ['npm test --workspaces --if-present', each],
    ['pnpm -r --filter ./packages/** test', each],
    ['yarn workspaces foreach -A run test', each],
    ['turbo run test', each],
    ['lerna run test:fast', ['vitest:packages/a', 'jest:packages/b']],
    ['nx run-many --targets=test:types,test:fast', ['vitest:packages/a', 'jest:packages/b']],
    ['eslint .', each],
    ['mocha test/', ['mocha', ...each]],
  ])('under a top that runs %s', async (script, names) => {
    expect(await namesOf(top(script))).toEqual(names);
  });

  test('are not covered by a top whose settings stop at its own tests', async () => {
    const config = { 'vitest.config.js': "export default { test: { include: ['test/**'] } }" };
    expect(await namesOf(top('vitest', config))).toEqual(['vitest', ...each]);
  });

  test('share one install, and build the packages that they import', async () => {
    const files = { 'package.json': {}, 'pnpm-workspace.yaml': "packages:\n  - 'packages/*'\n", ...members };
    expect(await detect(files)).toMatchObject([
      { root: '.', build: [] },
      { root: '.', build: [['pnpm', '--dir', '../a', 'run', 'build']] },
    ]);
  });

  test.each([
    ["resolve: { conditions: ['browser'] }", {}, 1],
    ["resolve: { conditions: ['source'] }", { source: './src/index.ts' }, 0],
    ["resolve: { alias: { '@': './src' } }", {}, 1],
    ["resolve: { alias: { '@shop/api-mocks': './mocks' } }", {}, 1],
    ["resolve: { alias: { '@shop/api': '../a/src' } }", {}, 0],
    ["resolve: { alias: [{ find: /^@shop\\/(.*)/, replacement: '../$1/src' }] }", {}, 0],
    ['resolve: { alias: entries }', {}, 0],
    ['plugins: [tsconfigPaths()]', {}, 0],
  ])('build an imported package unless %s leads to its sources', async (settings, conditions, builds) => {
    const exports = { ...conditions, default: './dist/index.js' };
    const [suite] = await detect({
      'package.json': { workspaces: ['packages/*'] },
      'tsconfig.json': { compilerOptions: { paths: { '@shop/*': ['packages/*/src'] } } },
      'packages/a/package.json': { name: '@shop/api', exports, scripts: { build: 'tsc' } },
      'packages/a/src/index.ts': '',
      'packages/b/package.json': { scripts: { test: 'vitest' }, dependencies: { '@shop/api': '*' } },
      'packages/b/vitest.config.js': `export default { ${settings} }`,
      'packages/b/b.test.js': '',
    });
    expect(suite.build).toHaveLength(builds);
  });

  test('build an imported package if its alias holds for the tests alone', async () => {
    const [suite] = await detect({
      'package.json': { workspaces: ['packages/*'] },
      'packages/a/package.json': { name: 'api', main: 'dist/index.js', scripts: { build: 'tsc' } },
      'packages/b/package.json': { scripts: { test: 'vitest' }, dependencies: { api: '*' } },
      'packages/b/tsconfig.spec.json': { compilerOptions: { paths: { api: ['../a/src'] } }, include: ['*.test.js'] },
      'packages/b/vitest.config.js': 'export default { plugins: [tsconfigPaths()] }',
      'packages/b/b.test.js': '',
    });
    expect(suite.build).toHaveLength(1);
  });

  test('stand alone if pnpm-workspace.yaml cannot be read', async () => {
    const files = { 'package.json': {}, 'pnpm-workspace.yaml': 'packages:\n  - */lib\n', ...members };
    expect((await detect(files)).map(({ root }) => root)).toEqual(['packages/a', 'packages/b']);
  });

  test('in subfolders each have their own install', async () => {
    const files = { 'web/package.json': { scripts: { test: 'jest' } }, 'web/esm/package.json': { type: 'module' } };
    expect(await detect(files)).toMatchObject([{ name: 'jest:web', dir: 'web', root: 'web' }]);
  });
});

describe("a policy's suite", () => {
  const scripts = { pretest: 'node make.js', test: 'eslint . && jest --bail -i', e2e: 'mocha e2e/' };
  const complete = (declared) =>
    javascriptProjects.complete({ runner: 'jest', dir: '.', ...declared }, treeOf({ 'package.json': { scripts } }));

  test.each([
    [{}, { name: 'jest', declared: true, command: ['jest', '-i'], build: [['npm', 'run', 'pretest']], setup: null }],
    [{ command: 'npm test' }, { command: ['jest', '-i'] }],
    [{ command: ['npx', 'jest', '--ci', 'src'] }, { command: ['jest'], targets: ['src'], build: [] }],
    [
      { runner: 'mocha', command: 'npm run e2e' },
      { command: ['mocha'], targets: ['e2e/'] },
    ],
    [{ command: './run-jest.sh' }, { command: './run-jest.sh' }],
    [
      { runner: 'node', dir: 'tools' },
      { name: 'node:tools', dir: 'tools', root: '.', command: ['node', '--test'] },
    ],
    [
      { name: 'unit', setup: 'make deps', build: 'make' },
      { name: 'unit', build: ['make'], setup: { command: 'make deps', declared: true } },
    ],
  ])('%j', async (declared, expected) => {
    expect(await complete(declared)).toMatchObject(expected);
  });
});
