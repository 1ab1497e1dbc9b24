import fs from 'node:fs';
import path from 'node:path';
import { claimFolder } from '../evidence/output-folder.ts';
import type { Backtest, JudgedFix } from '../model/backtest.ts';
import { remove } from '../observe/removal.ts';
import { renderBacktestPage } from '../report/page/backtest.ts';

export const PAGE = 'index.html';
const DATA = 'backtest.json';
const BUNDLE = /^[0-9a-f]{12}$/;

export const bundleName = (commit: string) => commit.slice(0, 12);

/** Gives what an earlier backtest left in the folder. */
export function claimOutput(folder: string): string[] {
  const isOwn = (name: string) => name === PAGE || name === DATA || BUNDLE.test(name);
  return claimFolder(folder, {
    subject: 'The page',
    whole: 'a backtest',
    ownAmong: (names) => (names.includes(DATA) ? names.filter(isOwn) : []),
  });
}

export function writeOutput(folder: string, backtest: Backtest, bundleOf: (fix: JudgedFix) => string): void {
  for (const name of claimOutput(folder)) if (name !== DATA) remove(path.join(folder, name));
  fs.writeFileSync(path.join(folder, DATA), `${JSON.stringify(backtest, null, 2)}\n`);
  for (const fix of backtest.changes.filter(({ page }) => page))
    fs.cpSync(bundleOf(fix), path.join(folder, bundleName(fix.commit)), { recursive: true });
  fs.writeFileSync(path.join(folder, PAGE), renderBacktestPage(backtest));
}
