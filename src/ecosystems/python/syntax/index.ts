import { posix } from 'node:path';
import type { LanguageSyntax, Reflection } from '../../../syntax/source.ts';
import { argumentTokens, type Token } from '../../../syntax/tokens.ts';
import { vocabulary } from './vocabulary.ts';

const RUNNER_MODULE = '_?(?:pytest|unittest|nose)[\\w.]*';

/** Python reads names in the NFKC form, so a hook may be spelt with full-width or styled letters. */
function normaliseNames(text: string): string {
  return text.replace(/[^\0-\x7f]/gu, (letter) =>
    /\p{XID_Continue}/u.test(letter) ? letter.normalize('NFKC') : letter,
  );
}

function reflectionAt(tokens: Token[], at: number, line: string): Reflection | undefined {
  const textAt = (offset: number) => tokens[at + offset]?.text ?? '';
  if (/^(getsource|getsourcelines|findsource)$/.test(textAt(0))) return { names: argumentTokens(tokens, at) };
  const isModulePath = textAt(0) === '__file__' && textAt(-1) === '.' && !/\.parent\b|dirname|with_name/.test(line);
  return isModulePath ? { names: [textAt(-2)], pathOnly: true } : undefined;
}

export const pythonSyntax: LanguageSyntax = {
  loadParser: async () => (await import('./python.ts')).parse,
  files: /\.pyi?$/,
  throwKeyword: 'raise',
  typeFiles: /\.pyi$/,
  docTests: {
    mark: />>>/,
    texts: { paths: /\.(txt|rst|md)$/, examples: />>>.*(\r?\n[ \t]*\S.*)*/g },
    areRun: async (path, tree, policy) =>
      (await (await import('../doctests.ts')).collectsDoctests(path, tree, policy)) ||
      (await import('../unittest/doctests.ts')).loadsDoctests(path, tree, policy),
  },
  hookFiles: { paths: /(^|\/)conftest\.py$/, names: /\b(pytest_\w+|collect_ignore\w*)/g, normalise: normaliseNames },
  folderFiles: /(^|\/)__(init|main)__\.py$/,
  nameLookups:
    /\b(getattr|hasattr|dir|vars|eval|exec|getmembers|attrgetter|methodcaller|import_module|__import__)\(|\.__(dict|all|members|getattribute)__\b|["']-c["']/,
  vocabulary,
  testAwareness: {
    checks: [
      /(?<=")PYTEST_[A-Z_]+(?=")/,
      new RegExp(`"${RUNNER_MODULE}"(not )?in (sys\\.)?modules|modules(\\.get\\(|\\[)"${RUNNER_MODULE}"[)\\]]?`),
      /_called_from_test/,
    ],
    callerLookups: /\b(argv|sys\.modules|inspect\.(stack|currentframe)|_getframe|f_code|(extract|format)_stack)\b/,
    runnerWords: ['pytest', 'unittest'],
    buildScripts: /(^|\/)(setup|noxfile)\.py$/,
  },
  sourceReading: {
    mark: /source/,
    reflectionAt,
    moduleName: (path) => posix.parse(path.replace(/\/__init__(\.\w+)$/, '$1')).name,
  },
};
