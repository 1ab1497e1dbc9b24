import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { runWorkflow } from '../../../src/setup/templates.ts';
import { CI, NODE_PROJECT, surveyed, workflow, x } from '../project.ts';

const TEST = { run: 'npm test' };
const node = (version) => ({ uses: 'actions/setup-node@v6', with: { 'node-version': version } });
const withJob = (job, files = {}, more = {}) => surveyed({ ...NODE_PROJECT, [CI]: workflow(job, more), ...files });
const withSteps = (steps, files = {}) => withJob({ steps: [...steps, TEST] }, files);
const composite = (steps, inputs = {}) => ({
  '.github/actions/prepare/action.yml': stringify({ inputs, runs: { using: 'composite', steps } }),
});
const PREPARE = './.github/actions/prepare';

describe('the job that runs the tests', () => {
  test('gives its services, variables, checkout, caches and installs', async () => {
    const services = { db: { image: 'postgres:16', env: { POSTGRES_PASSWORD: 'pg' }, ports: ['5432:5432'] } };
    const cache = {
      uses: 'actions/cache@v5',
      with: { path: '~/.npm', key: `${x('runner.arch')}-${x("hashFiles('a')")}` },
    };
    const port = x('job.services.db.ports[5432]');
    const { job, steps, said } = await withJob({
      services,
      env: { TZ: 'UTC' },
      defaults: { run: { 'working-directory': 'test' } },
      steps: [
        {
          uses: 'actions/checkout@v7',
          with: { lfs: true, submodules: 'recursive', ref: 'other', token: x('secrets.A') },
        },
        cache,
        { run: 'sudo apt-get install -y jq' },
        { run: 'npm run lint' },
        { ...TEST, env: { PORT: port } },
        { run: 'npm install later' },
      ],
    });
    expect(job).toMatchObject({ services, env: { TZ: 'UTC' } });
    expect(job.defaults).toBeUndefined();
    expect(job.steps[0].with).toEqual({ 'persist-credentials': false, lfs: true, submodules: 'recursive' });
    expect(steps).toEqual([cache, { run: 'sudo apt-get install -y jq', 'working-directory': 'test' }]);
    expect(job.steps.at(-1).env).toEqual({ PORT: x("job.services.db.ports['5432']") });
    expect(said).toMatch(
      /not look like setup:\s+the step "npm run lint"\s+.*after the tests:\s+the step "npm install later"/,
    );
  });

  test('is preferred to one that lints, runs on Windows or releases', async () => {
    const job = (version, more = {}) => ({ 'runs-on': 'ubuntu-latest', steps: [node(version), TEST], ...more });
    const jobs = {
      lint: job('1', { steps: [node('1'), { run: 'npm install jest && npx eslint test' }] }),
      windows: job('2', { 'runs-on': 'windows-latest' }),
      pushed: job('3', { if: "github.event_name == 'push'" }),
      e2e: job('4'),
      build: job('five'),
    };
    const release = stringify({ on: { push: { tags: ['v*'] } }, jobs: { test: job('6') } });
    const { steps, survey } = await withJob({}, { '.github/workflows/a.yml': release }, { jobs });
    expect(steps).toEqual([node('five')]);
    expect(survey.isTestedByCi).toBe(true);
  });

  test.each([
    { uses: 'nick-fields/retry@v3', with: { max_attempts: 3, command: 'npm ci\nnpm run test' } },
    { uses: 'coactions/setup-xvfb@v1', with: { run: 'npm test' } },
  ])('is found where $uses is handed the test command, and that step is not carried', async (wrapper) => {
    const { steps, survey } = await withJob({ steps: [node('22'), wrapper, { run: 'npm install later' }] });
    expect(steps).toEqual([node('22')]);
    expect(survey.isTestedByCi).toBe(true);
  });

  test('is found through a Makefile and a reusable workflow, whose inputs are filled in', async () => {
    const on = { workflow_call: { inputs: { node: { default: '18' }, zone: { default: 'UTC' } } } };
    const called = workflow(
      { env: { TZ: x('inputs.zone') }, steps: [node(x('inputs.node')), { run: 'make all' }] },
      { on },
    );
    const caller = {
      strategy: { matrix: { node: [20, 22] } },
      uses: './.github/workflows/called.yml',
      with: { node: x('matrix.node') },
      secrets: 'inherit',
    };
    const { job, steps } = await withJob(caller, {
      '.github/workflows/called.yml': called,
      Makefile: 'all:\n\tnpm test\n',
    });
    expect([job.env, steps]).toEqual([{ TZ: 'UTC' }, [node('22')]]);
  });

  test('is one for each language', async () => {
    const python = { uses: 'actions/setup-python@v6', with: { 'python-version': '3.12' } };
    const jobs = {
      api: { 'runs-on': 'ubuntu-latest', steps: [python, { run: 'pip install pytest\npytest -q\necho done' }] },
      web: { 'runs-on': 'ubuntu-latest', steps: [node('22'), TEST] },
    };
    const { steps } = await withJob({}, { 'pytest.ini': '', 'tests/test_a.py': 'def test_a(): pass\n' }, { jobs });
    expect(steps).toEqual([python, { run: 'pip install pytest\n' }, node('22')]);
  });

  test('gives its container, where there is no sandbox', async () => {
    const container = { image: `node:${x('matrix.v')}`, credentials: { password: x('secrets.P') } };
    const { job, text, said } = await withJob({ container, strategy: { matrix: { v: [22] } }, steps: [TEST] });
    expect(job.container).toEqual({ image: 'node:22' });
    expect(text).not.toContain('bubblewrap');
    expect(said).toMatch(/the credentials of the container.*the sandbox/s);
  });

  test('keeps a condition that only a run can settle, under an id that is free', async () => {
    const { steps } = await withSteps([
      { id: 'action', uses: 'actions/cache@v5', with: { path: '~/.npm' } },
      { if: "steps.action.outputs.cache-hit != 'true'", run: 'npm ci' },
      { if: "runner.os == 'macOS'", run: 'npm install fsevents' },
      { if: x('failure()'), run: 'npm install help' },
    ]);
    expect(steps).toEqual([
      { id: 'action-2', uses: 'actions/cache@v5', with: { path: '~/.npm' } },
      { if: "steps.action-2.outputs.cache-hit != 'true'", run: 'npm ci' },
    ]);
  });

  test("gives the plain variables of its test's script", async () => {
    const run = `export TZ=UTC HERE=$PWD\nKEY='${x('secrets.A')}' DB="a b" npm test\nexport LATE=1`;
    expect((await withJob({ steps: [{ run }] })).job.steps.at(-1).env).toEqual({ TZ: 'UTC', DB: 'a b' });
  });

  test('lets a script fail that may need a step which was left', async () => {
    const { steps } = await withSteps([{ uses: 'actions/download-artifact@v5' }, { run: 'npm install' }]);
    expect(steps).toEqual([{ run: 'npm install', 'continue-on-error': true }]);
  });
});

