import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { RunRequest } from '../../runner.ts';

/**
 * Writes wasred's Python modules as a package, under a name that no file of the repository can shadow. Its
 * `request.json` holds the selection and the `options`. Gives the package's folder.
 */
export function writePackage(request: RunRequest, modules: Record<string, string>, options: object): string {
  const { scratch, workspace, selection, listOnly, failFast } = request;
  const folder = path.join(scratch, `wasred_${randomBytes(6).toString('hex')}`);
  const tests =
    selection.scope === 'all'
      ? null
      : selection.tests.map(({ file, titles }) => ({ file: path.join(workspace, file), titles }));
  fs.mkdirSync(folder);
  for (const [name, text] of Object.entries(modules)) fs.writeFileSync(path.join(folder, `${name}.py`), text);
  fs.writeFileSync(path.join(folder, 'request.json'), JSON.stringify({ tests, listOnly, failFast, ...options }));
  return folder;
}

/** The variables that make one run of Python like the next, whatever the caller has set. */
export function steadyVariables({ env }: RunRequest): Record<string, string> {
  return {
    // Rows that come from a set need the same ids in every run.
    PYTHONHASHSEED: env.PYTHONHASHSEED || '0',
    // The caller's own settings could drop assertions, or keep bytecode where a swap does not clear it.
    PYTHONOPTIMIZE: '',
    PYTHONPYCACHEPREFIX: '',
  };
}
