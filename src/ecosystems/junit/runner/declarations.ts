const FIRST_WORD = /^\p{L}\p{Ll}*/u;
const ANNOTATION = /^(@|#?\[)/;

/**
 * The first line after `last` that looks like the declarations of the reported tests, and names none of them. The
 * shape of a declaration is learnt from the file itself, so this needs no parser.
 */
export function unreportedAfter(text: string, names: string[], last: string): string | undefined {
  const lines = text.split('\n').map((line) => line.trim());
  const declarationOf = (name: string) => {
    const whole = new RegExp(`(?<!\\w)${name.replace(/[^\w\s]/g, '\\$&')}(?!\\w)`);
    const at = lines.findIndex((line) => whole.test(line));
    const line = lines[at] ?? '';
    return at < 0 ? [] : [{ at, name, lead: line.slice(0, line.search(whole)), above: lines[at - 1] ?? '' }];
  };
  const [own] = declarationOf(last);
  if (!own) return undefined;
  const known = [...new Set(names)].flatMap(declarationOf).filter(({ lead }) => lead === own.lead);
  const allShare = (part: (one: { name: string; above: string }) => string) =>
    known.every((one) => part(one) === part(own)) ? part(own) : '';
  // A helper is declared much like a test, but lacks the annotation or the first word that all the tests have.
  const above = ANNOTATION.test(own.above) ? allShare((one) => one.above) : '';
  const isMarked = above !== '' || ANNOTATION.test(own.lead) || /['"`]$/.test(own.lead);
  const word = isMarked ? '' : allShare(({ name }) => FIRST_WORD.exec(name)?.[0] ?? '');
  if (!isMarked && word === '') return undefined;
  const isUnreported = (line: string, at: number) =>
    at > own.at &&
    line.startsWith(own.lead + word) &&
    (above === '' || lines[at - 1] === above) &&
    !names.some((name) => line.startsWith(own.lead + name));
  return lines.find(isUnreported);
}
