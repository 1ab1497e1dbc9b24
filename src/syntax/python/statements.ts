import { child, childrenOf, descendants, leavesOf, type Node } from '../lezer.ts';
import { spelled, splitAt } from '../tokens.ts';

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
  const node = whole.type === 'DecoratedStatement' ? whole.children.at(-1) : whole;
  if (node?.type !== 'FunctionDefinition' && node?.type !== 'ClassDefinition') return undefined;
  const name = child(node, 'VariableName');
  const body = child(node, 'Body');
  const decorators = childrenOf(whole, 'Decorator');
  return name && body && { whole, node, isClass: node.type === 'ClassDefinition', name, body, decorators };
}

export function statementsOf(block: Node): Node[] {
  return block.children
    .flatMap((each) => (each.type === 'StatementGroup' ? each.children : each))
    .filter(({ type }) => type !== ':' && type !== ';');
}

/** A statement, and those in it that run in the same namespace: under `if`, `try`, `with`, `for`. */
export function flattened(statement: Node): Node[] {
  if (definitionOf(statement)) return [statement];
  const clauses = [statement, ...childrenOf(child(statement, 'MatchBody'), 'MatchClause')];
  return [
    statement,
    ...clauses.flatMap((clause) => childrenOf(clause, 'Body').flatMap(statementsOf).flatMap(flattened)),
  ];
}

export function definitionsIn(block: Node): Definition[] {
  return statementsOf(block)
    .flatMap(flattened)
    .flatMap((statement) => definitionOf(statement) ?? []);
}

export function isDocstring(node: Node): boolean {
  return node.type === 'ExpressionStatement' && node.children.length === 1 && node.children[0]?.type === 'String';
}

/** `pytest.mark.skip` for `@pytest.mark.skip(reason="…")`, and the same for a call. */
export function calleeOf(node: Node): string {
  return /^@?\s*([\w.]*)/.exec(node.text)?.[1] ?? '';
}

/** The expressions between the brackets of a call or a literal. */
export function elementsOf(list: Node | undefined): Node[][] {
  const elements: Node[][] = [[]];
  for (const each of list?.children.slice(1, -1) ?? []) {
    if (each.type === ',') elements.push([]);
    else elements.at(-1)?.push(each);
  }
  return elements.filter((element) => element.length > 0);
}

export function basesOf({ node }: Definition): string[] {
  return elementsOf(child(node, 'ArgList')).flatMap(([base, keyword]) => (base && !keyword ? calleeOf(base) : []));
}

export function parametersOf({ node }: Definition): string[] {
  return elementsOf(child(node, 'ParamList')).flatMap(
    (parameter) => parameter.find(({ type }) => type === 'VariableName')?.text ?? [],
  );
}

export interface Import {
  /** The name that it binds, or `*`. */
  name: string;
  /** `from a import b as c`, for this name alone. */
  form: string;
}

export function importsOf(statement: Node): Import[] {
  if (statement.type !== 'ImportStatement' || statement.broken) return [];
  const tokens = leavesOf(statement).filter(({ text }) => text !== '(' && text !== ')');
  const start = tokens.findIndex(({ text }) => text === 'import') + 1;
  return splitAt(tokens.slice(start), ',')
    .filter((clause) => clause.length > 0)
    .map((clause) => ({
      name: (clause.at(-2)?.text === 'as' ? clause.at(-1) : clause[0])?.text ?? '',
      form: spelled([...tokens.slice(0, start), ...clause]),
    }));
}

/** What is assigned to: names, members and items, with tuples taken apart. */
export function targetsOf(statement: Node): Node[] {
  if (statement.type !== 'AssignStatement') return [];
  const end = statement.children.findLastIndex(({ type }) => type === 'AssignOp');
  const unpacks = ({ type }: Node) => type === 'TupleExpression' || type === 'ArrayExpression';
  return statement.children
    .slice(0, end < 0 ? 1 : end)
    .flatMap((target) => (unpacks(target) ? descendants(target, unpacks) : target))
    .filter(({ type }) => type === 'VariableName' || type === 'MemberExpression');
}

export function namesBoundBy(statement: Node): string[] {
  const definition = definitionOf(statement);
  if (definition) return [definition.name.text];
  const assigned = targetsOf(statement).filter(({ type }) => type === 'VariableName');
  return [...importsOf(statement).map(({ name }) => name), ...assigned.map(({ text }) => text)];
}

export function isFixture({ decorators }: Definition): boolean {
  return decorators.some((decorator) => /(^|[._])fixture$/.test(calleeOf(decorator)));
}
