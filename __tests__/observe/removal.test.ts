import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { removeLarge } from '../../src/observe/removal.ts';
import { scratchFolder, writeFiles } from '../support/repository.ts';

test('a large tree is removed whole, and nothing that its links lead to', async () => {
  const root = scratchFolder();
  const many = Array.from({ length: 1200 }, (_, at) => [`tree/-p${at % 150}/deep/${at}.txt`, '']);
  writeFiles(root, { ...Object.fromEntries(many), 'kept/inner/file.txt': 'kept' });
  for (const link of ['tree/out', 'tree/-p3/out', 'linked'])
    fs.symlinkSync(path.join(root, 'kept'), path.join(root, link), 'junction');
  fs.chmodSync(path.join(root, 'tree/-p7/deep'), 0o500);

  await removeLarge(['tree', 'linked', 'absent'].map((name) => path.join(root, name)));

  expect(fs.readdirSync(root)).toEqual(['kept']);
  expect(fs.readFileSync(path.join(root, 'kept/inner/file.txt'), 'utf8')).toBe('kept');
});
