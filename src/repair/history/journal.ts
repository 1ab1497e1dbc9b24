import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { UsageError } from '../../model/errors.ts';
import { decodeText, linesOf, parseJson } from '../../model/text.ts';

const VERSION = 1;

/** `afterTear` says that the lines before it which are not JSON were cut short by a crash. */
const Envelope = z.object({ version: z.number(), afterTear: z.boolean().optional() });

export function damaged(file: string, what: string): UsageError {
  return new UsageError(`${file} is damaged: ${what}. Restore it, or move it away to start again.`);
}

/** The records of a JSON Lines file. A line that a crash cut short is skipped. Any other damage is an error. */
export function readJournal<T>(file: string, schema: z.ZodType<T>): T[] {
  if (!fs.existsSync(file)) return [];
  const records: T[] = [];
  let torn: number | undefined;
  for (const [index, line] of linesOf(decodeText(fs.readFileSync(file))).entries()) {
    if (!line.trim()) continue;
    const value = parseJson(line);
    if (value === undefined) {
      torn ??= index + 1;
      continue;
    }
    const envelope = Envelope.safeParse(value).data;
    if (envelope && envelope.version > VERSION)
      throw new UsageError(`${file} has version ${envelope.version}, and this wasred reads ${VERSION}. Update wasred.`);
    if (torn && !envelope?.afterTear) throw damaged(file, `line ${torn} is not JSON`);
    const record = schema.safeParse(value);
    if (!envelope || !record.success) throw damaged(file, `line ${index + 1} is no record`);
    records.push(record.data);
    torn = undefined;
  }
  return records;
}

/** Returns once the record is on the disk. Nothing that was written before is changed. */
export function appendToJournal(file: string, record: object): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const written = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  const last = written.trimEnd().split('\n').at(-1);
  const afterTear = last && parseJson(last) === undefined ? { afterTear: true } : {};
  const lineBreak = written && !written.endsWith('\n') ? '\n' : '';
  withFsync(file, 'a', (descriptor) =>
    fs.writeFileSync(descriptor, `${lineBreak}${JSON.stringify({ version: VERSION, ...afterTear, ...record })}\n`),
  );
  // A new file is only durable once its folder is synced too. Windows cannot open a folder.
  if (!written && process.platform !== 'win32') withFsync(path.dirname(file), 'r', () => {});
}

function withFsync(file: string, flags: string, use: (descriptor: number) => void): void {
  const descriptor = fs.openSync(file, flags);
  try {
    use(descriptor);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
