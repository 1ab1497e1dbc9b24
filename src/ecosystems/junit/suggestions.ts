import type { SuggestedSuite } from '../ecosystem.ts';
import { TOOLS, type Tool } from './project/tools.ts';

/** The lines that declare what would be detected. */
export function policyFor({ program, args, report }: Tool): string[] {
  return ['runner: junit', `command: ${JSON.stringify([program, ...args])}`, `report: ${JSON.stringify(report)}`];
}

export const suggestions: SuggestedSuite[] = [
  // A Gemfile alone does not say that the tests are RSpec's.
  ...TOOLS.filter(({ namedAs, usedAs }) => !namedAs && !usedAs).map(
    (tool): SuggestedSuite => [tool.name === 'rspec' ? /(^|\/)\.rspec$/ : tool.manifest, policyFor(tool)],
  ),
  [
    /(^|\/)CMakeLists\.txt$/,
    [
      'runner: junit',
      'build: cmake -B build && cmake --build build',
      'command: ctest --test-dir build --output-junit junit.xml',
      'report: build/junit.xml',
    ],
  ],
];

/** For a project of no known kind. `runners` are all that a policy may name. */
export function anyCommand(runners: string[]): string[] {
  return [
    `runner: junit  # or ${runners.filter((name) => name !== 'junit').join(', ')}`,
    'command: make test  # any command that writes JUnit XML',
    'report: reports/*.xml',
  ];
}
