import fs from 'node:fs';
import { messageOf, UsageError } from '../model/errors.ts';

/** What a command writes into a folder that the user names. */
interface Output {
  /** Starts the sentence "… cannot be written". */
  subject: string;
  /** Ends the sentence "which is no part of …". */
  whole: string;
  /** Those of the folder's names that an earlier output of this kind left. */
  ownAmong(names: string[]): string[];
}

/** Makes the folder, and gives the names in it. One that holds anything else is refused, so that nothing is lost. */
export function claimFolder(folder: string, { subject, whole, ownAmong }: Output): string[] {
  let names: string[];
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
    names = fs.readdirSync(folder);
  } catch (error) {
    throw new UsageError(`${subject} cannot be written to ${folder}: ${messageOf(error)}`);
  }
  const own = ownAmong(names);
  const foreign = names.find((name) => !own.includes(name));
  if (!foreign) return names;
  throw new UsageError(`${folder} holds ${foreign}, which is no part of ${whole}. Name a new or empty folder.`);
}