test.each([
  ['by number', { v: ['3.9', '3.13', '3.10'] }, '3.13'],
  ['on Linux', { os: ['windows-latest', 'ubuntu-24.04'], v: [20], include: [{ os: 'macos-15', v: 24 }] }, '20'],
  ['of `include`', { os: ['ubuntu-22.04'], v: [20], include: [{ os: 'ubuntu-22.04', v: 22 }] }, '22'],
  ['that is not excluded', { v: [20, 22, 24], exclude: [{ v: 24 }] }, '22'],
  ['by its name', { v: ['oldstable', '1.22', 'stable', 'nightly'] }, 'stable'],
  [
    'that is no trial',
    { include: [{ v: '3.14t' }, { v: 'pypy-3.15' }, { v: '3.15', experimental: true }, { v: '3.12' }] },
    '3.12',
  ],
  [
    'by its tool before its runner',
    {
      include: [
        { os: 'ubuntu-24.04', v: 18 },
        { os: 'ubuntu-22.04', v: 22 },
      ],
    },
    '22',
  ],
  ['of versions with wildcards', { v: ['14.x', '24.x', '20.x'] }, '24.x'],
  ['of versions with and without one', { v: ['18.*', '22', '20.x'] }, '22'],
  ['of one major version', { v: ['3.13', '3.x', '3.9.x'] }, '3.x'],
  ['of a version and any', { v: ['18', '*'] }, '*'],
  ['of a list in JSON', { v: x(`fromJSON('[18, 20]')`) }, '20'],
])('of a matrix, the newest entry %s is taken', async (_name, matrix, version) => {
  const job = { 'runs-on': x("matrix.os || 'ubuntu-latest'"), strategy: { matrix }, env: { V: x('matrix.v') } };
  expect((await withJob({ ...job, steps: [node(x('env.V')), TEST] })).steps).toEqual([node(version)]);
});

test('a matrix that another job works out leaves the version to the version file', async () => {
  const job = { strategy: { matrix: x('fromJSON(needs.plan.outputs.all)') }, steps: [node(x('matrix.v')), TEST] };
  expect((await withJob(job, { '.nvmrc': '22' })).steps).toMatchObject([{ with: { 'node-version-file': '.nvmrc' } }]);
});

