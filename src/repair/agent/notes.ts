import fs from 'node:fs';
import path from 'node:path';
import { decodeText, parseJson, shorten } from '../../model/text.ts';
import type { Scrubber } from '../../observe/scrub.ts';
import { type Ended, Usage } from '../history/records.ts';

const NOTE_BYTES = 64 * 1024;
const NOTE_CHARACTERS = 4000;

/** The files through which wasred and the agent talk, by the variables that name them. They are outside the workspace. */
export function noteFiles(turnFolder: string) {
  const folder = path.join(turnFolder, 'notes');
  return {
    WASRED_NOTES: folder,
    WASRED_BRIEF: path.join(folder, 'brief.md'),
    WASRED_QUESTION: path.join(folder, 'question.txt'),
    WASRED_HYPOTHESIS: path.join(folder, 'hypothesis.txt'),
    WASRED_USAGE: path.join(folder, 'usage.json'),
  };
}
export type NoteFiles = ReturnType<typeof noteFiles>;

/** The start of a file or a pipe, so that neither a large nor an endless one is read whole. */
export function readStart(file: string, bytes: number): Buffer {
  const descriptor = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.alloc(bytes);
    let size = 0;
    for (let read = 1; read > 0 && size < bytes; size += read)
      read = fs.readSync(descriptor, buffer, size, bytes - size, null);
    return buffer.subarray(0, size);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Reads only a regular file: a link could lead to what the sandbox hid, and a pipe would never end. */
function readNote(file: string): string {
  try {
    const isPlain = fs.lstatSync(path.dirname(file)).isDirectory() && fs.lstatSync(file).isFile();
    return isPlain ? decodeText(readStart(file, NOTE_BYTES)).trim() : '';
  } catch {
    return '';
  }
}

function usageOf(text: string): Usage {
  return Usage.safeParse(parseJson(text)).data ?? shorten(text, NOTE_CHARACTERS);
}

/** Reads what the agent wrote in its notes. None of it is verified. */
export function readNotes(turnFolder: string, scrubber: Scrubber): Pick<Ended, 'question' | 'hypothesis' | 'usage'> {
  const files = noteFiles(turnFolder);
  const read = (file: string) => scrubber.text(readNote(file));
  const usage = read(files.WASRED_USAGE);
  return {
    question: shorten(read(files.WASRED_QUESTION), NOTE_CHARACTERS) || null,
    hypothesis: shorten(read(files.WASRED_HYPOTHESIS), NOTE_CHARACTERS) || null,
    usage: usage ? usageOf(usage) : null,
  };
}
