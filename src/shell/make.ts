import { posix as path } from 'node:path';
import { linesOf } from '../model/text.ts';
import { type CommandReader, type Files, operandsOf, type Use, using, valuesOf } from './reader.ts';

interface Makefile {
  files: Set<string>;
  variables: Map<string, string>;
  rules: { targets: string[]; needs: string[]; recipe: string[] }[];
}

const DEFAULT_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
const REFERENCE = /\$\$|\$[({](\w+)[)}]/g;
const LONGEST_LINE = 10_000;

/** Variables that the file does not set are left to the shell's reader, in the shell's spelling. */
function expand(text: string, variables: Makefile['variables'], depth = 4): string {
  const expanded = text.replace(REFERENCE, (_, name?: string) => {
    if (name === undefined) return '$';
    const value = variables.get(name);
    return value !== undefined && depth > 0 ? expand(value, variables, depth - 1) : `\${${name}}`;
  });
  return expanded.slice(0, LONGEST_LINE);
}

/** The value that an assignment leaves in a variable. It may build on the value that the variable has. */
function assigned(name: string, operator: string | undefined, value: string, { variables }: Makefile): string {
  const old = variables.get(name);
  if (old === undefined) return value;
  if (operator === '?=') return old;
  if (operator === '+=') return `${old} ${value}`;
  return value.replace(REFERENCE, (all, used) => (used === name ? old : all)).slice(0, LONGEST_LINE);
}

async function readInto(made: Makefile, file: string, dir: string, files: Files): Promise<void> {
  if (made.files.has(file) || !files.has(file)) return;
  made.files.add(file);
  const names = (text = '') => expand(text, made.variables).match(/[^\s|]+/g) ?? [];
  for (const line of linesOf(((await files.text(file)) ?? '').replace(/\\\r?\n/g, ' '))) {
    const [, variable, operator, value = ''] = /^(?:export |override )?([\w.]+)\s*([:?+!]*=)\s*(.*)/.exec(line) ?? [];
    const [, targets, needs, inline] = /^([^\s#:][^#:]*)::?([^#;]*)(?:;(.*))?/.exec(line) ?? [];
    const included = /^[-s]?include\s+(.*)/.exec(line)?.[1];
    if (line.startsWith('\t')) made.rules.at(-1)?.recipe.push(line.replace(/^[\s@+-]+/, ''));
    else if (variable) made.variables.set(variable, assigned(variable, operator, value, made));
    else if (targets) made.rules.push({ targets: names(targets), needs: names(needs), recipe: inline ? [inline] : [] });
    else for (const name of names(included)) await readInto(made, path.join(dir, name), dir, files);
  }
}

/** `make` loads its makefiles, and runs the recipes of its goals and of what they need. */
export const make: CommandReader = {
  async read({ program, args, dir: start }, files) {
    if (!/^g?make$/.test(program)) return undefined;
    const dir = path.join(start, ...valuesOf(args, /^(-C|--directory)$/));
    const named = valuesOf(args, /^(-f|--file|--makefile)$/);
    const made: Makefile = { files: new Set(), variables: new Map(), rules: [] };
    for (const name of named.length > 0 ? named : DEFAULT_NAMES) await readInto(made, path.join(dir, name), dir, files);

    const asked = operandsOf(args, /^(-[Cf]|--(directory|file|makefile))$/).filter((word) => !/=|^\d+$/.test(word));
    const first = made.rules.flatMap(({ targets }) => targets).find((target) => !/^\.|%/.test(target));
    const goals = new Set(asked.length > 0 ? asked : [made.variables.get('.DEFAULT_GOAL') ?? first ?? '']);
    const uses: Use[] = using('loads', [...made.files]);
    for (const goal of goals) {
      for (const { needs, recipe } of made.rules.filter(({ targets }) => targets.includes(goal))) {
        for (const need of needs) goals.add(need);
        for (const line of recipe) {
          const text = expand(line, made.variables).replaceAll('$<', needs[0] ?? '');
          uses.push({ kind: 'commands', text, dir });
        }
      }
    }
    return uses;
  },
};
