import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { describeCount, LineCounter } from '../../src/observe/status-line.ts';

test.each([
  [110, 1010, '110 of 1010 tests, about 1 min 30 s left'],
  [10, 1010, '10 of 1010 tests, 15 s so far'],
  [110, 100, '110 tests done, 15 s so far'],
  [0, 0, '15 s so far'],
])('%i of %i tests', (done, total, line) => {
  expect(describeCount({ done, ms: 15_000 }, { done: 10, ms: 5000 }, total)).toBe(line);
});

test('a line is counted once, when it is whole', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'meter-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const [file, counter] = [path.join(folder, 'report'), new LineCounter(/^ended/)];
  const counts = ['began\nended\nend', 'ed', '\n', ''].map((text) => {
    fs.appendFileSync(file, text);
    counter.read(file);
    return counter.count;
  });
  expect(counts).toEqual([1, 1, 2, 2]);
});
