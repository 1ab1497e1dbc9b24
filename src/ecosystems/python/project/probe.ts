import fs from 'node:fs';
import path from 'node:path';
import { succeeded } from '../../../model/process.ts';
import { parseJson } from '../../../model/text.ts';
import type { InstallRequest } from '../../ecosystem.ts';
import type { Python } from './answer.ts';
import type { Needs } from './needs.ts';
import script from './probe.py?raw';
import { nameOf } from './requirement.ts';

/** Undefined when the program is not a working Python 3. */
export async function probe(program: string, needs: Needs, request: InstallRequest): Promise<Python | undefined> {
  const folder = fs.mkdtempSync(path.join(request.store, 'probe-'));
  const scriptFile = path.join(folder, 'probe.py');
  const questionFile = path.join(folder, 'ask.json');
  const stdoutFile = path.join(folder, 'out');
  const requirements = [...needs.runtime, ...needs.test];
  const question = {
    requirements,
    python: needs.packages.flatMap(({ python }) => python || []),
    names: [
      'pytest',
      ...needs.packages.flatMap(({ name }) => name ?? []),
      ...requirements.flatMap((line) => nameOf(line) ?? []),
    ],
  };
  fs.writeFileSync(scriptFile, script);
  fs.writeFileSync(questionFile, JSON.stringify(question));
  // zod is slow to load, so it loads while Python runs.
  const [finished, answer] = await Promise.all([
    request.start({ command: [program], args: [scriptFile, questionFile], dir: request.suites[0].root, stdoutFile }),
    import('./answer.ts'),
  ]);
  if (!succeeded(finished) || !fs.existsSync(stdoutFile)) return undefined;
  // Start-up files of the environment may print before the answer.
  return answer.Python.safeParse(parseJson(fs.readFileSync(stdoutFile, 'utf8').split('\n').at(-1))).data;
}
