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
import { usesOf } from './items.ts';

/** A last comma makes a tuple of one, and a macro may tell whether it is there. */
function commaCounts({ parent }: Node): boolean {
  if (/^(Parenthesized|Braced)Tokens$/.test(parent?.type ?? '')) return true;
  return /^Tuple(Expression|Type|Pattern)$/.test(parent?.type ?? '') && parent?.children.length === 4;
}

const CODE: FormRules = {
  containers: new Set(['SourceFile', 'AttributeItem', 'ModItem', 'ImplItem', 'TraitItem', 'DeclarationList']),
  special(node) {
    if (node.type === 'UseDeclaration') {
      const paths = usesOf(node).map(({ path }) => `${path};`);
      return (leavesOf(node)[0]?.directive ?? '') + paths.sort().join('');
    }
    const ends = node.text === ',' && node.parent?.type === 'MatchArm';
    return ends || (isTrailingComma(node) && !commaCounts(node)) ? '' : undefined;
  },
};

const isPrivateUse = (node: Node) => node.type === 'UseDeclaration' && !child(node, 'Vis');

/** Lints and hints to the optimiser. */
const isAdvice = ({ type, text }: Node) =>
  type.endsWith('Attribute') && /^#!?\[(allow|warn|expect|inline|cold|must_use|deprecated)\b/.test(text);

const BEHAVIOUR: FormRules = {
  containers: CODE.containers,
  // A doc test is a test of its own, which no other test can notice.
  withoutDirectives: true,
  special(node, form) {
    if (isPrivateUse(node) || isAdvice(node)) return '';
    return node.type === 'AttributeItem' ? node.children.map(form).join('') : CODE.special(node, form);
  },
};

export function codeForm(node: Node, omit?: Node): string {
  return formOf(node, CODE, omit);
}

export function fileForm({ root }: Tree, behaviour: boolean): string {
  if (!behaviour) return codeForm(root);
  const code = formOf(root, BEHAVIOUR);
  const words = wordsOf(code);
  const uses = descendants(root).filter(isPrivateUse).flatMap(usesOf);
  const used = uses.filter(({ name }) => name === '*' || words.has(name)).map(({ path }) => path);
  return code + used.sort().join('\n');
}
