import { expect, test } from 'vitest';
import { usageOf } from '../../src/shell/uses.ts';
import { treeOf } from '../change/trees.ts';

test.each([
  ['CHECK += --strict', ['old.sh']],
  ['CHECK := $(CHECK) --strict', ['old.sh']],
  ['CHECK ?= sh new.sh', ['old.sh']],
  ['CHECK += && sh new.sh', ['old.sh', 'new.sh']],
  ['CHECK = sh new.sh', ['new.sh']],
  ['ifdef CI\nCHECK = sh new.sh\nendif', ['old.sh', 'new.sh']],
  ['ifeq ($(OS),a:b)\n  CHECK = true\nelse\n  CHECK = sh new.sh\nendif', ['old.sh', 'new.sh']],
  ['ifdef CI\nCHECK = true\nendif\nCHECK = sh new.sh', ['new.sh']],
])('follows a variable that is set again by %s', async (assignment, scripts) => {
  const Makefile = `CHECK = sh old.sh\n${assignment}\ntest:\n\t$(CHECK)\n`;
  const tree = treeOf({ Makefile, 'old.sh': '', 'new.sh': '' });
  const { files } = await usageOf([{ kind: 'commands', text: 'make test', dir: '.' }], tree, []);
  expect([...files.keys()]).toEqual(['Makefile', ...scripts]);
});
