import { branchesOf, loopOf, type TestPart, testPartAt } from '../../../syntax/assertions/parts.ts';
import { wordsIn } from '../../../syntax/tokens.ts';
import { child, descendants, field, fields, type Node, namedChildren, type Tree } from '../../../syntax/tree.ts';

const EXPECTS_FAILURE = /\b(raises|warns|deprecated_call|assert[A-Z]\w*)\(/;

function bindingOf(node: Node): TestPart[] {
  const target = field(node, 'left') ?? field(node, 'name');
  const names = wordsIn(target?.text ?? '');
  const outlives = /^(self|cls)\.\w+$/.test(target?.text ?? '');
  // Setting an attribute or an item of an object is setup.
  if (!outlives && /[.[]/.test(target?.text ?? '')) return [];
  const value = field(node, 'right') ?? field(node, 'value');
  return testPartAt(value, { kind: 'binding', names: outlives ? names.slice(1) : names, outlives });
}

function tableOf(decorator: Node): TestPart[] {
  const call = child(decorator, 'call');
  if (!/parametrize$/.test(field(call, 'function')?.text ?? '')) return [];
  const [names, rows] = namedChildren(field(call, 'arguments'));
  return loopOf(decorator.parent, wordsIn(names?.text ?? ''), rows);
}

function contextOf(statement: Node): TestPart[] {
  const [header, body] = [child(statement, 'with_clause'), field(statement, 'body')];
  if (EXPECTS_FAILURE.test(header?.text ?? ''))
    return [...testPartAt(statement, { kind: 'assertion' }), ...testPartAt(body, { kind: 'guard', label: 'raises' })];
  return /\bsuppress\(/.test(header?.text ?? '') ? testPartAt(body, { kind: 'guard', label: 'try' }) : [];
}

function partsOf(node: Node): TestPart[] {
  const [first] = namedChildren(node);
  if (!node.named) return [];
  switch (node.type) {
    case 'assert_statement':
      return testPartAt(first, { kind: 'assertion' });
    case 'expression_statement':
      return /^(call|await)$/.test(first?.type ?? '') ? testPartAt(first, { kind: 'statement' }) : [];
    case 'raise_statement':
      return /^raise\s+[\w.]*Skip/.test(node.text)
        ? testPartAt(node, { kind: 'exit' })
        : testPartAt(node, { kind: 'assertion' });
    case 'return_statement':
      return [...testPartAt(node, { kind: 'exit' }), ...testPartAt(first, { kind: 'result' })];
    case 'break_statement':
    case 'continue_statement':
      return testPartAt(node, { kind: 'exit' });
    case 'yield':
      return testPartAt(first, { kind: 'result' });
    case 'function_definition':
    case 'lambda':
      return testPartAt(node, { kind: 'function', name: field(node, 'name')?.text });
    case 'assignment':
    case 'augmented_assignment':
    case 'named_expression':
      return bindingOf(node);
    case 'if_statement':
    case 'elif_clause':
    case 'while_statement':
      return branchesOf(
        field(node, 'condition'),
        field(node, 'consequence') ?? field(node, 'body'),
        fields(node, 'alternative'),
      );
    case 'try_statement':
      return child(node, 'except_clause') ? testPartAt(node, { kind: 'guard', label: 'try' }) : [];
    case 'case_clause':
      return testPartAt(node, { kind: 'guard', label: 'case', condition: first });
    case 'with_statement':
      return contextOf(node);
    case 'for_statement':
      return loopOf(field(node, 'body'), wordsIn(field(node, 'left')?.text ?? ''), field(node, 'right'));
    case 'decorator':
      return tableOf(node);
    default:
      return [];
  }
}

export function testPartsOf({ root }: Tree): TestPart[] {
  return descendants(root).flatMap(partsOf);
}
