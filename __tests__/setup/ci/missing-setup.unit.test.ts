import { describe, expect, test } from 'vitest';
import { CI, PROJECTS, surveyed, workflow, x } from '../project.ts';

/** Each step as its action or its script, with the inputs that choose a release. */
function outline({ uses, run, with: inputs = {} }) {
  const releases = Object.entries(inputs).filter(([name]) => /version|directory/.test(name));
  return [uses?.replace(/.*\/|@.*/g, '') ?? run.replace(/ #.*|\n$/, ''), ...releases.map(([, value]) => value)].join(
    ' ',
  );
}

const manifest = (more) => ({ 'package.json': JSON.stringify({ scripts: { test: 'node --test' }, ...more }) });
const pom = (property, value) => ({ 'pom.xml': `<project><${property}>${value}</${property}></project>` });
const gradle = (release) => ({
  'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=gradle-${release}-bin.zip`,
});
const rustup = (name) => `rustup toolchain install ${name} --profile minimal\nrustup default ${name}`;

test.each([
  ['node', {}, ['setup-node lts/*']],
  ['node', manifest({ engines: { node: '>=12' } }), ['setup-node lts/*']],
  ['node', manifest({ engines: { node: '>=18 <21' } }), ['setup-node >=18 <21']],
  ['node', manifest({ engines: { node: '20.x' } }), ['setup-node 20.x']],
  ['node', { '.nvmrc': '22', 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }, ['action-setup 8', 'setup-node .nvmrc']],
  ['python', {}, ['setup-python 3.x']],
  ['python', { 'pyproject.toml': '[project]\nrequires-python = "<3.13"' }, ['setup-python pyproject.toml']],
  ['python', { '.python-version': '3.12', 'uv.lock': '' }, ['setup-python .python-version', 'setup-uv']],
  ['go', {}, ['setup-go stable']],
  ['go', { 'api/go.mod': 'module a\ngo 1.22\ntoolchain go1.24.1\n' }, ['setup-go api/go.mod']],
  ['go', { '.go-version': '1.24' }, ['setup-go .go-version']],
  ['rust', {}, [rustup('stable')]],
  ['rust', { 'rust-toolchain.toml': '' }, ['rustup toolchain install']],
  ['ruby', {}, ['setup-ruby 3.4']],
  ['ruby', { '.ruby-version': '3.1' }, ['setup-ruby .']],
  ['ruby', { Gemfile: 'ruby "3.2.2"\n' }, ['setup-ruby 3.2.2']],
  ['ruby', { 'Gemfile.lock': 'RUBY VERSION\n   ruby 3.1.4p223\n' }, ['setup-ruby 3.1.4']],
  ['php', {}, ['setup-php']],
  ['php', { '.php-version': '8.2' }, ['setup-php .php-version']],
  ['maven', {}, ['setup-java 17']],
  ['maven', { '.java-version': '21' }, ['setup-java .java-version']],
  ['maven', pom('maven.compiler.release', 21), ['setup-java 21']],
  ['maven', pom('source', '1.8'), ['setup-java 17']],
  ['maven', pom('source', '1.6'), ['setup-java 8']],
  ['gradle', { 'build.gradle': 'languageVersion = JavaLanguageVersion.of(21)' }, ['setup-java 21']],
  ['gradle', gradle('4.10.3'), ['setup-java 8']],
  ['gradle', gradle('7.2'), ['setup-java 11']],
  ['gradle', gradle('7.3'), ['setup-java 17']],
  ['maven', PROJECTS.ruby, ['setup-java 17', 'setup-ruby 3.4']],
])('with no workflow, a project of %s with %j gets %j', async (name, files, expected) => {
  const { steps, survey } = await surveyed({ ...PROJECTS[name], ...files });
  expect(steps.map(outline)).toEqual(expected);
  expect(survey.isTestedByCi).toBe(false);
});

test('RSpec is installed where no Gemfile brings it', async () => {
  const { steps } = await surveyed({ '.rspec': '', 'spec/a_spec.rb': '' });
  expect(steps.map(outline)).toEqual(['setup-ruby 3.4', 'gem install rspec']);
});

test('the setup of Node turns on no cache, which would fail without a lock file', async () => {
  const { steps } = await surveyed({ ...PROJECTS.node, '.nvmrc': '22' });
  expect(steps).toMatchObject([{ with: { 'package-manager-cache': false } }]);
});

describe('a test job that does not put the language on the path', () => {
  const UV = { uses: 'astral-sh/setup-uv@v7' };
  const withJob = async (name, job, files = {}) =>
    (await surveyed({ ...PROJECTS[name], [CI]: workflow(job), ...files })).steps.map(outline);

  test('gets the release that it names to a package manager, and no second manager', async () => {
    const steps = [{ ...UV, with: { 'python-version': '3.13' } }, { run: 'uv run pytest' }];
    expect(await withJob('python', { steps }, { 'uv.lock': '', '.python-version': '3.9' })).toEqual([
      'setup-python 3.13',
      'setup-uv 3.13',
    ]);
  });

  test('gets the release of its matrix', async () => {
    const steps = [UV, { run: `uv run --python ${x('matrix.python')} pytest` }];
    expect(await withJob('python', { strategy: { matrix: { python: ['3.9', '3.14'] } }, steps })).toEqual([
      'setup-python 3.14',
      'setup-uv',
    ]);
  });

  test('gets for every folder the toolchain that it chose for the checkout', async () => {
    const steps = [
      { uses: 'actions-rust-lang/setup-rust-toolchain@v1', with: { toolchain: 'nightly' } },
      { run: 'cargo test' },
    ];
    expect(await withJob('rust', { steps })).toEqual([rustup('nightly'), 'setup-rust-toolchain']);
  });

  test('gets a release if only another job knows its own', async () => {
    const steps = [{ uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': x('matrix.ruby') } }, { run: 'rspec' }];
    const strategy = { matrix: { ruby: x('fromJSON(needs.plan.outputs.ruby)') } };
    expect(await withJob('ruby', { strategy, steps })).toEqual(['setup-ruby 3.4']);
  });

  test("keeps the runner's release if it names none", async () => {
    expect(await withJob('python', { steps: [{ run: 'pytest' }] })).toEqual([]);
  });
});
