import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitInlineTests } from '../../src/syntax/inline-tests.ts';
import { sameCode } from '../../src/syntax/same-code.ts';

const split = (base, head, path = 'src/lib.rs') => splitInlineTests({ path, base, head });

const file = (code, tests) => `//! A crate.
pub fn f() -> u8 { ${code} }

mod inner {
    impl S {
        /// For tests.
        #[cfg(all(unix, test))]
        fn peek() -> u8 { ${tests} }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a() { assert_eq!(super::f(), ${tests}, "}"); }
}
`;

test('each side gets the tests of the other, at any depth', async () => {
  const parts = await split(file(1, 2), file(3, 4));
  expect(parts).toMatchObject({
    testsChanged: true,
    codeChanged: true,
    before: file(1, 4),
    oldTestsOnHead: file(3, 2),
  });
  expect(parts.headTests).toMatch(/^\/\/\/ For tests\..*"}"\); }\n}$/s);
  expect(parts.headTests).not.toContain('pub fn f');
});

test('a change to one part leaves the other alone', async () => {
  expect(await split(file(1, 2), file(3, 2))).toMatchObject({
    testsChanged: false,
    codeChanged: true,
    before: file(1, 2),
  });
  expect(await split(file(1, 2), file(1, 4))).toMatchObject({
    testsChanged: true,
    codeChanged: false,
    before: file(1, 4),
  });
});

test('a new file of code does not exist before, and one of tests does', async () => {
  expect(await split(undefined, file(1, 2))).toMatchObject({ codeChanged: true, before: undefined });
  for (const head of ['#![cfg(test)]\npub fn help() {}', 'use super::*;\nfn help() {}\n#[test]\nfn a() {}']) {
    expect(await split(undefined, head)).toMatchObject({ codeChanged: false, before: head, oldTestsOnHead: undefined });
  }
});

test.each([
  '#[cfg(not(test))]\nfn g() {}',
  '#[cfg(any(test, unix))]\nfn g() {}',
  '#[cfg(feature = "test")]\nfn g() {}',
  '#[cfg_attr(test, derive(Debug))]\nstruct S;',
  'fn g() { #[cfg(test)] h(); }',
  '// #[test]\nconst S: &str = "#[cfg(test)] mod a {}";',
  '/// ```\n/// #[test] fn a() {}\n/// ```\nfn g() {}',
])('%j is code', async (added) => {
  expect(await split('fn f() {}\n', `fn f() {}\n${added}\n`)).toBeUndefined();
});

test('syntax that the grammar lacks does no harm inside an item', async () => {
  const code = (n) => `if let Some(a) = b && let [c, ..] = &raw const d && e { ${n} } else { c"a"; 0 }`;
  expect((await split(file(code(1), 2), file(code(3), 4))).before).toBe(file(code(1), 4));
});

test("Vitest's in-source tests are split too", async () => {
  const text = (code, tests) =>
    `export const a = ${code};\nif (import.meta.vitest) {\n  it('a', () => expect(a).toBe(${tests}));\n}\n`;
  expect(await split(text(1, 2), text(3, 4), 'a.ts')).toMatchObject({ before: text(1, 4), oldTestsOnHead: text(3, 2) });
});

test("the before side has exactly the base's code and the head's tests", async () => {
  const tests = [
    '#[test]\nfn t() { N }',
    '/// Doc.\n#[cfg(test)]\nmod u { const A: u8 = N; }',
    '#[cfg(test)] mod v;',
    '#[cfg(test)] use w::xN;',
  ];
  const code = ['pub fn a() { N } // why', 'pub struct SN;', 'impl T { fn b() { N } }'];
  const side = fc
    .tuple(fc.shuffledSubarray([...tests, ...code]), fc.nat(1))
    .map(([items, n]) => items.map((item) => item.replace('N', `${n}`)));
  const isTest = (item) => item.includes('test');
  const text = (items) => ['#![allow(unused)]', ...items].join('\n');
  await fc.assert(
    fc.asyncProperty(side, side, async (base, head) => {
      fc.pre([...base, ...head].some(isTest));
      const { before } = await split(text(base), text(head));
      const rest = head.filter(isTest).reduce((left, item) => {
        expect(left).toContain(item);
        return left.replace(item, '');
      }, before);
      expect(await sameCode({ path: 'a.rs', base: text(base.filter((item) => !isTest(item))), head: rest })).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});
