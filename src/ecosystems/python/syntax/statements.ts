import { spelled } from '../../../syntax/tokens.ts';
import { child, childrenOf, field, fields, leavesOf, type Node, namedChildren } from '../../../syntax/tree.ts';

/** A function or a class. */
export interface Definition {
  /** With its decorators. */
  whole: Node;
  node: Node;
  isClass: boolean;
  name: Node;
  body: Node;
  decorators: Node[];
}

export function definitionOf(whole: Node): Definition | undefined {
  const node = field(whole, 'definition') ?? whole;
  if (node.type !== 'function_definition' && node.type !== 'class_definition') return undefined;
  const name = field(node, 'name');
  const body = field(node, 'body');
  const decorators = childrenOf(whole, 'decorator');
  return name && body && { whole, node, isClass: node.type === 'class_definition', name, body, decorators };
}

export function statementsOf(block: Node): Node[] {
  return block.children.filter(({ type }) => type !== ';');
}

/** The headers and blocks of a compound statement, with those of its `elif`, `else`, `except` and `finally`. */
export function headersAndBlocksOf(statement: Node): Node[] {
  return statement.children.flatMap((each) => (child(each, 'block') ? each.children : each));
}

/** A statement, and those in it that run in the same namespace: under `if`, `try`, `with`, `for`. */
export function flattened(statement: Node): Node[] {
  if (definitionOf(statement)) return [statement];
  const blocks = headersAndBlocksOf(statement).filter(({ type }) => type === 'block');
  return [statement, ...blocks.flatMap(statementsOf).flatMap(flattened)];
}

export function definitionsIn(block: Node): Definition[] {
  return statementsOf(block)
    .flatMap(flattened)
    .flatMap((statement) => definitionOf(statement) ?? []);
}

export function isFormatString({ type, text }: Node): boolean {
  return type === 'string' && /^r?[ft]/i.test(text);
}

export function isDocstring({ type, children: [first, second] }: Node): boolean {
  return type === 'expression_statement' && first?.type === 'string' && !second && !isFormatString(first);
}

export function isVariable(node: Node): boolean {
  return node.type === 'identifier' && node.field !== 'attribute';
}

export function isImport({ type }: Node): boolean {
  return /^(import|import_from|future_import)_statement$/.test(type);
}

/** `pytest.mark.skip` for `@pytest.mark.skip(reason="…")`, and the same for a call. */
export function calleeOf(node: Node): string {
  return /^@?\s*([\w.]*)/.exec(node.text)?.[1] ?? '';
}

export function isPositional({ type, text }: Node): boolean {
  return type !== 'keyword_argument' && !text.startsWith('*');
}

export function basesOf({ node }: Definition): string[] {
  return namedChildren(field(node, 'superclasses')).filter(isPositional).map(calleeOf);
}

export function parametersOf({ node }: Definition): string[] {
  return namedChildren(field(node, 'parameters')).flatMap((each) => leavesOf(each).find(isVariable)?.text ?? []);
}

export interface Import {
  /** The name that it binds, or `*`. */
  name: string;
  /** `from a import b as c`, for this name alone. */
  form: string;
}

export function importsOf(statement: Node): Import[] {
  if (!isImport(statement) || statement.broken) return [];
  const tokens = leavesOf(statement);
  const opening = tokens.slice(0, tokens.findIndex(({ type }) => type === 'import') + 1);
  return [...fields(statement, 'name'), ...childrenOf(statement, 'wildcard_import')].map((clause) => ({
    name: (field(clause, 'alias') ?? leavesOf(clause)[0])?.text ?? '',
    form: spelled([...opening, ...leavesOf(clause)]),
  }));
}

export function assignmentOf(statement: Node): Node | undefined {
  return statement.type === 'expression_statement' ? child(statement, 'assignment') : undefined;
}

function unpacked(target: Node): Node[] {
  return /pattern/.test(target.type) ? namedChildren(target).flatMap(unpacked) : [target];
}

/** What is assigned to: names, members and items, with tuples taken apart. */
export function targetsOf(statement: Node): Node[] {
  const targets: Node[] = [];
  for (let each = assignmentOf(statement); each; each = child(each, 'assignment'))
    targets.push(...fields(each, 'left').flatMap(unpacked));
  return targets;
}

export function namesBoundBy(statement: Node): string[] {
  const definition = definitionOf(statement);
  if (definition) return [definition.name.text];
  const assigned = targetsOf(statement).filter(isVariable);
  return [...importsOf(statement).map(({ name }) => name), ...assigned.map(({ text }) => text)];
}

export function isFixture({ decorators }: Definition): boolean {
  return decorators.some((decorator) => /(^|[._])fixture$/.test(calleeOf(decorator)));
}
