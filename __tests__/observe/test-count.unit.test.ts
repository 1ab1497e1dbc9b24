import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TestCounter } from '../../src/observe/test-count.ts';

test('a line is counted once, when it is whole', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'meter-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const [file, counter] = [path.join(folder, 'report'), new TestCounter(/^ended/)];
  const counts = ['began\nended\nend', 'ed', '\n', ''].map((text) => {
    fs.appendFileSync(file, text);
    return counter.count({ reports: () => [file] });
  });
  expect(counts).toEqual([1, 1, 2, 2]);
});
