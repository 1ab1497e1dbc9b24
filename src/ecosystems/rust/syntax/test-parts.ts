import { branchesOf, loopOf, type TestPart, testPartAt } from '../../../syntax/assertions/parts.ts';
import { wordsIn } from '../../../syntax/tokens.ts';
import { descendants, field, fields, type Node, namedChildren, type Tree } from '../../../syntax/tree.ts';

function namesIn(pattern: Node | undefined): string[] {
  return wordsIn(pattern?.text ?? '').filter((word) => /^[a-z]/.test(word) && !/^(mut|ref)$/.test(word));
}

/** In `let (got, want) = (f(), 1)` each name has a value of its own. */
function bindingsOf(pattern: Node | undefined, value: Node | undefined): TestPart[] {
  const [patterns, values] = [namedChildren(pattern), namedChildren(value)];
  const isPairwise =
    pattern?.type === 'tuple_pattern' && value?.type === 'tuple_expression' && patterns.length === values.length;
  if (isPairwise) return values.flatMap((each, at) => bindingsOf(patterns[at], each));
  return testPartAt(value, { kind: 'binding', names: namesIn(pattern) });
}

/** The expression that ends a block without a semicolon. */
function tailOf(block: Node | undefined): Node | undefined {
  const last = namedChildren(block).at(-1);
  return last && !/_(statement|declaration|item)$/.test(last.type) ? last : undefined;
}

function attributeOf(attribute: Node): TestPart[] {
  const item = attribute.parent?.children.find(({ from, type }) => from > attribute.from && type !== attribute.type);
  if (/^#\[\s*cfg\b/.test(attribute.text) && attribute.parent?.type === 'block')
    return testPartAt(item, { kind: 'guard', label: 'cfg', condition: attribute });
  if (/^#\[\s*(test_)?case\b/.test(attribute.text)) return testPartAt(attribute, { kind: 'assertion' });
  if (!/^#\[\s*should_panic\b/.test(attribute.text)) return [];
  // It demands a panic, and so turns every failed assertion into a pass.
  return [
    ...testPartAt(attribute, { kind: 'assertion' }),
    ...testPartAt(item, { kind: 'guard', label: 'should_panic' }),
  ];
}

function partsOf(node: Node): TestPart[] {
  const [first] = namedChildren(node);
  switch (node.type) {
    case 'expression_statement':
      return /^(call|try|await)_expression$/.test(first?.type ?? '') ? testPartAt(first, { kind: 'statement' }) : [];
    case 'macro_invocation':
      return testPartAt(node, { kind: 'statement' });
    case 'attribute_item':
      return attributeOf(node);
    case 'return_expression':
      return [...testPartAt(node, { kind: 'exit' }), ...testPartAt(first, { kind: 'result' })];
    case 'break_expression':
    case 'continue_expression':
      return testPartAt(node, { kind: 'exit' });
    case 'function_item':
      return [
        ...testPartAt(node, { kind: 'function', name: field(node, 'name')?.text }),
        ...testPartAt(tailOf(field(node, 'body')), { kind: 'result' }),
      ];
    case 'closure_expression':
    case 'async_block':
      return testPartAt(node, { kind: 'function' });
    case 'macro_definition':
      // The parser cannot see into a macro, so all of it counts.
      return testPartAt(node, { kind: 'assertion' });
    case 'let_declaration':
    case 'const_item':
    case 'static_item': {
      const target = field(node, 'pattern');
      if (target) return bindingsOf(target, field(node, 'value'));
      return testPartAt(field(node, 'value'), { kind: 'binding', names: wordsIn(field(node, 'name')?.text ?? '') });
    }
    case 'assignment_expression':
      return first?.type === 'identifier'
        ? testPartAt(field(node, 'right'), { kind: 'binding', names: [first.text] })
        : [];
    case 'if_expression':
    case 'while_expression':
      return branchesOf(
        field(node, 'condition'),
        field(node, 'consequence') ?? field(node, 'body'),
        fields(node, 'alternative'),
      );
    case 'match_arm':
      return testPartAt(node, { kind: 'guard', label: 'case', condition: field(node, 'pattern') });
    case 'for_expression':
      return loopOf(field(node, 'body'), namesIn(field(node, 'pattern')), field(node, 'value'));
    default:
      return [];
  }
}

export function testPartsOf({ root }: Tree): TestPart[] {
  return descendants(root).flatMap(partsOf);
}
