import fs from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

/** The whole lines of a file, without holding all of it. What follows the last line end was cut off, and is left out. */
export function* linesIn(file: string): Generator<string> {
  const descriptor = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(64 * 1024);
    const decoder = new StringDecoder('utf8');
    let begun = '';
    for (let size = fs.readSync(descriptor, buffer); size > 0; size = fs.readSync(descriptor, buffer)) {
      const lines = decoder.write(buffer.subarray(0, size)).split('\n');
      lines[0] = begun + lines[0];
      begun = lines.pop() ?? '';
      yield* lines;
    }
  } finally {
    fs.closeSync(descriptor);
  }
}
