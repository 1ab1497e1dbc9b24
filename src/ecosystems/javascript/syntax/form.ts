import type * as t from '@babel/types';
import { countBefore } from '../../../syntax/spans.ts';
import { distinctWordsIn, spelled } from '../../../syntax/tokens.ts';
import { bare, isNode, keyOf, type Module, textOf, unexported } from './nodes.ts';

const LAYOUT = new Set(['type', 'start', 'end', 'loc', 'range', 'extra', 'shorthand', 'sourceType']);
const TYPES = new Set([
  ...['typeAnnotation', 'returnType', 'typeParameters', 'typeArguments', 'superTypeParameters', 'superTypeArguments'],
  ...['implements', 'accessibility', 'readonly', 'override', 'definite', 'abstract', 'optional', 'predicate'],
]);
const TYPES_ONLY =
  /^(TS(InterfaceDeclaration|TypeAliasDeclaration|DeclareFunction|DeclareMethod|IndexSignature)|TypeAlias|OpaqueType|InterfaceDeclaration|Declare[A-Z]\w+)$/;

/** Comments that a compiler or a runner obeys for the whole file. */
const PRAGMA = /@jsx(Frag|Runtime|ImportSource)?\s+\S+|@(jest|vitest)-environment.*/g;

/** Comments that a bundler obeys for the code that follows them. */
const ANNOTATION = /[@#]__(PURE|NO_SIDE_EFFECTS)__|\bwebpack[A-Z]\w+:.*|@vite-ignore|@ngInject/g;

function isTypesOnly(statement: t.Node): boolean {
  const node = unexported(statement);
  const kind = ('importKind' in node && node.importKind) || ('exportKind' in node && node.exportKind);
  return kind === 'type' || ('declare' in node && node.declare === true) || TYPES_ONLY.test(node.type);
}

/** JSX drops the plain blanks around line ends. It keeps a no-break space, and some compilers keep any entity. */
function jsxForm({ extra, value }: t.JSXText): string {
  const lines = String(extra?.raw ?? value).split(/[ \t]*[\r\n][ \t\r\n]*/);
  const text = lines.filter((line) => line !== '').join(' ');
  return text && JSON.stringify(text);
}

function serialise(top: t.Node, behaviour: boolean, omit?: t.Node): string {
  const form = (value: unknown): string => {
    if (Array.isArray(value)) return `[${value.map((each) => (each === null ? 'hole' : form(each))).join('')}]`;
    if (!isNode(value)) return JSON.stringify(value);
    if (value === omit || value.type === 'EmptyStatement') return '';
    if (behaviour && (isTypesOnly(value) || value.type === 'ImportDeclaration')) return '';
    const node = behaviour ? bare(value) : value;
    if (node.type === 'JSXText') return jsxForm(node);
    if (node.type === 'JSXExpressionContainer' && node.expression.type === 'JSXEmptyExpression') return '';
    if (node.type === 'StringLiteral') return JSON.stringify(node.value);
    if (node.type === 'TaggedTemplateExpression') return `(tagged ${form(node.tag)}${fields(node.quasi)})`;
    if (node.type === 'TemplateLiteral' && node.quasis.length === 1) return JSON.stringify(textOf(node));
    return `(${node.type}${fields(node)})`;
  };
  const fields = (node: t.Node): string => {
    let text = '';
    for (const [field, value] of Object.entries(node)) {
      if (value === null || value === undefined || value === false || LAYOUT.has(field)) continue;
      if (behaviour && TYPES.has(field) && !node.type.startsWith('Optional')) continue;
      const key = field === 'key' && !('computed' in node && node.computed) && isNode(value) ? keyOf(value) : undefined;
      text += ` ${field}:${key === undefined ? form(value) : JSON.stringify(key)}`;
    }
    return text;
  };
  return form(top);
}

/** A node's code without comments and layout. */
export function formOf(node: t.Node, omit?: t.Node): string {
  return serialise(node, false, omit);
}

export function directivesOf({ comments, tokens }: Module): string {
  const annotatedAt = (offset: number) => {
    const next = countBefore(tokens, ({ from }) => from < offset);
    return spelled(
      tokens
        .slice(next, next + 10)
        .filter(({ kind }) => kind !== 'mark')
        .slice(0, 1),
    );
  };
  return comments
    .flatMap(({ value, end = 0 }) => [
      ...(value.match(PRAGMA) ?? []),
      ...(value.match(ANNOTATION) ?? []).map((annotation) => `${annotation} ${annotatedAt(end)}`),
    ])
    .join('\n');
}

export function fileForm(module: Module, behaviour: boolean): string {
  const code = directivesOf(module) + serialise(module.program, behaviour);
  if (!behaviour) return code;
  const words = distinctWordsIn(code);
  const isUsed = (name: string) => words.has(name) || (words.has('JSXIdentifier') && /^(React|h)$/.test(name));
  const imports = module.program.body.flatMap((node) => {
    if (node.type !== 'ImportDeclaration' || isTypesOnly(node)) return [];
    const used = node.specifiers.filter((each) => !isTypesOnly(each) && isUsed(each.local.name));
    return node.specifiers.length === 0 ? node.source.value : used.map((each) => node.source.value + formOf(each));
  });
  return code + imports.sort().join('\n');
}
