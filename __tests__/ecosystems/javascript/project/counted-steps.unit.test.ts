import { expect, test } from 'vitest';
import { detect } from '../../../../src/ecosystems/javascript/project/detect.ts';
import { lineOf } from '../../../../src/shell/quote.ts';

const FILES = {
  'scripts/smoke.js': "import '../src/bus.js'; bus.publish('a'); list.push(1);",
  'scripts/serve.js': "server.listen(0); await fetch(address, { method: 'POST' });",
  'scripts/smoke.sh': 'echo release notes\nnode scripts/smoke.js',
  'scripts/upload-coverage.js': '',
  'scripts/after.js': "execFileSync('npm', ['publish']);",
  'scripts/after.sh': 'curl -sT coverage.xml "$ADDRESS"',
  'scripts/report.js': "import './send.js';",
  'scripts/send.js': "await fetch(process.env.ADDRESS, { method: 'POST' });",
};

function suitesOf(scripts) {
  const files = { ...FILES, 'package.json': JSON.stringify({ name: 'p', scripts }) };
  return detect({ paths: Object.keys(files).sort(), has: (name) => name in files, text: async (name) => files[name] });
}

test.each([
  [{ test: 'jest && node scripts/smoke.js' }, ['node scripts/smoke.js']],
  [
    { test: 'jest && A=1 sh scripts/smoke.sh && node scripts/serve.js' },
    ['A=1 sh scripts/smoke.sh', 'node scripts/serve.js'],
  ],
  [{ test: 'jest', posttest: 'node scripts/smoke.js' }, ['npm run posttest']],
  [{ test: 'jest', posttest: 'node scripts/smoke.js && npm publish' }, ['node scripts/smoke.js']],
  [{ test: 'jest', posttest: 'node scripts/smoke.js && node scripts/after.js' }, ['node scripts/smoke.js']],
  [{ test: 'run-s test:*', 'test:a': 'node scripts/smoke.js', 'test:b': 'jest' }, ['npm run test:a']],
  [{ test: 'jest && tsc && node dist/cli.js --help && tsc' }, ['tsc', 'node dist/cli.js --help']],
  [{ test: `jest && node -e "require('./')"` }, [`node -e "require('./')"`]],
  [{ test: 'jest && c8 qunit' }, ['c8 qunit']],
  [{ test: 'jest && cd scripts && node smoke.js' }, ['cd scripts && node smoke.js']],
  [{ test: 'jest && npm run smoke || true', smoke: 'node scripts/smoke.js' }, []],
  ...[
    'eslint scripts/smoke.js',
    'codecov',
    'unknown-tool',
    'node node_modules/tool/cli.js',
    'node scripts/upload-coverage.js',
    'node scripts/after.js',
    'sh scripts/after.sh',
    'node scripts/report.js',
    'node scripts/smoke.js | coveralls',
    'node scripts/serve.js & sleep 1',
    'if [ -n "$TAG" ]; then node scripts/smoke.js; fi',
  ].map((step) => [{ test: `jest && ${step}` }, []]),
  [{ test: 'jest && npm run deploy', deploy: 'node scripts/smoke.js' }, []],
])('%j counts %j', async (scripts, steps) => {
  const [suite] = await suitesOf(scripts);
  expect((suite.steps ?? []).map(lineOf)).toEqual(steps);
});

test('an upload between two runners is no build for the second', async () => {
  const suites = await suitesOf({ test: 'jest && node scripts/after.js && mocha' });
  expect(suites.map(({ build, steps }) => [build, steps])).toEqual([
    [[], undefined],
    [[], undefined],
  ]);
});
