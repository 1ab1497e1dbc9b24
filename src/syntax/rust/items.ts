import { child, childrenOf, leavesOf, type Node } from '../lezer.ts';
import { closing, spelled, splitAt, type Token } from '../tokens.ts';

export interface Item {
  /** With its attributes. */
  whole: Node;
  node: Node;
  attributes: Node[];
  name: Node | undefined;
  /** The items of a module, an `impl` or a trait. */
  list: Node | undefined;
}

export function itemsOf(list: Node | undefined): Item[] {
  const members = list?.children.filter(({ text }) => !/^[{};]$/.test(text)) ?? [];
  return members.map((whole) => {
    const attributes = whole.type === 'InnerAttribute' ? [] : childrenOf(whole, 'Attribute');
    const outer = whole.type === 'AttributeItem' ? (whole.children.at(-1) ?? whole) : whole;
    const node = (outer.type === 'ExpressionStatement' && child(outer, 'MacroInvocation')) || outer;
    const nameType = /^(Struct|Enum|Union|Trait|Type)Item$/.test(node.type) ? 'TypeIdentifier' : 'BoundIdentifier';
    const name = child(node, node.type === 'MacroDefinition' ? 'Identifier' : nameType);
    return {
      whole,
      node,
      attributes,
      name: node.type === 'UseDeclaration' ? undefined : name,
      list: child(node, 'DeclarationList'),
    };
  });
}

/** The tokens between the brackets of `#[…]`. */
function contentOf(attribute: Node): Token[] {
  const tokens = leavesOf(attribute);
  return tokens.slice(tokens.findIndex(({ text }) => text === '[') + 1, -1);
}

/** `tokio::test` for `#[tokio::test(start_paused = true)]`. */
export function pathOf(attribute: Node): string {
  return /^[\w:]*/.exec(spelled(contentOf(attribute)))?.[0] ?? '';
}

function impliesTest([name, ...rest]: Token[]): boolean {
  if (rest.length === 0) return name?.text === 'test';
  const operands = splitAt(rest.slice(1, -1), ',').filter((operand) => operand.length > 0);
  if (name?.text === 'all' || name?.text === 'cfg') return operands.some(impliesTest);
  return name?.text === 'any' && operands.length > 0 && operands.every(impliesTest);
}

/** Whether it is a `cfg` that holds only in a test build. */
export function isTestOnly(attribute: Node): boolean {
  return pathOf(attribute) === 'cfg' && impliesTest(contentOf(attribute));
}

export const ROWS_ATTRIBUTE = /(^|::)(rstest|test_case|test_matrix|parameterized|apply)$/;

export function isTestFunction({ node, attributes }: Item): boolean {
  const marks = (path: string) =>
    /(^|::)(test|quickcheck|proptest|wasm_bindgen_test)$/.test(path) || ROWS_ATTRIBUTE.test(path);
  return node.type === 'FunctionItem' && attributes.map(pathOf).some(marks);
}

interface Use {
  /** The name that it binds, or `*`. */
  name: string;
  path: string;
}

function usesIn(prefix: string, tokens: Token[]): Use[] {
  const open = tokens.findIndex(({ text }) => text === '{');
  if (open < 0) {
    const last = tokens.at(-1)?.text;
    return last
      ? [{ name: last === 'self' ? (/(\w+)::$/.exec(prefix)?.[1] ?? last) : last, path: prefix + spelled(tokens) }]
      : [];
  }
  const branches = splitAt(tokens.slice(open + 1, closing(tokens, open)), ',');
  return branches.flatMap((branch) => usesIn(prefix + spelled(tokens.slice(0, open)), branch));
}

export function usesOf(node: Node): Use[] {
  if (node.type !== 'UseDeclaration') return [];
  const tokens = leavesOf(node).filter(({ text }) => text !== ';');
  const start = tokens.findIndex(({ text }) => text === 'use') + 1;
  return usesIn(`${spelled(tokens.slice(0, start))} `, tokens.slice(start));
}

/** The type that an `impl` is for. */
export function selfTypeOf(impl: Node): string {
  const type = impl.children.findLast((each) => !/^(DeclarationList|WhereClause)$/.test(each.type));
  return /(\w+)\s*(<.*)?$/s.exec(type?.text.replace(/<.*/s, '') ?? '')?.[1] ?? '';
}
