import type { Failure } from '../model/case.ts';
import type { Change } from '../model/change.ts';
import type { Policy } from '../model/policy.ts';
import { escapePattern } from '../model/text.ts';
import { testRule } from '../policy/conventions.ts';

/** Why a failure does not show a bug. `name` is what the before side lacks. */
export interface Weakness {
  cause: 'hang' | 'killed' | 'import' | 'name';
  name?: string;
}

/** How each language says that a name does not exist. The first group that matches holds the name. */
const IMPORT_ERRORS = [
  /cannot import name '(\w+)'/,
  /No module named '?([\w.]+)/,
  /does not provide an export named '([\w$]+)'/,
  /Named export '([\w$]+)' not found/,
  /(?:Cannot find (?:module|package)|Failed to (?:resolve import|load url)) ["']?([^"'\s]+)/,
  /Package subpath '([^']+)' is not defined/,
  /undefined: ([\w.]+)|\.(\w+) undefined \(type|unknown field (\w+)/,
  /(?:cannot find [a-z ,]+|unresolved imports?|no [a-z ]+ named|has no field named|no field|use of undeclared \w+) `([\w:]+)`/,
  /error TS(?:2304|2305|2339|2353|2551|2552|2724)\b[^\n]*?(?:name|member(?: named)?|Property|and) '([\w$]+)'/,
  /symbol:\s+\w+ (\w+)/,
];

const NAME_ERRORS = [
  /(?:module|type object) '[\w.]+' has no attribute '(\w+)'/,
  /'(?!(?:NoneType|str|bytes|bytearray|int|float|bool|list|tuple|dict|set|frozenset|generator|coroutine|function)')[\w.]+' object has no attribute '(\w+)'/,
  /(?:does not have the|has no) attribute '(\w+)'(?<=>[^>]*)/,
  /name '(\w+)' is not defined|([\w$]+) is not defined/,
  /fixture '(\w+)' not found/,
  /unexpected keyword argument '(\w+)'|'(\w+)' is an invalid keyword argument/,
  /(\w+)\(\) (?:takes (?:no|exactly|at most|from )?[^\n]*arguments?|missing \d+ required|got multiple values)/,
  /([\w$]+)\)? is not a (?:function|constructor)/,
  /Property [`"']([\w$]+)[`"'] does not exist|The property "([\w$]+)" is not defined|non-existent (?:own )?property ([\w$]+)/,
  /undefined method [`'](\w+)|uninitialized constant ([\w:]+)|Call to undefined (?:method|function) ([\w:\\]+)/,
];

const NAME_ERROR_TYPE = /(NoSuchMethod|NoSuchField|NoClassDefFound|ClassNotFound)(Error|Exception)$/;
const IMPORT_ERROR_TYPE = /^(ImportError|ModuleNotFoundError)$/;
const MISSING_FILE = /No such file or directory|ENOENT|FileNotFound|no such file/;

/** A result of the wrong type lacks these, and that is a bug like any other. */
const BUILT_IN_METHOD =
  /^(then|catch|finally|map|filter|forEach|reduce|slice|split|join|trim|includes|startsWith|endsWith|indexOf|toFixed|toISOString|getTime|toUpperCase|toLowerCase|toString|hasOwnProperty)$/;

function nameIn(patterns: RegExp[], text: string): string | undefined {
  for (const pattern of patterns) {
    const name = pattern.exec(text)?.slice(1).find(Boolean);
    if (name) return name;
  }
  return undefined;
}

/** The name that an import or compile error misses. */
export function missingName({ message }: Failure): string | undefined {
  return nameIn(IMPORT_ERRORS, message) ?? nameIn(NAME_ERRORS, message);
}

/** Such a signal comes from outside the code, as when the machine runs out of memory. */
export function wasKilled(failure: Failure | undefined): boolean {
  return failure?.kind === 'exit' && /SIGKILL|SIGTERM/.test(failure.message);
}

/** Undefined for a true red: a failed assertion, or an exception or a crash in product code. */
export function weaknessOf(
  failure: Failure | undefined,
  file: string,
  policy: Policy,
  change: Change,
): Weakness | undefined {
  if (!failure) return undefined;
  if (failure.kind === 'hang') return { cause: 'hang' };
  if (failure.kind === 'exit') return wasKilled(failure) ? { cause: 'killed' } : undefined;
  // A test in these languages that ran has compiled, whatever its message says.
  if (/\.(go|rs)$/.test(file) && failure.type !== 'CompileError') return weakFor(absentFile(failure, change));
  const [innermost] = failure.frames;
  const fromProduct = innermost && innermost.file !== file && !testRule(policy, innermost.file);
  const found = namedWeakness(failure);
  const isNew = (name?: string) => change.newNames.some((added) => added.name === name);
  // A wrapper or a `__getattr__` in product code can be the one to notice that the test's name does not exist.
  if (fromProduct) return found && isNew(found.name) && !/is not defined/.test(failure.message) ? found : undefined;
  if (found && (isNew(found.name) || !BUILT_IN_METHOD.test(found.name ?? ''))) return found;
  return weakFor(absentExport(failure, change) ?? absentFile(failure, change));
}

function weakFor(name: string | undefined): Weakness | undefined {
  return name ? { cause: 'name', name } : undefined;
}

function namedWeakness({ type, message }: Failure): Weakness | undefined {
  // An assertion may quote such an error as the value that it compared, as when a message is corrected.
  const text =
    /Assertion/.test(type ?? '') && !/(Type|Reference|Attribute|Name)Error|error was thrown|throw/.test(message)
      ? ''
      : message;
  const imported = nameIn(IMPORT_ERRORS, /Assertion|panic/.test(type ?? '') ? '' : text);
  if (imported || IMPORT_ERROR_TYPE.test(type ?? '')) return { cause: 'import', name: imported };
  if (NAME_ERROR_TYPE.test(type ?? '')) return { cause: 'name', name: /([\w$]+)(?:\(|'?$)/.exec(message)?.[1] };
  return weakFor(nameIn(NAME_ERRORS, text));
}

/** A missing export reads as `undefined`, and `hasattr` turns one into a plain failed assertion. */
function absentExport({ frames, message, actual }: Failure, { newNames }: Change): string | undefined {
  const text = `${message}\n${actual}`;
  return newNames.find(({ name, topLevel, uses }) => {
    const atFailure = uses.some((use) => frames.some(({ file, line }) => file === use.file && line === use.line));
    const probed = new RegExp(`(hasattr|getattr|dir)\\(.*|'${escapePattern(name)}' (not found )?in\\b`).test(text);
    return (
      atFailure &&
      (probed || (topLevel ? /\bundefined\b/ : /'undefined'.*'function'|"function"[\s\S]*"undefined"/).test(text))
    );
  })?.name;
}

function absentFile({ message }: Failure, { paths }: Change): string | undefined {
  if (!MISSING_FILE.test(message)) return undefined;
  const text = message.replaceAll('\\', '/');
  return paths.find(({ path, status, role }) => status === 'added' && role !== 'test' && text.includes(path))?.path;
}
