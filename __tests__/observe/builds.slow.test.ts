import path from 'node:path';
import { expect, test } from 'vitest';
import { verify, verifyWithRuns } from '../support/cli.ts';
import { pullRequest, scratchFolder } from '../support/repository.ts';

const column = (name) =>
  `require('node:test')('has ${name}', () => require('assert').match(require('fs').readFileSync(process.env.DATABASE, 'utf8'), /${name}/));`;

test.each([
  ['id, name', { proof: 'proven' }],
  ['name', { proof: 'rejected', codes: ['regression'] }],
])('a migration in pretest gives each side its own schema: %s', async (schema, expected) => {
  const repo = pullRequest(
    {
      '.github/wasred.yml': 'near_misses: 0\nrepeat: 2',
      'package.json': JSON.stringify({ scripts: { pretest: 'node migrate.js', test: 'node --test' } }),
      'migrate.js': "require('fs').copyFileSync('schema.sql', process.env.DATABASE);",
      'schema.sql': 'id',
      'test/id.test.js': column('id'),
    },
    { 'schema.sql': schema, 'test/name.test.js': column('name') },
  );
  const env = { DATABASE: path.join(scratchFolder(), 'database') };
  expect(await verify(repo, [], { env })).toMatchObject(expected);
});

const HEAD =
  "const test = require('node:test');\nconst assert = require('assert');\nconst lib = require('../dist/lib.js');\n";
const NEW = "test('turns minus two', () => {\n  assert.equal(lib(-2), 2);\n});\n";

async function withBuild(steps, change, base = {}) {
  const repo = pullRequest(
    {
      '.github/wasred.yml': 'near_misses: 0\nrepeat: 2',
      '.gitignore': 'dist\nout\n',
      'package.json': JSON.stringify({ scripts: { test: 'node build.js && node --test test/*.js' } }),
      'build.js': `const fs = require('fs');\nfs.cpSync('src', 'dist', { recursive: true });\n${steps}`,
      'src/lib.js': 'module.exports = (n) => n;\n',
      'test/a.js': `${HEAD}test('keeps one', () => assert.equal(lib(1), 1));\n`,
      ...base,
    },
    { 'src/lib.js': 'module.exports = (n) => Math.abs(n);\n', ...change },
  );
  const { runs, ...result } = await verifyWithRuns(repo);
  const probed = runs.find(({ purpose }) => purpose.kind === 'probe');
  return {
    ...result,
    builds: runs.filter(({ purpose }) => purpose.kind === 'build').map(({ side }) => side),
    failedProbes: probed?.report.cases.filter(({ status }) => status === 'failed').length,
    probes: probed?.purpose.probes.length,
  };
}

test.each([
  ['is edited', { 'test/a.js': { append: NEW } }],
  ['is added', { 'test/b.js': HEAD + NEW }],
])('a build that never looks at a test file that %s runs once on each side', async (_, change) => {
  const { proof, builds, probes, failedProbes } = await withBuild('', change);
  expect({ proof, builds: builds.sort() }).toEqual({ proof: 'proven', builds: ['after', 'before'] });
  expect(probes).toBeGreaterThan(0);
  expect(failedProbes).toBe(probes);
});

test.each([
  ['copies', 'copyFileSync'],
  ['links', 'linkSync'],
])('a build that %s a file of the test set runs again for its old version', async (_, call) => {
  const steps = `fs.mkdirSync('out');\nfs.${call}('test/cases.json', 'out/cases.json');`;
  const reader = "test('keeps', () => require('../out/cases.json').forEach((n) => assert.equal(lib(n), n)));\n";
  const base = { 'test/a.js': HEAD + reader, 'test/cases.json': '[1, -1]' };
  const result = await withBuild(steps, { 'test/b.js': HEAD + NEW, 'test/cases.json': '[1]' }, base);
  expect(result).toMatchObject({ proof: 'rejected', codes: ['regression'] });
});

test('a build that lists the tests runs again when one comes or goes', async () => {
  const { proof, builds } = await withBuild("fs.readdirSync('test');", { 'test/b.js': HEAD + NEW });
  expect({ proof, builds: builds.sort() }).toEqual({ proof: 'proven', builds: ['after', 'before', 'before'] });
});
