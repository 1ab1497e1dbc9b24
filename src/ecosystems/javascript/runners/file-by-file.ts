import path from 'node:path';
import type { Report } from '../../../model/case.ts';
import type { Runner } from '../../runner.ts';
import { expandedTargets, selectedFiles } from './files.ts';
import { suiteFolder } from './recording.ts';

/** Where a script starts the runner in a loop, its files may not bear sharing a process, so each gets its own. */
export function fileByFileIfAsked(run: Runner['run']): Runner['run'] {
  return async (request) => {
    const { suite, selection } = request;
    if (!suite.fileByFile) return run(request);
    const all = expandedTargets(suiteFolder(request), suite).map((target) => path.posix.join(suite.dir, target));
    const selected = selectedFiles(selection);
    // A file that is no target may be loaded by any that is.
    const files = selected?.every((file) => all.includes(file)) ? selected : all;
    const whole: Report = { cases: [], faults: [] };
    for (const file of files) {
      const report = await run({ ...request, suite: { ...suite, targets: [path.posix.relative(suite.dir, file)] } });
      if ('problem' in report) return report;
      whole.cases = whole.cases.concat(report.cases);
      // A fault of the whole run is one of this file alone.
      const isNamed = report.faults.some((fault) => fault.path === file);
      for (const fault of report.faults)
        if (fault.path !== null || !isNamed) whole.faults.push({ ...fault, path: fault.path ?? file });
    }
    return whole;
  };
}
