import { describe, expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { pullRequest } from '../support/repository.ts';
import { policy } from '../support/slugs.ts';
import { blocks } from './pages.ts';
import { migrationFix, startDatabase } from './shop.ts';

describe('databases and services', () => {
  const [, script, sandbox] = blocks('docs/services.md', 'yaml');

  test('the script proves a fix to a migration, in the sandbox too', async () => {
    const result = await verify(migrationFix(script + sandbox), [], { env: await startDatabase() });
    expect(result).toMatchObject({ proof: 'proven', red: ['test/orders.test.js::has the column currency'] });
  });

  test('a reset in the build proves it too', async () => {
    const repo = migrationFix('suites: [{ runner: node, build: node scripts/reset.js }]');
    const result = await verify(repo, [], { env: await startDatabase() });
    expect(result).toMatchObject({ proof: 'proven', red: ['test/orders.test.js::has the column currency'] });
  });
});

describe('other runners', () => {
  const [rspec, ctest] = blocks('docs/other-runners.md', 'yaml').map((text) => policy(`${text}repeat: 1`));

  test('RSpec runs without its slow examples', async () => {
    const spec = (more) =>
      `require 'half'\nRSpec.describe('half') do\n  it('is slow', :slow) { raise }\n${more}\nend\n`;
    const repo = pullRequest(
      { ...rspec, 'lib/half.rb': 'def half(n) = n / 2\n', 'spec/half_spec.rb': spec('') },
      {
        'lib/half.rb': 'def half(n) = n / 2.0\n',
        'spec/half_spec.rb': spec("it('takes odd numbers') { expect(half(3)).to eq 1.5 }"),
      },
    );
    expect(await verify(repo)).toMatchObject({
      proof: 'proven',
      noticed: [],
      red: ['spec/half_spec.rb::half takes odd numbers'],
    });
  });

  test('CTest runs a test that is registered among the tests', async () => {
    const registered = (name) => `add_executable(${name} ${name}.c)\nadd_test(NAME ${name} COMMAND ${name})\n`;
    const program = (claim) => `#include <assert.h>\n#include "../half.h"\nint main(void) { assert(${claim}); }\n`;
    const repo = pullRequest(
      {
        ...ctest,
        'CMakeLists.txt':
          'cmake_minimum_required(VERSION 3.21)\nproject(half C)\nenable_testing()\nadd_subdirectory(checks)\n',
        'half.h': 'static double half(int n) { return n / 2; }\n',
        'checks/CMakeLists.txt': registered('even'),
        'checks/even.c': program('half(4) == 2'),
      },
      {
        'half.h': 'static double half(int n) { return n / 2.0; }\n',
        'checks/CMakeLists.txt': { append: registered('odd') },
        'checks/odd.c': program('half(3) == 1.5'),
      },
    );
    expect(await verify(repo)).toMatchObject({ proof: 'proven', red: ['odd::odd'], others: { passed: 1 } });
  });
});
