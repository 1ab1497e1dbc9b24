import type { Result } from '../../model/result.ts';
import { joined, literal, type Phrase, say } from '../phrase.ts';

const MOST_LISTED = 8;

function listOf(items: Phrase[]): Phrase {
  const more = items.length > MOST_LISTED ? ` and ${items.length - MOST_LISTED} more` : '';
  return say`${joined(items.slice(0, MOST_LISTED), ', ')}${more}`;
}

/** Says that tests ran on a scaffold, and what went into it. */
export function scaffoldUsed({ scaffold }: Result): Phrase {
  if (!scaffold) return [];
  const additions = scaffold.map(({ path, name }) =>
    name ? say`${literal(name)} in ${literal(path)}` : [literal(path)],
  );
  return say`Before the repair, tests ran on a scaffold: the old code plus ${listOf(additions)}.`;
}

export function testsLeftOut({ leftOut }: Result): Phrase {
  if (!leftOut) return [];
  return say`Before the repair, what does not compile there was left out: ${listOf(leftOut.map((id) => [literal(id)]))}.`;
}
