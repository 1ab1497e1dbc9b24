import {
  child,
  descendants,
  type FormRules,
  formOf,
  isTrailingComma,
  leavesOf,
  type Node,
  type Tree,
} from '../lezer.ts';
import { wordsOf } from '../tokens.ts';
import { type Import, importsOf, isDocstring } from './statements.ts';

const CONTAINERS = new Set(['Script', 'ClassDefinition', 'DecoratedStatement', 'Body']);

/** Where a last comma never makes a tuple. */
const LISTS = /^(ArgList|ParamList|(Tuple|Array|Set|Dictionary)Expression)$/;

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
  switch (node.type) {
    case 'String':
    case 'FormatString':
      return stringForm(node.text);
    case ';':
      return '';
    case ',':
      return isTrailingComma(node) && LISTS.test(node.parent?.type ?? '') ? '' : undefined;
    case 'StatementGroup':
      return node.children.map(form).join('');
    case 'ImportStatement': {
      const imports = importsOf(node).map((each) => `<${each.form}>`);
      return (node.children[0]?.directive ?? '') + imports.join('');
    }
    case 'ParenthesizedExpression': {
      const alone = /Statement$|^ArgList$/.test(node.parent?.type ?? '') && node.children.length === 3;
      return alone ? form(node.children[1] as Node) : undefined;
    }
    default:
      return undefined;
  }
}

const WITH_DOCSTRINGS: FormRules = { containers: CONTAINERS, special: layoutFree };

/** The examples in a docstring, without its prose. */
function doctestsIn(docstring: Node): string {
  const examples = docstring.text.replace(/["']+$/, '').match(/>>>.*(\r?\n[ \t]*\S.*)*/g) ?? [];
  return examples.map((example) => example.replace(/\s*\n\s*/g, '\n')).join('\n');
}

const CODE: FormRules = {
  containers: CONTAINERS,
  special: (node, form) =>
    isDocstring(node) ? `${node.children[0]?.directive}${doctestsIn(node)}` : layoutFree(node, form),
};

function isTypesOnly(node: Node): boolean {
  if (node.type === 'TypeDefinition') return true;
  if (node.type === 'IfStatement') return /^if (\w+\.)?TYPE_CHECKING:/.test(node.text) && node.children.length === 3;
  // In a class, a bare annotation can declare a field.
  const inClass = node.parent?.parent?.type === 'ClassDefinition';
  return node.type === 'AssignStatement' && !inClass && !child(node, 'AssignOp');
}

function listsExports({ type, text }: Node): boolean {
  return type.endsWith('Statement') && /^__all__\b/.test(text);
}

const BEHAVIOUR: FormRules = {
  containers: CONTAINERS,
  special: (node, form) =>
    /^(TypeDef|TypeParamList|ImportStatement)$/.test(node.type) ||
    isTypesOnly(node) ||
    listsExports(node) ||
    isDocstring(node)
      ? (leavesOf(node)[0]?.directive ?? '')
      : CODE.special(node, form),
};

export function codeForm(node: Node, omit?: Node): string {
  return formOf(node, CODE, omit);
}

export function fileForm({ root, tokens }: Tree, path: string, behaviour: boolean): string {
  if (!behaviour) return formOf(root, tokens.some(({ text }) => text === '__doc__') ? WITH_DOCSTRINGS : CODE);
  const code = formOf(root, BEHAVIOUR);
  const words = wordsOf(code);
  const exports = /(^|\/)__init__\.py$/.test(path);
  const isUsed = ({ name, form }: Import) =>
    name === '*' || words.has(name) || (exports && /^from(?! (typing|collections|__future__)\b)/.test(form));
  const imports = descendants(root, (node) => !isTypesOnly(node)).flatMap(importsOf);
  const used = imports.filter(isUsed).map(({ form }) => form);
  return code + used.sort().join('\n');
}
