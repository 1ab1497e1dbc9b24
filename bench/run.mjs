// Measures wasred against its speed targets, and prints a Markdown table. Arguments pick cases by name.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { environmentWithTools } from '../scripts/tools.mjs';
import { byHand, checkouts, emptyNode, median, medianPair, onIdleDisk, profile, wasred } from './measure.mjs';
import { LANGUAGES, large, prose, suite, withDependency } from './projects.mjs';

process.env.PATH = environmentWithTools().PATH;
delete process.env.PYTHONDONTWRITEBYTECODE;
// Extra certificates add to every start of Node, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'wasred-bench-'));
let count = 0;
const folder = () => path.join(root, `project-${count++}`);
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

function row(name, target, value, unit, detail) {
  const shown = unit === '×' ? value.toFixed(2) : unit === ' s' ? value.toFixed(1) : Math.round(value);
  console.log(`| ${name} | ${target}${unit} | ${shown}${unit} | ${value <= target ? 'yes' : 'no'} | ${detail} |`);
}

function againstHand(name, target, options) {
  for (const [runner, language] of Object.entries(LANGUAGES)) {
    const project = suite(folder(), language, options);
    const [hand, { ms, commandsMs }] = [byHand(project, language), profile(project)];
    row(
      `${name}, ${runner}`,
      target,
      ms / hand,
      '×',
      `${seconds(ms)}, of which ${seconds(commandsMs)} in commands; by hand ${seconds(hand)}`,
    );
  }
}

const CASES = {
  suite: () => againstHand('A suite of 20 s, one new test', 1.3, { seconds: 20 }),
  file: () => againstHand('One test added to a file of 20 s', 0.7, { seconds: 20, inOneFile: true }),
  batch() {
    for (const [runner, language] of Object.entries(LANGUAGES)) {
      const projects = [1, 20].map((added) => suite(folder(), language, { seconds: 0, added }));
      const [one, twenty] = medianPair(9, ...projects.map((project) => () => wasred(project).ms));
      const [handOne, handTwenty] = medianPair(9, ...projects.map((project) => () => byHand(project, language)));
      const detail = `${seconds(twenty)} against ${seconds(one)}; by hand ${(handTwenty / handOne).toFixed(2)}×`;
      row(`20 new tests against 1, ${runner}`, 1.2, twenty / one, '×', detail);
    }
  },
  own() {
    for (const [runner, language] of Object.entries(LANGUAGES)) {
      const project = suite(folder(), language, { seconds: 0 });
      const [own, empty] = [median(9, () => profile(project).ownMs), median(9, emptyNode)];
      row(
        `Own time on a small repository, ${runner}`,
        300,
        own,
        ' ms',
        `an empty \`node\` took ${Math.round(empty)} ms`,
      );
    }
  },
  prose() {
    const project = prose(folder());
    const [empty, ms] = medianPair(15, emptyNode, () => wasred(project, { proof: 'not_applicable' }).ms);
    row(
      'Prose only, against an empty `node`',
      5,
      ms / empty,
      '×',
      `${Math.round(ms)} ms against ${Math.round(empty)} ms`,
    );
  },
  install() {
    const installs = profile(withDependency(folder())).executions.filter(({ command }) =>
      /\bnpm\b.*\b(ci|install)\b/.test([command].flat().join(' ')),
    );
    row('Installs, with dependencies unchanged', 1, installs.length, '', 'npm');
  },
  large() {
    const [tenth, full] = [5000, 50_000].map((size) => {
      const project = large(folder(), size);
      return { gitMs: checkouts(project), ...onIdleDisk(() => profile(project)) };
    });
    const name = '50,000 files and cases, 1,000 changed';
    row(
      `${name}: own time beyond git's checkouts`,
      10,
      (full.ownMs - full.gitMs) / 1000,
      ' s',
      `${seconds(full.ownMs)} in all; checkouts ${seconds(full.gitMs)}; commands ${seconds(full.commandsMs)}`,
    );
    row(`${name}: peak memory`, 500, full.megabytes, ' MB', "wasred's own process");
    row(
      `${name}: own time against a tenth of the size`,
      12,
      full.ownMs / tenth.ownMs,
      '×',
      `${seconds(full.ownMs)} against ${seconds(tenth.ownMs)}`,
    );
  },
};

const picked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
try {
  const unknown = picked.find((name) => !Object.hasOwn(CASES, name));
  if (unknown) throw new Error(`There is no case ${unknown}. The cases are: ${Object.keys(CASES).join(', ')}.`);
  console.log(
    `${os.cpus().length} cores (${os.cpus()[0].model.trim()}), ${os.type()}, Node ${process.versions.node}\n`,
  );
  console.log('| Case | At most | Measured | Met | Detail |\n| --- | --- | --- | --- | --- |');
  for (const name of picked) CASES[name]();
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
