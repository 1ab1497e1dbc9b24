import { branchesOf, loopOf, type TestPart, testPartAt } from '../../../syntax/assertions/parts.ts';
import { child, descendants, field, fields, type Node, namedChildren, type Tree } from '../../../syntax/tree.ts';

const FAILS = /^(\w+\.(Errorf?|Fatalf?|Fail|FailNow)|panic)\(/;

/** Whether a block fails the test whenever it runs. */
function fails(block: Node | undefined): boolean {
  return namedChildren(child(block, 'statement_list')).some(({ text }) => FAILS.test(text));
}

/** The condition before such a block is the assertion, and the block holds only its message. */
function reportsFailure(node: Node): boolean {
  return node.field === 'consequence' && fails(node);
}

function namesAmong(targets: Node[]): string[] {
  return targets.flatMap(({ type, text }) => (type === 'identifier' && text !== '_' ? text : []));
}

/** In `got, want := f(), 1` each name has a value of its own. In `got, err := f()` they share one. */
function bindingsOf(targets: Node[], list: Node | undefined): TestPart[] {
  const values = namedChildren(list);
  return values.flatMap((value, at) => {
    const own = values.length === targets.length ? targets.slice(at, at + 1) : targets;
    // `row := row` only gives each turn of a loop its own copy.
    return testPartAt(value, { kind: 'binding', names: namesAmong(own).filter((name) => name !== value.text) });
  });
}

function loopIn(statement: Node): TestPart[] {
  const [range, body] = [child(statement, 'range_clause'), field(statement, 'body')];
  if (range) return loopOf(body, namesAmong(namedChildren(field(range, 'left'))).slice(-1), field(range, 'right'));
  const [header] = namedChildren(statement).filter((each) => each !== body);
  return testPartAt(body, { kind: 'guard', label: 'for', condition: header });
}

function partsOf(node: Node): TestPart[] {
  switch (node.type) {
    case 'expression_statement':
    case 'defer_statement':
      return testPartAt(node, { kind: 'statement' });
    case 'if_statement': {
      const [condition, block] = [field(node, 'condition'), field(node, 'consequence')];
      const branches = branchesOf(condition, block, fields(node, 'alternative'));
      return fails(block) ? [...testPartAt(condition, { kind: 'assertion' }), ...branches] : branches;
    }
    case 'expression_case':
    case 'type_case':
    case 'communication_case':
      return testPartAt(node, { kind: 'guard', label: 'case', condition: namedChildren(node)[0] });
    case 'return_statement':
      return [...testPartAt(node, { kind: 'exit' }), ...testPartAt(namedChildren(node)[0], { kind: 'result' })];
    case 'break_statement':
    case 'continue_statement':
    case 'goto_statement':
      return testPartAt(node, { kind: 'exit' });
    case 'function_declaration':
    case 'method_declaration':
    case 'func_literal':
      return testPartAt(node, { kind: 'function', name: field(node, 'name')?.text });
    case 'short_var_declaration':
    case 'assignment_statement':
      return bindingsOf(namedChildren(field(node, 'left')), field(node, 'right'));
    case 'var_spec':
    case 'const_spec':
      return bindingsOf(fields(node, 'name'), field(node, 'value'));
    case 'for_statement':
      return loopIn(node);
    default:
      return [];
  }
}

/** An example's expected output is a comment before its last bracket. */
function outputOf(node: Node): TestPart[] {
  const end = node.type === 'function_declaration' ? field(node, 'body')?.children.at(-1) : undefined;
  if (!end?.directive) return [];
  return [...testPartAt(end, { kind: 'assertion' }), ...testPartAt(end, { kind: 'guard', label: end.directive })];
}

export function testPartsOf({ root }: Tree): TestPart[] {
  return descendants(root, (node) => !reportsFailure(node)).flatMap((node) => [...partsOf(node), ...outputOf(node)]);
}
