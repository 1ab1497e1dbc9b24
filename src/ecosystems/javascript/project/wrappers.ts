import { posix as path } from 'node:path';
import { literal, parseScript, type Word } from '../../../shell/parse.ts';

/** What stood before a command's program. */
export interface Wrapping {
  /** Assignments, as `NAME=value`. */
  env: Word[];
  /** Wrappers that must stay, such as one that reads a `.env` file. */
  kept: Word[];
  /** Modules that nyc was told to load. Undefined when nyc is not used. */
  nycRequires: string[] | undefined;
}

export const NO_WRAPPING: Wrapping = { env: [], kept: [], nycRequires: undefined };

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
/** Where the command starts after a wrapper whose own flags are too many to know. */
const PROGRAM =
  /^(_?mocha|jest|vitest|ava|tape?|jasmine|uvu|qunit|node|tsx|borp|npm|npx|pnpm|yarn|run-[sp]|npm-run-all|cross-env|ts-mocha|ts-node)$/;
const COVERAGE = /^(nyc|c8|istanbul|isparta|babel-istanbul)$/;
const KEPT = /^(dotenv|dotenvx|env-cmd|xvfb-run|xvfb-maybe)$/;

/** The name of the program, also when the script gives the path of its file. */
export function programOf(word: Word | undefined): string {
  const file = word?.text.replaceAll('\\', '/') ?? '';
  const inPackage =
    /node_modules\/(?:@[^/]+\/)?(jest|mocha|vitest|ava|tape?|jasmine|uvu|c8|nyc|istanbul)(?:-cli)?\//.exec(file)?.[1];
  if (inPackage) return inPackage;
  return /node_modules\/\.bin\/|^\$\(\w+ bin\)\/|^\/usr\/bin\//.test(file) ? path.basename(file) : file;
}

function nycRequires(flags: Word[]): string[] {
  return flags.flatMap(({ text }, index) => {
    if (text === '--require' || text === '-i') return flags[index + 1]?.text ?? [];
    return /^--require=(.+)/.exec(text)?.[1] ?? [];
  });
}

/** Takes off what stands before a command's program. */
export function unwrap(words: Word[], outer = NO_WRAPPING): Wrapping & { words: Word[] } {
  const [first, ...rest] = words;
  const program = programOf(first);
  if (!first) return { ...outer, words };
  if (ASSIGNMENT.test(first.text)) return unwrap(rest, { ...outer, env: [...outer.env, first] });
  if (/^(cross-env|env|export|time|exec|nice)$/.test(program)) return unwrap(rest, outer);
  if (program === 'cross-env-shell') {
    return unwrap(
      rest.flatMap((word) => (ASSIGNMENT.test(word.text) ? word : (parseScript(word.text)[0]?.words ?? []))),
      outer,
    );
  }
  const executes = /^(npm|pnpm|yarn)$/.test(program) && /^(exec|dlx|x)$/.test(rest[0]?.text ?? '');
  if (executes || /^(npx|pnpx|corepack)$/.test(program)) {
    const inner = rest.slice(executes ? 1 : 0);
    const at = inner.findIndex(
      ({ text }, index) => !text.startsWith('-') && !/^(-p|--package)$/.test(inner[index - 1]?.text ?? ''),
    );
    const name = inner[at]?.text.replace(/(?<=.)@[^/]*$/, '');
    return name ? unwrap([literal(name), ...inner.slice(at + 1)], outer) : { ...outer, words };
  }
  if (!COVERAGE.test(program) && !KEPT.test(program)) return { ...outer, words };

  const at = rest.findIndex((word) => PROGRAM.test(programOf(word)));
  if (at < 0) return { ...outer, words };
  const own = rest.slice(0, at);
  if (KEPT.test(program)) return unwrap(rest.slice(at), { ...outer, kept: [...outer.kept, first, ...own] });
  // istanbul takes flags of its own between the program and `--`.
  const dashes =
    program === 'nyc' || program === 'c8' ? -1 : rest.findIndex(({ text }, index) => index > at && text === '--');
  const inner = dashes < 0 ? rest.slice(at) : [...rest.slice(at, at + 1), ...rest.slice(dashes + 1)];
  return unwrap(inner, program === 'nyc' ? { ...outer, nycRequires: nycRequires(own) } : outer);
}
