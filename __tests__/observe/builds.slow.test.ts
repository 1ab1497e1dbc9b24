import path from 'node:path';
import { expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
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
