// In each change, a new test needs the scaffold, and an old one reads a data file whose expectation the repair alters.
import { describe, expect, test } from 'vitest';
import { verify } from '../support/cli.ts';
import { cargoToml, OFFLINE } from '../support/native.ts';
import { pullRequest } from '../support/repository.ts';

const GO = {
  data: 'testdata/codes.txt',
  base: {
    'go.mod': 'module shop\n\ngo 1.21\n',
    'shop.go': 'package shop\n\nfunc Code(id string) string { return id }\n',
    'shop_test.go': `package shop

import (
	"os"
	"strings"
	"testing"
)

func TestCodes(t *testing.T) {
	text, _ := os.ReadFile("testdata/codes.txt")
	for _, row := range strings.Fields(string(text)) {
		id, want, _ := strings.Cut(row, "=")
		if got := Code(id); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
`,
    'pad/pad.go': 'package pad\n\nfunc Left(id string) string { return id }\n',
  },
  head: {
    'shop.go': 'package shop\n\nimport "shop/pad"\n\nfunc Code(id string) string { return pad.Left(id) }\n',
    'pad/pad.go':
      'package pad\n\nconst Fill = "0"\n\nfunc Left(id string) string {\n\tif len(id) < 2 {\n\t\treturn Fill + id\n\t}\n\treturn id\n}\n',
    'pad/pad_test.go':
      'package pad\n\nimport "testing"\n\nfunc TestLeft(t *testing.T) {\n\tif Left("3") != Fill+"3" {\n\t\tt.Fail()\n\t}\n}\n',
  },
};

const RUST = {
  data: 'tests/data/codes.txt',
  base: {
    'Cargo.toml': cargoToml('shop'),
    'src/lib.rs': 'pub fn code(id: &str) -> String {\n    id.to_string()\n}\n',
    'tests/table.rs': `#[test]
fn codes() {
    for row in std::fs::read_to_string("tests/data/codes.txt").unwrap().lines() {
        let (id, want) = row.split_once('=').unwrap();
        assert_eq!(shop::code(id), want);
    }
}
`,
  },
  head: {
    'src/lib.rs': 'pub const FILL: &str = "0";\n\npub fn code(id: &str) -> String {\n    format!("{id:0>2}")\n}\n',
    'tests/pad.rs': '#[test]\nfn pads() {\n    assert!(shop::code("3").starts_with(shop::FILL));\n}\n',
  },
};

/** Here the old test is red only without the scaffold, since old code finds the new method by a computed name. */
const PYTHON = {
  data: 'tests/data/codes.txt',
  base: {
    'shop.py': `class Codes:
    def of(self, id):
        return getattr(self, f"width_{len(id)}")(id)

    def width_2(self, id):
        return id

    def is_valid(self, id):
        return True
`,
    'tests/test_table.py': `from shop import Codes


def test_codes():
    for row in open("tests/data/codes.txt").read().split():
        id, want = row.split("=")
        assert Codes().of(id) == want
`,
  },
  head: {
    'shop.py': `BLANK = ""


class Codes:
    def of(self, id):
        return getattr(self, f"width_{len(id)}")(id)

    def width_1(self, id):
        return "0" + id

    def width_2(self, id):
        return id

    def is_valid(self, id):
        return id != BLANK
`,
    'tests/test_blank.py': 'import shop\n\n\ndef test_blank():\n    assert not shop.Codes().is_valid(shop.BLANK)\n',
  },
};

const NODE_HEADER = "const assert = require('node:assert');\nconst { test } = require('node:test');\n";

const JAVASCRIPT = {
  data: 'test/data/codes.txt',
  base: {
    'package.json': '{ "scripts": { "test": "node --test" } }',
    'shop.js': 'exports.code = (id) => id;\n',
    'test/table.test.js': `${NODE_HEADER}const { code } = require('../shop.js');
test('codes', () => {
  for (const row of require('node:fs').readFileSync('test/data/codes.txt', 'utf8').trim().split('\\n')) {
    const [id, want] = row.split('=');
    assert.equal(code(id), want);
  }
});
`,
  },
  head: {
    'shop.js': "exports.FILL = '0';\nexports.code = (id) => id.padStart(2, exports.FILL);\n",
    'test/pad.test.js': `${NODE_HEADER}const { FILL, code } = require('../shop.js');\ntest('pads', () => {\n  assert.equal(code('3')[0], FILL);\n});\n`,
  },
};

function judged({ data, base, head }, oldRows, newRows) {
  const policy = { '.github/wasred.yml': 'near_misses: 0\n' };
  const repo = pullRequest({ ...policy, ...base, [data]: oldRows }, { ...head, [data]: newRows });
  return verify(repo, [], { env: OFFLINE });
}

const regressionTests = ({ tests }) => tests.filter(({ role }) => role === 'regression');

describe.each([
  ['Go', GO],
  ['Rust', RUST],
  ['JavaScript', JAVASCRIPT],
])('%s', (_, project) => {
  test('a corrected row makes the old test a regression test', async () => {
    const result = await judged(project, '12=12\n7=7\n', '12=12\n7=07\n');
    expect(result).toMatchObject({ proof: 'proven', reasons: [] });
    expect(result.noticed).toContain('expectation_changed');
    expect(regressionTests(result).map(({ runs }) => runs.before.failed)).toEqual([3, 3]);
  });

  test('to delete the row that the repair breaks is a regression', async () => {
    const result = await judged(project, '12=12\n7=7\n', '12=12\n');
    expect(result).toMatchObject({ proof: 'rejected', reasons: [{ code: 'regression' }] });
  });
});

test('Python: a test that is red only without the scaffold has all its runs there', async () => {
  const head = { ...PYTHON.head, 'tests/test_table.py': { append: '    assert Codes().of("5") == "05"\n' } };
  const result = await judged({ ...PYTHON, head }, '12=12\n', '12=12\n7=07\n');
  expect(result).toMatchObject({ proof: 'proven', reasons: [] });
  expect(regressionTests(result).map(({ runs }) => runs.before.failed)).toEqual([3, 3]);
});
