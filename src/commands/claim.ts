import fs from 'node:fs';
import path from 'node:path';
import type { RefOptions } from '../git/refs.ts';
import { withRepository } from '../git/repository.ts';
import { EXIT_CODES } from '../model/codes.ts';
import { codeOf, UsageError } from '../model/errors.ts';
import { draftClaim } from '../policy/draft.ts';
import { tell } from './console.ts';
import { proveHere } from './verify.ts';

export async function claim(options: RefOptions & { write?: boolean }): Promise<number> {
  const { result } = await proveHere(options);
  const draft = draftClaim(result);
  if (!draft) {
    tell(`No regression test was observed, so there is nothing to claim. The proof is ${result.proof}.`);
    for (const { code, message } of result.reasons.slice(0, 10)) tell(`${code}: ${message.split('\n')[0]}`);
    return EXIT_CODES[result.proof] || 1;
  }
  const name = `.wasred/${draft.name}.yml`;
  if (!options.write) {
    process.stdout.write(draft.text);
    tell(`Save this as ${name}, or add --write. Then fill in what you know, and commit it with the fix.`);
    return 0;
  }
  const root = await withRepository(process.cwd(), async (repo) => repo.root);
  const file = path.join(root ?? '.', name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    fs.writeFileSync(file, draft.text, { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    throw new UsageError(`${name} exists, and was left as it is. Leave out --write to print the draft.`);
  }
  tell(`Wrote ${name}. Fill in what you know, and commit it with the fix.`);
  return 0;
}
