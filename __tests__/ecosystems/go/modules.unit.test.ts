import { expect, test } from 'vitest';
import { compareManifest } from '../../../src/change/manifests.ts';
import { goImports } from '../../../src/ecosystems/go/imports.ts';
import { treeOf } from '../../support/javascript.ts';

test('an excluded version does not hide a change to the required one', async () => {
  const goMod = (version) => `module m\n\nrequire (\n\tx.test/a ${version}\n)\n\nexclude (\n\tx.test/a v1.1.0\n)\n`;
  const edit = await compareManifest('go.mod', async () => [goMod('v1.0.0'), goMod('v1.2.0')]);
  expect(edit).toMatchObject({ rest: 'cosmetic', dependenciesChanged: true });
});

test("a file is imported by its own module's path, even if the module around it has a longer one", async () => {
  const tree = treeOf({
    'go.mod': 'module x.test/shop/v10\n',
    'db/go.mod': 'module x.test/shop/db\n',
    'db/rows/rows.go': 'package rows\n',
  });
  expect(await goImports.namesOf('db/rows/rows.go', tree)).toContain('x.test/shop/db/rows"');
});
