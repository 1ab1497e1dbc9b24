import assert from 'node:assert/strict';
import { FIX, files, filled, junitSuite, MB, POLICY, policy, range, suites, verifyAndKeep } from '../inputs.mjs';
import { hasProof, isProven, isRefused } from '../outcomes.mjs';
import { contentsOf, editEvidence, pad } from '../padding.mjs';

async function replay(trial, enlarge) {
  const { bundle } = await verifyAndKeep(trial, policy(suites(junitSuite())));
  enlarge(bundle);
  return trial.cli(trial.root, ['replay', bundle, '--json']);
}

const padded = (size) => (bundle) => pad(bundle, size);

/** Every run gains the same passing cases, until `evidence.json` has `bytes`. */
const withCases = (bytes) => (bundle) =>
  editEvidence(bundle, (evidence) => {
    const reports = evidence.runs.flatMap(({ report }) => report ?? []);
    const passed = reports.flatMap(({ cases }) => cases).find(({ status }) => status === 'passed');
    const numbered = (at) =>
      JSON.stringify(passed).replaceAll('odd 1', `case ${String(at).padStart(7, '0')} ${'of a long name '.repeat(8)}`);
    const count = Math.floor((bytes - JSON.stringify(evidence).length) / reports.length / (numbered(0).length + 1));
    const more = range(count).map((at) => JSON.parse(numbered(at)));
    for (const report of reports) report.cases = report.cases.concat(more);
    return JSON.stringify(evidence).padEnd(bytes);
  });

export const bundles = {
  async 'A patch of 40 MB'(trial) {
    const data = files(40, (file) => [`data/${file}.csv`, filled(MB, (at) => `${file},${at},${'cell,'.repeat(12)}\n`)]);
    const run = await verifyAndKeep(trial, {}, { ...FIX, ...data });
    isProven(run);
    const patch = run.read('repair.patch');
    const shown = patch.match(/^diff --git a\/data\//gm).length;
    const named = patch.match(/^# data\/.* past the limit.* sha256 [\da-f]{64}$/gm).length;
    assert.deepEqual([shown, named], [15, 25]);
    return '`proven`, and cut';
  },
  async 'Runs that leave 600 MB of reports'(trial) {
    const rest = trial.file('rest.xml', `<system-out>${'x'.repeat(30 * MB)}</system-out>`);
    const run = await verifyAndKeep(trial, { '.github/wasred.yml': `repeat: 10\n${suites(junitSuite(rest))}` });
    isProven(run);
    assert.ok(run.runs().length >= 20, 'There were too few runs to pass the limit.');
    assert.ok(contentsOf(run.bundle).bytes <= 500 * MB, 'The bundle is past its limit.');
    return `${isProven(await trial.cli(trial.root, ['replay', run.bundle, '--json']))}, and some left out`;
  },
  async 'Runs whose outcomes pass 256 MB'(trial) {
    const rows = range(20_000).map((at) => `<testcase classname="Shop" name="${at} ${'long '.repeat(200)}"/>`);
    const suite = junitSuite(trial.file('rest.xml', rows.join('')));
    const run = await verifyAndKeep(trial, { [POLICY]: `repeat: 10\n${suites(suite)}` });
    return hasProof(run, 'inconclusive', 'setup_failed', /256 MB/);
  },
  'A bundle of 500 MB and 10,000 files': async (trial) =>
    isProven(await replay(trial, padded({ files: 10_000, bytes: 500 * MB }))),
  'A bundle past 500 MB': async (trial) =>
    isRefused(await replay(trial, padded({ files: 100, bytes: 500 * MB + 1 })), /limit of 500 MB/),
  'A bundle of 10,001 files': async (trial) =>
    isRefused(await replay(trial, padded({ files: 10_001 })), /10,?000 files/),
  async 'An `evidence.json` of 256 MB'(trial) {
    trial.widenMemory(4);
    return isProven(await replay(trial, withCases(256 * MB)));
  },
  async 'An `evidence.json` past 256 MB'(trial) {
    const enlarge = (bundle) => editEvidence(bundle, (evidence) => JSON.stringify(evidence).padEnd(256 * MB + 1));
    return isRefused(await replay(trial, enlarge), /limit of 256 MB/);
  },
};
