import { isLoose, NO_TWIN, type ProbeSite, type ProbeTarget } from '../../../syntax/probe-site.ts';
import { indentAt, insertion, onLines, type Span, spliced } from '../../../syntax/spans.ts';
import { child, descendants, field, leavesOf, type Node, type Tree } from '../../../syntax/tree.ts';
import { equalitiesOf } from './equalities.ts';
import { basesOf, calleeOf, type Definition, definitionsIn, statementsOf } from './statements.ts';

/** Arguments with which each of unittest's assertions is certain to fail. */
const FAILING_CALLS: [RegExp, string][] = [
  [/^assert(Equals?|MultiLineEqual|SequenceEqual|CountEqual|Is|In|Regex|Greater|GreaterEqual)$/, '"left", "right"'],
  [/^assert(NotEqual|IsNot|NotIn|NotRegex|Less)$/, '"left", "left"'],
  [/^assert(ListEqual)$/, '[1], [2]'],
  [/^assert(DictEqual)$/, '{1: 2}, {3: 4}'],
  [/^assert(AlmostEqual|LessEqual)$/, '9000, 1'],
  [/^assert(True|IsNotNone)$/, 'None'],
  [/^assert(False|IsNone)$/, '1'],
  [/^assertIsInstance$/, '1, str'],
  [/^assertRaises$/, 'KeyError, int'],
  [/^assertRaisesRegex$/, 'KeyError, "left", int'],
];

function failingCallOf(node: Node): string[] {
  if (node.type === 'assert_statement') return ['assert "left" == "right"'];
  const callee = field(node, 'function')?.text ?? '';
  if (callee === 'pytest.raises') return ['with pytest.raises(KeyError): int()'];
  const values = FAILING_CALLS.find(
    ([name]) => callee.startsWith('self.') && name.test(callee.slice('self.'.length)),
  )?.[1];
  return values ? [`${callee}(${values})`] : [];
}

/** The assertion that failed before the repair comes first, even if it is in a helper. The test's own follow. */
function failuresOf(test: Definition | undefined, root: Node, failedIn: (span: Span) => boolean): string[] {
  const failed = descendants(root, failedIn).filter(failedIn);
  const failingCalls = [...failed, ...(test ? descendants(test.body) : [])].flatMap(failingCallOf);
  return ['raise RuntimeError("unexpected value")', ...failingCalls];
}

/** The last definition of a name is the one that counts. */
function named(block: Node, name: string): Definition | undefined {
  return definitionsIn(block).findLast((each) => each.name.text === name);
}

function methodOf(owner: Definition, name: string, root: Node, depth = 0): Definition | undefined {
  const own = named(owner.body, name);
  if (own || depth > 8) return own;
  for (const base of basesOf(owner)) {
    const known = named(root, base);
    // A base from another file may be the one that gives the test.
    if (!known && !/(TestCase|^object)$/.test(base)) return undefined;
    const method = known && methodOf(known, name, root, depth + 1);
    if (method) return method;
  }
  return undefined;
}

/** Decorators that leave a test under its own name, with its own outcome. */
const PLAIN_DECORATOR =
  /(^|\.)(mark\.\w+(\.\w+)*|parametrize|skip\w*|patch(\.\w+)?|given|settings|example|freeze_time|override_settings|activate|staticmethod|classmethod)$/;

const EXPECTS_FAILURE = /xfail|expectedFailure/;

function whyNoTwin(test: Definition, owners: Definition[], root: Node): string | undefined {
  const marks = [...owners, test].flatMap(({ decorators }) => decorators);
  const moduleMarks = statementsOf(root).filter(({ text }) => text.startsWith('pytestmark'));
  if (test.whole.broken) return NO_TWIN.unparsed;
  if ([...marks, ...moduleMarks, test.body].some(({ text }) => EXPECTS_FAILURE.test(text)))
    return NO_TWIN.expectsFailure;
  if (!test.decorators.every((each) => PLAIN_DECORATOR.test(calleeOf(each)))) return NO_TWIN.wrapped;
  const names = [...owners.map(({ name }) => name), ...leavesOf(test.whole)].filter(({ kind }) => kind === 'name');
  return names.some(({ text }) => isLoose(text)) ? NO_TWIN.loose : undefined;
}

