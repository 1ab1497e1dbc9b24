import type * as t from '@babel/types';
import { chainOf, type Imported } from './nodes.ts';

interface Assertion {
  /** For a plain equality: the values compared. `actual` is undefined where the second is the expected one by design. */
  equality?: { actual?: t.Node; expected: t.Node };
  /** A call of the same function that is certain to fail. */
  failingCall?: string;
}

const ASSERT_EQUAL = /^(is|(is|strict|deep|deepStrict|loose|deepLoose)Equals?|equals?|same|strictSame)$/;
const EXPECT_EQUAL = /^(resolves\.)?to(Be|Equal|StrictEqual)$/;
const CHAI_EQUAL = /^((to|be|is|and|that|does|deep)\.)*(equal|equals|eq|eql|eqls)$/;

/** Arguments that fail each of `assert`'s functions. */
const ASSERT_MISUSES: [RegExp, string][] = [
  [ASSERT_EQUAL, "'left', 'right'"],
  [/^include$/, "'left', 'right'"],
  [/^not(Equal|StrictEqual|DeepEqual|DeepStrictEqual|Same)?$/, "'left', 'left'"],
  [/^(ok|isOk|isTrue|true|truthy|)$/, "'left'.length < 1"],
  [/^(false|falsy|isFalse|isNull|isUndefined|ifError|error|notOk)$/, "'left'"],
  [/^(match|regex)$/, "'left', /right/"],
  [/^(doesNotMatch|notMatch|notRegex)$/, "'left', /left/"],
  [/^throws$/, '() => {}'],
  [/^(doesNotThrow|notThrows)$/, "() => { throw new Error('left'); }"],
  [/^(rejects|throwsAsync)$/, 'Promise.resolve()'],
];

/** A value, and the arguments of a matcher that refuses it. */
const EXPECT_MISUSES: [RegExp, string, string][] = [
  [/^(to(Be|Equal|StrictEqual|Contain|Match)|to\.(deep\.)?(equal|eq|eql|include|contain))$/, "'left'", "'right'"],
  [/^(not\.to(Be|Equal|StrictEqual|Contain|Match)|to\.not\.(equal|eql))$/, "'left'", "'left'"],
  [/^toBe(Falsy|Null|Undefined|NaN)$/, "'left'", ''],
  [/^toBe(Truthy|Defined)$/, 'undefined', ''],
  [/^(toThrow(Error)?|to\.throw)$/, '() => {}', ''],
  [/^(not\.toThrow(Error)?|to\.not\.throw)$/, "() => { throw new Error('left'); }", ''],
  [/^toMatchObject$/, '{ side: 1 }', '{ side: 2 }'],
  [/^toHaveLength$/, '[]', '3'],
  [/^toBe(CloseTo|GreaterThan(OrEqual)?)$/, '1', '9000'],
];

/** The assertions that AVA puts on a test's own parameter. */
const ON_CONTEXT =
  /^(is|not|(notD|d)eepEqual|like|true|false|truthy|falsy|(notR|r)egex|(notT|t)hrows(Async)?|snapshot)$/;
/** Those that tap and tape add, besides equalities. */
const ON_TAP_CONTEXT = /^(ok|notOk|not(Equal|Same|Match)|match|doesNot(Match|Throw)|error|ifError|rejects)$/;
const ASSERT_MODULE = /^((node:)?assert(\/strict)?|chai|vitest|power-assert|uvu\/assert)$/;

/** The function of an `assert` module that a chain names. Empty for `assert` itself. */
function assertFunction(
  chain: string[],
  imports: Map<string, Imported>,
  context: string | undefined,
): string | undefined {
  const [root = '', ...rest] = chain.filter((link, at) => at === 0 || link !== 'strict');
  const imported = imports.get(root);
  if ((root === context || root === 'chai') && rest[0] === 'assert') return rest.slice(1).join('.');
  if (root === context && [ON_CONTEXT, ON_TAP_CONTEXT, ASSERT_EQUAL].some((names) => names.test(rest.join('.'))))
    return rest[0];
  if (imported && ASSERT_MODULE.test(imported.from)) {
    const whole =
      imported.name === 'assert' || (/assert/.test(imported.from) && /^(default|strict)$/.test(imported.name));
    if (whole) return rest.join('.');
    return /assert/.test(imported.from) ? [imported.name, ...rest].join('.') : undefined;
  }
  return root === 'assert' ? rest.join('.') : undefined;
}

/** `context` is the parameter through which a test reaches node:test's own `assert`. */
export function assertionOf(
  call: t.Node,
  imports: Map<string, Imported>,
  context: string | undefined,
): Assertion | undefined {
  if (call.type !== 'CallExpression') return undefined;
  const chain = chainOf(call.callee);
  const [first, second, ...others] = call.arguments;
  const name = assertFunction(chain, imports, context);
  if (name !== undefined) {
    const values = ASSERT_MISUSES.find(([pattern]) => pattern.test(name))?.[1];
    // In tap and tape, an assertion's options can excuse its failure.
    const hasOptions = chain[0] === context && others.some(({ type }) => type === 'ObjectExpression');
    const compares = ASSERT_EQUAL.test(name) && !hasOptions && first && second && first.type !== 'SpreadElement';
    return {
      equality: compares ? { actual: first, expected: second } : undefined,
      failingCall: values && `${/^(rejects|throwsAsync)$/.test(name) ? 'await ' : ''}${chain.join('.')}(${values})`,
    };
  }
  const [, expect, matcher] = /^((?:chai\.)?expect(?:\.soft)?)\.\(\)\.(.*)$/.exec(chain.join('.')) ?? [];
  const should = /\.should\.(.*)$/.exec(chain.join('.'))?.[1];
  const verb = matcher ?? should;
  if (verb === undefined) return undefined;
  const [, value, values] = EXPECT_MISUSES.find(([pattern]) => pattern.test(verb)) ?? [];
  return {
    equality: first && (EXPECT_EQUAL.test(verb) || CHAI_EQUAL.test(verb)) ? { expected: first } : undefined,
    failingCall: expect && value && `${expect}(${value}).${verb}(${values})`,
  };
}
