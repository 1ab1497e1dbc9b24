import { mutationsIn } from '../../../syntax/mutations/walk.ts';
import type { Parse } from '../../../syntax/source.ts';
import { insertion } from '../../../syntax/spans.ts';
import { comparisonsOf } from './comparisons.ts';
import { declarationsOf, privatesOf } from './declarations.ts';
import { documentedIn } from './doc-comments.ts';
import { fileForm } from './form.ts';
import { parser } from './grammar.ts';
import { inlineLayoutOf } from './inline.ts';
import { MUTATIONS } from './mutations.ts';
import { outlineOf } from './outline.ts';
import { layoutOf } from './parts.ts';
import { probeSiteOf } from './probe-site.ts';
import { testPartsOf } from './test-parts.ts';

export const parse: Parse = (text, path) => {
  const tree = parser.parse(text);
  return {
    text,
    tokens: tree.tokens,
    form: (behaviour) => fileForm(tree, behaviour),
    outline: () => outlineOf(tree, path),
    testParts: () => testPartsOf(tree),
    declarations: () => declarationsOf(tree),
    comparisons: () => comparisonsOf(tree),
    privates: () => privatesOf(tree),
    layout: () => layoutOf(tree),
    mutations: () => mutationsIn(tree, MUTATIONS),
    probeSite: (target) => probeSiteOf(tree, target),
    leavingOut: (tests) => tests.map(({ from }) => insertion(from, '#[cfg(any())] ')),
    documented: () => documentedIn(tree),
    inlineLayout: () => inlineLayoutOf(tree),
  };
};
