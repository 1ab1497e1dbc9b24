import type { LanguageSyntax, Reflection } from '../../../syntax/source.ts';
import { argumentTokens, type Token } from '../../../syntax/tokens.ts';
import { vocabulary } from './vocabulary.ts';

/** A function that is turned into a string gives its source. */
function reflectionAt(tokens: Token[], at: number): Reflection | undefined {
  const textAt = (offset: number) => tokens[at + offset]?.text ?? '';
  if (textAt(1) !== '(') return undefined;
  if (textAt(0) === 'toString' && textAt(-1) === '.' && textAt(2) === ')') return { names: [textAt(-2)] };
  const stringifies =
    textAt(0) === 'String' || (textAt(0) === 'call' && textAt(-2) === 'toString' && textAt(-6) === 'Function');
  const names = stringifies ? argumentTokens(tokens, at) : [];
  return names.length === 1 ? { names } : undefined;
}

export const javascriptSyntax: LanguageSyntax = {
  loadParser: async () => (await import('./javascript.ts')).parse,
  files: /\.([cm]?[jt]s|[jt]sx)$/,
  throwKeyword: 'throw',
  typeFiles: /\.d\.[cm]?ts$/,
  automaticMocks: /(^|\/)__mocks__\//,
  inlineTestMark: /import\.meta\.vitest/,
  hookFiles: { paths: /(^|\/)vite\.config\.[cm]?[jt]s$/, names: /\btest\b/g },
  folderFiles: /(^|\/)index\.\w+$/,
  nameLookups:
    /\btypeof [\w$.]+\[|\w\[[^\]\d'"][^\]]*\](\?\.)?\(|\w\[[^\]]*(\+ ?['"`]|\$\{|\.join\()|\bReflect\.(get|has|ownKeys)\b|\bObject\.(hasOwn|getOwnProperty)|\beval\(/,
  vocabulary,
  testAwareness: {
    checks: [
      /(?<=")(JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT|TAP_CHILD_ID|MOCHA_\w+)(?=")/,
      /(?<=[.{,])(JEST_WORKER_ID|VITEST(_\w+)?|NODE_TEST_CONTEXT|TAP_CHILD_ID|MOCHA_WORKER_ID)\b/,
      /typeof\(? ?(globalThis\.|global\.)?(jest|vi|describe|it|expect|beforeEach|afterEach)\)?(?=[=!]==?"(function|undefined|object)")/,
      /\b(globalThis|global|window)\.(jest|describe|test|it|expect|__vitest\w*)\b|"(jest|describe|__vitest\w*)"in (globalThis|global)/,
      /import\.meta\.(vitest|jest|env\.TEST)\b/,
    ],
    callerLookups: /\b(argv|execArgv|NODE_ENV|npm_lifecycle_event|require\.main)\b|Error\(\)\)?\.stack/,
    runnerWords: ['vitest', 'jest', 'mocha'],
    buildScripts: /(^|\/)gulpfile\.\w+$/,
  },
  sourceReading: { mark: /String\b|\?raw/, reflectionAt },
};
