import fs from 'node:fs';
import path from 'node:path';
import { parseJson } from '../../../model/text.ts';
import type { InstallRequest } from '../../ecosystem.ts';
import { stringsOf } from '../../manifest-values.ts';
import script from './backend.py?raw';
import type { Package } from './package.ts';

const FOR_EXTRA = /\s*(?:;|\band)\s*extra == "([^"]+)"$/;

/** The package with the requirements that its build backend gives. Undefined if this Python cannot run the backend. */
export async function askBackend(own: Package, python: string, request: InstallRequest): Promise<Package | undefined> {
  const folder = fs.mkdtempSync(path.join(request.store, 'backend-'));
  const [scriptFile, answer] = [path.join(folder, 'ask.py'), path.join(folder, 'requires.json')];
  fs.writeFileSync(scriptFile, script);
  await request.start({ command: [python], args: [scriptFile, folder], dir: own.dir });
  if (!fs.existsSync(answer)) return undefined;
  const lines = stringsOf(parseJson(fs.readFileSync(answer, 'utf8')));
  const linesFor = (extra?: string) =>
    lines.filter((line) => FOR_EXTRA.exec(line)?.[1] === extra).map((line) => line.replace(FOR_EXTRA, ''));
  const extras = new Set(lines.flatMap((line) => FOR_EXTRA.exec(line)?.[1] ?? []));
  return {
    ...own,
    dependencies: linesFor(),
    extras: Object.fromEntries([...extras].map((extra) => [extra, linesFor(extra)])),
  };
}
