import { parser } from '@lezer/python';
import { type Grammar, readTree } from '../lezer.ts';
import type { Parse } from '../source.ts';
import type { Token } from '../tokens.ts';
import { declarationsOf, privatesOf } from './declarations.ts';
import { fileForm } from './form.ts';
import { hooksOf } from './hooks.ts';
import { outlineOf } from './outline.ts';
import { siteOf } from './site.ts';
import { isDocstring } from './statements.ts';

/** The interpreter and the encoding count on the first two lines, and Cython's options anywhere. */
function directiveIn(comment: Token, text: string): string {
  const isAtTop = comment.from < 400 && text.slice(0, comment.from).split('\n').length <= 2;
  const top = isAtTop ? /^#!.*|coding[:=][ \t]*(?!utf-?8\b)[-\w.]+/i.exec(comment.text) : null;
  return (top?.[0] ?? '') + (/^#\s*(cython|distutils):.*/.exec(comment.text)?.[0] ?? '');
}

const GRAMMAR: Grammar = {
  parser,
  mend: (text) =>
    text
      .replace(/\byield(?=[ \t]*([)#;\r\n]|$))/g, 'value')
      .replace(/^[ \t]*case .*\w\(\).*/gm, (line) => line.replace(/(?<=\w)\(\)/g, '__'))
      .replace(/^[ \t]*(async )?with (\(\s*?\n[\s\S]{0,2000}?\n[ \t]*\)|.*)/gm, (header) =>
        // The grammar knows only plain names after `as`, and loses a block whose header starts with a bracket.
        header.replaceAll(' as ', ' or ').replace('with (', 'with~('),
      )
      .replace(/\b(?<!\.)(\d+)\.(?![\w.])/g, (_, digits) => `${digits}0`)
      .replaceAll('\f', '\n'),
  strings: new Set(['String', 'FormatString']),
  numbers: new Set(['Number']),
  directive: (comments, text) => comments.map((comment) => directiveIn(comment, text)).join(''),
};

export const parse: Parse = (text, path) => {
  const tree = readTree(text, GRAMMAR);
  return {
    text,
    tokens: tree.tokens.filter(({ kind, parent }) => kind !== 'string' || !parent || !isDocstring(parent)),
    form: (behaviour) => fileForm(tree, path, behaviour),
    outline: () => outlineOf(tree, path),
    declarations: () => declarationsOf(tree, path),
    privates: () => privatesOf(tree),
    site: (target) => siteOf(tree, target),
    hooks: () => hooksOf(tree),
  };
};
