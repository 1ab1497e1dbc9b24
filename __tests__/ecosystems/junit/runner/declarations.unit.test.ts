import { expect, test } from 'vitest';
import { unreportedAfter } from '../../../../src/ecosystems/junit/runner/declarations.ts';

test.each([
  ['def test_a():\ndef test_b():\ndef helper():\ndef test_c():', ['test_a', 'test_b'], 'def test_c():'],
  ['def test_a():\r\ndef test_b():\r\ndef helper():', ['test_a', 'test_b'], undefined],
  ['@Test\nvoid sums() {}\nvoid helper() {}\n@Test\nvoid clips() {}', ['sums'], 'void clips() {}'],
  ['@Test void sums() {}\n// @Test void clips() {}\nvoid helper() {}', ['sums'], undefined],
  ['void sums() {}\nvoid clips() {}\nvoid helper() {}', ['sums', 'clips'], undefined],
  ["it('adds (twice)', f);\nit('clips', f);", ['adds (twice)'], "it('clips', f);"],
  ["it('adds', f);\nit('clips', f);", ['clips', 'adds'], undefined],
  ['test_a() {\n}\ntest_b() {\n}', ['test_a'], 'test_b() {'],
  ["it('clips', f);", ['a title that is computed'], undefined],
])('in %j, after %j comes %j', (text, names, next) => {
  expect(unreportedAfter(text, names, names.at(-1))).toBe(next);
});
