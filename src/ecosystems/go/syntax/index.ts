import type { LanguageSyntax } from '../../../syntax/source.ts';
import { vocabulary } from './vocabulary.ts';

export const goSyntax: LanguageSyntax = {
  loadParser: async () => (await import('./go.ts')).parse,
  files: /\.go$/,
  folderIsPackage: true,
  nameLookups: null,
  vocabulary,
  testAwareness: {
    checks: [/\btesting\.(Testing|Short|Verbose)\(\)|\bLookup\("test\.\w+"\)/],
    callerLookups: /\b(os\.(Args|Executable)|runtime\.(Callers?|Stack|FuncForPC)|debug\.Stack)\b/,
    runnerWords: ['testing.'],
  },
  sourceReading: {
    mark: /go:embed/,
    embeddedFiles: (text) =>
      Array.from(text.matchAll(/^\/\/go:embed (\S+\.go)\b/gm), ({ 1: name = '', index }) => ({ name, offset: index })),
  },
};
