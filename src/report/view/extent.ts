import type { Result } from '../../model/result.ts';
import { counted } from '../../model/text.ts';
import { joined, literal, type Phrase, say } from '../phrase.ts';

const MOST_NAMES = 5;

function suitesNamed(names: string[]): Phrase {
  if (names.length > MOST_NAMES) return say`${names.length} suites`;
  const listed = names.map((name) => [literal(name)]);
  return say`The ${names.length > 1 ? 'suites' : 'suite'} ${joined(listed, ', ')}`;
}

/** Says which parts of the suites did not run. */
export function extentFacts({ wholeSuite, part, proof }: Result): Phrase[] {
  if (wholeSuite === 'not_run' && proof !== 'not_applicable') return [say`The whole suite was not run.`];
  const { files = 0, related = false, suitesNotRun = [], suitesRunWhole = [] } = part ?? {};
  const rest =
    related && files > 0
      ? say`The whole suite was not run, only ${counted(files, 'test file')} related to the change: the policy leaves the rest to the project’s CI.`
      : say`The whole suite was not run: the policy leaves it to the project’s CI.`;
  return [
    wholeSuite === 'left_to_ci' ? rest : [],
    suitesNotRun.length > 0 ? say`${suitesNamed(suitesNotRun)} did not run at all.` : [],
    suitesRunWhole.length > 0
      ? say`${suitesNamed(suitesRunWhole)} ran whole, since a command without a placeholder cannot select tests.`
      : [],
  ];
}
