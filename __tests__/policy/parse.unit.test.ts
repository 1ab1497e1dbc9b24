import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PolicyError } from '../../src/model/errors.ts';
import { parseClaim } from '../../src/policy/claim.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { parsePolicy } from '../../src/policy/parse.ts';
import { matchingPattern, tidyPath } from '../../src/policy/patterns.ts';
import { PolicyFile } from '../../src/policy/policy-file.ts';

const FILE = '.github/wasred.yml';
const read = (text) => parsePolicy(FILE, Buffer.from(text));
const claim = (text) => parseClaim('.wasred/a.yml', Buffer.from(text), DEFAULT_POLICY);

const SAVED_AS = {
  'no-break spaces from a web page': (text) =>
    Buffer.from(text.replace(/^ +|(?<=^[ \w-]+:) /gm, (spaces) => '\u00a0'.repeat(spaces.length))),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'CR alone': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE with a BOM': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE with a BOM': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

const levels = Array.from({ length: 9 }, (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`)}]`);
const RUNAWAY = ['l0: &l0 [x]', ...levels].join('\n');

describe('a policy', () => {
  const text =
    "protected: [./docs/größe.md, 'spec\\rules/']\ntimeout: 1h30m\nsuites:\n  - runner: junit\n    command: true\n    report: out/*.xml\naccept: { users: ['@kim'] }\n";

  test('is laid over the defaults, with its paths and times in one form', async () => {
    expect(await read(text)).toEqual({
      ...DEFAULT_POLICY,
      file: FILE,
      protected: ['docs/größe.md', 'spec/rules'],
      timeoutMs: 5_400_000,
      suites: [{ runner: 'junit', dir: '.', command: 'true', report: ['out/*.xml'] }],
      accept: { permission: 'write', self: false, users: ['kim'], approval: false },
    });
  });

  const accepts = (schema, ...values) => values.some((value) => schema.safeParse(value).success);
  const keys = [
    ...Object.entries(PolicyFile.shape),
    ...Object.entries(PolicyFile.shape.accept.unwrap().shape).map(([key, schema]) => [`accept:\n  ${key}`, schema]),
  ];

  test.each(keys.filter(([, schema]) => accepts(schema, 1, true)))('takes %j in quotes', async (key, schema) => {
    const value = accepts(schema, 1) ? 1 : true;
    expect(await read(`${key}: "${value}"`)).toEqual(await read(`${key}: ${value}`));
  });

  test.each(keys.filter(([, schema]) => accepts(schema, [], {})))('takes %j with no entries', async (key) => {
    expect(await read(`${key}:\n    # - docs\n`)).toEqual({ ...DEFAULT_POLICY, file: FILE });
  });

  test('may have 100 aliases and no more', async () => {
    const aliases = (count) => read(`protected: [&a docs${', *a'.repeat(count)}]`);
    expect((await aliases(100)).protected).toEqual(Array(101).fill('docs'));
    await expect(aliases(101)).rejects.toThrow('more than 100 aliases');
  });

  test('may have 100,000 tokens and no more, not counting blanks and comments', async () => {
    const paths = (count) => read(`# Why.\nprotected:\n${'  - a # Why.\n'.repeat(count)}`);
    expect((await paths(49_999)).protected).toHaveLength(49_999);
    await expect(paths(50_000)).rejects.toThrow(':1: more than 100,000 keys, values and marks');
    await expect(read(`when: "${'\\q'.repeat(100_000)}"`)).rejects.toThrow('more than 100,000');
  });

  test.each(Object.entries(SAVED_AS))('reads the same saved with %s', async (_, save) => {
    expect(await parsePolicy(FILE, save(text))).toEqual(await read(text));
  });

  test.each(['', '# Nothing yet.\n', '---\n', 'protected:\n  # - docs\n'])(
    'with nothing in it (%j) is the defaults',
    async (empty) => {
      expect(await read(empty)).toEqual({ ...DEFAULT_POLICY, file: FILE });
    },
  );

  test.each([
    ['when: always\nprotectd:\n', ':2: unknown key "protectd"'],
    ['accept:\n  self: true\n  user: [a]\n', ':3: unknown key "user" in accept'],
    ['repeat: 3\n\nrepeat: 1\n', ':3: the key "repeat" is repeated'],
    ['repeat: 0\n', ':1: repeat must be at least 1'],
    ['repeat: 101\n', ':1: repeat must be at most 100'],
    ["tests: ['']\n", ':1: tests[0] must not be empty'],
    ['timeout: 600\n', ':1: timeout must be a time above zero with its unit'],
    ['version: 2\n', ':1: version must be 1'],
    ['scope: src\n', ':1: scope must be a list of paths'],
    ['tests:\n  - qa\n  - ../other\n', ':3: tests[1] must stay inside the repository'],
    ['suites:\n  - dir: .\n    runner: karma\n', ':3: suites[0].runner must be one of pytest'],
    ['suites:\n  - runner: junit\n    command: make\n', ':2: suites[0].report is needed'],
    ['suites:\n  - { runner: go, name: a }\n  - { runner: go, name: a }\n', ':3: suites[1].name is used twice'],
    ["forbid:\n  - pattern: '(a'\n", ':2: forbid[0].pattern is not valid RE2'],
    ['checks:\n  lint: []\n', ':2: checks.lint'],
    ['when: fixes\naccept:\n\tself: true\n', ':3: not valid YAML'],
    ['```yaml\nwhen: fixes\n```\n', ':1: not valid YAML: remove the ```'],
    ['- when\n', ':1: the file must hold keys'],
    ['when: fixes\n---\nwhen: always\n', 'not valid YAML'],
    [RUNAWAY, 'alias'],
  ])('%j is refused with its line and key', async (bad, words) => {
    await expect(read(bad)).rejects.toThrow(words);
  });
});

describe('a claim', () => {
  const text =
    'findings:\n  - id: 7\n    requirement: { file: ./docs/a.md, lines: 3-4, quote: Größe }\n    counterexample: 0042\n    tests: [./t/a.py::b]\n';

  test('keeps text as it was typed', () => {
    expect(claim(text).findings).toMatchObject([
      {
        id: '7',
        line: 2,
        counterexample: '0042',
        tests: ['t/a.py::b'],
        requirement: { file: 'docs/a.md', lines: [3, 4], status: 'documented' },
      },
    ]);
  });

  test.each(Object.entries(SAVED_AS))('reads the same saved with %s', (_, save) => {
    expect(parseClaim('.wasred/a.yml', save(text), DEFAULT_POLICY)).toEqual(claim(text));
  });

  test.each([
    ['requirement: { file: /etc/passwd }', 'inside the repository'],
    ['requirement: { file: docs/../../a.md }', 'inside the repository'],
    ['requirement: { file: a.md, lines: 4-3 }', 'lower line'],
    ['requirement: { status: documented }', 'name the document'],
    ['requirement: { status: ambiguous }', 'comes with a question'],
    ['reproduces: 4', 'more than the 3 runs'],
    ['guards: a', 'list of test ids'],
  ])('with %s is refused', (line, words) => {
    const { findings, faults } = claim(`findings:\n  - id: a\n    tests: [b]\n    ${line}\n`);
    expect(findings).toEqual([]);
    expect(faults).toMatchObject([{ message: expect.stringContaining(words) }]);
  });

  test.each(['', 'findings: []', RUNAWAY, '['.repeat(100_000)])(
    'that holds no finding is never taken for none (%#)',
    (bad) => {
      expect(claim(bad).faults.length).toBeGreaterThan(0);
    },
  );
});

test('no text makes either parser fail in any way but its own', async () => {
  const pieces = [
    'findings',
    'suites',
    'runner',
    'tests',
    'id',
    'checks',
    '__proto__',
    ': ',
    '- ',
    '\n',
    '  ',
    '[',
    ']',
    '{',
    '}',
    '&a ',
    '*a',
    '<<',
    '!!binary ',
    '? ',
    '"',
    '1',
    '~',
    '\0',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const policy = await read(text).catch((error) => error);
      expect(policy instanceof PolicyError || policy.file === FILE).toBe(true);
      const { findings, faults } = claim(text);
      expect(findings.length + faults.length).toBeGreaterThan(0);
    }),
    { seed: 11, numRuns: 1000 },
  );
});

test.each([
  ['docs', 'docs/a/b.md', true],
  ['docs/', 'docs.md', false],
  ['src/*.py', 'src/a/b.py', false],
  ['src/**', 'src/.hidden/b.py', true],
  ['packages/*/spec', 'packages/a/spec/b.md', true],
  ['db/{a,b}/*.sql', 'db/b/c.sql', true],
  ['db/**/a.sql', 'db/a.sql', true],
  ['db/a?', 'db/ab/c.sql', true],
  ['db/a.sql', 'db/a.sqlite', false],
  ['app/[id].ts', 'app/[id].ts', true],
  ['**/*.sql', 'db/line\nbreak.sql', true],
])('the pattern %j fits %j: %s', (pattern, path, fits) => {
  expect(matchingPattern([tidyPath(pattern)], path) !== undefined).toBe(fits);
});
