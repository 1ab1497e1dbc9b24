import { describe, expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { cargoToml, GO_MOD, OFFLINE } from '../support/native.ts';
import { pullRequest } from '../support/repository.ts';

const POLICY = { '.github/wasred.yml': 'repeat: 2\nnear_misses: 0\n' };
const judged = (base, head) => verify(pullRequest({ ...POLICY, ...base }, head), [], { env: OFFLINE });

describe('a Go test that follows a signature', () => {
  const product = (parameter, body, argument) =>
    `package shop\n\nfunc divide(total, people int${parameter}) int { return ${body} }\n\nfunc Share(total, people int) int { return divide(total, people${argument}) }\n`;
  const checks = (name, condition, setup = '') =>
    `func ${name}(t *testing.T) {\n\t${setup}\n\tif ${condition} {\n\t\tt.Fatal("wrong")\n\t}\n}\n`;
  const divides = (argument, setup = '') =>
    checks('TestDivides', 'got == 0 || strconv.Itoa(got) != "4"', `${setup}got := divide(8, 2${argument})`);
  const tests = (...bodies) =>
    `package shop\n\nimport (\n\t"strconv"\n\t"testing"\n)\n\nvar ready bool\n\n${bodies.join('\n')}`;
  const BASE = { 'go.mod': GO_MOD, 'shop.go': product('', 'total / people', ''), 'shop_test.go': tests(divides('')) };
  const FIX = product(', extra int', '(total + extra) / people', ', people-1');
  const ROUNDS_UP = checks('TestRoundsUp', 'Share(7, 2) != 4');
  const withTests = (...bodies) => judged(BASE, { 'shop.go': FIX, 'shop_test.go': tests(...bodies) });

  test('is adapted, and lets a test of its file show the bug', async () => {
    expect(await withTests(divides(', 0'), ROUNDS_UP)).toMatchObject({
      proof: 'proven',
      red: ['shop_test.go::TestRoundsUp'],
      noticed: ['test_adapted'],
      leftOut: ['shop_test.go::TestDivides'],
    });
  });

  test('proves nothing by setting up the state that another test asserts', async () => {
    const result = await withTests(divides(', 0', 'ready = true\n\t'), checks('TestReady', '!ready'));
    expect(result).toMatchObject({ proof: 'inconclusive', codes: ['weak_red'], red: [] });
  });

  test('does not hide that the repair breaks a row which is taken out of a data file', async () => {
    const reader = `package shop

import (
	"os"
	"testing"
)

func TestRows(t *testing.T) {
	rows, _ := os.ReadFile("testdata/rows")
	for _, total := range rows {
		if Share(int(total-'0'), 4) != 1 {
			t.Fatal(total)
		}
	}
}
`;
    const result = await judged(
      { ...BASE, 'rows_test.go': reader, 'testdata/rows': '45' },
      { 'shop.go': FIX, 'shop_test.go': tests(divides(', 0'), ROUNDS_UP), 'testdata/rows': '4' },
    );
    expect(result.reasons).toMatchObject([{ code: 'regression', test: 'rows_test.go::TestRows' }]);
  });
});

describe('a Rust test that follows a signature', () => {
  const library = (parameter, body, argument, ...tests) =>
    `fn divide(total: u32, people: u32${parameter}) -> u32 { ${body} }\npub fn share(total: u32, people: u32) -> u32 { divide(total, people${argument}) }\n\n#[cfg(test)]\nmod tests {\nuse super::*;\n\n${tests.join('\n')}}\n`;
  const checks = (name, body) => `/// It checks.\n#[test]\nfn ${name}() {\n    ${body}\n}\n`;
  const divides = (argument, more = '') => checks('divides', `${more}assert_eq!(divide(8, 2${argument}), 4);`);
  const BASE = { 'Cargo.toml': cargoToml(), 'src/lib.rs': library('', 'total / people', '', divides('')) };
  const withTests = (...tests) =>
    judged(BASE, { 'src/lib.rs': library(', extra: u32', '(total + extra) / people', ', people - 1', ...tests) });

  test('is adapted, and lets a test of its module show the bug', async () => {
    const result = await withTests(checks('rounds_up', 'assert_eq!(share(7, 2), 4);'), divides(', 0'));
    expect(result).toMatchObject({ proof: 'proven', red: ['src/lib.rs::tests::rounds_up'], noticed: ['test_adapted'] });
  });

  // An `impl` inside a function holds throughout the crate, so the other test passes even on its own.
  test('proves nothing by holding an impl that another test needs', async () => {
    const result = await withTests(
      'struct Flag;\ntrait Unset { fn is_set(&self) -> bool { false } }\nimpl Unset for Flag {}\n',
      checks('is_set', 'assert!(Flag.is_set());'),
      divides(', 0', 'impl Flag { fn is_set(&self) -> bool { true } }\n    '),
    );
    expect(result).toMatchObject({ proof: 'inconclusive', codes: ['weak_red'], red: [] });
    expect(result.reasons[0].message).toContain('does not pass without them');
  });
});
