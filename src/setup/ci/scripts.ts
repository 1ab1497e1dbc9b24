import { posix as path } from 'node:path';
import { CONVENTIONS } from '../../ecosystems/index.ts';
import type { Toolchain } from '../../ecosystems/toolchain.ts';
import { getOrCompute } from '../../model/maps.ts';
import { matchesAny } from '../../model/patterns.ts';
import type { Tree } from '../../model/tree.ts';
import { parseScript, type SimpleCommand } from '../../shell/parse.ts';
import { STARTS_NOTHING } from '../../shell/programs.ts';
import { mayPublish } from '../../shell/publishing.ts';
import type { CommandReader } from '../../shell/reader.ts';
import { type Usage, usageOf } from '../../shell/uses.ts';

/** What a step's script does, through every script and task that it starts. */
export interface ScriptFacts {
  /** The languages whose tests it starts. */
  tested: Toolchain[];
  /** Whether it starts a task or a script that is named for tests. */
  isNamedForTests: boolean;
  /** Its own commands that start tests, save those with a word that only a shell knows. */
  testCommands: string[];
  /** The lines before the first test, if they can stand alone. */
  beforeTests: string;
  /** The plain variables that the script gives to its first test. */
  variables: Record<string, string>;
  /** The first install of a file that is not in the repository, with the lines before it if they can stand alone. */
  installsBuilt?: { name: string; before: string };
  publishes: boolean;
  movesCheckout: boolean;
  prepares: boolean;
  /** Whether it only starts scripts or tasks of the project, none of which is named for a check or needs root. */
  mayBuild: boolean;
}

const INSTALLS = [/^(\S+ )+?(install|add|sync|update)( |$)|^\S+ (ci|i)( |$)/, ...CONVENTIONS.installCommands];
const PREPARES = [
  /(^|[ /:_-])(install|setup|bootstrap|prepare|provision|deps|enable|download|toolchain)([ :_.-]|$)/,
  ...CONVENTIONS.preparingCommands,
  /^(sudo )?(apt(-get)?|add-apt-repository|locale-gen|systemctl|service|sysctl|psql|createdb|createuser|mysql|Xvfb)( |$)/,
  /^docker[ -](compose( \S+)* up|run( \S+)* (-d|--detach))( |$)|^git (config|submodule|lfs) /,
];
const SPEAKS_TO_THE_JOB = /\bGITHUB_(ENV|PATH|OUTPUT)\b/;
const EXAMINES = /(^|[ /:_-])(lint|vet|fmt|format|typecheck|docs?|bench)([ :_.-]|$)/;
const TEST_TASK = /^(\S+ (run )?)?(\S*\/)?(run[-_]?)?(unit[-_]?)?tests?([:_.-]\S*)?( |$)/;
const MOVES_CHECKOUT =
  /\bgit( \S+)* (checkout|switch|fetch|pull|merge|rebase|reset|restore|cherry-pick|worktree|apply|am|remote)( |$)|(^| )gh /;
const SYSTEM_INSTALL = /^apt(-get)?( -\S+)* install /;
/** Of an install's operands, those that name a file or a folder, and no package or address. */
const LOCAL_FILE = /^(?![/~]|.*[$:@])(\.\/.|.*\/$|.*\.(whl|tgz|tar\.\w+|zip|gem|deb)$)/;
const OTHER_SYSTEM = /^(brew|choco|winget|xcode-select) /;

/** The program and its arguments, without the assignments before them. */
function programLineOf({ words }: SimpleCommand): string {
  const texts = words.map(({ text }) => text);
  const program = texts.findIndex((text) => !/^\w+=/.test(text));
  return texts.slice(Math.max(0, program)).join(' ');
}

