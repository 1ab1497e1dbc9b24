import { posix as path } from 'node:path';
import { linesOf } from '../model/text.ts';
import { type CommandReader, type Files, operandsOf, type Use, using, valuesOf } from './reader.ts';

interface Makefile {
  files: Set<string>;
  /** Conditions are not worked out, so a variable has the value of each branch. */
  variables: Map<string, string[]>;
  rules: { targets: string[]; needs: string[]; recipe: string[] }[];
}

const DEFAULT_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
const REFERENCE = /\$\$|\$[({](\w+)[)}]/g;
const LONGEST_LINE = 10_000;
const MOST_VALUES = 32;

/**
 * Each text that the line may become. Variables that the file does not set are left to the shell's reader, in the
 * shell's spelling.
 */
function expand(text: string, variables: Makefile['variables'], depth = 4): string[] {
  let texts = [''];
  for (const part of text.split(/(\$\$|\$[({]\w+[)}])/)) {
    const name = /^\$[({](\w+)[)}]$/.exec(part)?.[1];
    const values = name !== undefined && depth > 0 ? variables.get(name) : undefined;
    const asWritten = name === undefined ? part.replace('$$', '$') : `\${${name}}`;
    const endings = values?.flatMap((value) => expand(value, variables, depth - 1)) ?? [asWritten];
    texts = texts.flatMap((start) => endings.map((end) => (start + end).slice(0, LONGEST_LINE))).slice(0, MOST_VALUES);
  }
  return texts;
}

/** The value that an assignment leaves in a variable. It may build on the value that the variable has. */
function assigned(name: string, operator: string | undefined, value: string, old: string): string {
  if (operator === '?=') return old;
  if (operator === '+=') return `${old} ${value}`;
  return value.replace(REFERENCE, (all, used) => (used === name ? old : all)).slice(0, LONGEST_LINE);
}

async function readInto(made: Makefile, file: string, dir: string, files: Files): Promise<void> {
  if (made.files.has(file) || !files.has(file)) return;
  made.files.add(file);
  const names = (text = '') =>
    expand(text, made.variables)
      .join(' ')
      .match(/[^\s|]+/g) ?? [];
  let openConditions = 0;
  const assign = (name: string, operator: string | undefined, value: string) => {
    const old = made.variables.get(name);
    const values = old?.map((one) => assigned(name, operator, value, one)) ?? [value];
    const kept = openConditions > 0 ? (old ?? []) : [];
    made.variables.set(name, [...new Set([...kept, ...values])].slice(0, MOST_VALUES));
  };
  for (const line of linesOf(((await files.text(file)) ?? '').replace(/\\\r?\n/g, ' '))) {
    const [, variable, operator, value = ''] = /^ *(?:export |override )?([\w.]+)\s*([:?+!]*=)\s*(.*)/.exec(line) ?? [];
    const [, targets, needs, inline] = /^([^\s#:][^#:]*)::?([^#;]*)(?:;(.*))?/.exec(line) ?? [];
    const included = /^[-s]?include\s+(.*)/.exec(line)?.[1];
    if (line.startsWith('\t')) made.rules.at(-1)?.recipe.push(line.replace(/^[\s@+-]+/, ''));
    else if (/^ *ifn?(eq|def)\b/.test(line)) openConditions++;
    else if (/^ *endif\b/.test(line)) openConditions--;
    else if (variable) assign(variable, operator, value);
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
    const goals = new Set(asked.length > 0 ? asked : (made.variables.get('.DEFAULT_GOAL') ?? [first ?? '']));
    const uses: Use[] = using('loads', [...made.files]);
    for (const goal of goals) {
      for (const { needs, recipe } of made.rules.filter(({ targets }) => targets.includes(goal))) {
        for (const need of needs) goals.add(need);
        for (const text of recipe.flatMap((line) => expand(line, made.variables)))
          uses.push({ kind: 'commands', text: text.replaceAll('$<', needs[0] ?? ''), dir });
      }
    }
    return uses;
  },
};
