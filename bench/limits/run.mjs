// Tries each limit of docs/limits.md under a cap, and prints a Markdown table. Arguments pick groups by name.
import os from 'node:os';
import { parseArgs } from 'node:util';
import { environmentWithTools } from '../../scripts/tools.mjs';
import { agents } from './cases/agents.mjs';
import { artifacts } from './cases/artifacts.mjs';
import { bundles } from './cases/bundles.mjs';
import { commands } from './cases/commands.mjs';
import { commits } from './cases/commits.mjs';
import { documents } from './cases/documents.mjs';
import { reports } from './cases/reports.mjs';
import { sources } from './cases/sources.mjs';
import { verdicts } from './cases/verdicts.mjs';
import { Trial } from './trial.mjs';

const GROUPS = { commits, documents, sources, commands, reports, bundles, artifacts, agents, verdicts };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    megabytes: { type: 'string', default: '1024' },
    seconds: { type: 'string', default: '60' },
    match: { type: 'string', default: '' },
  },
});
const cap = { megabytes: Number(values.megabytes), seconds: Number(values.seconds) };
if (!(cap.megabytes > 0 && cap.seconds > 0)) throw new Error('--megabytes and --seconds take a number above zero.');
const picked = positionals.length > 0 ? positionals : Object.keys(GROUPS);
const unknown = picked.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) throw new Error(`There is no group ${unknown}. The groups are: ${Object.keys(GROUPS).join(', ')}.`);
const cases = picked.flatMap((name) => Object.entries(GROUPS[name])).filter(([name]) => name.includes(values.match));
if (cases.length === 0) throw new Error(`No case has "${values.match}" in its name.`);

process.env.PATH = environmentWithTools().PATH;
console.log(`${os.cpus().length} cores (${os.cpus()[0].model.trim()}), ${os.type()}, Node ${process.versions.node}`);
console.log(`The cap on each start of wasred: ${cap.megabytes} MB and ${cap.seconds} s\n`);
console.log('| Case | Outcome | Time | Own CPU time | Peak memory | Met |\n| --- | --- | --- | --- | --- | --- |');

for (const [name, attempt] of cases) {
  const trial = new Trial(cap);
  const outcome = await attempt(trial).catch((error) => {
    trial.misses.push(error.message);
    return 'none that was promised';
  });
  await trial.close();
  const { seconds, cpuSeconds, megabytes } = trial.most;
  const figures = [`${seconds.toFixed(1)} s`, `${cpuSeconds.toFixed(1)} s`, `${Math.round(megabytes)} MB`];
  console.log(`| ${[name, outcome, ...figures, trial.misses.length > 0 ? 'no' : 'yes'].join(' | ')} |`);
  for (const miss of trial.misses) console.error(`${name}: ${miss.slice(0, 2000)}`);
  if (trial.misses.length > 0) process.exitCode = 1;
}
