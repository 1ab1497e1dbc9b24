import { expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { pullRequest, scratchFolder } from '../support/repository.ts';

const counts = (value) => `import os\n\n\ndef count():\n    # The theme has three sheets.\n    return ${value}\n`;

test.each([
  ['only the docs name does not stop a proof', '2', { proof: 'proven' }],
  [
    'makes the test red gives no proof',
    '3 if os.path.exists("theme/a.css") else 0',
    { proof: 'inconclusive', reasons: [{ code: 'setup_failed', path: 'theme' }] },
  ],
])('under pytest, which looks at every entry of the root, a missing submodule that %s', async (_, old, result) => {
  const repo = pullRequest(
    {
      '.github/wasred.yml': 'repeat: 1\n',
      '.gitmodules': `[submodule "theme"]\npath = theme\nurl = ${scratchFolder().replaceAll('\\', '/')}/gone\n`,
      'theme/.keep': '',
      'docs/conf.py': 'html_theme_path = ["../theme"]\n',
      'lib.py': counts(old),
      'tests/test_lib.py': 'from lib import count\n\n\ndef test_is_whole():\n    assert count() % 1 == 0\n',
    },
    {},
  );
  repo.git('rm', '--cached', 'theme/.keep');
  repo.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},theme`);
  repo.git('commit', '-m', 'Add the theme');
  repo.git('branch', '--force', 'main');
  repo.commit({
    'lib.py': counts('3'),
    'tests/test_lib.py': { append: '\n\ndef test_counts():\n    assert count() == 3\n' },
  });
  expect(repo.git('ls-tree', 'pr', 'theme')).toContain('160000');
  expect(await verify(repo)).toMatchObject(result);
});
