import { addTo, countsOf } from '../../../model/maps.ts';
import { basesOf, calleeOf, type Definition } from './statements.ts';

/** More classes than this are much of their file. */
const MOST_CLASSES = 20;

/** Whether classes of other names take its place. */
export function isGenerated({ decorators }: Definition): boolean {
  return decorators.some((each) => /parameterized_class/.test(calleeOf(each)));
}

/**
 * Finds the names of a class and of its heirs among `classes`. It finds none for a class without heirs there, or if the
 * file's text has one of the names in some other place, where it may make further heirs.
 */
export function familyFinder(classes: Definition[], text: string): (name: string) => string[] | undefined {
  const heirs = new Map<string, string[]>();
  for (const heir of classes) for (const base of basesOf(heir)) addTo(heirs, base, heir.name.text);
  const plain = classes.filter((each) => !isGenerated(each));
  const declared = countsOf(plain.flatMap((each) => [each.name.text, ...basesOf(each)]));
  const written = countsOf(text.match(/[\p{L}\p{N}_]+/gu) ?? []);
  return (first) => {
    const family = new Set([first]);
    for (const name of family) {
      const own = heirs.get(name) ?? [];
      if (family.size + own.length > MOST_CLASSES || written.get(name) !== declared.get(name)) return undefined;
      for (const heir of own) family.add(heir);
    }
    return family.size > 1 ? [...family] : undefined;
  };
}
