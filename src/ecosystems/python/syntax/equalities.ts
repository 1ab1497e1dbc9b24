import { constructedFrom } from '../../../syntax/constructed.ts';
import {
  type Equality,
  type Expected,
  expectedSide,
  namesExpectation,
  type RandomValues,
} from '../../../syntax/probe-site.ts';
import type { Span } from '../../../syntax/spans.ts';
import { numberValue } from '../../../syntax/tokens.ts';
import { child, descendants, field, leavesOf, type Node, namedChildren } from '../../../syntax/tree.ts';
import {
  assignmentOf,
  calleeOf,
  type Definition,
  definitionOf,
  definitionsIn,
  flattened,
  isPositional,
  isVariable,
  namesBoundBy,
  parametersOf,
  statementsOf,
} from './statements.ts';

const EQUAL = /^self\.assert(Equals?|(List|Tuple|Dict|Set|Sequence|MultiLine)Equal)$/;
const CONTAINER = /^(list|tuple|set|dictionary)$/;

/** Context managers that let an exception through. */
const TRANSPARENT = /(^|\.)(open|patch(\.\w+)?|\w*Temporary\w+|catch_warnings|redirect_std\w+|freeze_time|context)$/;

function unwrapped(node: Node): Node {
  const inner = node.type === 'parenthesized_expression' ? node.children[1] : undefined;
  return inner ? unwrapped(inner) : node;
}

function wrongScalar(node: Node): Expected['wrong'] | undefined {
  const negative = node.type === 'unary_operator' && node.text.startsWith('-');
  const number = negative ? node.children[1] : node;
  if (number?.kind === 'number') {
    const value = (negative ? -1 : 1) * numberValue(number);
    return (random) => `${random.far(value)}${/^[\d_]*\./.test(number.text) ? '.5' : ''}`;
  }
  if (!/^(concatenated_)?string$/.test(node.type)) return undefined;
  return (random) => `${/^r?b/i.test(node.text) ? 'b' : ''}"${random.word}"`;
}

function literalsIn(written: Node): Expected[] {
  const node = unwrapped(written);
  const wrong = wrongScalar(node);
  if (wrong) return [{ from: node.from, to: node.to, wrong }];
  const elements = CONTAINER.test(node.type) ? namedChildren(node) : [];
  // What is unpacked may override a value.
  if (!elements.every(isPositional)) return [];
  return elements.flatMap((element) =>
    literalsIn(element.type === 'pair' ? (field(element, 'value') ?? element) : element),
  );
}

/** Whether the name stands for a constant of the file, an import, or an instance of one of the file's own classes. */
function isMadeByTests(name: string, test: Definition, root: Node): boolean {
  const bindings = (block: Node) =>
    statementsOf(block)
      .flatMap(flattened)
      .filter((statement) => namesBoundBy(statement).includes(name));
  const local = bindings(test.body);
  if (local.length === 0) return !parametersOf(test).includes(name) && bindings(root).length > 0;
  const classes = [root, test.body].flatMap(definitionsIn).filter(({ isClass }) => isClass);
  return local.every((statement) => {
    const value = field(assignmentOf(statement), 'right');
    return value !== undefined && classes.some((own) => own.name.text === calleeOf(value));
  });
}

