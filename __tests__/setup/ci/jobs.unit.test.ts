import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { CI, PROJECTS, surveyed, workflow, x } from '../project.ts';

const TEST = { run: 'npm test' };
const node = (version) => ({ uses: 'actions/setup-node@v6', with: { 'node-version': version } });
const ruby = (version) => ({ uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': version } });
const job = (steps, more = {}) => ({ 'runs-on': 'ubuntu-latest', steps, ...more });
const withJobs = (jobs, project = PROJECTS.node) => surveyed({ ...project, [CI]: workflow({}, { jobs }) });

describe('where no job is seen to run the tests', () => {
  test("the one that sets up the suite's language stands in, and CI is not trusted with the whole suite", async () => {
    const jobs = {
      assets: job([{ uses: 'actions/setup-java@v5' }, { run: 'mvn verify' }]),
      build: job([ruby('3.3'), { run: 'sudo apt-get install -y jq' }, { run: 'bundle exec rake', env: { TZ: 'UTC' } }]),
    };
    const { steps, survey, said } = await withJobs(jobs, PROJECTS.ruby);
    expect(steps).toEqual([ruby('3.3'), { run: 'sudo apt-get install -y jq', 'continue-on-error': true }]);
    expect([survey.setup.testEnv, survey.isTestedByCi]).toEqual([{ TZ: 'UTC' }, false]);
    expect(said).toMatch(/it may run the tests:\s+the step "bundle exec rake"/);
  });

  test('its last script is not carried, though it installs too', async () => {
    const jobs = { build: job([ruby('3.3'), { run: 'bundle install\nbundle exec rake' }]) };
    expect((await withJobs(jobs, PROJECTS.ruby)).steps).toEqual([ruby('3.3')]);
  });

  test.each([
    ['docs.yml', 'pull_request'],
    ['codeql.yml', 'pull_request'],
    ['gem.yml', 'release'],
  ])('a job of %s on %s does not stand in', async (name, on) => {
    const text = stringify({ on, jobs: { build: job([ruby('2.7'), { run: 'bundle exec rake' }]) } });
    const { steps } = await surveyed({ ...PROJECTS.ruby, [`.github/workflows/${name}`]: text });
    expect(steps).toMatchObject([{ with: { 'ruby-version': '3.4' } }]);
  });
});

test('a job that is seen to run the tests comes before one that only sets up the language', async () => {
  const jobs = { test: job([node('24'), { run: './go' }]), other: job([node('22'), TEST]) };
  expect((await withJobs(jobs)).steps).toEqual([node('22')]);
});

test.each([
  ['test', 'sort-words', '22'],
  ['test-arm', 'test-all', '24'],
  ['unit-2', 'unit-1', '24'],
])('of the job %s on ARM and the job %s, the one with Node %s is taken', async (onArm, other, release) => {
  const matrix = { os: ['ubuntu-24.04-arm'] };
  const jobs = {
    [onArm]: job([node('22'), TEST], { 'runs-on': x('matrix.os'), strategy: { matrix } }),
    [other]: job([node('24'), TEST]),
  };
  expect((await withJobs(jobs)).steps).toEqual([node(release)]);
});

test("a side project gets its language if the project's own CI sets it up", async () => {
  const project = { ...PROJECTS.node, ...PROJECTS.ruby, ...PROJECTS.maven };
  const jobs = { web: job([node('22'), TEST]), gem: job([ruby('3.3'), { run: 'bundle exec rake' }]) };
  const { steps, survey } = await withJobs(jobs, project);
  expect([steps, survey.isTestedByCi]).toEqual([[node('22'), ruby('3.3')], true]);
});

test.each([
  ['mvn -B clean install', []],
  ['mvn install -DskipTests', ['mvn install -DskipTests']],
  ['mvn package -DskipTests=true', []],
])('`%s` is the run of the tests unless it skips them', async (run, carried) => {
  const { steps, survey } = await withJobs({ build: job([{ run }, { run: 'mvn verify' }]) }, PROJECTS.maven);
  expect(steps.map((step) => step.run)).toEqual(carried);
  expect([...survey.left.keys()].includes('it comes after the tests')).toBe(!run.includes('skip'));
});

describe('of several jobs that run the tests', () => {
  test('the one with the newest release is taken, whatever its name', async () => {
    const jobs = { 'test-old': job([node('18'), TEST]), build: job([node('lts/*'), TEST]) };
    expect((await withJobs(jobs)).steps).toEqual([node('lts/*')]);
  });

  test.each([
    ['has other variables', job([node('24'), TEST], { env: { ARCH: '386' } })],
    ['runs in another folder', job([node('24'), { ...TEST, 'working-directory': 'test' }])],
    ['tries a nightly build', job([node('25-nightly'), TEST])],
  ])('a newer one is not if it %s', async (_name, other) => {
    expect((await withJobs({ other, test: job([node('22'), TEST]) })).steps).toEqual([node('22')]);
  });

  test('the main matrix is taken before a newer one', async () => {
    const main = job([node(x('matrix.v')), TEST], { strategy: { matrix: { v: [20, 22] } } });
    expect((await withJobs({ coverage: job([node('latest'), TEST]), test: main })).steps).toEqual([node('22')]);
  });
});

describe('of a matrix', () => {
  test('an entry that gets its language in another way is passed over', async () => {
    const steps = [
      { ...node(x('matrix.v')), if: 'matrix.v != 27' },
      { uses: 'acme/from-source@v1', if: 'matrix.v == 27' },
      TEST,
    ];
    expect((await withJobs({ test: job(steps, { strategy: { matrix: { v: [26, 27] } } }) })).steps).toEqual([
      node('26'),
    ]);
  });

  test('the entry on Linux is taken even if only another is seen to run the tests', async () => {
    const on = (os, step) => ({ ...step, if: `matrix.os == '${os}-latest'` });
    const steps = [
      node('22'),
      on('ubuntu', { run: 'sudo apt-get install -y jq' }),
      on('ubuntu', { run: './cover' }),
      on('windows', TEST),
    ];
    const more = { 'runs-on': x('matrix.os'), strategy: { matrix: { os: ['windows-latest', 'ubuntu-latest'] } } };
    expect((await withJobs({ test: job(steps, more) })).steps).toEqual([
      node('22'),
      { run: 'sudo apt-get install -y jq' },
    ]);
  });
});
