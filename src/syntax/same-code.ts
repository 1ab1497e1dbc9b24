import { ECOSYSTEMS } from '../ecosystems/index.ts';
import { LIMITS } from '../model/limits.ts';
import { countsOf } from '../model/maps.ts';
import { calleeAt } from './inputs.ts';
import { type SourceEdit, syntaxOf } from './languages.ts';
import { parseSource } from './parse.ts';
import type { PrivateDeclaration, Source } from './source.ts';
import { spliced } from './spans.ts';
import { distinctWordsIn, tokensIn, wordsIn } from './tokens.ts';

const VERSION =
  /^((?:(?:export|pub|const|var|let|static) )*[\w.]*(?:version_*|VERSION|Version)\b[^=\n]{0,20}= *)(["'])v?\d[\w.+-]*\2/gm;

/** Calls that only make a value. */
const MAKES_VALUE = /^(compile|MustCompile|RegExp|require|[nN]ew|Set|Map|Symbol|freeze|frozenset|set|tuple|object)$/;

/** The text without its version number, and without private declarations that nothing uses and that `other` lacks. */
function withoutUnobservable({ text, tokens, privates }: Source, other: string): string {
  const known = distinctWordsIn(other);
  const counts = countsOf(wordsIn(text));
  const isUnused = (each: PrivateDeclaration) => {
    const ownCount = countsOf(wordsIn(text.slice(each.from, each.to))).get(each.name);
    if (known.has(each.name) || counts.get(each.name) !== ownCount) return false;
    const callees = tokensIn(tokens, each).flatMap((_, at, own) => calleeAt(own, at) ?? []);
    return each.isFunction || callees.every((callee) => MAKES_VALUE.test(callee));
  };
  const cuts = privates()
    .filter(isUnused)
    .map((each) => ({ ...each, text: '' }));
  return spliced(text, cuts).replace(VERSION, '$1"0"');
}

async function unparsedForm(path: string, text: string): Promise<string | undefined> {
  if (text.length > LIMITS.parsedSourceBytes) return undefined;
  const forms = await Promise.all(ECOSYSTEMS.map((one) => one.withoutComments?.(path, text)));
  return forms.find((form) => form !== undefined);
}

/**
 * Whether the two sides differ only in comments, docstrings or layout. With `behaviour`, they may also differ in types,
 * version numbers, and unused imports and private declarations. A text that cannot be parsed equals no other.
 */
export async function sameCode(
  { path, base, head }: SourceEdit,
  { behaviour } = { behaviour: false },
): Promise<boolean> {
  if (behaviour && syntaxOf(path)?.typeFiles?.test(path)) return true;
  // Even an empty file can make a package, or hide another module.
  if (!behaviour && (base === undefined || head === undefined)) return false;
  const formOf = async (text = '', other = '') => {
    if (!syntaxOf(path)) return unparsedForm(path, text);
    const source = await parseSource(path, text);
    const compared = source && behaviour ? await parseSource(path, withoutUnobservable(source, other)) : source;
    return compared?.form(behaviour);
  };
  const before = await formOf(base, head);
  return before !== undefined && before === (await formOf(head, base));
}
