import { data, Evaluator, Lexer, Parser } from '@actions/expressions';

/** What an expression of the project's workflow can refer to. */
export interface Scope {
  matrix?: Record<string, unknown>;
  inputs: Record<string, unknown>;
  /** The variables that the workflow sets, by their values. */
  env: Record<string, unknown>;
  /** The ids of the steps that were carried, with the id that each has in our workflow. Null for one that has no outputs there. */
  steps: Map<string, string | null>;
}

/** A value that cannot be written into our workflow. `unknown`: it comes from a part of theirs that was left. */
export class Withheld {
  readonly why: 'secret' | 'unknown';

  constructor(why: Withheld['why']) {
    this.why = why;
  }
}

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
/** A string, a number, a function's name, or a context with the keys after it. */
const TERM =
  /'[^']*'|\d[\w.]*|[a-z_][\w-]*\s*\((\s*\))?|\.\s*[\w-]+|([a-z_][\w-]*)((?:\s*\.\s*[\w-]+|\s*\[\s*(?:'[^']*'|\d+)\s*\])*)/gi;
const KEY = /'([^']*)'|[\w-]+/g;

const STATUS = new Map(Object.entries({ success: 'true', always: 'true', failure: 'false', cancelled: 'false' }));
const FIXED = new Map(Object.entries({ 'runner.os': 'Linux', 'github.event_name': 'pull_request' }));
/** These mean the same in our job, and hold neither a secret nor the words of a pull request. */
const SAME_IN_OUR_JOB =
  /^(runner|job|vars)\.|^github\.(workspace|repository(_owner)?|job|workflow|run_\w+|sha|ref(_name)?|base_ref|server_url)$/;

function literal(value: unknown): string {
  if (typeof value === 'string') return `'${value.replaceAll("'", "''")}'`;
  return typeof value === 'object' && value ? `fromJSON(${literal(JSON.stringify(value))})` : String(value ?? null);
}

function spelled(context: string, keys: string[]): string {
  return context + keys.map((key) => (/^[a-z_][\w-]*$/i.test(key) ? `.${key}` : `[${literal(key)}]`)).join('');
}

/** Keys are matched in any case, as GitHub does. */
function lookUp(top: unknown, keys: string[]): unknown {
  return keys.reduce((value, key) => {
    if (value instanceof Withheld) return value;
    return Object.entries(value ?? {}).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
  }, top);
}

function holdsWithheld(value: unknown): Withheld | undefined {
  if (value instanceof Withheld) return value;
  return typeof value === 'object' && value ? Object.values(value).map(holdsWithheld).find(Boolean) : undefined;
}

/** What stands for a reference in our workflow: its value, or itself if only a run knows the value. */
function substitute(context: string, keys: string[], scope: Scope): string | Withheld {
  const name = spelled(context, keys);
  const lower = name.toLowerCase();
  if (context === 'secrets' || /^github(\.token)?$/.test(lower)) return new Withheld('secret');
  if (FIXED.has(lower)) return literal(FIXED.get(lower));
  if (SAME_IN_OUR_JOB.test(lower) || /^(true|false|null)$/.test(lower)) return name;
  const step = context === 'steps' ? scope.steps.get(keys[0] ?? '') : undefined;
  if (step === null) return literal('');
  if (step) return spelled(context, [step, ...keys.slice(1)]);
  const known = context === 'matrix' || context === 'inputs' || context === 'env' ? scope[context] : undefined;
  if (!known) return new Withheld('unknown');
  const value = lookUp(known, keys);
  const withheld = holdsWithheld(value);
  if (withheld) return withheld;
  const isLate = JSON.stringify(value ?? '').includes('${{');
  // An earlier step may set a variable that the workflow does not.
  if (context === 'env' && keys.length === 1 && (isLate || value === undefined)) return name;
  if (!isLate) return literal(value);
  return typeof value === 'string' ? asOneExpression(value) : new Withheld('unknown');
}

