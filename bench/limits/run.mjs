// Tries each limit of docs/limits.md under a cap, and prints a Markdown table. Arguments pick groups by name,
// and --match picks cases.
import os from 'node:os';
import { parseArgs } from 'node:util';
import { agents } from './cases/agents.mjs';
import { artifacts } from './cases/artifacts.mjs';
import { bundles } from './cases/bundles.mjs';
import { commands } from './cases/commands.mjs';
import { commits } from './cases/commits.mjs';
import { documents } from './cases/documents.mjs';
import { reports } from './cases/reports.mjs';
import { sources } from './cases/sources.mjs';
import { verdicts } from './cases/verdicts.mjs';
import { Skip, Trial } from './trial.mjs';

const GROUPS = { commits, documents, sources, commands, reports, bundles, artifacts, agents, verdicts };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    megabytes: { type: 'string', default: '1024' },
    seconds: { type: 'string', default: '120' },
    match: { type: 'string', default: '' },
  },
});
if (os.type() !== 'Linux') throw new Error('This reads /proc, so it needs Linux.');
const cap = { megabytes: Number(values.megabytes), seconds: Number(values.seconds) };
if (!(cap.megabytes > 0 && cap.seconds > 0)) throw new Error('--megabytes and --seconds take a number above zero.');
const picked = positionals.length > 0 ? positionals : Object.keys(GROUPS);
const unknown = picked.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) throw new Error(`There is no group ${unknown}. The groups are: ${Object.keys(GROUPS).join(', ')}.`);
const cases = picked.flatMap((name) => Object.entries(GROUPS[name])).filter(([name]) => name.includes(values.match));
if (cases.length === 0) throw new Error(`No case has "${values.match}" in its name.`);

console.log(`${os.cpus().length} cores (${os.cpus()[0].model.trim()}), ${os.type()}, Node ${process.versions.node}`);
console.log(`The cap on each start of wasred: ${cap.megabytes} MB and ${cap.seconds} s\n`);
console.log('| Case | Outcome | CPU time | Peak memory | Met |\n| --- | --- | --- | --- | --- |');

const shown = (value, digits, unit) => (value === undefined ? 'not measured' : `${value.toFixed(digits)} ${unit}`);

for (const [name, attempt] of cases) {
  const trial = new Trial(cap);
  let outcome = 'not the stated one';
  let met = 'yes';
  try {
    outcome = await attempt(trial);
  } catch (error) {
    if (error instanceof Skip) [outcome, met] = [`none: ${error.message}`, 'skipped'];
    else trial.misses.push(error.message);
  }
  await trial.close();
  if (trial.misses.length > 0) [met, process.exitCode] = ['no', 1];
  const { cpuSeconds, megabytes } = trial.most;
  console.log(`| ${[name, outcome, shown(cpuSeconds, 1, 's'), shown(megabytes, 0, 'MB'), met].join(' | ')} |`);
  for (const miss of trial.misses) console.error(`${name}: ${miss.slice(0, 2000)}`);
}
