import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { verifyWithRuns } from '../support/cli.ts';
import { pullRequest, scratchFolder } from '../support/repository.ts';
import { BREAKS_CLIP, check, FIX, HEADER, JOINS, LOWERS, policy, SLUGS, slugs, TEST } from '../support/slugs.ts';

/** It leaves its mark as soon as it is loaded, so a listing of it shows too. */
const FAR = `import fs from 'node:fs';
import { test } from 'node:test';
fs.writeFileSync(process.env.MARK, '');
test('is far from the change', () => {});
`;
const HELPER = "export const title = 'far apart';\n";
const USES_HELPER = `${HEADER}import { title } from './words.js';\n${check('joins', "assert.equal(slug(title), 'far-apart');")}`;
const SCRIPT = SLUGS['package.json'].replace('node --test', 'node --test test/*.test.js && node test/far.test.js');

async function verifyPart(wholeSuite, repo) {
  const mark = path.join(scratchFolder(), 'mark');
  const result = await verifyWithRuns(repo, ['--whole-suite', wholeSuite], { env: { MARK: mark } });
  expect(result.runs.filter(({ selection }) => selection?.scope === 'all')).toEqual([]);
  expect(fs.existsSync(mark)).toBe(false);
  return result;
}

test.each([
  ['a fix, beside a step', 'related', { ...FIX, ...TEST }, { 'package.json': SCRIPT }, []],
  ['a break in a related test', 'related', { ...FIX, ...TEST, ...BREAKS_CLIP }, {}, ['regression']],
  ['a red old test', 'related', FIX, { 'test/slug.test.js': HEADER + LOWERS + JOINS }, []],
  ['a repair with no test', 'false', FIX, {}, ['no_regression_test']],
  [
    'a red that comes from a helper',
    'false',
    { ...FIX, 'test/words.js': HELPER.replace(' apart', '  apart') },
    { 'test/words.js': HELPER, 'test/words.test.js': USES_HELPER },
    [],
  ],
])('%s under %s loads no far test', async (_, wholeSuite, head, base, codes) => {
  const result = await verifyPart(
    wholeSuite,
    slugs(head, { ...base, 'test/far.test.js': FAR, ...policy('repeat: 2\nnear_misses: 0') }),
  );
  expect(result.codes).toEqual(codes);
});

test('a suite that the change does not reach is not installed, and the verdict names it', async () => {
  const within = (files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`a/${name}`, text]));
  const suites = 'suites: [{ runner: node, dir: a }, { runner: node, dir: b, name: far, setup: exit 9 }]';
  const base = { ...within(SLUGS), 'b/package.json': SLUGS['package.json'], 'b/far.test.js': FAR };
  const repo = pullRequest({ ...base, ...policy(`repeat: 1\nnear_misses: 0\n${suites}`) }, within({ ...FIX, ...TEST }));
  const result = await verifyPart('related', repo);
  expect(result).toMatchObject({ proof: 'proven', part: { files: 2, suitesNotRun: ['far'] } });
  expect(result.stderr).toMatch(/red before the repair: a\/test\/slug.*green after the repair: a\/test\/slug/s);
});

test('a corrected test with a new title needs no wide run of the base or of the old tests', async () => {
  const expects = (title, wanted) => HEADER + LOWERS + check(title, `assert.equal(slug('far  apart'), '${wanted}');`);
  const base = {
    'test/slug.test.js': expects('keeps each space', 'far--apart'),
    ...policy('repeat: 2\nnear_misses: 0'),
  };
  const result = await verifyPart(
    'related',
    slugs({ ...FIX, 'test/slug.test.js': expects('joins spaces', 'far-apart') }, base),
  );
  expect(result).toMatchObject({ proof: 'proven', notices: [{ code: 'expectation_changed' }] });
  const wide = result.runs.filter(({ selection }) => selection?.widest).map(({ purpose }) => purpose.kind);
  expect(wide.filter((kind) => kind !== 'listing')).toEqual(['suite']);
});
