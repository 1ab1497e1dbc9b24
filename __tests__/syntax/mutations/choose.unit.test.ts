import { describe, expect, test } from 'vitest';
import { interleaved, mutationsByHunk } from '../../../src/syntax/mutations/choose.ts';
import { parseSource } from '../../../src/syntax/parse.ts';
import { spliced } from '../../../src/syntax/spans.ts';

const FUNCTIONS = {
  py: (line) => `def f(a, b):\n    ${line}\n`,
  js: (line) => `function f(a, b) {\n  ${line}\n}\n`,
  ts: (line) => `const f = (a: number, b: number) => {\n  ${line}\n};\n`,
  go: (line, type = '') => `package p; func f(a, b int) ${type} {\n\t${line}\n}\n`,
  rs: (line, type) => `fn f(a: i32, b: i32) ${type ? `-> ${type}` : ''} {\n    ${line}\n}\n`,
};

/** What the second line becomes, when the repair put it in the place of `old`. Every edit must parse. */
async function edits(language, line, { type = undefined, old = '' } = {}) {
  const [path, text] = [`a.${language}`, FUNCTIONS[language](line, type)];
  const [mutations] = await mutationsByHunk(path, text, [{ start: 2, end: 3, old }]);
  for (const splice of mutations.flatMap((each) => [each, each.control ?? each]))
    expect(await parseSource(path, spliced(text, [splice]))).toBeDefined();
  return mutations.map((each) => spliced(text, [each]).split('\n')[1].trim());
}

test.each([
  ['py', 'if a < b: g(1)', ['if a <= b: g(1)', 'if not (a < b): g(1)', 'if a < b: g(2)']],
  ['py', 'g(a is not None and b)', ['g(a is not None or b)', 'g(a is None and b)']],
  ['py', "g('%')", ["g('X')"]],
  ['py', "g(True, r'a+')", ["g(False, r'a+')", "g(True, r'a+X')"]],
  ['js', 'if (a >= b) g(1.5);', ['if (a > b) g(1.5);', 'if (!(a >= b)) g(1.5);', 'if (a >= b) g(2.5);']],
  ['js', 'a += (b) * (a);', ['a -= (b) * (a);', 'a += (b) / (a);']],
  ['ts', 'if (a === b) g();', ['if (a !== b) g();']],
  ['go', 'if ok(a) { b -= a }', ['if ok(a) { b += a }', 'if !ok(a) { b -= a }']],
  ['rs', 'g(a > b, 1u8, 2.0);', ['g(a >= b, 1u8, 2.0);', 'g(a > b, 2u8, 2.0);', 'g(a > b, 1u8, 3.0);']],
])('%s: %s', async (language, line, expected) => expect(await edits(language, line)).toEqual(expected));

describe('a wrong result keeps the type of the right one, where that is known', () => {
  test.each([
    ['py', 'return len(a)', undefined, 'return len(a) + 100'],
    ['py', 'return g(a)', undefined, 'return "wrong"'],
    ['py', 'return a in b', undefined, 'return not (a in b)'],
    ['js', 'return Math.floor(a);', undefined, 'return Math.floor(a) + 100;'],
    ['ts', 'return a.trim();', undefined, 'return a.trim() + "X";'],
    ['go', 'return g(a), nil', '(string, error)', 'return g(a) + "X", nil'],
    ['go', 'return errors.New("no")', 'error', 'return nil'],
    ['go', 'return g(a)', '[]int', 'return append(g(a), make([]int, 1)...)'],
    ['rs', 'Ok(a)', 'Result<i32, E>', 'Ok(a + 100)'],
    ['rs', 'match a { _ => g(a) }', 'bool', 'match a { _ => !g(a) }'],
    ['rs', 'return g(a);', 'f64', 'return g(a) + 100.0;'],
  ])('%s: %s', async (language, line, type, wrong) => expect((await edits(language, line, { type }))[0]).toBe(wrong));
});

describe('no edit is made that would seldom change behaviour', () => {
  test.each([
    ['py', 'raise Bad("x" + str(a + 1))'],
    ['py', 'logger.info("x", a + 1)'],
    ['py', 'g(d.get(a, 0), timeout=5)'],
    ['py', 'g("two words")'],
    ['py', '"""Docstring."""'],
    ['py', 'x: Literal[1] = a'],
    ['py', 'return self'],
    ['js', 'console.warn(a + 1);'],
    ['js', 'throw fail(a - 1);'],
    ['js', 'g(a ?? 0, (x) => x);'],
    ['ts', "let x: 1 | 'a' = a as 1;"],
    ['go', 'x := make([]int, a, b+1)'],
    ['go', 'panic(a + 1)'],
    ['rs', 'let x = Vec::with_capacity(a + 1);'],
    ['rs', 'debug!("{}", 1); g(x.0, y.unwrap_or(0));'],
  ])('%s: %s', async (language, line) => expect(await edits(language, line)).toEqual([]));

  test('the boundary of a clamp', async () => {
    expect(await edits('js', 'if (a > b) a = b;')).toEqual(['if (!(a > b)) a = b;']);
    expect(await edits('rs', 'g(if a < b { a } else { b });')).toEqual(['g(if !(a < b) { a } else { b });']);
  });

  test('a value that comes with an error', async () =>
    expect(await edits('go', 'return a, err', { type: '(int, error)' })).toEqual([]));
});

test('what the line had before the repair is left alone', async () => {
  expect(await edits('js', 'g(a<b, 1, 10);', { old: 'g(a < b, 10)' })).toEqual(['g(a<b, 2, 10);']);
});

test('a hunk takes the results that follow it in its function, and no two hunks share one', async () => {
  const text = 'def f(a):\n    if a: return a\n    a = g(a)\n    a = h(a)\n    return a\ndef g(a):\n    return a\n';
  const hunks = [3, 4].map((start) => ({ start, end: start + 1, old: '' }));
  const found = await mutationsByHunk('a.py', text, hunks);
  expect(found.map((each) => each.map(({ from }) => text.slice(0, from).split('\n').length))).toEqual([[5], []]);
});

test('lists take turns', () => expect(interleaved([[1, 4, 6], [2], [3, 5]])).toEqual([1, 2, 3, 4, 5, 6]));
