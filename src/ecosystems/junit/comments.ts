// A piece that is never closed runs to the end of the text, so that no text is read twice.
const QUOTED = String.raw`"(?:\\.?|[^"\\])*"?|'(?:\\.?|[^'\\])*'?`;
const COMMENT = String.raw`/\*.*?(?:\*/|$)|//[^\r\n]*`;

interface Lexis {
  files: RegExp;
  /** Its group is a run of comments and spaces. The other matches are strings. */
  pieces: RegExp;
  /** Code in which the pieces would be cut at the wrong places. */
  misleading: RegExp;
  /** A comment that the program may act on. */
  acts: RegExp;
}

const LANGUAGES: Lexis[] = [
  {
    files: /\.java$/,
    pieces: new RegExp(String.raw`"""(?:\\(?:.|$)|[^\\])*?(?:"""|$)|${QUOTED}|((?:\s|${COMMENT})+)`, 'gs'),
    // The compiler reads the escape of a line end, a quote, a star or a slash before it looks for comments.
    misleading: /\\u+00(0[ad]|2[27af]|5c)/i,
    acts: /@deprecated/,
  },
  {
    files: /\.php$/,
    pieces: new RegExp(String.raw`\x60(?:\\.?|[^\x60\\])*\x60?|${QUOTED}|((?:\s|${COMMENT}|#(?!\[)[^\r\n]*)+)`, 'gs'),
    // Text outside the tags, a heredoc, or a quote inside an interpolation.
    misleading: /^(?!<\?php\s)|\?>|<<<|__halt_compiler|(\{\$|\$\{)[^{}"]*[{"]/i,
    // Doctrine's annotations start with a capital.
    acts: /@\\?[A-Z]/,
  },
];

/** The text of a Java or PHP file with one space for each run of comments and spaces. Undefined if that is in doubt. */
export function withoutComments(path: string, text: string): string | undefined {
  const lexis = LANGUAGES.find(({ files }) => files.test(path));
  if (!lexis || lexis.misleading.test(text)) return undefined;
  return text.replace(lexis.pieces, (piece, gap?: string) => (gap && !lexis.acts.test(gap) ? ' ' : piece)).trimEnd();
}
