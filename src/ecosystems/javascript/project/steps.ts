import { posix as path } from 'node:path';
import type { Command } from '../../../model/scalars.ts';
import { literal, parseScript, ShellState, type Word } from '../../../shell/parse.ts';
import { isNamedForPublishing } from '../../../shell/publishing.ts';
import { lineOf, quote } from '../../../shell/quote.ts';
import { runCommand } from './manager.ts';
import type { PackageFacts } from './package-facts.ts';
import { inLoop, type RunnerCommand, runnerCommand } from './runner-command.ts';
import { DELEGATORS, globOf, RUNS_SEVERAL, scriptsMatching, taskOf } from './script-names.ts';
import { NO_WRAPPING, programOf, unwrap, type Wrapping } from './wrappers.ts';

export type RunStep = { kind: 'run'; call: RunnerCommand; dir: string; source: string } & Wrapping;

/** What a script comes to, once the scripts that it calls are followed. */
export type Step =
  | RunStep
  | PlainStep
  /** It runs a script, named by one of `words`, in other packages. */
  | { kind: 'delegate'; words: string[] };

/** `command` starts in the package's folder. An aside is lint, formatting, types, an audit, or a test of another kind. */
export type PlainStep = ({ kind: 'build'; command: Command } | { kind: 'aside'; command?: Command }) & {
  /** The steps of a script that is taken as one. */
  parts?: Step[];
  /** Whether it can never count like a test: its failure is passed over, as with `|| true`, or its script publishes. */
  uncounted?: boolean;
};

export function isPlainStep(step: Step): step is PlainStep {
  return step.kind === 'build' || step.kind === 'aside';
}

interface Context extends Wrapping {
  dir: string;
  /** The scripts that led here. */
  trail: string[];
}

const CHECKERS = new RegExp(
  `^(${`eslint tslint jshint jscs oxlint standard semistandard ts-standard neostandard standardx xo snazzy prettier oxfmt biome
    rome dprint stylelint markdownlint.* remark cspell knip depcheck madge publint attw tsd tstyche dtslint flow vue-tsc
    svelte-check type-coverage size-limit bundlesize audit-ci snyk nsp license-checker licensee installed-check lockfile-lint
    editorconfig-checker eclint ls-lint commitlint sort-package-json syncpack manypkg sherif lint-staged husky codecov
    coveralls c8 tap tape jasmine karma qunit lab playwright cypress wdio testem wtr web-test-runner
    gzip-size bun deno vitest`.replace(/\s+/g, '|')})$`,
);
/** These make nothing, unless their output is sent to a file. */
const PRINTERS = /^(echo|printf|cat|date|pwd|ls|clear|sleep|exit|true|false|:|set|git)$/;
const CHECKING_SCRIPT =
  /(^|[:_-])(pre|post)?(\w*lint\w*|format\w*|fmt|prettier|standard|style|types?|type-?check\w*|check-?types|typings|tsd|flow|audit|check|spell\w*|size|docs?|report)($|[:_-])/i;
const BUILDING_SCRIPT = /build|compile|transpile|bundle|generate|codegen|prepare|setup|fixtures?|clean|^pre/i;
const ELSEWHERE =
  /^(-r|--recursive|-F|--filter|-w|-ws|--workspaces?|workspaces?|recursive|--prefix|-C|--dir|--cwd)(=|$)/;
const OWN_COMMANDS = /^(install|i|ci|add|audit|outdated|dedupe|ls|pack|publish|link|rebuild|version|constraints|npm)$/;

class ScriptReader {
  readonly #facts: PackageFacts;
  readonly #scripts: Record<string, string>;
  /** Scripts that call each other many times over would otherwise take exponential time. */
  #callsLeft = 500;

  constructor(facts: PackageFacts) {
    this.#facts = facts;
    this.#scripts = facts.package.manifest.scripts;
  }

