import assert from 'node:assert/strict';
import { junitSuite, MB, policy, REPAIR, range, suites, testThat, verify, verifyAndKeep } from '../inputs.mjs';
import { hasProof, isProven, isRefused, printed } from '../outcomes.mjs';

/** `count` passing cases, which their output brings to exactly `bytes` if that is given. */
function cases(count, bytes) {
  const row = (at, output) =>
    `<testcase classname="shop.Part${at % 500}Test" name="case${at}"><system-out>${output}</system-out></testcase>\n`;
  const bare = range(count).reduce((sum, at) => sum + row(at, '').length, 0);
  const output = 'x'.repeat(Math.floor(((bytes ?? bare) - bare) / count));
  return range(count)
    .map((at) => row(at, output))
    .join('')
    .padEnd(bytes ?? 0);
}

const FRAME = '<testsuite></testsuite>'.length;
const report = (count, bytes) => `<testsuite>${cases(count, bytes && bytes - FRAME)}</testsuite>`;
const read = (trial, xml) => trial.cli(trial.root, ['read-report', trial.file('report.xml', xml), '--json']);

const entities = range(10).map((at) => `<!ENTITY e${at} "${(at ? `&e${at - 1};` : 'x').repeat(10)}">`);
const BOMB = `<!DOCTYPE testsuite [${entities.join('')}]><testsuite><testcase name="&e9;"/></testsuite>`;

const reporting = (trial, xml) => policy(suites(junitSuite(trial.file('rest.xml', xml))));
const hasNoReport = (run, cause) => hasProof(run, 'inconclusive', 'no_report', cause);

async function copiedReports(trial, bytes) {
  const run = await verifyAndKeep(trial, reporting(trial, cases(1000, bytes)));
  isProven(run);
  const kept = run.runs().flatMap(({ executions }) => executions.flatMap(({ files }) => files));
  return kept.filter((name) => name.endsWith('report.xml')).length;
}

export const reports = {
  async 'A report of 200 MB and 500,000 cases, with `read-report`'(trial) {
    assert.equal(printed(await read(trial, report(500_000, 200 * MB))).cases.length, 500_000);
    return 'read';
  },
  'A report past 200 MB, with `read-report`': async (trial) =>
    isRefused(await read(trial, report(1000, 200 * MB + 1)), /200 MB/),
  'A report of 500,001 cases, with `read-report`': async (trial) =>
    isRefused(await read(trial, report(500_001)), /500,000 test cases/),
  'A report that is an entity bomb, with `read-report`': async (trial) => isRefused(await read(trial, BOMB), /entit/),
  async 'A report of 500,000 cases'(trial) {
    trial.widenMemory(4);
    return isProven(await verifyAndKeep(trial, reporting(trial, cases(499_999))));
  },
  'A report past 200 MB': async (trial) =>
    hasNoReport(await verify(trial, reporting(trial, cases(1000, 200 * MB))), /200 MB/),
  'A report past 500,000 cases': async (trial) =>
    hasNoReport(await verify(trial, reporting(trial, cases(500_001))), /500,000 test cases/),
  async 'A report that is an entity bomb'(trial) {
    const suite = { ...junitSuite(), command: ['cp', trial.file('bomb.xml', BOMB), 'report.xml'] };
    return hasNoReport(await verify(trial, policy(suites(suite))), /entit/);
  },
  async 'A report just within 32 MB'(trial) {
    assert.notEqual(await copiedReports(trial, 32 * MB - 1000), 0, 'The bundle has no report.');
    return '`proven`, and copied';
  },
  async 'A report past 32 MB'(trial) {
    assert.equal(await copiedReports(trial, 32 * MB), 0, 'The bundle has the report.');
    return '`proven`, and left out';
  },
  async 'A failure message of 20 MB'(trial) {
    const head = { ...REPAIR, ...testThat("if (half(3) !== 2) throw new Error('long '.repeat(2 ** 22));") };
    const run = await verify(trial, {}, head);
    isProven(run);
    const { message } = printed(run).tests.find(({ role }) => role === 'regression').failures.before;
    assert.ok(message.startsWith('long long') && message.length <= 4000, `It has ${message.length} characters.`);
    return '`proven`, and cut';
  },
};
