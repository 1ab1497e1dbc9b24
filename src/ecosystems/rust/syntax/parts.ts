import { countUp } from '../../../model/maps.ts';
import { type Layout, type Part, type PartList, partAt } from '../../../syntax/parts.ts';
import { spelled, wordsIn } from '../../../syntax/tokens.ts';
import { child, descendants, field, leavesOf, type Node, namedChildren, type Tree } from '../../../syntax/tree.ts';
import { withDocComments } from './doc-comments.ts';
import { type Item, implementedName, isPublic, itemsOf, usesOf } from './items.ts';

function visibilityOf(node: Node): Part['visibility'] {
  const modifier = child(node, 'visibility_modifier');
  const to = modifier ? (node.children[1]?.from ?? modifier.to) : node.from;
  return { from: node.from, to, text: modifier ? `${modifier.text} ` : '' };
}

/** Fields or variants, each with its attributes. */
function membersOf(list: Node): PartList {
  const parts: Part[] = [];
  let from: number | undefined;
  for (const node of namedChildren(list)) {
    from ??= node.from;
    const name = field(node, 'name')?.text;
    if (!name) continue;
    parts.push(partAt({ from, to: node.to }, '', [name], { visibility: visibilityOf(node) }));
    from = undefined;
  }
  return { parts, start: list.from + 1, separator: ',' };
}

/** A `match` has to cover a new variant, and a struct expression has to fill a new field. */
function exhaustiveListsIn(body: Node): PartList {
  const seen = new Map<string, number>();
  const parts = descendants(body)
    .filter(({ type }) => type === 'match_block' || type === 'field_initializer_list')
    .map((list) => {
      const subject = field(list.parent, 'value')?.text ?? field(list.parent, 'name')?.text ?? '';
      countUp(seen, subject);
      const entries = namedChildren(list).map((entry) => {
        const words = wordsIn((field(entry, 'pattern') ?? field(entry, 'field') ?? entry).text);
        // An arm may end without a comma, so each new entry goes first and brings its own.
        const first = { from: list.from + 1, to: list.from + 1 };
        return partAt(first, words.join(' '), [], {
          completes: words,
          source: entry,
          code: `${entry.text.replace(/,$/, '')},`,
        });
      });
      const members: PartList = { parts: entries, start: list.from + 1, separator: '\n' };
      return partAt(list, `${subject} ${seen.get(subject)}`, [], { members });
    });
  return { parts, start: body.from, separator: '\n' };
}

function useParts({ whole, node, attributes }: Item, spellings: (name: string) => number): Part[] {
  return usesOf(node).map(({ name, path }) => {
    const code = [...attributes.map(({ text }) => text), `${path.replace(/::self$/, '')};`].join(' ');
    // A trait is imported for its methods, and its name is then never spelled again.
    const isUnspelled = name === '*' || name === '_' || spellings(name) === 1;
    const access = isPublic(node) ? 'name' : isUnspelled ? 'header' : 'file';
    return partAt(whole, '', [name], {
      keys: [/^[*_]$/.test(name) ? path : name],
      access,
      code,
      isImport: !isPublic(node),
    });
  });
}

function partsOf(item: Item, spellings: (name: string) => number): Part[] {
  const { whole, node, name, list } = item;
  if (node.type === 'use_declaration') return useParts(item, spellings);
  const items = list && listOf(list, spellings);
  if (list && items && node.type === 'impl_item') {
    const [type, trait] = [implementedName(node, 'type'), implementedName(node, 'trait')];
    const header = spelled(leavesOf(node).filter(({ from }) => from < list.from));
    if (trait) {
      // A new method of a trait's `impl` replaces the trait's own, unless the trait's is new too.
      const parts = items.parts.map((part): Part => ({ ...part, access: 'implicit', completes: part.names }));
      return [partAt(whole, header, [], { completes: wordsIn(header), members: { ...items, parts } })];
    }
    // A type may have several such blocks, so each is known by its members.
    const names = items.parts.flatMap((part) => part.names);
    const keys = names.map((member) => `${header} ${member}`);
    return [partAt(whole, '', names, { keys, completes: [type], members: items })];
  }
  const body = field(node, 'body');
  const isRecord = body && /^(field_declaration|enum_variant)_list$/.test(body.type);
  const members = items ?? (body && (isRecord ? membersOf(body) : exhaustiveListsIn(body)));
  return [partAt(whole, whole.text, name ? [name.text] : [], { members, visibility: visibilityOf(node) })];
}

function listOf(list: Node, spellings: (name: string) => number): PartList {
  const parts = itemsOf(list).flatMap((item) => partsOf(item, spellings));
  return { parts, start: list.parent ? list.from + 1 : list.to, separator: '\n' };
}

export function layoutOf(tree: Tree): Layout {
  const list = listOf(tree.root, (name) => tree.tokens.filter(({ text }) => text === name).length);
  return { ...list, parts: withDocComments(list.parts, tree), innerNames: [] };
}
