import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { TestCounter } from '../../src/observe/test-count.ts';
import { scratchFolder } from '../support/repository.ts';

test('a line is counted once, when it is whole', () => {
  const [file, counter] = [path.join(scratchFolder(), 'report'), new TestCounter(/^ended/)];
  const counts = ['began\nended\nend', 'ed', '\n', ''].map((text) => {
    fs.appendFileSync(file, text);
    return counter.count({ reports: () => [file] });
  });
  expect(counts).toEqual([1, 1, 2, 2]);
});
