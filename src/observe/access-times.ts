import fs from 'node:fs';

/** Sets the access time back, so that even a mount with `relatime` records the next read. Links are not followed. */
export function markUnread(file: string): void {
  fs.lutimesSync(file, 0, fs.lstatSync(file).mtimeMs / 1000);
}

/** Whether a file was read, or a folder listed, since it was marked. */
export function wasRead(file: string): boolean {
  return Boolean(fs.lstatSync(file, { throwIfNoEntry: false })?.atimeMs);
}
