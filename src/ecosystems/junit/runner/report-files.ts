import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import type { Suite } from '../../../model/suite.ts';
import { liesIn } from '../../projects/folders.ts';
import { chunksOf } from './chunks.ts';
import { piecesOf } from './pieces.ts';
import { OtherXmlError } from './report-error.ts';

/** Where a path leads, though its last parts may not exist yet. */
function resolved(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync(file) : path.join(resolved(path.dirname(file)), path.basename(file));
}

/** Paths from `folder` of its files and links. No link is followed. */
export function* entriesIn(folder: string, depth = Number.POSITIVE_INFINITY, prefix = ''): Generator<string> {
  for (const entry of fs.readdirSync(path.join(folder, prefix), { withFileTypes: true })) {
    if (!entry.isDirectory()) yield prefix + entry.name;
    else if (depth > 1 && entry.name !== '.git' && entry.name !== 'node_modules') {
      yield* entriesIn(folder, depth - 1, `${prefix}${entry.name}/`);
    }
  }
}

function isOtherXml(file: string): boolean {
  try {
    if (fs.lstatSync(file).isFile()) for (const _ of piecesOf(chunksOf(file))) break;
    return false;
  } catch (error) {
    return error instanceof OtherXmlError;
  }
}

/**
 * Deletes what matches the suite's patterns, and gives a function that lists the reports which have been written
 * since. XML of another kind is neither deleted nor listed, since a wide pattern also matches a pom.xml.
 */
export function clearReports(workspace: string, suite: Suite): () => string[] {
  // Links are resolved now, so that one which the run makes cannot lead to a report that was not deleted.
  const searches = suite.report
    .flatMap((pattern) => {
      const { base, glob } = picomatch.scan(pattern, { unescape: true });
      const start = path.resolve(workspace, suite.dir, base);
      const name = path.basename(start).replace(/[^\w.-]/g, '\\$&');
      return glob
        ? [{ folder: resolved(start), glob }]
        : [
            { folder: resolved(path.dirname(start)), glob: name },
            { folder: resolved(start), glob: '**/*.xml' },
          ];
    })
    .filter(({ folder }) => liesIn(folder, workspace));

  const matching = () => {
    const files = searches.flatMap(({ folder, glob }) => {
      if (resolved(folder) !== folder || !fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) return [];
      const matches = picomatch(glob, { dot: true });
      const entries = [...entriesIn(folder, glob.includes('**') ? undefined : glob.split('/').length)];
      return entries.filter((entry) => matches(entry)).map((entry) => path.join(folder, entry));
    });
    const isFolder = (file: string) => fs.existsSync(file) && fs.statSync(file).isDirectory();
    return [...new Set(files)].filter((file) => !isFolder(file) && !isOtherXml(file)).sort();
  };

  for (const file of matching()) fs.rmSync(file, { force: true });
  return () => matching().filter((file) => fs.lstatSync(file).isFile());
}
