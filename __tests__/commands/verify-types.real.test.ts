import { describe, expect, test } from 'vitest';
import { types } from '../../src/ecosystems/javascript/runners/types.ts';
import { installed } from '../ecosystems/javascript/runners/installed.ts';
import { verify } from '../support/cli.ts';
import { linkPackages, runOver } from '../support/javascript.ts';
import { pullRequest } from '../support/repository.ts';

const VERSIONS = { typescript: '5.9.3', tsd: '0.33.0', tstyche: '4.3.0' };
const using = installed(...Object.entries(VERSIONS).map((each) => each.join('@')));

const compilerOptions = { strict: true, module: 'commonjs', lib: ['es5'], types: [], skipDefaultLibCheck: true };
const TSCONFIG = JSON.stringify({ compilerOptions, include: ['*.ts'] });
const declaring = (members) => `declare namespace box {\n  interface Options { ${members} }\n}\nexport = box;\n`;
const IMPORT = "import box = require('./index');\n";

describe('tsc', () => {
  function verified(line, repair) {
    const manifest = { scripts: { test: 'tsc' }, devDependencies: { typescript: VERSIONS.typescript } };
    const repo = pullRequest(
      {
        '.gitignore': 'node_modules\n',
        '.github/wasred.yml': 'repeat: 2\nnear_misses: 0\n',
        'package.json': JSON.stringify(manifest),
        'tsconfig.json': TSCONFIG,
        'index.d.ts': declaring('size?: number;'),
        'index.test-d.ts': IMPORT,
      },
      { 'index.test-d.ts': { append: line }, ...repair },
    );
    linkPackages(repo.dir, ['typescript'], using().from);
    return verify(repo);
  }
  const TAKES_TEXT = "const options: box.Options = { size: '1px' };\n";

  test.each([
    ['corrects a type', 'proven', TAKES_TEXT, declaring('size?: number | string;')],
    [
      'adds a member',
      'inconclusive weak_red',
      "const key: keyof box.Options = 'lid';\n",
      declaring('size?: number; lid?: 1;'),
    ],
    ['breaks the type, which then takes anything', 'rejected regression', TAKES_TEXT, declaring('size?: Size;')],
    ['hides the error behind one of syntax', 'rejected not_run', TAKES_TEXT, declaring('size?: ;')],
  ])('a repair that %s: %s', async (_, outcome, line, text) => {
    const { proof, codes, reasons } = await verified(line, { 'index.d.ts': text });
    expect([proof, ...codes].join(' '), JSON.stringify(reasons)).toBe(outcome);
  });
});

test.each([
  ['tsd', 'test-d/%.ts', "import { expectType } from 'tsd';\n", (type) => `expectType<${type}>(1 as number);\n`],
  ['tstyche', '%.tst.ts', "import { expect } from 'tstyche';\n", (type) => `expect<number>().type.toBe<${type}>();\n`],
])('%s gives an outcome to each file that it checks', async (checker, pattern, header, asserting) => {
  const texts = { right: asserting('number'), wrong: asserting('string'), lacks: asserting('Lid') };
  const named = (name) => pattern.replace('%', name);
  const files = {
    ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [named(name), header + text])),
    'unread/wrong.ts': header + texts.wrong,
  };
  const { cases, faults } = await runOver(
    { ...types, name: 'node' },
    { 'package.json': '{"type":"module"}', 'index.d.ts': 'export {};\n', 'index.js': '', ...files },
    { ...using(), links: [checker, 'typescript'], suite: { command: [checker], targets: Object.keys(files) } },
  );
  expect(cases.map(({ file, status, failure }) => [file, failure?.type ?? status])).toEqual([
    [named('right'), 'passed'],
    [named('wrong'), 'TypeCheckError'],
    [named('lacks'), 'CompileError'],
  ]);
  expect(faults).toEqual([]);
});
