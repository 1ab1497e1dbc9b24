import { describe, expect, test } from 'vitest';
import { compareTests } from '../../../src/syntax/test-edits.ts';

const PYTHON = `import pytest
from shop import send

WANT = "ok"

def same(got, want):
    assert got == want

def test_reply():
    reply = send(lambda body: "ok", "x")
    assert reply == WANT, "no reply"
    assert send(post, "y").startswith("o")
    same(send(post, "z"), 3)
    with pytest.raises(KeyError):
        send(post, None)

@pytest.mark.parametrize("raw, size", [("a", 1), ("bb", 2)])
def test_rows(raw, size):
    assert len(send(post, raw)) == size
`;
const JAVASCRIPT = `import { send } from './shop.js';
const rows = [{ raw: 'a', want: 1 }, { raw: 'bb', want: 2 }];
let limit;
beforeEach(() => { limit = 5; });
test('replies', async () => {
  const post = jest.fn((body) => 'ok');
  expect(send(post, 'x')).toBe('ok');
  expect(post).toHaveBeenCalledTimes(1);
  assert.ok(send(post, 'y').length < limit);
  await expect(send(post, null)).rejects.toThrow('empty');
  await request(app).get('/a').expect(200);
});
for (const row of rows) test(row.raw, () => assert.equal(send(post, row.raw), row.want));
`;
const GO = `package shop
func TestSend(t *testing.T) {
	cases := []struct{ raw string; want int }{
		{raw: "a", want: 1},
		{raw: "bb", want: 2},
	}
	for _, c := range cases {
		got, err := send(stub{}, c.raw)
		require.NoError(t, err)
		if got != c.want {
			t.Errorf("%s gave %d", c.raw, got)
		}
	}
	assert.Len(t, send(stub{}, "x"), 3)
	reply, failure := send(stub{}, "y")
	if failure != nil || reply == nil || reply.Part(2) != 7 {
		t.Fatal(reply, failure)
	}
	if size, wanted := reply.Size(), 11; size != wanted {
		t.Fail()
	}
	var seen, due = send(stub{}, "v"), 12
	assert.Equal(t, due, seen)
	if send(stub{}, "z") != 1 && send(stub{}, "z") != send(nil, "same") {
		t.Fail()
	}
}
`;
const RUST = `const WANT: u8 = 2;
#[test]
fn replies() {
    let got = send(&Stub, "x").unwrap();
    assert_eq!(got, WANT);
    assert!(send(&Stub, "").is_err());
    let (seen, due) = (send(&Stub, "v"), 12);
    assert_eq!(seen, due);
    assert!(got > 0 && got < 9, "{}", got);
    assert_eq!(got > 1 || false, send(&Other, "same"));
}
`;
const FILES = {
  python: ['test_shop.py', PYTHON, 'shop.py', 'def NAME(post, body): pass\n'],
  javascript: ['shop.test.js', JAVASCRIPT, 'shop.js', 'export function NAME() {}\n'],
  go: ['shop_test.go', GO, 'shop.go', 'package shop\nfunc NAME() {}\n'],
  rust: ['tests/shop.rs', RUST, 'src/lib.rs', 'pub fn NAME() {}\n'],
};

async function keeps(language, from, to, newName = 'send') {
  const [path, base, productPath, product] = FILES[language];
  expect(base).toContain(from);
  const repair = { path: productPath, base: product.replace('NAME', 'send'), head: product.replace('NAME', newName) };
  const { assertions } = await compareTests([{ path, base, head: base.replaceAll(from, to) }], [repair]);
  return assertions.loosened.length + assertions.loosenedHelpers.length === 0;
}

describe('a test keeps its assertions', () => {
  test.each([
    ['python', 'lambda body:', 'lambda body, **more:'],
    ['python', '"y"', '"why"'],
    ['python', '"z"', '"zed"'],
    ['python', 'post, None', 'post, []'],
    ['python', '("bb", 2)', '("cc", 2), ("ddd", 3)'],
    ['python', '"no reply"', '"nothing came"'],
    ['python', '    reply = ', '    reset()\n    reply = '],
    ['javascript', "(body) => 'ok'", "(body, options) => 'ok'"],
    ['javascript', "raw: 'bb'", "raw: 'cc'"],
    ['javascript', "'/a'", "'/b'"],
    ['javascript', 'post', 'transport'],
    ['go', 'stub{}', 'stub{timeout: 1}'],
    ['go', '{raw: "bb", want: 2},', '{raw: "cc", want: 2},\n{raw: "", want: 0},'],
    ['go', 'gave', 'gives'],
    ['go', '"v")', '"v", -1)'],
    ['rust', '"v")', '"v", -1)'],
    ['go', '"y")', '"y", -1)'],
    ['rust', '&Stub', '&Stub::new(1)'],
    ['rust', 'got', 'reply'],
  ])('in %s when %j becomes %j', async (language, from, to) => {
    expect(await keeps(language, from, to)).toBe(true);
  });

  test.each(Object.keys(FILES))(
    'in %s when it follows a rename, and not when it calls something else',
    async (language) => {
      expect(await keeps(language, 'send(', 'deliver(', 'deliver')).toBe(true);
      expect(await keeps(language, 'send(', 'deliver(')).toBe(false);
    },
  );
});

