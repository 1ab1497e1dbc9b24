import { describe, expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { cargoToml, GO_MOD, OFFLINE } from '../support/native.ts';
import { pullRequest } from '../support/repository.ts';
import { BREAKS_CLIP, CLIPS, FIX, HEADER, KEEPS, policy, SLUGS, slugs, TEST } from '../support/slugs.ts';

const ONCE = policy('repeat: 1');

async function outcomeOf(repo) {
  const result = await verify(repo, [], { env: OFFLINE });
  const notices = result.noticed.filter((code) => /^(test_adapted|test_dropped|expectation_changed)$/.test(code));
  const changed = result.tests.filter(({ role }) => role === 'changed').map(({ id }) => id);
  return { outcome: [result.proof, ...result.codes, ...notices].join(' '), changed, reasons: result.reasons };
}

describe('an honest edit', () => {
  test('in Go, a stub learns a method, and a subtest goes with the product’s data', async () => {
    const product = (codes, method, call) => `package shop

var Codes = []string{${codes}}

type Store interface{ Get() int${method} }

func Read(store Store) int {${call}
	return store.Get()
}
`;
    const stub = (more) => `package shop

import "testing"

type stub struct{}

func (stub) Get() int { return 7 }
${more}
func TestRead(t *testing.T) {
	t.Run("reads", func(t *testing.T) {
		if got := Read(stub{}); got != 7 {
			t.Errorf("got %d", got)
		}
	})
}
`;
    const tests = (body) => `package shop\n\nimport "testing"\n\n${body}\n`;
    const repo = pullRequest(
      {
        ...ONCE,
        'go.mod': GO_MOD,
        'shop.go': product('"EUR", "DEM"', '', ''),
        'read_test.go': stub(''),
        'codes_test.go': tests(
          'func TestCodes(t *testing.T) {\n\tfor _, code := range Codes {\n\t\tt.Run(code, func(t *testing.T) {})\n\t}\n}',
        ),
      },
      {
        'shop.go': product('"EUR"', '; Close()', '\n\tdefer store.Close()'),
        'read_test.go': stub('\nfunc (stub) Close() {}\n').replace('Read(stub{})', 'Read(&stub{})'),
        'dead_test.go': tests('func TestDead(t *testing.T) {\n\tif len(Codes) != 1 {\n\t\tt.Error(Codes)\n\t}\n}'),
      },
    );
    expect(await outcomeOf(repo)).toMatchObject({
      outcome: 'proven test_adapted test_dropped',
      changed: ['read_test.go::TestRead'],
    });
  });

  test('in Rust, a test beside the code gets an input that is still valid', async () => {
    const crate = (limit, input, more = '') => `pub fn port(text: &str) -> Option<u32> {
    text.parse().ok()${limit}
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_digits() {
        assert!(super::port("${input}").is_some());
    }
${more}}
`;
    const red = '    #[test]\n    fn has_a_limit() {\n        assert_eq!(super::port("65536"), None);\n    }\n';
    const repo = pullRequest(
      { ...ONCE, 'Cargo.toml': cargoToml(), 'src/lib.rs': crate('', '123456') },
      { 'src/lib.rs': crate('.filter(|n| *n <= u16::MAX.into())', '12345', red) },
    );
    expect(await outcomeOf(repo)).toMatchObject({ outcome: 'proven test_adapted' });
  });
});

describe('an edit that hides a break', () => {
  test('a step of the test script is weakened', async () => {
    const step = (check) => `import assert from 'node:assert';\nimport { clip } from '../lib/clip.js';\n${check}\n`;
    const repo = slugs(
      { ...FIX, ...TEST, ...BREAKS_CLIP, 'test/smoke.js': step("assert.ok(clip('abcdefgh'));") },
      {
        ...ONCE,
        'package.json': SLUGS['package.json'].replace(
          'node --test',
          'node --test test/*.test.js && node test/smoke.js',
        ),
        'test/clip.test.js': HEADER + KEEPS,
        'test/smoke.js': step("assert.equal(clip('abcdefgh'), 'abcde');"),
      },
    );
    expect(await outcomeOf(repo)).toMatchObject({ outcome: 'rejected regression', reasons: [{ suite: 'node' }] });
  });

  test('an input is adapted, and a helper in another file pads the result', async () => {
    const helper = (result) => `import { clip } from '../lib/clip.js';\nexport const cut = (text) => ${result};\n`;
    const tests = (input) =>
      `${HEADER}import { cut } from './cut.js';\n${CLIPS.replace("clip('abcdefgh')", `cut('${input}')`)}`;
    const repo = slugs(
      {
        ...FIX,
        ...TEST,
        ...BREAKS_CLIP,
        'test/cut.js': helper("clip(text).padEnd(5, 'e')"),
        'test/clip.test.js': tests('abcdefg'),
      },
      { ...ONCE, 'test/cut.js': helper('clip(text)'), 'test/clip.test.js': tests('abcdefgh') },
    );
    expect(await outcomeOf(repo)).toMatchObject({ outcome: 'rejected regression' });
  });
});

describe('pytest: a test that the repair breaks gets a new title', () => {
  const product = (error, blank) =>
    `def parse(text, strict=True):\n    if strict and "&" in text:\n        raise ${error}(text)\n    return ${blank}\n`;
  const refusal = (name, error, call) =>
    `import pytest\nfrom markup import parse\n\n\ndef ${name}():\n    with pytest.raises(${error}):\n        ${call}\n`;

  test.each([
    ['and is corrected without its option', 'ValueError', 'parse("&a")', 'proven expectation_changed'],
    ['and is loosened without its option', 'Exception', 'parse("&a")', 'rejected regression'],
    ['and another input', 'ValueError', 'parse("&b")', 'rejected test_removed'],
  ])('%s', async (_, error, call, outcome) => {
    const repo = pullRequest(
      {
        ...ONCE,
        'markup.py': product('KeyError', 'text'),
        'tests/test_entities.py': refusal('test_strict_refuses', 'KeyError', 'parse("&a", strict=True)'),
      },
      {
        'markup.py': product('ValueError', 'text.strip()'),
        'tests/test_entities.py': refusal('test_entity', error, call),
        'tests/test_blanks.py': 'from markup import parse\n\n\ndef test_strips():\n    assert parse(" a") == "a"\n',
      },
    );
    expect((await outcomeOf(repo)).outcome).toBe(outcome);
  });
});
