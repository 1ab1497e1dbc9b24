import { namesExpectation } from './probe-site.ts';
import { nesting, type Token } from './tokens.ts';
import { isWordFor } from './vocabulary.ts';

export function isAsserting(name: string): boolean {
  return isWordFor('asserting', name);
}

/** Whether a call of this name may reach the code under test: it neither asserts nor declares a test or a function. */
export function mayCallProduct(name: string): boolean {
  return !isAsserting(name) && !isWordFor('titled', name) && !isWordFor('declaring', name);
}

export function isLiteral({ kind, text }: Token): boolean {
  return kind === 'string' || kind === 'number' || /^(true|false)$/i.test(text);
}

/** The name of the function or the macro that the bracket at `open` calls. */
export function calleeAt(tokens: readonly Token[], open: number): string | undefined {
  if (tokens[open]?.text !== '(') return undefined;
  const before = tokens[tokens[open - 1]?.text === '!' ? open - 2 : open - 1];
  return before?.kind === 'name' && !isWordFor('notCalling', before.text) ? before.text : undefined;
}

/** The places of the literals that a test gives to the code under test: not its titles, keys and expectations. */
export function inputsIn(tokens: readonly Token[]): number[] {
  const inputs: number[] = [];
  const expecting: boolean[] = [];
  const textAt = (at: number) => tokens[at]?.text ?? '';
  const isExpected = (at: number) => {
    const before = textAt(at - 1) === '-' ? at - 2 : at - 1;
    if (/^[=!]==?$/.test(textAt(before))) return true;
    return (
      /^(:?=|:)$/.test(textAt(before)) &&
      (namesExpectation(textAt(before - 1)) ||
        (/^(name|title|desc\w*)$/.test(textAt(before - 1)) && textAt(before) === ':' && /\s/.test(textAt(at))))
    );
  };
  for (const [at, token] of tokens.entries()) {
    const step = nesting(token);
    if (step < 0) expecting.pop();
    if (step > 0) {
      const callee = calleeAt(tokens, at);
      const isBlock = token.text === '{' && /^(\)|=>)$/.test(textAt(at - 1));
      const inherited = !isBlock && (isExpected(at) || expecting.at(-1) === true);
      expecting.push(callee === undefined ? inherited : isAsserting(callee));
    }
    if (token.kind !== 'string' && token.kind !== 'number') continue;
    const isTitle = isWordFor('titled', calleeAt(tokens, at - 1)) || (textAt(at - 1) === '(' && textAt(at - 2) === ')');
    const isImport =
      isWordFor('importKeywords', textAt(at - 1)) || isWordFor('importFunctions', calleeAt(tokens, at - 1));
    if (!expecting.at(-1) && !isExpected(at) && !isTitle && !isImport) inputs.push(at);
  }
  return inputs;
}
