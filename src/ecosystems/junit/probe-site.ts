// Canaries for languages that wasred does not parse. One that lands in the wrong place, or does not compile, is not
// reported on either side, and so decides nothing.
import type { ProbeSite, ProbeTarget } from '../../syntax/probe-site.ts';
import { insertion } from '../../syntax/spans.ts';

type Form = Pick<ProbeSite, 'canary'> & {
  /** The offset at which a test can be added. */
  end: number;
  throws: string;
  /** The statements that fail the assertions in this code. */
  failingCalls(code: string): string[];
};

/** Arguments with which each assertion of JUnit, TestNG and PHPUnit is certain to fail. */
const FAILING_ARGUMENTS: [RegExp, string][] = [
  [/assert(Equals|Same|StringContainsString)$/, '"left", "right"'],
  [/assertNot(Equals|Same)$/, '"left", "left"'],
  [/assertTrue$/, 'false'],
  [/assertFalse$/, 'true'],
  [/assert(Null|Empty)$/, '"left"'],
  [/assertNotNull$/, 'null'],
];

function failingAssertions(code: string): string[] {
  return [...code.matchAll(/(?:\$this->|\w+::|\w+\.)*\bassert\w+(?=\()/g)].flatMap(([callee]) => {
    if (callee.endsWith('assertThat') && code.includes('.isEqualTo(')) return `${callee}("left").isEqualTo("right");`;
    const values = FAILING_ARGUMENTS.find(([name]) => name.test(callee))?.[1];
    return values ? `${callee}(${values});` : [];
  });
}

function failingExpectations(code: string): string[] {
  const matchers = code.matchAll(
    /\.to[ (]+(?:(be_(?:nil|falsey|empty))|(eql?|equal|be|match|include|(?:start|end)_with))\b/g,
  );
  return [...matchers].map(([, bare, compares]) => `expect('left').to ${bare ?? `${compares}('right')`}`);
}

/** An expectation such as `must_equal` calls the assertion of its name. */
function failingMinitestCalls(code: string): string[] {
  const calls = code.matchAll(/\b(assert|must|refute|wont)(?:_(?:be_)?(equal|same|match|include|nil|empty)s?)?\b/g);
  return [...calls].map(([, verb, kind]) => {
    const affirms = verb === 'assert' || verb === 'must';
    if (!kind) return affirms ? 'assert(false)' : 'refute(true)';
    const callee = `${affirms ? 'assert' : 'refute'}_${kind.replace('include', 'includes')}`;
    if (kind === 'nil' || kind === 'empty') return `${callee}(${affirms ? "'left'" : kind.replace('empty', "''")})`;
    return kind === 'same' ? `${callee}(1, ${affirms ? 2 : 1})` : `${callee}('left', '${affirms ? 'right' : 'left'}')`;
  });
}

function formOf(path: string, text: string): Form | undefined {
  const inClass = { end: text.lastIndexOf('}'), failingCalls: failingAssertions };
  if (path.endsWith('.java')) {
    const annotation = text.includes('org.junit.jupiter')
      ? '@org.junit.jupiter.api.Test'
      : /@(\w+\.)*Test\b/.exec(text)?.[0];
    return {
      ...inClass,
      throws: 'throw new RuntimeException("unexpected value");',
      canary: (title, failure) => `${annotation ?? ''} public void ${title}() { ${failure} }`,
    };
  }
  if (path.endsWith('.php')) {
    return {
      ...inClass,
      throws: 'throw new \\RuntimeException("unexpected value");',
      canary: (title, failure) => `public function ${title}(): void { ${failure} }`,
    };
  }
  if (!path.endsWith('.rb')) return undefined;
  const inRuby = { end: text.search(/^__END__\r?$|(?![\s\S])/m), throws: "raise 'unexpected value'" };
  if (path.endsWith('_spec.rb')) {
    return {
      ...inRuby,
      failingCalls: failingExpectations,
      canary: (title, failure) => `RSpec.describe('${title}') { it('holds') { ${failure} } }`,
    };
  }
  return {
    ...inRuby,
    failingCalls: failingMinitestCalls,
    canary: (title, failure) =>
      `class T${title.slice(1)} < Minitest::Test; def test_${title}; ${failure}; end; end if defined?(Minitest::Test)`,
  };
}

/** Where canaries go in a file of Java, PHP or Ruby: at its end, so that they run after the code under test has loaded. */
export function probeSite(path: string, text: string, { failureLines }: ProbeTarget): ProbeSite | undefined {
  const form = formOf(path, text);
  if (!form || form.end < 0) return undefined;
  const lines = text.split('\n');
  const failed = failureLines.map((line) => lines[line - 1] ?? '');
  return {
    suites: [],
    from: form.end,
    kind: 'test',
    title: (suffix) => `test${suffix.replace(/^./, (first) => first.toUpperCase())}`,
    failures: [form.throws, ...[...failed, text].flatMap(form.failingCalls)],
    canary: form.canary,
    twin: 'its language is not parsed',
    place: (tests) => [insertion(form.end, `\n${tests.join('\n')}\n`)],
  };
}
