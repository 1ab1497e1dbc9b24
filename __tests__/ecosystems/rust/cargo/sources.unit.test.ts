import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn } from '../../../../src/ecosystems/rust/cargo/files.ts';
import { contentsOf } from '../../../../src/ecosystems/rust/cargo/module-contents.ts';
import { Sources } from '../../../../src/ecosystems/rust/cargo/sources.ts';
import { scratchFolder, writeFiles } from '../../../support/repository.ts';

function finder(files, root = 'src/lib.rs') {
  const folder = scratchFolder();
  writeFiles(folder, files);
  const find = new Sources(filesIn(folder)).finder(root);
  return (name) => [find(name).file, ...find(name).titles].join(' ');
}

test('is not misled by braces and declarations in comments and literals', () => {
  const find = finder({
    'src/lib.rs': `\ufeff/* /* nested */ mod a { */ fn f<'a>(x: &'a str) { ('{', b'\\'', "}\\"", r#"" mod b {"#); }\r\n// mod c {\r\nmod real;`,
    'src/real/mod.rs': 'mod tests { fn t() {} }',
  });
  expect(find('real::tests::t')).toBe('src/real/mod.rs tests t');
});

test('follows macros, includes and modules that differ by system', () => {
  const own = process.platform === 'win32' ? 'windows' : 'unix';
  const find = finder({
    'src/lib.rs': `cfg_if! { if #[cfg(x)] { mod wrapped; } }
      mod tests { include!("cases.rs"); }
      #[cfg(windows)] #[path = "windows.rs"] mod sys;
      #[cfg(unix)] #[path = "unix.rs"] pub(crate) mod sys;`,
    ...Object.fromEntries(['wrapped', 'cases', 'windows', 'unix'].map((name) => [`src/${name}.rs`, 'fn t() {}'])),
  });
  expect(['wrapped::t', 'tests::t', 'sys::t'].map(find)).toEqual([
    'src/wrapped.rs t',
    'src/cases.rs t',
    `src/${own}.rs t`,
  ]);
});

test('follows automod into a folder of the crate', () => {
  const files = {
    'shop/Cargo.toml': '',
    'shop/tests/bugs.rs': 'mod bugs { automod::dir!(pub "tests/bugs"); }',
    'shop/tests/bugs/bug-7.rs': 'fn t() {}',
  };
  expect(finder(files, 'shop/tests/bugs.rs')('bugs::bug_7::t')).toBe('shop/tests/bugs/bug-7.rs t');
});

test('ends on a module that includes itself', () => {
  expect(finder({ 'src/lib.rs': '#[path = "lib.rs"] mod again;' })('again::t')).toBe('src/lib.rs again t');
});

test('reads the features that a cfg needs', () => {
  const source =
    '#[cfg(all(feature = "a", not(feature = "b"), any(feature = "c", feature = "d")))] #[test] fn t() {} fn u() {}';
  expect([...contentsOf(source).functions]).toEqual([
    ['t', ['a', 'c']],
    ['u', []],
  ]);
});

test('finds a leading function whatever follows it', () => {
  const piece = fc.constantFrom(
    'mod ',
    'a',
    '{',
    '}',
    ';',
    '#[',
    '#![',
    ']',
    '"',
    "'",
    'r#"',
    '/*',
    '*/',
    'fn ',
    'include!(',
  );
  const property = fc.property(fc.array(piece, { maxLength: 40 }), (pieces) =>
    contentsOf(`fn first() {}${pieces.join('')}`).functions.has('first'),
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
