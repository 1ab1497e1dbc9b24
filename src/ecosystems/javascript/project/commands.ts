import { posix as path } from 'node:path';
import { isWithin } from '../../../model/tree.ts';
import { literal, splitWords } from '../../../shell/parse.ts';
import { type Call, type CommandReader, type Use, using, valuesOf } from '../../../shell/reader.ts';
import { ENDINGS, javascriptImports, SOURCE } from '../imports.ts';
import { splitArguments } from './flags.ts';
import { packageAt, testFilesOf } from './packages.ts';
import { calledScripts } from './script-uses.ts';

const INTERPRETER = /^(node(js)?|tsx|ts-node(-esm)?|babel-node|vite-node|esno|jiti|zx|bun|deno)$/;
const PRELOADS =
  /^(-r|--(require|import|preload|(experimental-)?loader|setup-?files(-?after-?env)?|(test-)?global-?(setup|teardown)|(test-)?(reporters?|environment|runner)))$/i;
const SHORT_FOR_CONFIG = /^(jest|vitest|eslint|playwright)$/;
const READ_FOR_IMPORTS = 500;

function interpreterUses({ args, find }: Call): Use[] {
  const words = args.map(literal);
  const [entry] = splitArguments('node', words).targets.filter(({ text }) => !/^(run|watch)$/.test(text));
  const flags = entry ? args.slice(0, words.indexOf(entry)) : args;
  // Node's `-c` is short for `--check`.
  const runsNoFile = flags.some((flag) => /^(-[cep]|--(check|test|eval|print))$/.test(flag));
  return entry && !runsNoFile ? using('runs', [find(entry.text, ENDINGS)]) : [];
}

export const javascriptCommands: CommandReader = {
  async read(call, files) {
    const { program, args, dir } = call;
    const scripts = await calledScripts(call, files);
    if (scripts) return scripts;
    if (program === 'cross-env-shell') return [{ kind: 'commands', text: args.join(' '), dir }];
    if (/^(bun|deno)$/.test(program) && /^(test|lint|fmt|check|build|x)$/.test(args[0] ?? '')) return [];
    return INTERPRETER.test(program) ? interpreterUses(call) : undefined;
  },

  preloads({ program, args, env, find }) {
    const words = [...splitWords(env.NODE_OPTIONS ?? ''), program, ...args];
    const startsMocha = words.some((word) => /mocha(\.js)?$/.test(word));
    // A bare name, as in `--reporter json`, is a package's.
    const modules = [
      ...valuesOf(words, PRELOADS),
      ...(startsMocha ? valuesOf(args, /^--file$/) : []),
      ...(words.includes('tap') ? valuesOf(args, /^--(before|after|plugin)$/) : []),
    ].filter((name) => /[./]/.test(name));
    const settings = words.some((word) => SHORT_FOR_CONFIG.test(path.basename(word))) ? valuesOf(args, /^-c$/) : [];
    const variables = modules.includes('dotenv/config') ? [env.DOTENV_CONFIG_PATH ?? '.env'] : [];
    return using('loads', [
      ...modules.map((name) => find(name, ENDINGS)).filter((file) => SOURCE.test(file ?? '')),
      ...[...settings, ...variables].map((name) => find(name)),
    ]);
  },

  async isProduct(file, files) {
    const owner = await packageAt(files, path.dirname(file));
    if (!owner) return false;
    if (await javascriptImports.isEntryPoint(file, files)) return true;
    const sources = ['src', 'lib', 'app'].map((name) => path.join(owner.dir, name)).find((top) => isWithin(file, top));
    if (!sources || !SOURCE.test(file)) return false;
    const tests = new Set(testFilesOf(owner));
    const others = owner.files.filter((each) => isWithin(each, sources) && SOURCE.test(each) && !tests.has(each));
    const importsOf = async (each: string) => javascriptImports.importsIn((await files.text(each)) ?? '', each, files);
    const imported = await Promise.all(others.slice(0, READ_FOR_IMPORTS).map(importsOf));
    return imported.flat().some((each) => each.file === file);
  },
};
