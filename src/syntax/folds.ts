import type { Change } from '../model/change.ts';
import { calleeAt, inputsIn, isLiteral, mayCallProduct } from './inputs.ts';
import type { RenameCandidate } from './renames.ts';
import { spelled, stringValue, type Token } from './tokens.ts';

function valuesIn(tokens: Token[]): string[] {
  return tokens.filter(isLiteral).map((token) => spelled([token]));
}

function calleesIn(tokens: Token[]): string[] {
  return tokens.flatMap((_, at) => calleeAt(tokens, at) ?? []).filter(mayCallProduct);
}

/**
 * Finds the removed tests whose calls and inputs are now those of a table. `tables` are the new and edited tests that
 * have rows, each with the tokens of its rows.
 */
export function findFolds(removed: RenameCandidate[], tables: RenameCandidate[]): NonNullable<Change['folds']> {
  const contents = tables.map(({ ref, tokens }) => ({
    ref,
    has: new Set([...valuesIn(tokens), ...calleesIn(tokens)]),
  }));
  return removed.flatMap(({ ref, tokens }) => {
    const inputs = inputsIn(tokens).flatMap((at) => tokens[at] ?? []);
    const needed = [...calleesIn(tokens), ...valuesIn(inputs)];
    const table = inputs.length > 0 && contents.find(({ has }) => needed.every((each) => has.has(each)));
    if (!table) return [];
    const values = inputs.map((input) => (input.kind === 'string' ? stringValue(input) : input.text));
    return { from: ref, to: table.ref, inputs: values };
  });
}
