import path from 'node:path';
import type { TestRef } from '../../../model/case.ts';
import { groupBy, memoize } from '../../../model/maps.ts';
import { isWithin } from '../../../model/tree.ts';
import { type Locate, repositoryPath } from '../../runners/frames.ts';
import { entriesIn } from './report-files.ts';
import { namesOf, type Row } from './rows.ts';

const CLASS_EXTENSIONS = ['py', 'java', 'kt', 'scala', 'groovy'];
export const SCRIPT = /\.[cm]?[jt]sx?$/;
export const BUILT = /(^|\/)(target|build|out|dist|site-packages|\.[^/]+)\//;

/**
 * Gives a `Locate` for each report, which finds a file from the end of its path, or from all of an absolute one. Where
 * modules have files of one name, it takes the one nearest the report.
 */
export function sourcesIn(workspace: string, dir: string): (report: string) => Locate {
  const byName = groupBy(entriesIn(workspace), (file) => path.posix.basename(file));
  const inside = (file: string) => repositoryPath(workspace, file);

  return (report) => {
    const folders = inside(report).split('/');
    const nearness = (file: string) => file.split('/').findIndex((part, depth) => part !== folders[depth]);
    return memoize((written) => {
      const name = path.isAbsolute(written) ? inside(written) : path.posix.normalize(written.replaceAll('\\', '/'));
      const same = byName.get(path.posix.basename(name)) ?? [];
      const exact = [...(path.isAbsolute(written) ? [] : [path.posix.join(dir, name)]), name].find((file) =>
        same.includes(file),
      );
      if (exact) return exact;
      const ending = same.filter((file) => file.endsWith(`/${name}`) && isWithin(file, dir));
      const own = ending.filter((file) => !BUILT.test(file.slice(0, -name.length)));
      const [best, next] = own.sort((a, b) => nearness(b) - nearness(a));
      return best && (!next || nearness(next) < nearness(best)) ? best : undefined;
    });
  };
}

/** The file of a dotted name: a Python module with classes in it, or a JVM class with nested ones. */
export function fileOfClass(classname: string, locate: Locate): TestRef | undefined {
  const parts = classname.split(/[.$]/, 40);
  for (let length = parts.length; length > 0; length--) {
    const stem = parts.slice(0, length).join('/');
    const file = CLASS_EXTENSIONS.map((extension) => locate(`${stem}.${extension}`)).find(Boolean);
    if (file) return { file, titles: parts.slice(length) };
  }
  return undefined;
}

/** Names a row as a built-in runner would, where its file can be found. */
export function testOf(row: Row, locate: Locate): TestRef {
  const { classname, name } = row;
  const [owner, ...titles] = namesOf(row);
  // Vitest gives the file as the class, and joins the titles.
  const named = locate(owner);
  if (named)
    return {
      file: named,
      titles: titles.flatMap((title) => (SCRIPT.test(named) ? title.split(' > ') : title)),
    };
  const stated = row.file ? locate(row.file) : undefined;
  // pytest states the file that defines an inherited test, and not the one that runs it.
  const found = !stated || /\.(py|java|kt|scala|groovy)$/.test(stated) ? fileOfClass(owner, locate) : undefined;
  if (found) return { file: found.file, titles: [...found.titles, ...titles] };
  const ownerTellsApart = owner !== '' && !name.includes(owner) && (owner !== 'test' || classname !== owner);
  if (stated) return { file: stated, titles: ownerTellsApart ? [owner, ...titles] : titles };
  return { file: owner || row.file || 'junit', titles };
}