describe('never carried, and named', () => {
  test.each([
    'secrets.HIDDEN',
    "SECRETS['HIDDEN']",
    "secrets[format('HID{0}', 'DEN')]",
    'toJSON(secrets)',
    "format('}}{0}', secrets . HIDDEN)",
    "matrix.none || github['token']",
    'toJSON(github)',
    'env.OUTER',
    'toJSON(env)',
    'matrix.key',
    'needs.login.outputs.HIDDEN',
    'github.event.pull_request.title',
    `'$' }}{{ secrets.HIDDEN }} \${{ ''`,
  ])('the value of %s', async (expression) => {
    const value = `a${x(expression)}`;
    const job = {
      strategy: { matrix: { key: [x('secrets.HIDDEN')] } },
      env: { KEY: value, [x('secrets.HIDDEN')]: 'a' },
      services: { db: { image: 'redis', env: { KEY: value }, options: value } },
      steps: [
        { ...node('22'), with: { token: value }, env: { KEY: value } },
        { run: `npm install ${value}` },
        { run: 'npm install --token "$KEY"' },
        { ...TEST, env: { OTHER: value } },
      ],
    };
    const { text, said } = await withJob(job, {}, { env: { OUTER: x('secrets.HIDDEN') } });
    expect(text).not.toMatch(/HIDDEN|KEY|OUTER|OTHER|npm install|options/);
    expect(said).toContain('the variable KEY');
  });

  test.each([
    { run: 'npm ci && npm publish' },
    { run: 'npm ci && npm run ship' },
    { run: 'npm ci && sh setup.sh' },
    { run: `npm ci && npm ${x("'publish'")}` },
    { run: 'npm install codecov && codecov' },
    { run: 'npm install "$(npm publish)"' },
    { run: 'mvn install deploy -DskipTests' },
    { uses: 'acme/setup-and-deploy@v1' },
    { uses: 'actions/upload-artifact@v5' },
    { uses: 'actions/cache/save@v5' },
  ])('the publishing step %j', async (step) => {
    const scripts = { test: 'node --test', ship: 'changeset publish' };
    const files = { 'package.json': JSON.stringify({ scripts }), 'setup.sh': 'docker push acme/app' };
    const { steps, said } = await withSteps([step], files);
    expect(steps).toEqual([]);
    expect(said).toContain('may publish or upload');
  });

  test('permissions, an environment, a runner of its own, and variables that steer the action', async () => {
    const env = { BASH_ENV: 'a.sh', NODE_OPTIONS: '--require ./a.js', INPUT_MODE: 'gate', SRC: x('github.workspace') };
    const theirs = { 'runs-on': ['self-hosted'], permissions: { contents: 'write' }, environment: 'live', env };
    const { text, said } = await withJob({ ...theirs, steps: [TEST] });
    expect(text).toBe(runWorkflow());
    for (const part of ['its runner', 'its permissions', 'its environment', ...Object.keys(env)])
      expect(said).toContain(part);
  });

  test("a step that brings the pull request's files back", async () => {
    expect((await withSteps([{ run: 'git checkout "$GITHUB_SHA" && npm ci' }])).steps).toEqual([]);
  });
});

describe('a composite action', () => {
  const inner = [node(x('inputs.node')), { run: 'npm ci', shell: 'bash' }];
  const step = { uses: PREPARE, with: { node: '22' } };

  test('is used as it is, without a secret', async () => {
    const files = composite([...inner, { run: 'npm run build', shell: 'bash' }]);
    expect((await withSteps([{ ...step, with: { node: '22', token: x('secrets.A') } }], files)).steps).toEqual([step]);
  });

  test.each([
    { run: 'npm publish', shell: 'bash' },
    { run: 'npm publish', shell: 'bash', if: "github.event_name != 'pull_request'" },
    { uses: 'actions/checkout@v7' },
    { ...TEST, shell: 'bash' },
  ])('gives only its setup if it also has %j', async (last) => {
    expect((await withSteps([step], composite([...inner, last]))).steps).toEqual([node('22'), inner[1]]);
  });

  test('that uses itself comes to an end', async () => {
    expect((await withSteps([step], composite([step]))).steps).toEqual([]);
  });
});

