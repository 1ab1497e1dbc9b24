import { holds, insertion, type Span, type Splice } from '../../../syntax/spans.ts';
import { field, type Tree } from '../../../syntax/tree.ts';
import { importsOf } from './declarations.ts';

/** Go refuses an unused import. One that only these tests use becomes a blank one, so its `init` still runs. */
export function leavingOut({ root, text, tokens }: Tree, tests: Span[]): Splice[] {
  const qualifiers = tokens.filter((_, at) => tokens[at + 1]?.text === '.' && tokens[at - 1]?.text !== '.');
  const unused = root.children.flatMap(importsOf).filter(({ name }) => {
    const uses = qualifiers.filter((token) => token.text === name);
    return uses.length > 0 && uses.every((use) => tests.some((test) => holds(test, use)));
  });
  return [
    ...unused.map(({ spec }) => ({ ...insertion(spec.from, '_ '), to: field(spec, 'path')?.from ?? spec.from })),
    ...tests.map(({ from, to }) => ({ from, to, text: text.slice(from, to).replace(/[^\r\n]/g, '') })),
  ];
}
