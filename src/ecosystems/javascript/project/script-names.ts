import { escapePattern } from '../../../model/text.ts';

/** These run a script in each package of a workspace. */
export const DELEGATORS = /^(lerna|turbo|nx|wsrun|ultra|lage|rush|moon)$/;
/** These run several scripts of one package, by name or by pattern. */
export const RUNS_SEVERAL = /^(run-s|run-p|npm-run-all2?|concurrently|conc)$/;

/** The scripts that an argument of such a program names. Undefined for a command line, which `concurrently` also takes. */
export function taskOf(program: string, arg: string): string | undefined {
  return program.startsWith('conc') ? /^(?:npm|pnpm|yarn):(.+)/.exec(arg)?.[1]?.replace(/\*+/g, '**') : arg;
}

export function scriptsMatching(pattern: string, names: string[]): string[] {
  const source = pattern
    .split('**')
    .map((part) => part.split('*').map(escapePattern).join('[^:]*'))
    .join('.*');
  return names.filter((name) => new RegExp(`^${source}$`).test(name));
}

/** pnpm picks scripts by a regular expression. The usual ones are globs in disguise, and a glob is safe to match. */
export function globOf(expression: string): string {
  const inner = expression.replace(/^\^|\$$/g, '').replace(/\.[*+]/g, '**');
  return (expression.startsWith('^') ? '' : '**') + inner + (expression.endsWith('$') ? '' : '**');
}