function asOneExpression(text: string): string {
  const parts = text.split(EXPRESSION);
  const pattern = parts.map((part, at) => (at % 2 ? `{${(at - 1) / 2}}` : part.replace(/[{}]/g, '$&$&'))).join('');
  return `format(${[literal(pattern), ...parts.filter((_, at) => at % 2)].join(', ')})`;
}

const worstOf = (withheld: Withheld[]) => withheld.find(({ why }) => why === 'secret') ?? withheld[0];

/** Works out as much of an expression as can be known now. */
function reduce(expression: string, scope: Scope): { value: unknown } | { rest: string } | Withheld {
  const withheld: Withheld[] = [];
  const rest = expression.trim().replace(TERM, (term, noArguments?: string, context?: string, path = '') => {
    if (noArguments) return STATUS.get(term.replace(/\W/g, '').toLowerCase()) ?? term;
    if (!context) return term;
    const keys = [...String(path).matchAll(KEY)].map(([plain, quoted]) => quoted ?? plain);
    const put = substitute(context.toLowerCase(), keys, scope);
    if (typeof put === 'string') return put;
    withheld.push(put);
    return term;
  });
  const worst = worstOf(withheld);
  if (worst) return worst;
  try {
    const tree = new Parser(new Lexer(rest).lex().tokens, [], []).parse();
    return { value: JSON.parse(JSON.stringify(new Evaluator(tree, new data.Dictionary()).evaluate(), data.replacer)) };
  } catch {
    // The parser was given no context and no `hashFiles`, so it refuses what only a run can work out.
    return { rest };
  }
}

/** The text with its expressions worked out, save those that mean the same in our job. */
export function fill(text: string, scope: Scope): string | Withheld {
  const withheld: Withheld[] = [];
  let late = 0;
  const filled = text.replace(EXPRESSION, (whole, expression: string) => {
    const reduced = reduce(expression, scope);
    if (reduced instanceof Withheld) {
      withheld.push(reduced);
      return whole;
    }
    if ('rest' in reduced) {
      late++;
      return `\${{ ${reduced.rest} }}`;
    }
    const value = typeof reduced.value === 'object' && reduced.value ? JSON.stringify(reduced.value) : reduced.value;
    return String(value ?? '');
  });
  // GitHub reads an expression once. One that a value spells out would be read anew in our workflow.
  const spellsAnExpression = filled.split('${{').length - 1 !== late;
  return worstOf(withheld) ?? (spellsAnExpression ? new Withheld('unknown') : filled);
}

/** Like `fill`, at any depth. A text that is one whole expression keeps the type of its value. */
export function fillValue(value: unknown, scope: Scope): unknown {
  if (Array.isArray(value)) return value.map((item) => fillValue(item, scope));
  if (typeof value === 'object' && value)
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fillValue(item, scope)]));
  if (typeof value !== 'string') return value;
  const filled = fill(value, scope);
  const [before, expression, ...after] = value.trim().split(EXPRESSION);
  if (filled instanceof Withheld || before !== '' || !expression || after.join('') !== '') return filled;
  const reduced = reduce(expression, scope);
  return 'value' in reduced ? reduced.value : filled;
}

/** Whether an `if` holds for a pull request, or the condition that is left for the run. */
export function condition(text: string | null | undefined, scope: Scope): boolean | string | Withheld {
  if (!text) return true;
  const reduced = reduce(text.replace(EXPRESSION, '($1)'), scope);
  if (reduced instanceof Withheld) return reduced;
  return 'rest' in reduced ? reduced.rest.replace(/^\(\s*([^()]*?)\s*\)$/, '$1') : Boolean(reduced.value);
}

/** The scope with more variables, each of which may refer to those of the scope. */
export function withVariables(scope: Scope, variables: Record<string, string>): Scope {
  const own = Object.entries(variables).map(([name, value]) => [name, fill(value, scope)]);
  return { ...scope, env: { ...scope.env, ...Object.fromEntries(own) } };
}
