import type { LanguageSyntax } from '../../../syntax/source.ts';
import { vocabulary } from './vocabulary.ts';

export const rustSyntax: LanguageSyntax = {
  loadParser: async () => (await import('./rust.ts')).parse,
  files: /\.rs$/,
  inlineTestMark: /#!?\s*\[[^\]]{0,300}(test|quickcheck)/,
  folderFiles: /(^|\/)mod\.rs$/,
  nameLookups: null,
  docTests: {
    mark: /```|~~~|^[ \t]*\/\/[/!] {5}/m,
    areRun: async (path, tree) => (await import('../doc-tests.ts')).runsDocTests(path, tree),
  },
  vocabulary,
  testAwareness: {
    checks: [
      /(?<=")(RUST_TEST_\w+|NEXTEST\w*)(?=")/,
      /\bcfg!\((\w+\()*test\b\)*|#\[cfg\((\w+\(|[^()]*,)*not\(test\)\)*\]?|#\[cfg\(test\)\](?=$|let |if |return\b|\{)/,
    ],
    callerLookups: /\b(env::args|current_exe|Backtrace::\w+|thread::current)\b/,
    runnerWords: [],
    buildScripts: /(^|\/)build\.rs$|^xtask\//,
  },
};
