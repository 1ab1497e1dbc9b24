import { parse } from 'yaml';
import { at, stringsOf } from '../../manifest-values.ts';

/** The `packages` of a `pnpm-workspace.yaml`. A broken file has none, and pnpm will say why. */
export function pnpmPackages(text: string): string[] {
  try {
    return stringsOf(at(parse(text, { maxAliasCount: -1, logLevel: 'error' }), 'packages'));
  } catch {
    return [];
  }
}
