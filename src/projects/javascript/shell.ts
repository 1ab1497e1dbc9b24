import type { Command } from '../../model/scalars.ts';

export interface Word {
  /** Without quotes and escapes. */
  text: string;
  /** As the script spells it. */
  raw: string;
  /** Whether only a shell can tell its value: it holds a variable or a substitution. */
  dynamic: boolean;
}

interface SimpleCommand {
  /** Without redirections. */
  words: Word[];
  /** As the script spells it, with redirections. */
  raw: string;
  /** The operator before it. */
  after: '&&' | '||' | '|' | ';' | '&';
}

const SUBSTITUTION = String.raw`\$\((?:[^()]|\([^()]*\))*\)|\$\{[^}]*\}|${'`[^`]*`'}`;
const PIECE = String.raw`${SUBSTITUTION}|'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]|[^\s'"\\&|;<>()]`;
const TOKEN = new RegExp(String.raw`(&&|\|\||[|;\n]|&(?!>))|(\d?>&\d|(?:\d|&)?>>?|<)|((?:${PIECE})+)`, 'g');

function wordOf(raw: string): Word {
  let dynamic = false;
  const text = raw.replace(new RegExp(PIECE, 'g'), (piece) => {
    if (piece.startsWith("'")) return piece.slice(1, -1);
    if (piece.startsWith('\\')) return piece === '\\\n' ? '' : piece.slice(1);
    if (piece.startsWith('"')) {
      dynamic ||= /`|\$[\w({]/.test(piece.replace(/\\./g, ''));
      return piece.slice(1, -1).replace(/\\([\\"$`])/g, '$1');
    }
    dynamic ||= piece.length > 1;
    return piece;
  });
  return { text, raw, dynamic: dynamic || /\$\w/.test(raw.replace(/'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\./g, ' ')) };
}

/** Splits a script as a POSIX shell would. Brackets that only group commands are passed over. */
export function parseScript(script: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  let current: SimpleCommand = { words: [], raw: '', after: ';' };
  let start: number | undefined;
  let redirected = false;
  for (const { 0: token, 1: operator, 2: redirection, index } of script.matchAll(TOKEN)) {
    if (operator) {
      commands.push(current);
      current = {
        words: [],
        raw: '',
        after: (['&&', '||', '|', '&'] as const).find((each) => each === operator) ?? ';',
      };
      start = undefined;
    } else if (token.startsWith('#')) break;
    else if (token !== '\\\n') {
      start ??= index;
      current.raw = script.slice(start, index + token.length);
      if (!redirection && !redirected) current.words.push(wordOf(token));
    }
    redirected = redirection !== undefined && !redirection.includes('>&');
  }
  return [...commands, current].filter(({ words }) => words.length > 0);
}

export function quote(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export function lineOf(command: Command): string {
  return typeof command === 'string' ? command : command.map(quote).join(' ');
}

export function literal(text: string): Word {
  return { text, raw: quote(text), dynamic: false };
}
