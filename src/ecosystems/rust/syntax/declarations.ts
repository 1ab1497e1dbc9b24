import type { Declaration, PrivateDeclaration } from '../../../syntax/source.ts';
import { descendants, type Node, type Tree } from '../../../syntax/tree.ts';
import { implementedName, isPublic, isTestFunction, isTestOnly, itemsOf, usesOf } from './items.ts';

/** Fields and variants. */
function membersOf(type: Node): string[] {
  const isMember = (node: Node) =>
    node.type === 'field_identifier' || (node.field === 'name' && node.parent?.type === 'enum_variant');
  return /^(struct|enum|union)_item$/.test(type.type)
    ? descendants(type)
        .filter(isMember)
        .map(({ text }) => text)
    : [];
}

function declarationsIn(list: Node | undefined, owner: string): Declaration[] {
  return itemsOf(list).flatMap((item): Declaration[] => {
    const { node, name } = item;
    if (isTestFunction(item) || item.attributes.some(isTestOnly)) return [];
    if (node.type === 'impl_item') return declarationsIn(item.list, `.${implementedName(node, 'type')}`);
    const names = name ? [name.text] : isPublic(node) ? usesOf(node).map((use) => use.name) : [];
    const inner = node.type === 'mod_item' ? owner : `.${name?.text}`;
    return [
      ...names.map((each) => ({ name: each, owner, callable: node.type.startsWith('function_') })),
      ...membersOf(node).map((each) => ({ name: each, owner: inner, callable: false })),
      ...declarationsIn(item.list, inner),
    ];
  });
}

export function declarationsOf({ root }: Tree): Declaration[] {
  return declarationsIn(root, '');
}

export function privatesOf({ root }: Tree): PrivateDeclaration[] {
  return itemsOf(root).flatMap(({ whole: { from, to }, node, name, attributes }) => {
    const isPrivate = /^(function|const|static)_item$/.test(node.type) && !isPublic(node) && attributes.length === 0;
    const isFunction = node.type === 'function_item';
    return isPrivate && name && name.text !== 'main' ? { from, to, name: name.text, isFunction } : [];
  });
}
