import { describe, expect, test } from 'vitest';
import { findParts } from '../../src/change/related/related.ts';
import { DEFAULT_POLICY } from '../../src/policy/defaults.ts';
import { treeOf } from './trees.ts';

const suite = (runner, dir = '.', keys = {}) => ({
  name: dir,
  runner,
  dir,
  root: '.',
  command: [runner],
  targets: [],
  build: [],
  ...keys,
});

/** The files of each suite, for a change that edits `repair` and `tests`. */
async function partsOf(files, suites, { repair = [], tests = [], wholeSuite = 'related', testFiles = [] }) {
  const paths = [...repair.map((path) => ({ path, role: 'repair' })), ...tests.map((path) => ({ path, role: 'test' }))];
  const tree = treeOf(files);
  const given = {
    policy: { ...DEFAULT_POLICY, wholeSuite },
    change: { paths, testFiles },
    sides: { base: tree, after: tree },
  };
  return (await findParts(given, suites)).map((part) => part.files);
}

const many = (count, name, text) => Object.fromEntries(Array.from({ length: count }, (_, at) => [name(at), text]));

describe('Python', () => {
  const TEST = 'def test_it(): pass\n';
  const files = {
    'shop/__init__.py': '',
    'shop/price.py': 'open("rates.csv")',
    'shop/rates.csv': '',
    'shop/cart.py': 'from .price import total',
    'shop/hub.py': 'from shop import price',
    'shop/mail.py': '',
    'tests/test_price.py': TEST,
    'tests/test_direct.py': `from shop.price import total\n${TEST}`,
    'tests/test_cart.py': `import shop.cart\n${TEST}`,
    'tests/test_mail.py': `import shop.mail\nfrom tests import builders\n${TEST}`,
    'tests/builders.py': '',
    'tests/test_cases.py': `CASES = Path(__file__).parent / "cases"\n${TEST}`,
    'tests/cases/one.txt': '',
    ...many(30, (at) => `tests/test_far${at}.py`, `import shop.hub\n${TEST}#${'-'.repeat(40_000)}`),
  };
  const python = async (change) =>
    (await partsOf(files, [suite('pytest')], change))[0].filter((file) => file.includes('/test_'));

  test('takes the namesake, the importers, and as many indirect importers as their length allows', async () => {
    const taken = await python({ repair: ['shop/price.py'] });
    const near = ['tests/test_cart.py', 'tests/test_direct.py', 'tests/test_price.py'];
    expect(taken.filter((file) => !file.includes('far'))).toEqual(near);
    expect(taken).toHaveLength(near.length + 3);
  });

  test('prefers the indirect importers whose folders are like that of the change', async () => {
    const user = `import lib.units\n${TEST}#${'-'.repeat(100_000)}`;
    const tree = {
      'lib/__init__.py': '',
      'lib/units/__init__.py': 'from . import system',
      'lib/units/system.py': '',
      'lib/algebra/tests/test_rings.py': user,
      'lib/units/tests/test_metres.py': user,
      'lib/units/tests/test_system.py': TEST,
    };
    expect(await partsOf(tree, [suite('pytest')], { repair: ['lib/units/system.py'] })).toEqual([
      ['lib/units/tests/test_metres.py', 'lib/units/tests/test_system.py'],
    ]);
  });

  test('takes every direct importer, however many', async () => {
    expect(await python({ repair: ['shop/hub.py'] })).toHaveLength(30);
  });

  test('reaches a data file through the code that names it', async () => {
    expect(await python({ repair: ['shop/rates.csv'] })).toContain('tests/test_direct.py');
  });

  test.each([
    ['tests/test_cart.py', 'tests/test_cart.py'],
    ['tests/cases/one.txt', 'tests/test_cases.py'],
    ['tests/builders.py', 'tests/test_mail.py'],
  ])('under false, an edit to %s runs only %s', async (edited, user) => {
    expect(await python({ repair: ['shop/price.py'], tests: [edited], wholeSuite: false })).toEqual([user]);
  });
});

test('a JavaScript workspace runs the importers and the packages that depend on the changed one', async () => {
  const TEST = "test('it', () => {});";
  const files = {
    'package.json': { workspaces: ['p/*'] },
    'p/core/package.json': { name: 'core' },
    'p/core/src/a.js': '',
    'p/core/src/b.js': "import './a.js';",
    'p/core/src/c.js': '',
    'p/core/test/b.test.js': `import '../src/b.js'; ${TEST}`,
    'p/core/test/c.test.js': `import '../src/c.js'; ${TEST}`,
    'p/ui/package.json': { name: 'ui', dependencies: { core: '*' } },
    'p/app/package.json': { name: 'app', devDependencies: { ui: '*' } },
    'p/app/app.test.js': TEST,
    'p/cli/package.json': { name: 'cli' },
    'p/cli/cli.test.js': TEST,
  };
  const suites = ['core', 'app', 'cli'].map((name) => suite('vitest', `p/${name}`));
  const parts = await partsOf(files, suites, { repair: ['p/core/src/a.js'] });
  expect(parts).toEqual([['p/core/test/b.test.js'], ['p/app/app.test.js'], []]);
});

test('Go runs the changed package and all that import it', async () => {
  const files = {
    'go.mod': 'module shop\n',
    'price/price.go': 'package price\n',
    'price/round_test.go': 'package price\n',
    'cart/cart.go': 'package cart\nimport "shop/price"\n',
    'web/web.go': 'package web\nimport "shop/cart"\n',
    'web/web_test.go': 'package web\n',
    'mail/mail_test.go': 'package mail\n',
  };
  const parts = await partsOf(files, [suite('go', '.', { targets: ['./...'] })], { repair: ['price/price.go'] });
  expect(parts).toEqual([['price/round_test.go', 'web/web_test.go']]);
});

test('under false, an edited Go helper runs the tests that share its folder', async () => {
  const [helper, user] = ['price/helper_test.go', 'price/round_test.go'];
  const files = { 'go.mod': 'module shop\n', [helper]: '', [user]: '', 'mail/mail_test.go': '' };
  const change = { tests: [helper], testFiles: [{ path: helper, reachesOthers: true }], wholeSuite: false };
  expect(await partsOf(files, [suite('go', '.', { targets: ['./...'] })], change)).toEqual([[helper, user]]);
});

test('Cargo runs the changed crate and those that depend on it', async () => {
  const crate = (name, more = '') => ({
    [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\n${more}`,
    [`${name}/src/lib.rs`]: '#[test]\nfn it() {}\n',
  });
  const files = {
    'Cargo.toml': '[workspace]\nmembers = ["*"]\n[workspace.dependencies]\ncart = { path = "cart" }\n',
    ...crate('price'),
    'price/src/round.rs': '',
    ...crate('cart', '[dependencies]\nprice = { path = "../price" }'),
    ...crate('web', '[dependencies]\ncart.workspace = true'),
    ...crate('mail'),
  };
  const parts = await partsOf(files, [suite('cargo')], { repair: ['price/src/round.rs'] });
  expect(parts).toEqual([['cart/src/lib.rs', 'price/src/lib.rs', 'web/src/lib.rs']]);
});

test('a command without a placeholder runs whole if the change is in its folder, and otherwise not at all', async () => {
  const files = { 'a/lib/x.rb': '', 'b/lib/y.rb': '' };
  expect(await partsOf(files, [suite('junit', 'a'), suite('junit', 'b')], { repair: ['a/lib/x.rb'] })).toEqual([
    'all',
    [],
  ]);
});