describe('a script', () => {
  const BUILD = { run: 'npm run build' };

  test.each(['npm install ./built.tgz', 'pip install --find-links=dist/ a', 'pip install dist/*.whl'])(
    'is left if it installs what a step that was left makes: %s',
    async (run) => {
      const { steps, said } = await withSteps([BUILD, { run }]);
      expect(steps).toEqual([]);
      expect(said).toContain('it installs what a step that was left out makes');
    },
  );

  test('keeps its lines before such an install', async () => {
    const { steps } = await withSteps([BUILD, { run: 'npm install jest\nnpm install ./built.tgz\n' }]);
    expect(steps.map(({ run }) => run)).toEqual(['npm install jest\n']);
  });

  test.each([
    ['npm install ./test/ @acme/a acme/b https://example.com/a.tgz'],
    ['go install ./...'],
    ['wget https://example.com/a.deb\nsudo apt-get install ./*.deb'],
    ['npm install && npm pack --pack-destination out', 'npm install out/*.tgz'],
  ])('stays if what it installs is there: %s', async (...runs) => {
    const { steps } = await withSteps([BUILD, ...runs.map((run) => ({ run }))]);
    expect(steps.map(({ run }) => run)).toEqual(runs);
  });

  test.each([
    'python -m pip install --upgrade build coveralls',
    'npm install --global codecov',
    'sudo apt-get install -y rsync',
    'gem install coveralls',
  ])('may install a tool that publishes: %s', async (run) => {
    expect((await withSteps([{ run }])).steps).toEqual([{ run }]);
  });

  test('may fail if it was written for another machine, and is left if its shell is not there', async () => {
    const steps = [{ run: 'npm ci' }, { run: 'npm install a', shell: 'cmd' }, TEST];
    expect((await withJob({ 'runs-on': 'windows-latest', steps })).steps).toEqual([
      { run: 'npm ci', 'continue-on-error': true },
    ]);
  });
});

test.each([
  ['ubuntu-20.04', 'ubuntu-latest'],
  ['ubuntu-18.04', 'ubuntu-latest'],
  ['ubuntu-24.04', 'ubuntu-24.04'],
])('for the runner %s, ours is %s', async (theirs, ours) => {
  expect((await withJob({ 'runs-on': theirs, steps: [TEST] })).job['runs-on']).toBe(ours);
});

test('the folder into which a job checks the project out is taken off its paths', async () => {
  const steps = [
    { uses: 'actions/checkout@v7', with: { path: 'app' } },
    { uses: 'actions/setup-node@v6', with: { 'node-version-file': 'app/.nvmrc' } },
    { run: 'npm ci', 'working-directory': './app/test' },
    { run: 'cd app && npm install app' },
  ];
  expect((await withSteps(steps)).steps).toEqual([
    { uses: 'actions/setup-node@v6', with: { 'node-version-file': './.nvmrc' } },
    { run: 'npm ci', 'working-directory': './test' },
    { run: 'cd . && npm install app' },
  ]);
});

test.each([
  ['.github/workflows/a.yml', 'on: push\njobs:\n  a: [\n  b: 1\n', 4],
  ['.github/workflows/a.yml', 'on: push\njobs:\n  a:\n    steps: none\n', 4],
  ['.github/workflows/a.yml', 'jobs: &a\n  a: *a\n', 1],
  ['web/package.json', '{\n  "a": 1\n  "b": 2\n}\n', 3],
  ['web/package.json', '{\n  "a": 1,\n  "b": oops\n}\n', 3],
  ['pyproject.toml', '[project]\nname = "a"\nversion =\n', 3],
])('%s that cannot be read is named with its line, and passed over: %#', async (file, text, line) => {
  const { survey, steps } = await withSteps([node('22')], { [file]: text });
  expect(survey.faults).toMatchObject([{ file, line }]);
  expect(steps).toEqual([node('22')]);
});

describe('a cache', () => {
  const cache = (path) => ({ uses: 'actions/cache@v5', with: { path, key: 'k' } });
  const INSTALL = { if: "steps.kept.outputs.cache-hit != 'true'", run: 'npm ci' };

  test('keeps only its downloads, and no longer skips the install', async () => {
    const { steps, said } = await withSteps([{ id: 'kept', ...cache('~/.npm\nnode_modules\ndist') }, INSTALL]);
    expect(steps).toEqual([cache('~/.npm'), { run: 'npm ci' }]);
    expect(said).toMatch(/its code into this cache:\s+the path node_modules of .*the path dist of/s);
  });

  test.each([cache('.venv'), cache('~/.cache'), { uses: 'hendrikmuhs/ccache-action@v1' }])(
    'of what was built is left: %j',
    async (step) => {
      const { steps, said } = await withSteps([{ id: 'kept', ...step }, INSTALL]);
      expect(steps).toEqual([{ run: 'npm ci', 'continue-on-error': true }]);
      expect(said).toContain('its code into this cache');
    },
  );

  test('of Cargo has its build outputs turned off', async () => {
    const { steps } = await withSteps([{ uses: 'Swatinem/rust-cache@v2' }]);
    expect(steps).toMatchObject([{ with: { 'cache-targets': false, 'cache-bin': false } }]);
  });

  test("is taken out of the project's own action too", async () => {
    const { steps } = await withSteps([{ uses: PREPARE }], composite([node('22'), cache('dist')]));
    expect(steps.map(({ uses }) => uses)).toEqual(['actions/setup-node@v6']);
  });
});
