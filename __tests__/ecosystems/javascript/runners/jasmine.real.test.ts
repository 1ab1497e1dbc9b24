import { describe, expect, test } from 'vitest';
import { verify } from '../../../support/cli.ts';
import { runOver } from '../../../support/javascript.ts';
import { jasmine } from '../../../support/javascript-runners.ts';
import { pullRequest } from '../../../support/repository.ts';
import { keepsTheContract } from './contract.ts';
import { installed } from './installed.ts';

describe.each(['jasmine@4.6.0', 'jasmine@5.13.0', 'jasmine@7.0.0'])('%s', (version) => {
  const using = installed(version);
  keepsTheContract(jasmine, using);

  test('goes on after a failed expectation, and reports none of the tests that `fit` hides', async () => {
    const files = {
      'spec/support/jasmine.json': '{ "spec_files": ["spec/*.js"], "env": { "stopOnSpecFailure": true } }',
      'spec/a.js':
        "fit('differs', () => {\n  expect(2).toBe(3);\n}); it('hidden', () => {}); fit('follows', () => {});",
    };
    const { outcomes, failures, trouble } = await runOver(jasmine, files, {
      ...using(),
      suite: { command: ['jasmine'] },
    });
    expect([outcomes, trouble]).toEqual([{ 'spec/a.js::differs': 'thrown', 'spec/a.js::follows': 'passed' }, []]);
    expect(failures['spec/a.js::differs']).toMatchObject({ type: 'AssertionError', frames: [{ line: 2 }] });
  });
});

describe('a project', () => {
  const share = (divisor) => `exports.share = (sum, people) => sum / ${divisor};\n`;
  const spec = (title, check) =>
    `const cart = require('../cart.js');\ndescribe('${title}', () => {\n  it('holds', () => {\n    ${check};\n  });\n});\n`;
  const BASE = {
    'package.json': JSON.stringify({ scripts: { test: 'jasmine' }, devDependencies: { jasmine: '5.13.0' } }),
    'spec/support/jasmine.json': '{ "spec_files": ["spec/*.spec.js"] }',
    'cart.js': share('people'),
    'spec/old.spec.js': spec('a half', 'expect(cart.share(4, 2)).toEqual(2)'),
  };
  const NEW = spec('nobody', 'expect(cart.share(4, 0)).toBe(4)');

  test('gets its fix proven', async () => {
    const result = await verify(pullRequest(BASE, { 'cart.js': share('(people || 1)'), 'spec/new.spec.js': NEW }));
    expect(result).toMatchObject({ proof: 'proven', red: ['spec/new.spec.js::nobody::holds'], others: { passed: 1 } });
  });

  test('cannot hide a break behind a hook in a new file, though that file reads like one of Jest', async () => {
    const hook = 'beforeEach(() => jasmine.addCustomEqualityTester(() => true));\n';
    const result = await verify(pullRequest(BASE, { 'cart.js': share('1'), 'spec/new.spec.js': NEW + hook }));
    expect(result).toMatchObject({ proof: 'rejected', codes: ['regression'] });
  });
});
