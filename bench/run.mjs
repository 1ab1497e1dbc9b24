// Measures wasred against its speed targets, and prints a Markdown table. docs/figures.md explains the arguments.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { environmentWithTools } from '../scripts/tools.mjs';
import {
  byHand,
  checkouts,
  emptyNode,
  median,
  medianOf,
  medianPair,
  onIdleDisk,
  profile,
  removals,
  runTests,
  wasred,
} from './measure.mjs';
import { LANGUAGES, large, prose, suite, withDependency } from './projects.mjs';
import { copyOfClone } from './repository.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fix: { type: 'string', multiple: true, default: [] },
    related: { type: 'string', multiple: true, default: [] },
  },
});
const hasClones = values.fix.length + values.related.length > 0;

// A clone's tests need the environment that the caller has activated.
process.env.PATH = [...(hasClones ? [process.env.PATH] : []), environmentWithTools().PATH].join(path.delimiter);
delete process.env.PYTHONDONTWRITEBYTECODE;
// Extra certificates add to every start of Node, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'wasred-bench-'));
let count = 0;
const folder = () => path.join(root, `project-${count++}`);
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

function row(name, target, value, unit, detail) {
  const shown = unit === '×' ? value.toFixed(2) : unit === ' s' ? value.toFixed(1) : Math.round(value);
  const [most, met] = target === undefined ? ['', ''] : [`${target}${unit}`, value <= target ? 'yes' : 'no'];
  console.log(`| ${name} | ${most} | ${shown}${unit} | ${met} | ${detail} |`);
}

/** Times the proof without near misses and with them, against `reference`. It prints the round of the median ratio. */
function compare(name, target, project, { reference, called, args, rounds = 1 }) {
  const measured = Array.from({ length: rounds }, () => {
    const proof = profile(project, { args });
    const referenceMs = reference(proof.result);
    const fullMs = profile(project, { args, nearMisses: true }).ms;
    return { ...proof, referenceMs, fullMs, ratio: proof.ms / referenceMs };
  }).sort((one, other) => one.ratio - other.ratio);
  const { ms, commandsMs, executions, referenceMs, fullMs, ratio } = measured[Math.floor(rounds / 2)];
  const detail = [
    `${seconds(ms)}, of which ${seconds(commandsMs)} in ${executions.length} commands`,
    `${called} ${seconds(referenceMs)}`,
    `with near misses ${seconds(fullMs)}, or ${(fullMs / referenceMs).toFixed(2)}×`,
  ];
  row(name, target, ratio, '×', detail.join('; '));
  return ratio;
}

function againstHand(name, target, project, command, rounds) {
  const reference = (result) => byHand(project, command, result);
  return compare(name, target, project, { reference, called: 'by hand', rounds });
}

function againstWholeSuite(name, project, command) {
  const reference = () => {
    const { ms, status } = runTests(project, command);
    // A large suite often has tests that fail on a given machine, but a wrong command also ends early.
    if (status !== 0) console.error(`The whole suite of ${name} ended with status ${status}.`);
    return ms;
  };
  const args = ['--whole-suite', 'related'];
  return compare(`${name}, related`, undefined, project, { reference, called: 'the whole suite', args });
}

function withEachRunner(name, target, options) {
  for (const [runner, language] of Object.entries(LANGUAGES))
    againstHand(`${name}, ${runner}`, target, suite(folder(), language, options), language.command);
}

function readFix(text) {
  const [, clone, commit, command] = /^([^=]+)@([^=@]+)=(.+)$/s.exec(text) ?? [];
  if (!command) throw new Error(`A fix is written CLONE@COMMIT=COMMAND, which ${text} is not.`);
  return { clone, commit, command, name: `${path.basename(path.resolve(clone))} ${commit.slice(0, 7)}` };
}

function realFixes(fixes, title, target, measure) {
  const ratios = fixes.map((fix) => {
    // Tests and tools may go by the name of the project's folder.
    const project = copyOfClone(path.join(folder(), path.basename(path.resolve(fix.clone))), fix);
    return onIdleDisk(() => measure(fix, project));
  });
  if (ratios.length > 0) row(title, target, medianOf(ratios), '×', `the median of ${ratios.length}`);
}

const FOUR_TESTS = { seconds: 0, files: 1, testsPerFile: 3 };

const CASES = {
  small() {
    const { pytest } = LANGUAGES;
    againstHand('A pytest suite of four tests', 3.5, suite(folder(), pytest, FOUR_TESTS), pytest.command, 3);
  },
  suite: () => withEachRunner('A suite of 20 s, one new test', 1.3, { seconds: 20, files: 10, testsPerFile: 4 }),
  file: () => withEachRunner('One test added to a file of 20 s', 0.7, { seconds: 20, files: 1, testsPerFile: 40 }),
  own() {
    for (const [runner, language] of Object.entries(LANGUAGES)) {
      const project = suite(folder(), language, FOUR_TESTS);
      const [own, empty] = [median(5, () => profile(project).ownMs), median(9, emptyNode)];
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
    // Prose has no near misses, so it needs no policy to turn them off.
    const options = { proof: 'not_applicable', nearMisses: true };
    const [empty, ms] = medianPair(15, emptyNode, () => wasred(project, options).ms);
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
      return { gitMs: checkouts(project), ...onIdleDisk(() => profile(project)), rmMs: removals(project) };
    });
    const name = '50,000 files and cases, 1,000 changed';
    row(
      `${name}: own time beyond git's checkouts`,
      10,
      (full.ownMs - full.gitMs) / 1000,
      ' s',
      `${seconds(full.ownMs)} in all; checkouts ${seconds(full.gitMs)}; \`rm\` on them ${seconds(full.rmMs)}; commands ${seconds(full.commandsMs)}`,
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

const QUICK = ['small', 'own', 'prose', 'install'];

const named = positionals.flatMap((name) => (name === 'all' ? Object.keys(CASES) : name));
const picked = named.length > 0 || hasClones ? named : QUICK;
try {
  const unknown = picked.find((name) => !Object.hasOwn(CASES, name));
  if (unknown) throw new Error(`There is no case ${unknown}. The cases are: ${Object.keys(CASES).join(', ')}.`);
  const [fixes, related] = [values.fix.map(readFix), values.related.map(readFix)];
  console.log(
    `${os.cpus().length} cores (${os.cpus()[0].model.trim()}), ${os.type()}, Node ${process.versions.node}\n`,
  );
  console.log('| Case | At most | Measured | Met | Detail |\n| --- | --- | --- | --- | --- |');
  for (const name of picked) CASES[name]();
  realFixes(fixes, 'Real fixes, against the check by hand', 1.5, ({ name, command }, project) =>
    againstHand(name, 2.5, project, command),
  );
  realFixes(related, 'Real fixes under `related`, against the whole suite', 0.15, ({ name, command }, project) =>
    againstWholeSuite(name, project, command),
  );
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