/** The assignments before a program or after `export`, save those whose value only a shell knows. */
function assignedBy({ words }: SimpleCommand): [string, string][] {
  const texts = words.map(({ text }) => text).slice(Number(words[0]?.text === 'export'));
  const program = texts.findIndex((text) => !/^\w+=/.test(text));
  return texts.slice(0, program < 0 ? undefined : program).flatMap((text) => {
    const [, name, value = ''] = /^(\w+)=([^$`~]*)$/.exec(text) ?? [];
    return name ? [[name, value] as [string, string]] : [];
  });
}

const linesIn = ({ commands }: Usage) => commands.flatMap(parseScript).map(programLineOf);

/** An install names a runner without starting it. */
const startsSomething = (line: string) => !matchesAny(INSTALLS, line) && !STARTS_NOTHING.test(line.split(' ')[0] ?? '');

/** The lines of a script before one of its commands. Empty unless they can stand alone. */
function linesBefore(command: SimpleCommand | undefined, script: string): string {
  const standsAlone = command?.after === ';' && !command.conditional && command.subshells.length <= 1;
  return standsAlone ? script.slice(0, script.lastIndexOf('\n', command.words[0]?.start) + 1) : '';
}

/** Reads the scripts of a project's steps. A matrix has the same ones many times, so each is read once. */
export class ScriptReader {
  readonly #tree: Tree;
  readonly #readers: CommandReader[];
  readonly #toolchains: Toolchain[];
  readonly #known = new Map<string, Promise<ScriptFacts>>();

  constructor(tree: Tree, readers: CommandReader[], toolchains: Toolchain[]) {
    this.#tree = tree;
    this.#readers = readers;
    this.#toolchains = toolchains;
  }

  read(script: string, dir = '.'): Promise<ScriptFacts> {
    const start = path.join(dir.replace(/^\$\{\{.*?\}\}/, '.'), '.');
    return getOrCompute(this.#known, JSON.stringify([script, dir]), () => this.#factsOf(script, start));
  }

  async #factsOf(script: string, dir: string): Promise<ScriptFacts> {
    // A variable of the same length stands for each expression, so that every command keeps its place.
    const text = script.replace(/\$\{\{.*?\}\}/gs, (all) => '$'.padEnd(all.length, '_'));
    const usageOfText = (one: string) => usageOf([{ kind: 'commands', text: one, dir }], this.#tree, this.#readers);
    const usage = await usageOfText(text);
    const lines = linesIn(usage);
    const own = parseScript(text);
    const ownLines = own.map(programLineOf);
    const prepares = (line: string) => matchesAny([...INSTALLS, ...PREPARES], line);
    const examines = ownLines.some((line) => EXAMINES.test(line) && !prepares(line));
    const isNamedForTests = ownLines.filter(startsSomething).some((line) => TEST_TASK.test(line) && !prepares(line));

    const usages = await Promise.all(own.map(({ raw }) => usageOfText(raw)));
    const tests = own.filter((_, at) => usages[at] && this.#tested(linesIn(usages[at])).length > 0);
    const [test] = tests;
    const setters = own
      .slice(0, test ? own.indexOf(test) + 1 : 0)
      .filter((command) => command === test || (command.words[0]?.text === 'export' && !command.conditional));
    return {
      tested: this.#tested(lines),
      isNamedForTests,
      testCommands: tests.filter(({ words }) => !words.some(({ dynamic }) => dynamic)).map(({ raw }) => raw),
      beforeTests: linesBefore(test, script),
      installsBuilt: this.#builtInstall(own, script, dir),
      variables: Object.fromEntries(setters.flatMap(assignedBy)),
      publishes: await mayPublish(
        { ...usage, commands: usage.commands.filter((one) => !this.#onlyInstalls(one)) },
        this.#tree,
      ),
      movesCheckout: lines.some((line) => MOVES_CHECKOUT.test(line)),
      mayBuild:
        !examines &&
        !isNamedForTests &&
        !lines.some((line) => line.startsWith('sudo ')) &&
        own.every(({ words, conditional }) => !conditional && !words.some(({ dynamic }) => dynamic)) &&
        usages.every(({ files, keys }) => files.size + keys.size > 0),
      prepares:
        !examines &&
        !ownLines.some((line) => OTHER_SYSTEM.test(line)) &&
        (SPEAKS_TO_THE_JOB.test(text) || lines.some(prepares)),
    };
  }

  /** An install of a tool that publishes does not start it. */
  #onlyInstalls(text: string): boolean {
    const installs = [SYSTEM_INSTALL, ...this.#toolchains.flatMap(({ packageInstall }) => packageInstall ?? [])];
    return parseScript(text).every(
      (one) => one.substituted.length === 0 && matchesAny(installs, programLineOf(one).replace(/^sudo /, '')),
    );
  }

  /** Any other command than an install may make a file or change the folder, so the search ends at it. */
  #builtInstall(commands: SimpleCommand[], script: string, dir: string): ScriptFacts['installsBuilt'] {
    const isInRepository = (name: string) => {
      const [start = ''] = path.join(dir, name).replace(/\/$/, '').split(/[*[]/);
      const holds = (file: string) => file.startsWith(start) && (start !== '' || file.endsWith(path.extname(name)));
      return start === '.' || this.#tree.paths.some(holds);
    };
    for (const command of commands) {
      if (!matchesAny(INSTALLS, programLineOf(command))) break;
      const operands = command.words.slice(1).map(({ text }) => text.replace(/^--[\w-]+=/, ''));
      const name = operands.find((one) => LOCAL_FILE.test(one) && !/^-|\.\.\./.test(one) && !isInRepository(one));
      if (name) return { name, before: linesBefore(command, script) };
    }
    return undefined;
  }

  #tested(lines: string[]): Toolchain[] {
    const started = lines.filter((line) => startsSomething(line) && !/ (--version|--notest|--no-run)( |$)/.test(line));
    return this.#toolchains.filter(
      ({ testCommand, testingInstall }) =>
        started.some((line) => testCommand.test(line)) || lines.some((line) => testingInstall?.test(line)),
    );
  }
}