/** How surely this side of an equality is the expected one. A higher rank is surer. */
function rank(side: Node, isRight: boolean, isOwn: (name: string) => boolean): number {
  const { type, text } = unwrapped(side);
  if (literalsIn(side).length > 0 || /^(none|true|false)$/.test(type)) return 6;
  if (CONTAINER.test(type) || constructedFrom(leavesOf(side))) return 5;
  if (!/^[\w.]+(\[["']\w+["']\])?$/.test(text)) return 0;
  if (namesExpectation(/(\w+)\W*$/.exec(text)?.[1] ?? '')) return 4;
  // Such a value is no result, and may be a wildcard. The twin must take it away, and not keep it.
  if (type === 'identifier' && isOwn(text)) return isRight ? 3 : 2;
  // `f(x) == y` expects `y`, but `y == F(x)` may well have built its expectation.
  return isRight && type === 'identifier' ? 1 : 0;
}

function sidesOf(statement: Node): Node[] {
  const [first, second] = statement.children;
  if (statement.type === 'assert_statement' && second) {
    const condition = unwrapped(second);
    const [operator, chained] = condition.children.filter((each) => each.field === 'operators');
    return operator?.type === '==' && !chained ? namedChildren(condition) : [];
  }
  if (!EQUAL.test(field(first, 'function')?.text ?? '')) return [];
  const values = namedChildren(child(first, 'argument_list')).slice(0, 2);
  return values.every(isPositional) ? values : [];
}

function equalityOf(statement: Node, isOwn: (name: string) => boolean): Equality[] {
  const [left, right] = sidesOf(statement);
  const side = left && right && expectedSide(left, right, (one, isRight) => rank(one, isRight, isOwn));
  if (!side) return [];
  const literals = literalsIn(side);
  const wrong = (random: RandomValues) => (random.turn === 0 ? `"${random.word}"` : `${random.far(0)}`);
  const expected = literals.length > 0 ? literals : [{ from: side.from, to: side.to, wrong }];
  return [{ from: statement.from, to: statement.to, expected }];
}

/** Whether a loop over this is certain to have a turn. */
function hasRows(rows: Node | undefined, root: Node): boolean {
  if (!rows) return false;
  if (CONTAINER.test(rows.type) || rows.type === 'expression_list') return namedChildren(rows).some(isPositional);
  if (/^range\([1-9]\d*\)$/.test(rows.text)) return true;
  const name = /^(\w+)(\.items\(\))?$/.exec(rows.text)?.[1];
  if (!name) return false;
  const uses = descendants(root).filter((node) => isVariable(node) && node.text === name);
  const values = uses.flatMap((use) =>
    use.field === 'left' && use.parent?.type === 'assignment' ? [field(use.parent, 'right')] : [],
  );
  const looped = uses.filter(({ parent }) => parent?.type === 'for_statement' || parent?.text === `${name}.items`);
  const literal = (value: Node | undefined) => CONTAINER.test(value?.type ?? '') && hasRows(value, root);
  return values.length > 0 && values.length + looped.length === uses.length && values.every(literal);
}

/** The context managers in the header of a `with`. */
function managersIn(node: Node): Node[] {
  if (node.type === 'as_pattern') return node.children.slice(0, 1).flatMap(managersIn);
  const isGroup = /^(with_clause|with_item|parenthesized_expression|tuple)$/.test(node.type);
  return isGroup ? namedChildren(node).flatMap(managersIn) : [node];
}

function mayLeave(statement: Node): boolean {
  const own = (node: Node) => !definitionOf(node);
  const leaves = (node: Node): boolean => {
    if (node.type === 'return_statement') return true;
    if (node.type !== 'break_statement' && node.type !== 'continue_statement') return false;
    for (let outer = node.parent; outer && outer !== statement.parent; outer = outer.parent) {
      if (outer.type === 'for_statement' || outer.type === 'while_statement') return false;
    }
    return true;
  };
  return own(statement) && [statement, ...descendants(statement, own)].some(leaves);
}

export function equalitiesOf(test: Definition, root: Node, failedIn: (span: Span) => boolean): Equality[] {
  const isOwn = (name: string) => isMadeByTests(name, test, root);
  const enters = (statement: Node): boolean => {
    if (statement.type === 'for_statement') return hasRows(field(statement, 'right'), root);
    const header = child(statement, 'with_clause');
    if (!header) return false;
    const inHeader = descendants(header, ({ type }) => type !== 'call');
    if (inHeader.some((node) => /raises|suppress|ignore|expect/i.test(calleeOf(node)))) return false;
    // A failure that came out of the block before shows that the manager lets one through.
    const block = field(statement, 'body');
    if (block && statementsOf(block).some((each) => failedIn(each) && sidesOf(each).length > 0)) return true;
    return managersIn(header).every((manager) => manager.type === 'call' && TRANSPARENT.test(calleeOf(manager)));
  };

  const visit = (block: Node | undefined): Equality[] => {
    const found: Equality[] = [];
    for (const statement of block ? statementsOf(block) : []) {
      found.push(...(enters(statement) ? visit(field(statement, 'body')) : equalityOf(statement, isOwn)));
      if (mayLeave(statement)) break;
    }
    return found;
  };
  return visit(test.body);
}
