import { expect, test } from 'vitest';
import { describeCount } from '../../src/observe/status-line.ts';

test.each([
  [110, 1010, '110 of 1010 tests, about 1 min 30 s left'],
  [10, 1010, '10 of 1010 tests, 15 s so far'],
  [110, 100, '110 tests done, 15 s so far'],
  [0, 0, '15 s so far'],
])('%i of %i tests', (done, total, line) => {
  expect(describeCount({ done, ms: 15_000 }, { done: 10, ms: 5000 }, total)).toBe(line);
});
