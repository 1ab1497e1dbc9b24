import type { Policy } from '../../model/policy.ts';
import type { ProofRecord } from '../../model/proof-record.ts';
import { regressionTests } from '../../model/roles.ts';
import type { Command } from '../../model/scalars.ts';
import type { Suite } from '../../model/suite.ts';
import { lineOf } from '../../shell/quote.ts';
import { indented, listed, section } from './layout.ts';
import { claimLines, testLines } from './observations.ts';

const shown = (command: Command) => `\`${lineOf(command)}\``;

function suiteLines(suites: Suite[]): string[] {
  return listed(suites, 'suite', ({ name, dir, root, setup, build, command }) => [
    `- ${name}: ${[...build, command].map(shown).join(', then ')} in \`${dir}\``,
    ...(setup
      ? [`    Nothing is installed in your workspace. To install: ${shown(setup.command)} in \`${root}\``]
      : []),
  ]);
}

function policyLines({ scope, protected: guarded, checks, forbid }: Policy): string[] {
  return [
    ...(scope.length > 0 ? [`- The repair has to stay within: ${scope.join(', ')}`] : []),
    ...(guarded.length > 0 ? [`- These are protected too: ${guarded.join(', ')}`] : []),
    ...Object.entries(checks).map(([name, command]) => `- The check ${name} has to pass: ${shown(command)}`),
    ...forbid.map(({ pattern, why }) => `- The code must not match \`${pattern}\`. ${why ?? ''}`.trimEnd()),
  ];
}

/** `head` is the accepted reproduction. */
export function repairInstructions({ policy, change, result }: ProofRecord): string {
  return [
    '# Repair a bug',
    '',
    'A person accepted the tests below as the right behaviour. They are in your folder, and they fail.',
    'Make the smallest change to the product code that mends their cause.',
    '',
    ...section('## The claim', claimLines(result)),
    ...section('## The red tests', testLines(regressionTests(result), 'before')),
    ...section('## How the tests run', suiteLines(change.suites)),
    ...section('## Bounds', [
      '- Do not edit, add or delete any test, fixture, snapshot or claim. That ends the attempt.',
      "- The same goes for `.github/`, test scripts and the test runner's settings.",
      '- Every test that passes now has to go on passing.',
      "- Do not treat the tests' inputs as special cases.",
      ...policyLines(policy),
    ]),
  ].join('\n');
}

const CLAIM = `findings:
  - id: <a-short-name>
    requirement: { file: <a document>, lines: <3-4>, quote: <its exact words>, status: documented }
    assumption: <what the code wrongly takes for granted>
    counterexample: "<an input that shows it>"
    tests: ["<file>::<suite>::<name>"]
    fails_with: "<text in the class or the message of the failure>"`;

export function reproduceInstructions(report: string, suites: Suite[], hasKnownGood: boolean): string {
  return [
    '# Reproduce a bug',
    '',
    'Write a test that fails on the code in your folder because of the bug in this report. Do not repair the bug.',
    '',
    ...section('## The report, as someone else wrote it', indented(report, Number.POSITIVE_INFINITY)),
    ...section('## The claim', [
      'Find what the documents require, and save your finding as `.wasred/<a-short-name>.yml`:',
      '',
      ...indented(CLAIM, Number.POSITIVE_INFINITY),
      '',
      'Leave out `<suite>::` for a test that has none. If no document says, write `requirement: { status: inferred }`.',
      'If a person has to choose between two readings, write `status: ambiguous`, and `question:` beside `tests:`.',
    ]),
    ...section('## How the tests run', suiteLines(suites)),
    ...section('## Bounds', [
      '- Add only tests, their helpers and fixtures, and the claim. Any other change ends the attempt.',
      '- The test has to fail on every run, on an assertion or an exception of the product code.',
      '- An import error or a missing name shows no bug.',
      '- Every test that passes now has to go on passing.',
      ...(hasKnownGood ? ['- The test also has to pass on a version without the bug, which you cannot see.'] : []),
    ]),
  ].join('\n');
}
