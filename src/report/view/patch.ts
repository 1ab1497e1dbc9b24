import type { Result } from '../../model/result.ts';
import { regressionTests } from '../../model/roles.ts';

const OPEN_LINES = 30;
/** The lines of context count too, or a few scattered edits would fill the screen. */
const OPEN_LINES_IN_ALL = 2 * OPEN_LINES;

/** The header of a file that is only added or edited. Any other header says something, and is kept. */
const PLAIN_HEADER = /^diff --git [^\n]*\n(?:(?:new file mode 100644|index [^\n]*)\n)*--- [^\n]*\n\+\+\+ b\/([^\n]*)\n/;

interface Piece {
  text: string;
  /** For a hunk: its file, and the lines that it spans there. */
  place?: { path: string; from: number; to: number };
}

/** Git ends a line only at LF, and so does this, lest an author's text pass for a header. */
function piecesOf(patch: string): Piece[] {
  return patch.split(/(?<=\n)(?=diff --git |# )/).flatMap((file): Piece[] => {
    const [header, path] = PLAIN_HEADER.exec(file) ?? [];
    if (!header || !path) return [{ text: file }];
    return file
      .slice(header.length)
      .split(/(?<=\n)(?=@@ )/)
      .map((hunk) => {
        const [range = '', from = 1, count = 1] = /^@@ \S+ \+(\d+)(?:,(\d+))? @@[^\n]*/.exec(hunk) ?? [];
        const place = { path, from: Number(from), to: Number(from) + Number(count) };
        return { text: `@@ ${path}:${from} @@${hunk.slice(range.length)}`, place };
      });
  });
}

function ifShort(pieces: Piece[]): string | undefined {
  const text = pieces.map((piece) => piece.text).join('');
  const lines = text.split('\n', OPEN_LINES_IN_ALL + 1);
  const changed = lines.filter((line) => /^[-+]\s*\S/.test(line));
  return text.trim() && lines.length <= OPEN_LINES_IN_ALL && changed.length <= OPEN_LINES ? text : undefined;
}

/** The patch with one line of heading for each hunk, if it is short enough to show unfolded. */
export function shortPatch(patch: string): string | undefined {
  return ifShort(piecesOf(patch));
}

/** The hunks that hold a regression test, if they are short enough to show unfolded. */
export function shortRegressionTests(patch: string, result: Result): string | undefined {
  const tests = regressionTests(result);
  const holdsTest = ({ place }: Piece) =>
    tests.some(({ path, line = 0 }) => path === place?.path && line >= place.from && line < place.to);
  return ifShort(piecesOf(patch).filter(holdsTest));
}
