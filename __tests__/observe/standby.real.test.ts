import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { processesWith } from '../support/host.ts';
import { pullRequest, scratchFolder, writeFiles } from '../support/repository.ts';

const LOG = 'open(os.environ["LOG"], "a").write';
const share = (people) => `import os\n${LOG}("load\\n")\n\ndef share(s, p):\n    return s / ${people}\n`;

/** A fix of `module`. Each load of it is logged, and so is each end of pytest. */
const fixOf = (module, base = {}) =>
  pullRequest(
    {
      'pytest.ini': '',
      'conftest.py': `import os\n\ndef pytest_unconfigure():\n    ${LOG}("end\\n")\n`,
      [`${module}.py`]: share('p'),
      'test_share.py': `from ${module} import share\n\ndef test_two():\n    assert share(4, 2) == 2\n`,
      '.github/wasred.yml': 'sandbox: off\n',
      ...base,
    },
    {
      [`${module}.py`]: share('max(p, 1)'),
      'test_share.py': { append: '\ndef test_nobody():\n    assert share(4, 0) == 4\n' },
    },
  );

async function logged(repo, env = {}) {
  const log = path.join(scratchFolder(), 'log');
  const result = await verify(repo, [], { env: { LOG: log, ...env } });
  return { ...result, file: log, log: fs.readFileSync(log, 'utf8') };
}

function expectNearMissesAreSeen({ proof, reasons, nearMisses }) {
  expect(proof, JSON.stringify(reasons)).toBe('proven');
  expect(nearMisses.filter(({ outcome }) => outcome === 'caught').length).toBeGreaterThan(0);
}

describe.skipIf(os.availableParallelism() < 2)('a pytest that starts ahead of its turn', () => {
  test('is there while the run before it goes on, and is gone at the end', async () => {
    const count = `import glob, os

def test_counts():
    def is_ours(file):
        try:
            return os.environ["LOG"].encode() in open(file, "rb").read() and b"WASRED_STARTUP" in open(file, "rb").read()
        except OSError:
            return False
    ${LOG}("%d processes\\n" % sum(map(is_ours, glob.glob("/proc/[0-9]*/environ"))))
`;
    const { proof, log, file } = await logged(fixOf('cart', { 'test_count.py': count }));
    expect([proof, ...new Set(log.match(/\d+ processes/g))]).toEqual(['proven', '2 processes']);
    expect(await processesWith('environ', file)).toEqual([]);
  });

  test('loads a module of the project that pytest itself imports only in its turn', async () => {
    // pytest's debugger imports `codeop`.
    const withCompiler = (text) => `${text}\nclass CommandCompiler: pass\ncompile_command = None\n`;
    const repo = fixOf('codeop', { 'codeop.py': withCompiler(share('p')) });
    repo.commit({ 'codeop.py': withCompiler(share('max(p, 1)')) });
    const result = await logged(repo);
    expectNearMissesAreSeen(result);
    expect(result.log).toMatch(/^(load\nend\n)+$/);
  });

  test('has the code of its turn, though a start-up file of the environment loaded the project', async () => {
    const startUp = scratchFolder();
    writeFiles(startUp, { 'sitecustomize.py': 'try:\n    import cart\nexcept ImportError:\n    pass\n' });
    const result = await logged(fixOf('cart'), { PYTHONPATH: startUp });
    expectNearMissesAreSeen(result);
    expect(result.nearMisses).toEqual((await logged(fixOf('cart'))).nearMisses);
  });
});