/** The lines of a canary up to its body: the target's own, unless a decorator might swallow a failure or rename it. */
function headerOf(test: Definition | undefined, title: string, inClass: boolean, text: string): string[] {
  const bare = `def ${title}(${inClass ? 'self' : ''}):`;
  if (!test || test.whole.broken) return [bare];
  const kept = test.decorators.filter((each) => !EXPECTS_FAILURE.test(calleeOf(each)));
  const textOf = (node: Node) => node.text;
  if (kept.every((each) => PLAIN_DECORATOR.test(calleeOf(each)))) {
    const signature = { from: test.node.from, to: child(test.node, ':')?.to ?? test.body.from };
    return [...kept.map(textOf), spliced(text, [{ ...test.name, text: title }], signature)];
  }
  return [...kept.filter((each) => /(^|\.)mark\.(?!parametrize|asyncio)/.test(calleeOf(each))).map(textOf), bare];
}

export function probeSiteOf({ root, text }: Tree, target: ProbeTarget): ProbeSite | string {
  const suites = target.titles.slice(0, -1);
  const name = target.titles.at(-1)?.replace(/\[.*$/s, '') ?? '';
  const owners: Definition[] = [];
  for (const suite of suites) {
    const owner = named(owners.at(-1)?.body ?? root, suite);
    if (!owner?.isClass) return NO_TWIN.undeclared;
    owners.push(owner);
  }
  if (!/^[\p{L}\p{N}_]+$/u.test(name)) return NO_TWIN.undeclared;
  const owner = owners.at(-1);
  const found = owner ? methodOf(owner, name, root) : named(root, name);
  // Under a condition, another definition may be the one that ran.
  const block = found?.whole.parent;
  const test =
    found && !found.isClass && (block === root || block?.parent?.type === 'class_definition') ? found : undefined;
  if (!test && !name.startsWith('test')) return NO_TWIN.undeclared;
  const last = test?.whole ?? statementsOf(owner?.body ?? root).at(-1);
  if (!last || last.broken) return NO_TWIN.unparsed;
  const indent = indentAt(text, last.from);
  const startsLine = /(^\uFEFF?|\n)$/.test(
    text.slice(Math.max(0, last.from - indent.length - 2), last.from - indent.length),
  );
  if (owner && !startsLine) return NO_TWIN.undeclared;

  const failedIn = onLines(text, target.failureLines);
  const lineEnd = last.to + (/^.*/.exec(text.slice(last.to))?.[0].length ?? 0);
  const step = indent.includes('\t') ? '\t' : '    ';
  return {
    suites,
    from: test?.name.from ?? owner?.name.from ?? 0,
    kind: `${owner ? basesOf(owner).join() : 'function'} ${child(test?.node, 'async') ? 'async' : ''}`,
    title: (suffix) =>
      /^(?!test).*_test$/.test(name) ? name.replace(/_test$/, `_${suffix}_test`) : `${name}_${suffix}`,
    failures: failuresOf(test, root, failedIn),
    canary: (title, failure) => [...headerOf(test, title, Boolean(owner), text), step + failure].join(`\n${indent}`),
    twin: test
      ? (whyNoTwin(test, owners, root) ?? {
          equalities: equalitiesOf(test, root, failedIn),
          copy: (title, wrong) => spliced(text, [{ ...test.name, text: title }, ...wrong], test.whole),
        })
      : NO_TWIN.undeclared,
    place: (tests) => tests.map((each) => insertion(lineEnd, `\n\n${indent}${each}`)),
  };
}
