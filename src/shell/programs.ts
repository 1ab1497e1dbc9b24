import { type Call, type CommandReader, operandsOf, type Use, using, valuesOf } from './reader.ts';

export const SHELL = /^(ba|z|da|k|a)?sh$/;

/** The system's own wrappers. The first operand that is no number and no assignment is the program that they start. */
export const STARTS_ITS_OPERAND = /^(env|exec|command|time|timeout|nice|nohup|setsid|stdbuf|sudo|xargs|xvfb-run)$/;

/** These start nothing, whatever their arguments look like. */
export const STARTS_NOTHING =
  /^(echo|printf|cat|cp|mv|rm|ln|ls|mkdir|touch|chmod|test|\[|[ef]?grep|rg|sed|diff|cmp|wc|head|tail|git|which|type|shellcheck|shfmt|checkbashisms|bashate)$/;

/** A program's name after such a flag is the flag's value, as in `--env NAME` or `--shell bash`. */
export const NAMES_A_PROGRAM =
  /^--(\w+-?)?(env(ironment)?|platform|target|types?|shell|lang(uage)?|parser|executable|resolution|with|package)$/i;

const VARIABLES_FILE = /(^|\/)(\.env([.-][\w.-]+)?|[\w.-]+\.env)$/;

function shellUses({ args, dir, find }: Call): Use[] {
  const [operand, ...rest] = operandsOf(args, /^([-+]\w*[oO]|--rcfile|--init-file)$/).filter((arg) => arg[0] !== '+');
  if (operand === undefined) return [];
  const flags = args.slice(0, args.indexOf(operand));
  const has = (letter: string) => flags.some((flag) => /^-\w+$/.test(flag) && flag.includes(letter));
  if (has('n')) return [];
  if (!has('c')) return using('runs', [find(operand)]);
  return [{ kind: 'commands', text: operand.replace(/"?\$[@*]"?/, () => rest.slice(1).join(' ')), dir }];
}

/** What the shell's own programs run, and what flags mean by a custom that most programs follow. */
export const shellPrograms: CommandReader = {
  async read(call) {
    const { program, args, dir, find } = call;
    if (SHELL.test(program)) return shellUses(call);
    if (program === 'eval') return [{ kind: 'commands', text: args.join(' '), dir }];
    return program === 'source' || program === '.' ? using('runs', [find(args[0] ?? '')]) : undefined;
  },

  preloads({ program, args, env, find }) {
    const words = [program, ...args];
    const loader = words.findIndex((word) => /^(dotenvx?|env-cmd)$/.test(word));
    const ownFlags = loader < 0 ? [] : words.slice(loader, words.includes('--') ? words.indexOf('--') : undefined);
    const chosen = valuesOf(ownFlags, /^(-e|-f|--file)$/);
    const stages = valuesOf(ownFlags, /^-c$/).flatMap((stage) => [`.env.${stage}`, `.env.${stage}.local`]);
    const names = [
      ...valuesOf(args, /^--(env-?file(-if-exists)?|config(-?file)?|rcfile)$/i),
      ...args.filter((arg) => VARIABLES_FILE.test(arg)),
      ...chosen,
      ...stages,
      ...(loader >= 0 && !chosen.some((name) => find(name)) ? ['.env', '.env-cmdrc', '.env-cmdrc.json'] : []),
      ...(env.BASH_ENV ? [env.BASH_ENV] : []),
    ];
    const files = names.map((name) => find(name));
    return using('loads', files);
  },
};
