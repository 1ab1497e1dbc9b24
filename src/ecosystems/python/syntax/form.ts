import { distinctWordsIn } from '../../../syntax/tokens.ts';
import {
  descendants,
  type FormRules,
  field,
  formOf,
  isTrailingComma,
  leavesOf,
  type Node,
  namedChildren,
  type Tree,
} from '../../../syntax/tree.ts';
import { assignmentOf, type Import, importsOf, isDocstring, isImport } from './statements.ts';

const CONTAINERS = new Set(['module', 'class_definition', 'decorated_definition', 'block']);

/** Where a last comma never makes a tuple. */
const LISTS = /^(argument_list|parameters|tuple|list|set|dictionary)$/;

/** Where brackets around a whole expression change nothing. */
const TAKES_EXPRESSION = /(_statement|assignment|^argument_list|^keyword_argument|^elif_clause|^with_item)$/;

function stringForm(text: string): string {
  const [opening = '', written = '', quote = ''] = /^([a-zA-Z]*)("""|'''|["'])/.exec(text) ?? [];
  const prefix = written.toLowerCase().replace('u', '');
  const content = text.slice(opening.length, text.length - quote.length).replaceAll('\r\n', '\n');
  const plain = prefix.includes('r')
    ? content
    : content.replace(/\\(.)/gs, (all, next) => (`'"`.includes(next) ? next : all));
  return `${prefix}"${plain.length} ${plain} `;
}

function layoutFree(node: Node, form: (node: Node) => string): string | undefined {
  const parent = node.parent?.type ?? '';
  if (node.type === 'string') return stringForm(node.text);
  if (node.type === ';' || (isTrailingComma(node) && LISTS.test(parent))) return '';
  if (isImport(node))
    return (
      node.children[0]?.directive +
      importsOf(node)
        .map((each) => `<${each.form}>`)
        .join('')
    );
  const hasIdleBrackets = node.type === 'parenthesized_expression' && TAKES_EXPRESSION.test(parent);
  return hasIdleBrackets ? namedChildren(node).map(form).join('') : undefined;
}

const WITH_DOCSTRINGS: FormRules = { containers: CONTAINERS, special: layoutFree };

/** The examples in a docstring, without its prose. */
export function doctestsIn(docstring: Node): string {
  const examples = docstring.text.replace(/["']+$/, '').match(/>>>.*(\r?\n[ \t]*\S.*)*/g) ?? [];
  return examples.map((example) => example.replace(/\s*\n\s*/g, '\n')).join('\n');
}

const CODE: FormRules = {
  containers: CONTAINERS,
  special: (node, form) =>
    isDocstring(node) ? `${node.children[0]?.directive}${doctestsIn(node)}` : layoutFree(node, form),
};

function isTypesOnly(node: Node): boolean {
  // The grammar also takes `type(a).b = c` for an alias.
  if (node.type === 'type_alias_statement') return /^type\s+[\p{L}_]/u.test(node.text);
  if (node.type === 'if_statement') return /^if (\w+\.)?TYPE_CHECKING:/.test(node.text) && !field(node, 'alternative');
  // In a class, a bare annotation can declare a field.
  const inClass = node.parent?.parent?.type === 'class_definition';
  const assignment = assignmentOf(node);
  return assignment !== undefined && !inClass && !field(assignment, 'right');
}

function isAnnotation(node: Node): boolean {
  if (node.type === ':') return field(node.parent, 'type') !== undefined;
  return node.type === '->' || /^(type|return_type|type_parameters)$/.test(node.field ?? '');
}

function listsExports({ type, text }: Node): boolean {
  return type.endsWith('_statement') && /^__all__\b/.test(text);
}

const BEHAVIOUR: FormRules = {
  containers: CONTAINERS,
  special(node, form) {
    if (isAnnotation(node) || isImport(node) || isTypesOnly(node) || listsExports(node) || isDocstring(node))
      return leavesOf(node)[0]?.directive ?? '';
    // The type of a parameter's node tells whether it has an annotation.
    if (/^(typed|default|typed_default)_parameter$/.test(node.type)) return node.children.map(form).join('');
    return CODE.special(node, form);
  },
};

export function codeForm(node: Node, omit?: Node): string {
  return formOf(node, CODE, omit);
}

export function fileForm({ root, tokens }: Tree, path: string, behaviour: boolean): string {
  if (!behaviour) return formOf(root, tokens.some(({ text }) => text === '__doc__') ? WITH_DOCSTRINGS : CODE);
  const code = formOf(root, BEHAVIOUR);
  const words = distinctWordsIn(code);
  const exports = /(^|\/)__init__\.py$/.test(path);
  const isUsed = ({ name, form }: Import) =>
    name === '*' || words.has(name) || (exports && /^from(?! (typing|collections|__future__)\b)/.test(form));
  const imports = descendants(root, (node) => !isTypesOnly(node)).flatMap(importsOf);
  const used = imports.filter(isUsed).map(({ form }) => form);
  return code + used.sort().join('\n');
}
