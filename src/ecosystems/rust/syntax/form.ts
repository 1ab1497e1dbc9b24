import { distinctWordsIn } from '../../../syntax/tokens.ts';
import {
  child,
  descendants,
  type FormRules,
  formOf,
  isTrailingComma,
  leavesOf,
  type Node,
  type Tree,
} from '../../../syntax/tree.ts';
import { isPublic, usesOf } from './items.ts';

/** A last comma makes a tuple of one, and a macro may tell whether it is there. */
function commaCounts({ parent }: Node): boolean {
  if (parent?.type === 'token_tree') return !parent.text.startsWith('[');
  if (parent?.type === 'token_tree_pattern') return true;
  return /^tuple_(expression|type|pattern)$/.test(parent?.type ?? '') && parent?.children.length === 4;
}

/** rustfmt sorts a run of `use` lines, whose order means nothing. One after an attribute must keep its place. */
function withSortedUses({ type, children }: Node, form: (node: Node) => string): string {
  const isFree = (at: number) =>
    children[at]?.type === 'use_declaration' && children[at - 1]?.type !== 'attribute_item';
  const runs: string[][] = [];
  for (const [at, each] of children.entries()) {
    if (!isFree(at) || !isFree(at - 1)) runs.push([]);
    runs.at(-1)?.push(form(each));
  }
  return `<${type} ${runs.flatMap((run) => run.sort()).join('')}>`;
}

const CODE: FormRules = {
  containers: new Set(['source_file', 'item', 'mod_item', 'impl_item', 'trait_item', 'declaration_list']),
  special(node, form) {
    if (child(node, 'use_declaration')) return withSortedUses(node, form);
    if (node.type === 'use_declaration') {
      const paths = usesOf(node).map(({ path }) => `${path};`);
      return (leavesOf(node)[0]?.directive ?? '') + paths.sort().join('');
    }
    const ends = node.text === ',' && node.parent?.type === 'match_arm';
    return ends || (isTrailingComma(node) && !commaCounts(node)) ? '' : undefined;
  },
};

const isPrivateUse = (node: Node) => node.type === 'use_declaration' && !isPublic(node);

/** Lints and hints to the optimiser. */
const isAdvice = ({ type, text }: Node) =>
  type.endsWith('attribute_item') && /^#!?\[(allow|warn|expect|inline|cold|must_use|deprecated)\b/.test(text);

const BEHAVIOUR: FormRules = {
  containers: CODE.containers,
  // A doc test is a test of its own, which no other test can notice.
  withoutDirectives: true,
  special(node, form) {
    if (isPrivateUse(node) || isAdvice(node)) return '';
    return CODE.special(node, form);
  },
};

export function codeForm(node: Node, omit?: Node): string {
  return formOf(node, CODE, omit);
}

export function fileForm({ root }: Tree, behaviour: boolean): string {
  if (!behaviour) return codeForm(root);
  const code = formOf(root, BEHAVIOUR);
  const words = distinctWordsIn(code);
  const uses = descendants(root).filter(isPrivateUse).flatMap(usesOf);
  const used = uses.filter(({ name }) => name === '*' || words.has(name)).map(({ path }) => path);
  return code + used.sort().join('\n');
}
