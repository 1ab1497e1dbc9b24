import type { Comparison } from '../../../syntax/source.ts';
import { childrenOf, field, type Tree } from '../../../syntax/tree.ts';
import { receiverOf } from './declarations.ts';

/** go-cmp calls a method `Equal` by itself, and `errors.Is` a method `Is`. */
const CALLED_AS = new Map([
  ['Equal', ['Equal', 'cmp']],
  ['Equals', ['Equals']],
  ['Is', ['Is', 'ErrorIs']],
]);

export function comparisonsOf({ root }: Tree): Comparison[] {
  return childrenOf(root, 'method_declaration').flatMap((method) => {
    const calledAs = CALLED_AS.get(field(method, 'name')?.text ?? '');
    const type = receiverOf(method);
    return calledAs && type ? { type, calledAs, from: method.from, to: method.to } : [];
  });
}
