import { expect, test } from 'vitest';
import { withTypeSuites } from '../../../../src/ecosystems/javascript/project/type-suites.ts';
import { suiteOf, treeOf } from '../../../support/javascript.ts';

const TSD = { path: 'test/types/a.ts', head: "import { expectType } from 'tsd';" };
const ASSERTS = "test('a', () => expectTypeOf(a).toBeString());";
const SCRIPTS = { build: 'tsc -p tsconfig.build.json', watch: 'tsc -w', types: 'tsc --strict && npx tsd && attw' };

async function fitted(edit, { scripts = SCRIPTS, suites = [suiteOf('node')], files = {} } = {}) {
  const tree = treeOf({ 'package.json': { scripts }, [edit.path]: edit.head, ...files });
  return (await withTypeSuites(suites, [edit], tree)).filter(({ runner }) => runner === 'types');
}

test.each([
  [TSD, ['tsd']],
  [{ path: 'index.test-d.ts', head: 'const a: A = 1;' }, ['tsd']],
  [{ path: 'types/index.test.ts', head: 'const a: A = 1;' }, ['tsc', '--strict']],
  [{ path: 'a.test.ts', head: ASSERTS }, ['tsc', '--strict']],
])('checks %o with %o', async (edit, command) => {
  expect(await fitted(edit)).toMatchObject([{ name: 'types', command, targets: [edit.path], runsWith: 'node' }]);
});

test.each([
  ['an ordinary test', { path: 'a.test.ts', base: ASSERTS, head: `${ASSERTS}\ntest('b', () => {});` }, {}],
  ['a helper', { path: 'test/helpers.ts', head: 'export const a = 1;' }, {}],
  ['a project that checks no types', TSD, { scripts: {} }],
  ['a policy that declares its suites', TSD, { suites: [suiteOf('node', { declared: true })] }],
  ['a project whose other tests have no suite', TSD, { suites: [], files: { 'test/a.js': '' } }],
])('starts no checker for %s', async (_, edit, given) => expect(await fitted(edit, given)).toEqual([]));

test('gives a declared suite the edited type tests', async () => {
  const suites = [suiteOf('types', { declared: true, dir: 'test' })];
  expect(await fitted(TSD, { suites })).toMatchObject([{ targets: ['types/a.ts'] }]);
});
