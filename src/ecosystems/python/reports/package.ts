import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../../../model/sha256.ts';
import type { RunRequest } from '../../runner.ts';

/** A folder in `scratch` for wasred's Python modules, under a name that no file of the repository can shadow. */
export function packageIn(scratch: string, seed = scratch): string {
  return path.join(scratch, `wasred_${sha256(seed).slice(0, 12)}`);
}

/** Writes the modules as a package. Its `request.json` holds the selection and the `options`. */
export function writePackage(
  folder: string,
  request: RunRequest,
  modules: Record<string, string>,
  options: object,
): void {
  const { workspace, selection, listOnly, failFast } = request;
  const tests =
    selection.scope === 'all'
      ? null
      : selection.tests.map(({ file, titles }) => ({ file: path.join(workspace, file), titles }));
  fs.mkdirSync(folder);
  for (const [name, text] of Object.entries(modules)) fs.writeFileSync(path.join(folder, `${name}.py`), text);
  fs.writeFileSync(path.join(folder, 'request.json'), JSON.stringify({ tests, listOnly, failFast, ...options }));
}

/** The variables that make one run of Python like the next, whatever the caller has set. */
export function steadyVariables({ env }: Pick<RunRequest, 'env'>): Record<string, string> {
  return {
    // Rows that come from a set need the same ids in every run.
    PYTHONHASHSEED: env.PYTHONHASHSEED || '0',
    // The caller's own settings could drop assertions, or keep bytecode where a swap does not clear it.
    PYTHONOPTIMIZE: '',
    PYTHONPYCACHEPREFIX: '',
  };
}
