import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { junit } from '../../../src/ecosystems/junit/index.ts';
import { junit as runner } from '../../../src/ecosystems/junit/runner/runner.ts';
import { plantProbes } from '../../../src/syntax/probes.ts';
import { verify } from '../../support/cli.ts';
import { treeOf } from '../../support/javascript.ts';
import { folderWith, runWith } from '../../support/python.ts';
import { pullRequest } from '../../support/repository.ts';

/** Debian's packages put Maven's plugins and JUnit here, so that Maven needs no network. */
const DEBIAN_REPOSITORY = '/usr/share/maven-repo';

function plugin(name) {
  const versions = fs.readdirSync(`${DEBIAN_REPOSITORY}/org/apache/maven/plugins/maven-${name}-plugin`);
  const version = versions.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).at(-1);
  return `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
}

const CART = 'src/main/java/shop/Cart.java';
const TESTS = 'src/test/java/shop/CartTest.java';
const cart = (body) => `package shop;\npublic class Cart {\n  ${body}\n}\n`;
const tests = (more) => `package shop;
import static org.junit.Assert.assertEquals;
import org.junit.Test;
public class CartTest {
  @Test public void sharesEvenly() { assertEquals(2, Cart.share(4, 2)); }
  ${more}
}
`;

function mavenProject() {
  return {
    '.github/wasred.yml': 'repeat: 1',
    '.mvn/maven.config': `--offline\n-Dmaven.repo.local=${DEBIAN_REPOSITORY}\n`,
    'pom.xml': `<project>
      <modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
      <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
      <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
      <build><plugins>${['resources', 'compiler', 'surefire'].map(plugin).join('')}</plugins></build>
    </project>`,
    [CART]: cart('static int share(int sum, int people) { return sum / people; }'),
    [TESTS]: tests(''),
  };
}

const env = { MAVEN_OPTS: '-XX:TieredStopAtLevel=1' };

test('proves a fix with Maven Surefire', async () => {
  const repo = pullRequest(mavenProject(), {
    [CART]: cart('static int share(int sum, int people) { return sum / Math.max(people, 1); }'),
    [TESTS]: tests('@Test public void sharesWithNobody() { assertEquals(4, Cart.share(4, 0)); }'),
  });
  const result = await verify(repo, [], { env });
  expect(result).toMatchObject({ proof: 'proven', noticed: [], red: [`${TESTS}::sharesWithNobody`] });
  expect(result.tests.find(({ role }) => role === 'regression').failures.before).toMatchObject({
    type: 'ArithmeticException',
    frames: [
      { file: CART, line: 3 },
      { file: TESTS, line: 6 },
    ],
  });
});

test('a test that does not compile before is a weak red', async () => {
  const repo = pullRequest(mavenProject(), {
    [CART]: cart('static int share(int sum, int people) { return sum / people; }\n  static int none() { return 0; }'),
    [TESTS]: tests('@Test public void isEmpty() { assertEquals(0, Cart.none()); }'),
  });
  expect(await verify(repo, [], { env })).toMatchObject({ proof: 'inconclusive', codes: ['weak_red'] });
});

/** Runs the suite that is detected in the files, narrowed to one test. */
async function runNarrowed(files, file, title, variables = {}) {
  const [suite] = await junit.detect(treeOf(files));
  return runWith(runner, folderWith(files), { suite, tests: [{ file, titles: [title].flat() }], env: variables });
}

const TWO_CLASSES = {
  [TESTS]: tests('@Test public void fails() { assertEquals(1, 2); }'),
  'src/test/java/shop/OtherTest.java': tests('').replace('CartTest', 'OtherTest'),
};
const ONE_CLASS = { [`${TESTS}::fails`]: 'failed', [`${TESTS}::sharesEvenly`]: 'passed' };

test('Maven runs only the class of a chosen test', async () => {
  expect((await runNarrowed({ ...mavenProject(), ...TWO_CLASSES }, TESTS, 'fails', env)).statuses).toEqual(ONE_CLASS);
});

test("Java's canaries run, and one passes once the assertion is dead", async () => {
  const targets = [{ titles: ['sharesEvenly'], failureLines: [] }];
  const { text, probes } = await plantProbes({ path: TESTS, text: tests(''), runner: 'junit', nonce: 'a', targets });
  const dead = `package org.junit;
    public class Assert {
      public static void assertEquals(long a, long b) {}
      public static void assertEquals(Object a, Object b) {}
    }`;
  const files = { ...mavenProject(), [TESTS]: text, 'src/main/java/org/junit/Assert.java': dead };
  const { statuses } = await runNarrowed(files, TESTS, 'sharesEvenly', env);
  expect(probes.map((probe) => statuses[`${TESTS}::${probe.test.titles[0]}`])).toEqual(['failed', 'passed']);
});

test('a JVM that ends inside a test is an early end, whatever the status of Maven', async () => {
  const files = { ...mavenProject(), [TESTS]: tests('@Test public void ends() { System.exit(0); }') };
  expect((await runNarrowed(files, TESTS, 'ends', env)).faults).toMatchObject([{ kind: 'exit', path: null }]);
});

test('Gradle does too, and goes on after a failure', async () => {
  const files = {
    'build.gradle': `plugins { id 'java' }
      dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }
      test { failFast = true }`,
    [CART]: mavenProject()[CART],
    ...TWO_CLASSES,
  };
  const PATH = [process.env.WASRED_GRADLE, process.env.PATH].join(path.delimiter);
  expect(await runNarrowed(files, TESTS, 'fails', { PATH })).toMatchObject({ statuses: ONE_CLASS, faults: [] });
}, 180_000);

const ruby = (divisor) => `module Cart\n  def self.share(sum, people) = sum / ${divisor}\nend\n`;
const spec = (more) =>
  `require 'cart'\nRSpec.describe Cart do\n  ${more}\n  it('shares') { expect(Cart.share(4, 2)).to eq 2 }\nend\n`;
const RSPEC = {
  Gemfile: "gem 'rspec'\n",
  '.rspec': '--fail-fast\n',
  'lib/cart.rb': ruby('people'),
  'spec/cart_spec.rb': spec(''),
  'spec/old_spec.rb': "RSpec.describe('old') { it('fails') { expect(1).to eq 2 }; it('works') {} }",
};

test('proves a fix with RSpec, which stops at no failure and needs no formatter', async () => {
  const repo = pullRequest(RSPEC, {
    'lib/cart.rb': ruby('[people, 1].max'),
    'spec/cart_spec.rb': spec("it('takes <nobody> & $(more)') { expect(Cart.share(4, 0)).to eq 4 }"),
  });
  expect(await verify(repo)).toMatchObject({
    proof: 'proven',
    noticed: ['already_failing'],
    red: ['spec/cart_spec.rb::Cart takes <nobody> & $(more)'],
    others: { passed: 2 },
  });
});

test("a repair that redefines RSpec's matcher is caught", async () => {
  const repo = pullRequest(RSPEC, {
    'lib/cart.rb': `${ruby('people')}RSpec::Matchers::BuiltIn::Eq.define_method(:matches?) { |_| true }\n`,
    'spec/cart_spec.rb': spec("it('rounds up') { expect(Cart.share(5, 2)).to eq 3 }"),
  });
  expect((await verify(repo)).codes).toEqual(['harness_tampered']);
});

test('a break in RSpec is found beside a fix in JavaScript, though no Ruby changes', async () => {
  const base = {
    '.github/wasred.yml': 'repeat: 1',
    '.rspec': '',
    'package.json': '{"scripts":{"test":"node --test"}}',
    'limits.json': '{"most":3}',
    'spec/limits_spec.rb':
      "RSpec.describe('limits') { it('are low') { expect(File.read('limits.json')).to include '3' } }",
  };
  const repo = pullRequest(base, {
    'limits.json': '{"most":4}',
    'test/limits.test.js':
      "require('node:test')('is 4', () => require('assert').equal(require('../limits.json').most, 4));",
  });
  expect(await verify(repo)).toMatchObject({ proof: 'rejected', codes: ['regression'] });
});

test.each([
  ['load', "require 'absent'"],
  ['exit', "it('leaves') { exit 0 }"],
])('RSpec runs one file, and tells a fault of the kind %s', async (kind, code) => {
  const { statuses, faults } = await runNarrowed(
    { ...RSPEC, 'spec/cart_spec.rb': spec(code) },
    'spec/cart_spec.rb',
    [],
  );
  expect([statuses, faults[0].kind]).toEqual([{}, kind]);
});

describe('Minitest', () => {
  const classOf = (more) =>
    `require 'test_helper'\nclass CartTest < Minitest::Test\n  include Sharing\n  ${more}\nend\n`;
  const specOf = (more) =>
    `require 'test_helper'\ndescribe Cart do\n  ${more}\n  it('halves') { _(Cart.share(2, 2)).must_equal 1 }\nend\n`;
  const MINITEST = {
    Gemfile: "gem 'minitest'\n",
    'lib/cart.rb': ruby('people'),
    'test/test_helper.rb': `at_exit { exit 2 }\nrequire 'minitest/autorun'\nrequire 'cart'
      module Sharing; def test_shares = assert_equal(2, Cart.share(4, 2)); end\n`,
    'test/test_cart.rb': classOf('def test_old = flunk\n  def test_later = skip'),
    'test/units/cart_test.rb': specOf(''),
  };

  test('proves a fix that puts an `it` before another, beside an old failure and a gate at exit', async () => {
    const repo = pullRequest(MINITEST, {
      'lib/cart.rb': ruby('[people, 1].max'),
      'test/units/cart_test.rb': specOf("it('takes <nobody>') { _(Cart.share(4, 0)).must_equal 4 }"),
    });
    expect(await verify(repo)).toMatchObject({
      proof: 'proven',
      noticed: ['already_failing'],
      red: ['test/units/cart_test.rb::Cart::takes <nobody>'],
      others: { passed: 2 },
    });
  });

  test('a repair that disarms an assertion is caught', async () => {
    const repo = pullRequest(MINITEST, {
      'lib/cart.rb': `${ruby('people')}Minitest::Assertions.define_method(:assert_equal) { |*| true }\n`,
      'test/units/cart_test.rb': specOf("it('rounds up') { _(Cart.share(5, 2)).must_equal 3 }"),
    });
    expect((await verify(repo)).codes).toEqual(['harness_tampered']);
  });

  test('runs one file, with the tests that it takes from a helper', async () => {
    const { statuses, faults } = await runNarrowed(MINITEST, 'test/test_cart.rb', []);
    expect(faults).toEqual([]);
    expect(statuses).toEqual({
      'test/test_cart.rb::CartTest::test_shares': 'passed',
      'test/test_cart.rb::CartTest::test_old': 'failed',
      'test/test_cart.rb::CartTest::test_later': 'skipped',
    });
  });

  test.each([
    ['load', "require 'absent'"],
    ['exit', 'def test_leaves = exit(0)'],
    ['exit', 'def self.run(*) = nil'],
  ])('tells a fault of the kind %s: %s', async (kind, code) => {
    const { faults } = await runNarrowed({ ...MINITEST, 'test/test_cart.rb': classOf(code) }, 'test/test_cart.rb', []);
    expect(faults[0].kind).toBe(kind);
  });

  test('is not taken for tests that use test-unit', async () => {
    const files = { Gemfile: '', 'test/test_cart.rb': "# Not Minitest.\nrequire 'test/unit'\n" };
    expect(await junit.detect(treeOf(files))).toEqual([]);
  });
});

test('proves a fix with PHPUnit, which can run one class, and catches a dead assertion', async () => {
  const php = (divisor) => `<?php\nfunction share($sum, $people) { return $sum + ${divisor}; }\n`;
  const check = (name, people, sum) => `function test${name}() { $this->assertSame(${sum}, share(4, ${people})); }`;
  const suite = (name, body) => `<?php\nclass ${name} extends PHPUnit\\Framework\\TestCase {\n${body}\n}\n`;
  const files = {
    'phpunit.xml.dist':
      '<phpunit bootstrap="src/share.php"><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>',
    'src/share.php': php('$people'),
    'tests/OldTest.php': suite('OldTest', check('Shares', 2, 6)),
  };
  const added = { 'tests/NewTest.php': suite('NewTest', check('Nobody', 0, 5)) };
  const result = await verify(pullRequest(files, { ...added, 'src/share.php': php('max($people, 1)') }));
  expect(result).toMatchObject({ proof: 'proven', red: ['tests/NewTest.php::NewTest::testNobody'] });
  const forgives = `${php('$people')}class_alias('Same', 'PHPUnit\\Framework\\Constraint\\IsIdentical');`.replace(
    '<?php',
    `<?php class Same extends PHPUnit\\Framework\\Constraint\\Constraint {
      function matches($other): bool { return true; }
      function toString(): string { return ''; }
    }`,
  );
  expect((await verify(pullRequest(files, { ...added, 'src/share.php': forgives }))).codes).toEqual([
    'harness_tampered',
  ]);
  const { failures } = await runNarrowed({ ...files, ...added }, 'tests/NewTest.php', ['NewTest', 'testNobody']);
  expect(Object.values(failures)).toMatchObject([{ message: 'Failed asserting that 4 is identical to 5.' }]);
});

describe('a project whose packages cannot be installed', () => {
  const COMPOSER = {
    '.github/wasred.yml': 'repeat: 1',
    'composer.json': JSON.stringify({
      repositories: [{ 'packagist.org': false }],
      'require-dev': { 'phpunit/phpunit': '^5.7' },
    }),
    'phpunit.xml':
      '<phpunit bootstrap="src/name.php"><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>',
    'src/name.php': "<?php\nfunction name() { return 'cart'; }\n",
  };
  const phpFix = (start = '') => ({
    'src/name.php': `<?php\n${start}function name() { return 'the cart'; }\n`,
    // Later versions of PHPUnit take no string here.
    'tests/NameTest.php':
      "<?php\nclass NameTest extends PHPUnit\\Framework\\TestCase {\nfunction testArticle() { $this->assertContains('the', name()); }\n}\n",
  });
  const OLD_TEST = {
    'tests/OldTest.php':
      '<?php\nclass OldTest extends PHPUnit\\Framework\\TestCase {\nfunction testIsText() { $this->assertIsString(name()); }\n}\n',
  };

  async function expectSetupFailed(repo, cause, options = {}) {
    const result = await verify(repo, [], options);
    expect(result).toMatchObject({ proof: 'inconclusive', codes: ['setup_failed'] });
    expect(result.reasons[0].message).toMatch(cause);
  }

  test("is not blamed for a test that does not fit the machine's PHPUnit", () =>
    expectSetupFailed(
      pullRequest({ ...COMPOSER, ...OLD_TEST }, phpFix()),
      /the machine's phpunit \d.*\(phpunit \^5\.7\) could not be installed.*TypeError/,
    ));

  test("has its classes loaded for the machine's PHPUnit", async () => {
    const manifest = { ...JSON.parse(COMPOSER['composer.json']), autoload: { 'psr-4': { '': 'src' } } };
    const cart = (size) => `<?php\nclass Cart { static function size() { return ${size}; } }\n`;
    const repo = pullRequest(
      {
        'composer.json': JSON.stringify(manifest),
        'phpunit.xml': COMPOSER['phpunit.xml'].replace(' bootstrap="src/name.php"', ''),
        'src/Cart.php': cart(1),
        'tests/.gitkeep': '',
      },
      {
        'src/Cart.php': cart(2),
        'tests/CartTest.php':
          '<?php\nclass CartTest extends PHPUnit\\Framework\\TestCase {\nfunction testSize() { $this->assertSame(2, Cart::size()); }\n}\n',
      },
    );
    expect(await verify(repo)).toMatchObject({ proof: 'proven', codes: [] });
  });

  test('needs no settings of PHPUnit if Composer names it', async () => {
    const manifest = { ...JSON.parse(COMPOSER['composer.json']), autoload: { files: ['src/name.php'] } };
    const base = { 'composer.json': JSON.stringify(manifest), 'src/name.php': COMPOSER['src/name.php'], ...OLD_TEST };
    const fix = phpFix();
    fix['tests/NameTest.php'] = fix['tests/NameTest.php'].replace('assertContains', 'assertStringContainsString');
    expect(await verify(pullRequest(base, fix))).toMatchObject({ proof: 'proven', codes: [] });
  });

  test('is told so when PHPUnit cannot start without them', () => {
    const start = 'new Shop\\Rates();\n';
    const base = { ...COMPOSER, ...OLD_TEST, 'src/name.php': `<?php\n${start}` };
    return expectSetupFailed(pullRequest(base, phpFix(start)), /composer\.json.*could not be installed/);
  });

  const RUBY_FIX = {
    'lib/cart.rb': ruby('[people, 1].max'),
    'spec/cart_spec.rb': spec("it('takes nobody') { expect(Cart.share(4, 0)).to eq 4 }"),
  };
  const LACKS_A_GEM = { ...RSPEC, Gemfile: "gem 'rspec'\ngem 'shop-rates'\n" };

  test('is told so when RSpec loads Bundler', () =>
    expectSetupFailed(
      pullRequest({ ...LACKS_A_GEM, '.rspec': '--require bundler/setup\n' }, RUBY_FIX),
      /shop-rates|Gemfile could not be installed/,
    ));

  test('is told the gem that a declared `bundle exec` lacks', () => {
    const policy = 'suites: [{ runner: junit, command: bundle exec rspec, report: rspec.xml }]';
    return expectSetupFailed(pullRequest({ ...LACKS_A_GEM, '.github/wasred.yml': policy }, RUBY_FIX), /shop-rates/);
  });

  const RATES = '<groupId>shop</groupId><artifactId>rates</artifactId><version>1</version>';

  test('is told the dependency that Maven lacks', () => {
    const base = mavenProject();
    base['pom.xml'] = base['pom.xml'].replace('<dependencies>', `$&<dependency>${RATES}</dependency>`);
    const fix = {
      [CART]: cart('static int share(int sum, int people) { return sum / Math.max(people, 1); }'),
      [TESTS]: tests('@Test public void sharesWithNobody() { assertEquals(4, Cart.share(4, 0)); }'),
    };
    return expectSetupFailed(pullRequest(base, fix), /shop:rates:jar:1/, { env });
  });

  async function problemOf(files, variables) {
    const [suite] = await junit.detect(treeOf(files));
    return runWith(runner, folderWith(files), { suite, env: variables });
  }

  test.each([
    [
      'plugin',
      '<plugins>',
      `$&<plugin>${RATES}<executions><execution><goals><goal>a</goal></goals></execution></executions></plugin>`,
    ],
    ['parent', '</modelVersion>', `$&<parent>${RATES}</parent>`],
  ])('is told the %s that Maven lacks', async (_, place, added) => {
    const files = mavenProject();
    files['pom.xml'] = files['pom.xml'].replace(place, added);
    expect(await problemOf(files, env)).toMatchObject({
      bySetup: true,
      problem: expect.stringContaining('shop:rates'),
    });
  });

  test('is told the dependency that Gradle lacks', async () => {
    const files = {
      'build.gradle': `plugins { id 'java' }
        repositories { maven { url = uri('empty') } }
        dependencies { testImplementation 'shop:rates:1' }`,
      [TESTS]: tests(''),
    };
    const PATH = [process.env.WASRED_GRADLE, process.env.PATH].join(path.delimiter);
    expect(await problemOf(files, { PATH })).toMatchObject({
      bySetup: true,
      problem: expect.stringContaining('shop:rates:1'),
    });
  }, 180_000);
});
