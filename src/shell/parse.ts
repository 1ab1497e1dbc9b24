import { type CommandArgument, type Command as CommandNode, forEachChild, parse, type SyntaxNode } from 'unbash';
import type { Command } from '../model/scalars.ts';
import { quote } from './quote.ts';

export interface Word {
  /** Without quotes and escapes. A variable or a substitution stays as it is spelled. */
  text: string;
  /** As the script spells it. */
  raw: string;
  /** Whether only a shell can tell its value: it holds a variable or a substitution. */
  dynamic: boolean;
}

export interface PlacedWord extends Word {
  /** Where `raw` starts in the script. */
  start: number;
}

export interface SimpleCommand {
  /** With the assignments before the program, and without redirections. */
  words: PlacedWord[];
  /** The files that it is redirected from or to. */
  redirections: { reads: boolean; file: PlacedWord }[];
  /** As the script spells it, with redirections. */
  raw: string;
  /** The operator before it. */
  after: '&&' | '||' | '|' | ';' | '&';
  /** Whether a run that goes well may leave it out, as in an `if`, a loop, a function or after `||`. */
  conditional: boolean;
  /** Names the subshells around it, outermost first. A `cd` or an assignment holds only within them. */
  subshells: number[];
  /** The innermost `for` around it: its variable, and the words that it goes through. */
  loop?: { name: string; words: Word[] };
  /** The commands of the substitutions in it. */
  substituted: SimpleCommand[];
}

const EXPANSION = /^(Simple|Parameter|Command|Arithmetic)Expansion$|^ProcessSubstitution$/;
const PATTERN = /^(Glob|ExtendedGlob|BraceExpansion)$/;
const BRANCHES = /^(If|For|ArithmeticFor|Select|While|Case|Function|Coproc)$/;

function holds(node: SyntaxNode, type: RegExp): boolean {
  let found = type.test(node.type);
  forEachChild(node, (child) => {
    found ||= holds(child, type);
  });
  return found;
}

function wordOf(node: CommandArgument): PlacedWord {
  const word = { raw: node.text, dynamic: holds(node, EXPANSION), start: node.pos };
  if (node.type === 'Word') return { ...word, text: node.value };
  const { value } = node;
  return { ...word, text: value.type === 'Word' ? `${node.name}${node.append ? '+' : ''}=${value.value}` : node.text };
}

function argumentsOf({ prefix, name, args }: CommandNode): CommandArgument[] {
  return [...prefix.filter((part) => part.type === 'Assignment'), ...(name ? [name] : []), ...args];
}

function commandsIn(top: SyntaxNode, topSource: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let after: SimpleCommand['after'] = ';';

  function visit(
    node: SyntaxNode,
    source: string,
    place: Pick<SimpleCommand, 'conditional' | 'subshells' | 'loop'>,
  ): void {
    if (node.type === 'Command') {
      const substituted: SimpleCommand[] = [];
      forEachChild(node, (child) => substituted.push(...commandsIn(child, source)));
      const redirections = node.redirects.flatMap((each) =>
        each.type === 'Redirect' && each.target ? { reads: each.operator === '<', file: wordOf(each.target) } : [],
      );
      const raw = source.slice(node.pos, node.end);
      commands.push({ words: argumentsOf(node).map(wordOf), redirections, raw, after, substituted, ...place });
      after = ';';
    } else if (node.type === 'AndOr' || node.type === 'Pipeline') {
      for (const [index, child] of node.commands.entries()) {
        const operator = node.type === 'AndOr' ? node.operators[index - 1] : '|';
        if (index > 0 && operator) after = operator;
        visit(child, source, { ...place, conditional: place.conditional || operator === '||' });
      }
    } else {
      const conditional = place.conditional || BRANCHES.test(node.type);
      const subshells = /^(Subshell|Script)$/.test(node.type) ? [...place.subshells, node.pos] : place.subshells;
      const own = node.type === 'Script' ? (node.source ?? source) : source;
      const loop =
        node.type === 'For' ? { name: node.name.value, words: (node.wordlist ?? []).map(wordOf) } : place.loop;
      forEachChild(node, (child) => visit(child, own, { conditional, subshells, ...(loop && { loop }) }));
      if (node.type === 'Statement' && node.background) after = '&';
    }
  }

  visit(top, topSource, { conditional: false, subshells: [] });
  return commands.filter(({ words }) => words.length > 0);
}

/** The simple commands of a script, in order. Of a script with a syntax error, those that can still be read. */
export function parseScript(script: string): SimpleCommand[] {
  return commandsIn(parse(script), script);
}

/** The words of every simple command in a command. */
export function wordsOf(command: Command): string[] {
  if (typeof command !== 'string') return [...command];
  return parseScript(command).flatMap(({ words }) => words.map(({ text }) => text));
}

/** The words of a setting or a variable that is quoted as for a shell, but in which no character is an operator. */
export function splitWords(text: string): string[] {
  return wordsOf(
    `: ${text.replace(/\r?\n/g, ' ').replace(/("[^"]*"|'[^']*')|[<>;&|()#]/g, (all, quoted) => quoted ?? `\\${all}`)}`,
  ).slice(1);
}

/** The words of a command that can be started without a shell. Undefined for a line that needs one. */
export function plainWordsOf(command: Command): string[] | undefined {
  if (typeof command !== 'string') return [...command];
  const { commands, errors } = parse(command);
  const [statement] = commands;
  if (errors?.length || commands.length !== 1 || statement?.command.type !== 'Command') return undefined;
  const node = statement.command;
  const words = argumentsOf(node).map(wordOf);
  const expands = holds(node, PATTERN) || words.some(({ dynamic, raw }) => dynamic || /(^|[=:])~/.test(raw));
  return expands || statement.background || node.redirects.length > 0 ? undefined : words.map(({ text }) => text);
}

export function literal(text: string): Word {
  return { text, raw: quote(text), dynamic: false };
}

/** A state of the shell, such as its folder, which a subshell inherits and cannot hand back. */
export class ShellState<T> {
  readonly #initial: T;
  readonly #bySubshell = new Map<string, T>();

  constructor(initial: T) {
    this.#initial = initial;
  }

  at({ subshells }: Pick<SimpleCommand, 'subshells'>): T {
    const own = this.#bySubshell.get(String(subshells));
    return own ?? (subshells.length > 0 ? this.at({ subshells: subshells.slice(0, -1) }) : this.#initial);
  }

  set({ subshells }: SimpleCommand, state: T): void {
    this.#bySubshell.set(String(subshells), state);
  }
}
