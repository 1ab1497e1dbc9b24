import type { Change } from '../model/change.ts';
import type { Policy } from '../model/policy.ts';
import type { Command } from '../model/scalars.ts';
import type { Suite } from '../model/suite.ts';
import { shortCommit } from '../model/text.ts';
import { needsQuotes } from '../shell/quote.ts';
import { safeLine } from './log.ts';

/** What `wasred explain --json` prints. */
export interface Explanation extends Pick<Change, 'base' | 'head' | 'target' | 'digest' | 'suites' | 'paths'> {
  version: 1;
  policy: Policy;
  /** Whether a pull request with this change and the given title would be judged, and why or why not. */
  judged: boolean;
  judgedBecause: string;
  /** Whether `verify` would run anything. */
  runs: boolean;
  /** The policy lines to add when no suite was found. */
  suggestion: string | null;
}

function spell(command: Command): string {
  if (typeof command === 'string') return command;
  return command.map((word) => (needsQuotes(word) ? JSON.stringify(word) : word)).join(' ');
}

function rows(pairs: [string, string | undefined][], indent: string): string[] {
  const given = pairs.filter(([, value]) => value);
  const width = Math.max(...given.map(([name]) => name.length));
  return given.map(([name, value]) => `${indent}${name.padEnd(width)}  ${value}`);
}

function policyLines(policy: Policy, target: string): string[] {
  const { accept } = policy;
  const time = (ms: number) => (ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`);
  const people = accept.users.length > 0 ? `, only ${accept.users.join(', ')}` : '';
  const pairs: [string, string][] = [
    ['when', policy.when],
    ['enforce', policy.enforce ? '' : 'false, so the verdict is only advice'],
    ['tests', policy.tests.join(', ')],
    ['product', policy.product.join(', ')],
    ['inert', policy.inert.join(', ')],
    ['protected', policy.protected.join(', ')],
    ['scope', policy.scope.join(', ')],
    ...Object.entries(policy.checks).map(([name, command]): [string, string] => [
      'check',
      `${name}: ${spell(command)}`,
    ]),
    ...policy.forbid.map((rule): [string, string] => [
      'forbid',
      `${rule.pattern} in ${rule.in.join(', ') || 'product code'}`,
    ]),
    ['repeat', String(policy.repeat)],
    ['near_misses', String(policy.nearMisses)],
    ['timeout', time(policy.timeoutMs)],
    ['budget', time(policy.budgetMs)],
    ['whole_suite', String(policy.wholeSuite)],
    ['sandbox', policy.sandbox + (policy.sandbox === 'required' && policy.network ? ', with the network' : '')],
    [
      'accept',
      `${accept.permission} permission${people}, ${accept.self ? 'the author too' : 'not the author'}${accept.approval ? ', by an approval too' : ''}`,
    ],
  ];
  const origin = policy.file
    ? `${policy.file} at ${shortCommit(target)}`
    : 'the defaults, as the target branch has no .github/wasred.yml';
  return [`Policy: ${origin}`, ...rows(pairs, '  ')];
}

function suiteLines(suite: Suite): string[] {
  const { setup } = suite;
  const variables = Object.entries(suite.env).map(([name, value]) => `${name}=${value} `);
  const pairs: [string, string | undefined][] = [
    ['setup', setup ? spell(setup.command) + (setup.declared ? '' : '  (unless it is installed already)') : undefined],
    ...suite.build.map((command): [string, string] => ['build', spell(command)]),
    ['test', `${variables.join('')}${spell(suite.command)} ${spell(suite.targets)}`.trim()],
    ...(suite.steps ?? []).map((command): [string, string] => ['step', spell(command)]),
    ['report', suite.report.join(', ')],
  ];
  return [`  ${suite.name}: ${suite.runner} in ${suite.dir}, from ${suite.source}`, ...rows(pairs, '    ')];
}

export function renderExplanation(explanation: Explanation): string {
  const { policy, base, head, target, suites, paths, runs, suggestion } = explanation;
  const roles = paths.map(({ path, role, also, status, rule }): [string, string] => [
    also ? `${role} + ${also}` : role,
    `${path} (${status}): ${rule}`,
  ]);
  const lines = [
    ...policyLines(policy, target),
    '',
    suggestion ? 'Suites: none was detected. Add these lines to .github/wasred.yml on the target branch:' : 'Suites:',
    ...(suggestion ? ['', ...suggestion.trimEnd().split('\n')] : suites.flatMap(suiteLines)),
    '',
    `Changed paths, from the base ${shortCommit(base)} to the head ${shortCommit(head)}:`,
    ...(paths.length > 0 ? rows(roles, '  ') : ['  none']),
    '',
    `A pull request with this change is ${explanation.judged ? '' : 'not '}judged, because ${explanation.judgedBecause}.`,
    ...(runs ? [] : ['', 'This change has nothing to prove, so wasred verify would run nothing.']),
  ];
  return `${lines.map((line) => (/^ */.exec(line)?.[0] ?? '') + safeLine(line.trimStart())).join('\n')}\n`;
}
