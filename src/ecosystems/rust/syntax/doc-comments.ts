import { groupBy } from '../../../model/maps.ts';
import { mapParts, type Part } from '../../../syntax/parts.ts';
import type { Documented } from '../../../syntax/source.ts';
import { countBefore, indentAt, insertion, type Span } from '../../../syntax/spans.ts';
import { type Token, tokensIn } from '../../../syntax/tokens.ts';
import type { Node, Tree } from '../../../syntax/tree.ts';
import { docTestsIn } from './grammar.ts';
import { keyOf } from './inline.ts';
import { itemsOf } from './items.ts';

const OUTER = /^(\/\/\/(?!\/)|\/\*\*(?![*/]))/;
const INNER = /^\/[/*]!/;

/** The file's modules and items, with the comments that rustdoc looks for examples in. */
export function documentedIn({ root, text, comments }: Tree): Documented[] {
  const documented = (key: string, within: Span, style: RegExp, at: number): Documented => {
    const own: Token[] = tokensIn(comments, within).filter((comment) => style.test(comment.text));
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last)
      return { key, text: '', examples: '', replace: (other) => insertion(at, `${other}\n${indentAt(text, at)}`) };
    const written = text.slice(first.from, last.to).trimEnd();
    return {
      key,
      text: written,
      examples: docTestsIn(own.map((comment) => comment.text)),
      replace: (other) => ({ from: first.from, to: first.from + written.length, text: other }),
    };
  };
  const within = (scope: string, list: Node): Documented[] => {
    const items = itemsOf(list).filter(({ whole }) => whole.type !== 'inner_attribute_item');
    const start = list === root ? 0 : list.from + 1;
    const inner = documented(`${scope}!`, { from: start, to: items[0]?.whole.from ?? text.length }, INNER, start);
    const outer = items.flatMap((item, at) => {
      const key = `${scope}/${keyOf(item)}`;
      const above = { from: items[at - 1]?.whole.to ?? start, to: item.node.from };
      return [documented(key, above, OUTER, item.whole.from), ...(item.list ? within(key, item.list) : [])];
    });
    return list === root || items.length > 0 ? [inner, ...outer] : [];
  };
  return within('', root);
}

/** Matches every comment in which rustdoc could find the start of an example. */
const MAY_OPEN_EXAMPLE = /```|~~~| {4}|[\t\n]/;

/** The runs of doc comments, by the offset of the code that each documents. */
function docsByPlace({ tokens, comments }: Tree): Map<number | undefined, Token[]> {
  const outer = comments.filter((comment) => OUTER.test(comment.text));
  return groupBy(outer, ({ to }) => tokens[countBefore(tokens, ({ from }) => from < to)]?.from);
}

/**
 * A doc comment is an attribute that a macro may read, as one does that makes an error's message from it. Its examples
 * are left behind, since they would run on the scaffold as tests that are not in the test set.
 */
export function withDocComments(parts: Part[], tree: Tree): Part[] {
  const docs = docsByPlace(tree);
  return mapParts(parts, (part) => {
    const own = part.source ? [] : (docs.get(part.from) ?? []);
    const example = own.findIndex((comment) => MAY_OPEN_EXAMPLE.test(comment.text));
    const prose = own.slice(0, example < 0 ? undefined : example).map((comment) => comment.text);
    const code = [...prose, part.code ?? tree.text.slice(part.from, part.to)].join('\n');
    // An addition that goes first must not come between an old part and its comment.
    return own[0] ? { ...part, from: own[0].from, code } : part;
  });
}
