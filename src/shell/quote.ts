import type { Command } from '../model/scalars.ts';

export function needsQuotes(text: string): boolean {
  return !/^[\w@%+=:,./-]+$/.test(text);
}

/** Spells a text as one word for a POSIX shell. */
export function quote(text: string): string {
  return needsQuotes(text) ? `'${text.replaceAll("'", `'\\''`)}'` : text;
}

/** Spells a text as one argument of a program that `cmd.exe` starts. */
export function quoteForCmd(word: string): string {
  const quoted = `"${word.replace(/[\r\n]/g, ' ').replace(/(\\*)("|$)/g, (_, slashes, mark) => `${slashes}${slashes}${mark && '\\"'}`)}"`;
  return quoted.replace(/[()%!^"<>&|]/g, '^$&');
}

/** Spells a path for this machine's shell. `cmd.exe` takes no escapes in a program's name, and no path holds a `"`. */
export function quotePath(file: string): string {
  return process.platform === 'win32' ? `"${file}"` : quote(file);
}

/** A command as a line for a POSIX shell. */
export function lineOf(command: Command): string {
  return typeof command === 'string' ? command : command.map(quote).join(' ');
}