  async script(name: string, args: Word[], context: Context): Promise<Step[]> {
    if (!Object.hasOwn(this.#scripts, name) || context.trail.includes(name) || this.#callsLeft-- <= 0) return [];
    const { manager } = this.#facts.package;
    const hook = (prefix: string) => (manager.berry ? [] : this.script(prefix + name, [], context));
    const text = [this.#scripts[name], ...args.map(({ raw }) => raw)].join(' ');
    const steps = [
      ...(await hook('pre')),
      ...(await this.text(text, { ...context, trail: [...context.trail, name] })),
      ...(await hook('post')),
    ];
    // Whatever such a script starts, its name says what that is for.
    if (isNamedForPublishing(name)) {
      for (const step of steps) if (isPlainStep(step)) step.uncounted = true;
    }
    const command = args.length + context.env.length === 0 ? runCommand(manager, name) : undefined;
    const building = BUILDING_SCRIPT.test(name) && !/lint/.test(name);
    if (!building && (CHECKING_SCRIPT.test(name) || /^test[:_-]/.test(name)) && steps.every(isPlainStep)) {
      return [{ kind: 'aside', command, parts: steps }];
    }
    // Run whole, a script gets the variables that a package manager sets.
    const onlyBuilds = steps.length > 0 && steps.every(({ kind }) => kind === 'build');
    return command && onlyBuilds ? [{ kind: 'build', command, parts: steps }] : steps;
  }

  async text(script: string, outer: Context): Promise<Step[]> {
    const steps: Step[] = [];
    const state = new ShellState(outer);
    const commands = parseScript(script);
    for (const [index, simple] of commands.entries()) {
      const { words, raw, after, conditional } = simple;
      const context = state.at(simple);
      const inner = unwrap(words, context);
      const [first, second] = inner.words;
      if (after === '||' || after === '|') continue;
      if (!first) state.set(simple, { ...context, env: inner.env });
      else if (first.text === 'cd' && second)
        state.set(simple, { ...context, dir: path.join(context.dir, second.text) });
      else {
        const end = commands.findIndex((each, at) => at > index && each.after !== '|' && each.after !== '||');
        const tail = commands.slice(index + 1, end < 0 ? undefined : end).map((each) => ` ${each.after} ${each.raw}`);
        const prefix = context.env.map((word) => `${word.raw} `).join('');
        const folder = path.relative(this.#facts.package.dir, context.dir);
        const command = (folder && `cd ${quote(folder)} && `) + prefix + raw + tail.join('');
        const found = await this.words(inner.words, { ...context, ...inner }, command);
        // A server that is sent to the background would never end, and a branch cannot be run without its condition.
        const standsAlone = !conditional && commands[index + 1]?.after !== '&';
        const fallback = commands.slice(index + 1).find((each) => each.after !== '&&' && each.after !== '|');
        const mayFail = fallback?.after === '||' && !/^(false|exit( [^0].*)?)$/.test(fallback.raw);
        for (const step of found) {
          if (!isPlainStep(step)) steps.push(step.kind === 'run' ? { ...step, call: inLoop(step.call, simple) } : step);
          else steps.push(standsAlone ? { ...step, ...(mayFail && { uncounted: true }) } : { kind: 'aside' });
        }
      }
    }
    return steps;
  }

  /** `command` is how to run it as a build, if it turns out to be one. */
  async words(words: Word[], context: Context, command: Command): Promise<Step[]> {
    const program = programOf(words[0]);
    const args = words.slice(1);
    const texts = args.map(({ text }) => text);
    if (/^(npm|pnpm|yarn)$/.test(program) || (program === 'node' && texts[0] === '--run')) {
      return this.#managerCall(args, context, command);
    }
    if (DELEGATORS.test(program)) return [delegation(texts, command)];
    if (RUNS_SEVERAL.test(program)) return this.#several(program, texts, context);
    if (/^(sh|bash)$/.test(program) && texts[0] === '-c') return this.text(texts[1] ?? '', context);

    const call = await this.#runnerCall(words, context);
    if (call) {
      const { dir, env, kept, nycRequires, trail } = context;
      return [{ kind: 'run', call, dir, env, kept, nycRequires, source: trail.at(-1) ?? '' }];
    }
    return [{ kind: (await this.#builds(program, texts, context, command)) ? 'build' : 'aside', command }];
  }

  async #runnerCall(words: Word[], { dir }: Context): Promise<RunnerCommand | undefined> {
    const call = runnerCommand(words);
    if (!call?.ifImports) return call;
    return call.ifImports[(await this.#facts.testModuleOf(path.join(dir, call.targets[0]?.text ?? ''))) ?? ''];
  }

  async #builds(program: string, args: string[], context: Context, command: Command): Promise<boolean> {
    if (PRINTERS.test(program)) return String(command).includes('>');
    if (/^(tsc|tsgo)$/.test(program)) return this.#compiles(args, context);
    if (/^(nyc|istanbul)$/.test(program)) return args[0] === 'instrument';
    const checking = /^(lint|check|test|bench|typecheck|-v|--version)$|(^|\/)(lint|check)[\w-]*\.\w+$/;
    return !CHECKERS.test(program) && !checking.test(args[0] ?? '');
  }

  async #compiles(args: string[], { dir }: Context): Promise<boolean> {
    if (args.some((arg, index) => /^--(noEmit|emitDeclarationOnly)$/i.test(arg) && args[index + 1] !== 'false'))
      return false;
    const project = args.find(
      (_, index) => /^(-p|--project|-b|--build)$/.test(args[index - 1] ?? '') && !args[index]?.startsWith('-'),
    );
    const file = path.join(dir, project ?? '.');
    return (
      args.some((arg) => /^--(noEmit|outDir)/.test(arg)) ||
      this.#facts.emits(file.endsWith('.json') ? file : path.join(file, 'tsconfig.json'))
    );
  }

  async #managerCall(args: Word[], context: Context, command: Command): Promise<Step[]> {
    const dashes = args.findIndex(({ text }) => text === '--');
    const own = (dashes < 0 ? args : args.slice(0, dashes)).map(({ text }) => text);
    const at = args.findIndex(({ text }) => !text.startsWith('-') && !/^(run|run-script)$/.test(text));
    const name = args[at]?.text.replace(/^(t|tst)$/, 'test');
    const scope = this.#facts.package.manager.name === 'npm' ? own : own.slice(0, at + 1);
    if (context.dir !== this.#facts.package.dir || scope.some((text) => ELSEWHERE.test(text)))
      return [delegation(own, command)];
    const rest = args
      .slice(dashes < 0 ? at + 1 : dashes + 1)
      .filter(({ text }) => dashes >= 0 || !/^(-s|--silent|--if-present)$/.test(text));
    if (name === undefined) return [{ kind: 'aside' }];
    if (Object.hasOwn(this.#scripts, name)) return this.script(name, rest, context);
    const pattern = /^\/(.+)\/$/.exec(name)?.[1];
    if (pattern) return this.#several('run-s', [globOf(pattern)], context);
    if (OWN_COMMANDS.test(name) || own.includes('--if-present')) return [{ kind: 'aside' }];
    // pnpm and Yarn run a program when no script has the name.
    const inner = unwrap([literal(name), ...rest], context);
    return this.words(inner.words, { ...context, ...inner }, command);
  }

  async #several(program: string, args: string[], context: Context): Promise<Step[]> {
    const steps: Step[] = [];
    const takesValue = /^(-n|--names|-c|--prefix-colors|--success|--max-parallel|-m|--npm-path)$/;
    const concurrently = program.startsWith('conc');
    for (const [index, arg] of args.entries()) {
      if (arg.startsWith('-') || (concurrently && takesValue.test(args[index - 1] ?? ''))) continue;
      const task = taskOf(program, arg);
      if (task === undefined) steps.push(...(await this.text(arg, context)));
      const [pattern, ...rest] = parseScript(task ?? '')[0]?.words ?? [];
      const passed = rest.filter(({ text }) => text !== '--');
      for (const name of pattern ? scriptsMatching(pattern.text, Object.keys(this.#scripts)) : []) {
        steps.push(...(await this.script(name, passed, context)));
      }
    }
    return steps;
  }
}

function delegation(args: string[], command: Command): Step {
  const words = args.flatMap((arg) => arg.split(/[=,]/));
  if (
    words.some(
      (word) => /^(test|unit|vitest|jest|mocha)|^(t|ava|tape?|jasmine|uvu)$/.test(word) && !CHECKING_SCRIPT.test(word),
    )
  ) {
    return { kind: 'delegate', words };
  }
  return words.some((word) => /build|compile|generate/.test(word)) ? { kind: 'build', command } : { kind: 'aside' };
}

const startIn = (dir: string): Context => ({ ...NO_WRAPPING, dir, trail: [] });

export function stepsOfScript(facts: PackageFacts, name: string): Promise<Step[]> {
  return new ScriptReader(facts).script(name, [], startIn(facts.package.dir));
}

/** The steps of a command that starts in `dir`. */
export function stepsOfCommand(facts: PackageFacts, command: Command, dir: string): Promise<Step[]> {
  return new ScriptReader(facts).text(lineOf(command), startIn(dir));
}
