import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { pullRequest, scratchFolder } from '../support/repository.ts';

const env = {
  SIGNER: 'sk_made_4eC39HqLyjWDarjtT1zdp7dcQ9xZ7bVn2Lk8MwRt5Yh3',
  OTHER: `Vb7ä Kq2"Xw9/<Zr4&Jd8+'Hn5`,
  STAGE: 'production',
};
const PIECES = /sk_made|4eC3|39HqL|Q9xZ7|t5Yh3|Vb7|Kq2|Xw9|Zr4|Jd8|Hn5/;
const TOOLS = path.resolve(import.meta.dirname, '../../node_modules');

function javascript(runner, imports, compare) {
  const manifest = { scripts: { test: `${runner === 'node' ? 'node --test' : `${TOOLS}/.bin/${runner}`}` } };
  const name = runner === 'vitest' ? 'a.test.mjs' : 'a.test.js';
  const tests = `${imports}\nfor (const key of [process.env.SIGNER, process.env.OTHER]) test('hides ' + key, () => { ${compare} });\n`;
  const sign = (body) => ({ 'sign.js': `exports.sign = (key) => ${body};\n` });
  return [
    { 'package.json': JSON.stringify(manifest), ...sign("process.env.STAGE + ' ' + key") },
    { ...sign("'x'"), [name]: tests },
  ];
}

const PROJECTS = {
  node: javascript(
    'node',
    "const test = require('node:test'), assert = require('node:assert'), { sign } = require('./sign.js');",
    "assert.strictEqual(sign(key), 'x');",
  ),
  jest: javascript('jest', "const { sign } = require('./sign.js');", "expect(sign(key)).toBe('x');"),
  vitest: javascript(
    'vitest',
    "import { expect, test } from 'vitest';\nimport { sign } from './sign.js';",
    "expect(sign(key)).toBe('x');",
  ),
  pytest: [
    {
      'pytest.ini': '[pytest]\n',
      'sign.py': "import os\ndef sign(key):\n    return os.environ['STAGE'] + ' ' + key\n",
    },
    {
      'sign.py': "def sign(key):\n    return 'x'\n",
      'test_sign.py': `import os, pytest
from sign import sign
@pytest.mark.parametrize('key', [os.environ['SIGNER'], os.environ['OTHER']])
def test_hides(key):
    assert sign(key) == 'x'
`,
    },
  ],
  go: [
    {
      'go.mod': 'module sign\n\ngo 1.21\n',
      'sign.go':
        'package sign\n\nimport "os"\n\nfunc Sign(key string) string { return os.Getenv("STAGE") + " " + key }\n',
    },
    {
      'sign.go': 'package sign\n\nfunc Sign(key string) string { return "x" }\n',
      'sign_test.go': `package sign
import ("os"; "testing")
func TestHides(t *testing.T) {
	for _, key := range []string{os.Getenv("SIGNER"), os.Getenv("OTHER")} {
		t.Run(key, func(t *testing.T) { if got := Sign(key); got != "x" { t.Errorf("got %q", got) } })
	}
}
`,
    },
  ],
};

function textOf(folder) {
  const files = fs.readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => fs.readFileSync(path.join(parentPath, name), 'utf8')).join('\n');
}

test.each(Object.keys(PROJECTS))('%s: secrets in ids and failures are masked, and the fix is proven', async (name) => {
  const [base, head] = PROJECTS[name];
  const out = scratchFolder();
  const repo = pullRequest({ ...base, '.github/wasred.yml': 'repeat: 1\n' }, head);
  const result = await verify(repo, ['--out', out], { env });
  expect([result.proof, result.codes, new Set(result.red).size]).toEqual(['proven', [], 2]);
  // The random end of a temporary folder's name may spell a piece.
  const text = (textOf(out) + result.stderr).replace(/-[A-Za-z0-9]{6}(?=\/)/g, '');
  expect(text.split('\n').filter((line) => PIECES.test(line))).toEqual([]);
  expect(text).toContain('production ***');
});

test('only installs get what install-env names, and a failed install says what it lacked', async () => {
  const token = 'ghs_12345_eyJhbGciOiJFUzI1NiJ9.eyJtYWRlIjoidXAifQ.c2ln-bmF0_dXJl';
  const [base, head] = PROJECTS.node;
  const setup = 'echo "$NODE_AUTH_TOKEN" && test -n "$NODE_AUTH_TOKEN"';
  const policy = {
    suites: [{ runner: 'node', setup }],
    checks: { blind: 'test -z "$NODE_AUTH_TOKEN$COPY"' },
    repeat: 1,
  };
  const repo = pullRequest({ ...base, '.github/wasred.yml': JSON.stringify(policy) }, head);
  const options = { env: { ...env, NODE_AUTH_TOKEN: token, COPY: `Bearer ${token}` } };

  const without = await verify(repo, [], options);
  expect(without.codes).toEqual(['check_not_run', 'setup_failed']);
  expect(without.reasons.find(({ code }) => code === 'setup_failed').message).toMatch(
    /did not get these variables: .*COPY, .*NODE_AUTH_TOKEN.*install-env/,
  );

  const out = scratchFolder();
  expect((await verify(repo, ['--install-env', 'NODE_AUTH_TOKEN', '--out', out], options)).proof).toBe('proven');
  expect(textOf(out)).not.toMatch(/ghs_|eyJ|dXJl/);
});