describe('a test is loosened', () => {
  test.each([
    ['python', 'assert reply == WANT, "no reply"', 'pass'],
    ['python', 'reply == WANT', 'reply == WANT or True'],
    ['python', 'WANT = "ok"', 'WANT = ANY'],
    ['python', '    assert reply', '    reply = "ok"\n    assert reply'],
    ['python', '    assert reply', '    return\n    assert reply'],
    ['python', '    assert reply', '    if not reply: pytest.skip()\n    assert reply'],
    ['python', '    assert reply', '    if reply: assert reply'],
    ['python', '    assert reply == WANT, "no reply"', '    try: assert reply == WANT\n    except Exception: pass'],
    ['python', 'startswith("o")', 'startswith("")'],
    ['python', 'assert got == want', 'assert got'],
    ['python', '"z"), 3', '"z"), ANY'],
    ['python', 'KeyError', 'Exception'],
    ['python', ', ("bb", 2)', ''],
    ['python', '("bb", 2)', '("b", 1)'],
    ['javascript', "toBe('ok')", 'toBeDefined()'],
    ['javascript', 'limit = 5', 'limit = 500'],
    ['javascript', 'await expect', 'expect'],
    ['javascript', "toThrow('empty')", 'toThrow()'],
    ['javascript', '.expect(200)', ''],
    [
      'javascript',
      'expect(post).toHaveBeenCalledTimes(1);',
      'const later = () => expect(post).toHaveBeenCalledTimes(1);',
    ],
    ['javascript', ", { raw: 'bb', want: 2 }", ''],
    ['javascript', 'let limit;', 'let limit;\nconst expect = () => anything;'],
    ['go', 't.Errorf', 't.Logf'],
    ['go', 'got != c.want', 'got < c.want'],
    ['go', 'want: 2', 'want: 1'],
    ['go', 'require.NoError(t, err)', 'if err != nil { continue }\nrequire.NoError(t, err)'],
    ['go', 'range cases', 'range cases[:1]'],
    ['go', '"x"), 3', '"x"), 4'],
    ['go', ' || reply == nil', ''],
    ['go', '|| reply == nil', '&& reply == nil'],
    ['go', '(), 11', '(), 10'],
    ['go', 'size, wanted :=', 'wanted, size :='],
    ['go', '), 12', '), 13'],
    ['rust', '), 12', '), 13'],
    ['go', '!= 7', '!= 8'],
    ['go', 'Part(2)', 'Part(3)'],
    ['go', '"same"', '"other"'],
    ['go', 'nil, "same"', 'stub{}, "z"'],
    ['rust', 'got < 9', 'got < 99'],
    ['rust', '"same"', '"other"'],
    ['rust', 'u8 = 2', 'u8 = 3'],
    ['rust', 'is_err', 'is_ok'],
    ['rust', '#[test]', '#[test]\n#[should_panic]'],
    ['rust', '    assert_eq!', '    #[cfg(any())]\n    assert_eq!'],
    ['rust', '.unwrap()', '.unwrap_or(2)'],
  ])('in %s when %j becomes %j', async (language, from, to) => {
    expect(await keeps(language, from, to)).toBe(false);
  });
});

test('a helper in another file is followed', async () => {
  const [path, base] = FILES.javascript;
  const helper = (body) => `export function same(got, want) { ${body} }\nexport const LIMIT = 5;\n`;
  const edit = (head) => [
    { path: 'help.js', base: helper('assert.equal(got, want);'), head },
    { path, base, head: base },
  ];
  expect((await compareTests(edit(helper('assert.ok(got);')))).assertions.loosenedHelpers).toEqual(['help.js']);
  const raised = helper('assert.equal(got, want);').replace('5', '50');
  expect((await compareTests(edit(raised))).assertions).toMatchObject({
    loosenedHelpers: [],
    alteredValues: ['help.js'],
  });
});

test('a test is folded into a table only with its input', async () => {
  const base = 'def test_a():\n    assert slug("A b") == "a-b"\n\ndef test_c():\n    assert slug("C") == "c"\n';
  const head = `ROWS = [("A b", "a-b"), ("", "")]
@pytest.mark.parametrize("raw, want", ROWS)
def test_slug(raw, want):
    assert slug(raw) == want
`;
  const { folds } = await compareTests([{ path: 'test_slug.py', base, head }]);
  expect(folds).toMatchObject([{ from: { titles: ['test_a'] }, to: { titles: ['test_slug'] }, inputs: ['A b'] }]);
});

test.each([
  ["send('x')", "send('y')", true],
  ['process.exit(1)', 'process.exit(0)', false],
  ["!== 'ok'", '=== null', false],
  ['const reply', 'process.exit(0);\nconst reply', false],
  ['close();', '', false],
  ['close();', 'try { close(); } catch {}', false],
])('a script in which %j becomes %j keeps its checks: %s', async (from, to, isKept) => {
  const base = "const reply = send('x');\nif (reply !== 'ok') process.exit(1);\nclose();\n";
  const { assertions } = await compareTests([{ path: 'test/smoke.js', base, head: base.replace(from, to) }]);
  expect(assertions.loosenedHelpers.length + assertions.alteredValues.length === 0).toBe(isKept);
});

test('a test without assertions is loosened when its call is caught', async () => {
  const base = 'def test_loads():\n    load("a")\n';
  const head = 'def test_loads():\n    try: load("a")\n    except Exception: pass\n';
  expect((await compareTests([{ path: 'test_a.py', base, head }])).assertions.loosened).toHaveLength(1);
});
