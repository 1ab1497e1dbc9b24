import type { Comparison } from '../../../syntax/source.ts';
import { distinctWordsIn } from '../../../syntax/tokens.ts';
import { descendants, field, type Node, type Tree } from '../../../syntax/tree.ts';

/** The methods behind `==`, and the options of dataclasses and attrs that leave a field or a class out of it. */
function decidesEquality(node: Node): boolean {
  const name = (field(node, 'name') ?? field(node, 'left'))?.text ?? '';
  if (node.type === 'keyword_argument') return /^(compare|eq|cmp)$/.test(name) && field(node, 'value')?.text !== 'True';
  return /^(function_definition|assignment)$/.test(node.type) && /^__(eq|ne)__$/.test(name);
}

export function comparisonsOf({ root }: Tree): Comparison[] {
  const classes = descendants(root).filter(({ type }) => type === 'class_definition');
  return classes.flatMap((owner) => {
    const whole = owner.parent?.type === 'decorated_definition' ? owner.parent : owner;
    const members = descendants(whole, (node) => node === owner || !/^(function|class)_definition$/.test(node.type));
    const deciding = members.filter(decidesEquality);
    const used = distinctWordsIn(deciding.map(({ text }) => text).join(' '));
    const keys = members.filter(
      (node) => node.type === 'function_definition' && used.has(field(node, 'name')?.text ?? ''),
    );
    const type = field(owner, 'name')?.text ?? '';
    return [...new Set([...deciding, ...keys])].map(({ from, to }) => ({ type, from, to }));
  });
}
