import { expect, test } from 'vitest';
import { asTypeFailure, typeFailure } from '../../../../src/ecosystems/javascript/runners/type-errors.ts';

test.each([
  ["Type 'string' is not assignable to type 'number'.", 'TypeCheckError'],
  ["Unused '@ts-expect-error' directive.", 'TypeCheckError'],
  ['Expected 2 arguments, but got 1.', 'TypeCheckError'],
  ['Expected 1-2 arguments, but got 3.', 'CompileError'],
  [
    'Parameter type string is not identical to argument type any.\nProperty size does not exist on type Box.',
    'CompileError',
  ],
  [`Module '"./box"' has no exported member 'Size'.`, 'CompileError'],
])('%s is a %s', (message, type) => expect(typeFailure(message, []).type).toBe(type));

test("takes ts-jest's errors only where they lie in the test's own file", () => {
  const failure = (file) => ({ type: 'Error', message: `${file}:7:3 - error TS2322: Wrong.`, frames: [] });
  expect(asTypeFailure(failure('test/a.ts'), 'web/test/a.ts')).toMatchObject({
    type: 'TypeCheckError',
    frames: [{ file: 'web/test/a.ts', line: 7 }],
  });
  expect(asTypeFailure(failure('src/a.ts'), 'web/test/a.ts')).toBeUndefined();
});
