import { type NearMiss, tallyNearMisses } from '../../model/near-miss.ts';
import type { Result } from '../../model/result.ts';
import { regressionTests } from '../../model/roles.ts';
import { counted } from '../../model/text.ts';
import { type Phrase, say } from '../phrase.ts';

/** Only a reverted hunk has more than one line on a side. */
const LINES_OF_A_SIDE = 4;

export function nearMissFact(result: Result): Phrase {
  const { caught, total } = tallyNearMisses(result.nearMisses);
  const subject = regressionTests(result).length > 1 ? 'The tests catch' : 'The test catches';
  return total ? say`${subject} ${caught} of ${counted(total, 'near miss', 'near misses')} of the repair.` : [];
}

/** The lines of a diff that leads from the repair to the near miss. */
export function diffOf({ from, to }: NearMiss): string[] {
  const side = (sign: string, lines: string[]) => [
    ...lines.slice(0, LINES_OF_A_SIDE).map((line) => sign + line.replaceAll('\t', '    ')),
    ...(lines.length > LINES_OF_A_SIDE ? [`${sign}…`] : []),
  ];
  return [...side('-', from), ...side('+', to)];
}
