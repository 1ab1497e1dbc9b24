import { readIni } from './documents.ts';
import { type Declared, mapValues, packageFolders } from './package.ts';

export function readSetupCfg(text: string): Declared {
  const sections = readIni(text);
  const { metadata = {}, options = {} } = sections;
  const requirements = (lines: string[] = []) => lines.map((line) => line.replace(/^file:\s*/, '-r '));
  const pairs = (options.package_dir ?? []).map((line) => line.split('=').map((part) => part.trim()));
  const { sources, renamed } = packageFolders(Object.fromEntries(pairs.filter((pair) => pair.length === 2)));
  return {
    name: metadata.name?.[0],
    version: metadata.version?.find((line) => /^\d/.test(line)),
    python: options.python_requires?.[0],
    dependencies: requirements(options.install_requires),
    extras: mapValues(sections['options.extras_require'] ?? {}, requirements),
    groups: options.tests_require ? { test: requirements(options.tests_require) } : {},
    sources: [...sources, ...(sections['options.packages.find']?.where ?? [])],
    renamed,
    entryPoints: sections['options.entry_points'] ?? {},
    buildRequires: [],
  };
}

const TOKEN = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|[=!<>]=|\S/g;
const isString = (token = '') => /^["']./.test(token);
const unquoted = (token: string) => token.replace(/^("""|'''|["'])([\s\S]*)\1$/, '$2');

/** Reads the literals that a setup.py passes, directly or through a name. Running it would run the change's code. */
export function readSetupPy(text: string): Declared {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !token.startsWith('#'));

  const literalAt = (start: number): string[] => {
    let end = start;
    for (let depth = 0; end < tokens.length; end++) {
      depth += Number(/^[[({]$/.test(tokens[end] ?? '')) - Number(/^[\])}]$/.test(tokens[end] ?? ''));
      if (depth <= 0) break;
    }
    return /^[[({"']/.test(tokens[start] ?? '') ? tokens.slice(start, end + 1) : [];
  };
  const valueAt = (start: number): string[] => {
    const name = tokens[start] ?? '';
    if (!/^\w+$/.test(name)) return literalAt(start);
    const assigned = tokens.findIndex((token, at) => token === name && tokens[at + 1] === '=' && at < start - 2);
    return assigned < 0 ? [] : literalAt(assigned + 2);
  };
  const argument = (key: string) => tokens.findLastIndex((token, at) => token === key && tokens[at + 1] === '=');
  const value = (key: string) => (argument(key) < 0 ? [] : valueAt(argument(key) + 2));
  // A comprehension or a call has strings in it that are no values.
  const strings = (literal: string[]) =>
    literal.some((token, at) => token === 'for' || (token === '(' && at > 0))
      ? []
      : literal.filter(isString).map(unquoted);
  const table = (key: string): Record<string, string[]> => {
    const literal = value(key);
    const start = tokens.findIndex(
      (_, at) => literal.length > 0 && literal.every((token, n) => token === tokens[at + n]),
    );
    const entries = literal.flatMap((token, at) =>
      isString(token) && literal[at + 1] === ':' ? [[unquoted(token), strings(valueAt(start + at + 2))]] : [],
    );
    return Object.fromEntries(entries);
  };

  const setup = tokens.findLastIndex((token, at) => token === 'setup' && tokens[at + 1] === '(');
  const own = (key: string) => {
    const found = tokens.findIndex((token, at) => at > setup && token === key && tokens[at + 1] === '=');
    return found < 0 ? undefined : strings(valueAt(found + 2))[0];
  };
  const testsRequire = strings(value('tests_require'));
  const compiles = /\b(ext_modules|cffi_modules|rust_extensions)\b/.test(text);
  return {
    name: own('name'),
    version: own('version')?.match(/^\d[\w.!+-]*$/)?.[0],
    python: own('python_requires'),
    dependencies: strings(value('install_requires')),
    extras: table('extras_require'),
    groups: testsRequire.length > 0 ? { test: testsRequire } : {},
    ...packageFolders(mapValues(table('package_dir'), ([folder]) => folder ?? '.')),
    entryPoints: table('entry_points'),
    build: compiles ? 'extensions' : /["'](write_to|version_file)["']/.test(text) ? 'backend' : undefined,
    buildRequires: ['setuptools', ...strings(value('setup_requires'))],
  };
}
