import { stringify } from 'yaml';
import type { Trial } from '../model/trial.ts';
import { lineOf } from '../shell/quote.ts';
import { isBroken, isLong, type Survey } from './survey.ts';

export interface Choices {
  selfAccept?: boolean;
  advisory?: boolean;
}

/** Only a project whose own CI runs the whole suite loses nothing when a proof runs less. */
export function choosesRelated({ isTestedByCi }: Survey, trials: Trial[]): boolean {
  return isLong(trials) && isTestedByCi;
}

/** The suites as they were detected. They stay comments, since a policy's suites are no longer detected. */
function suitesToComplete({ suites, suggestion }: Survey, trials: Trial[]): string | undefined {
  if (suites.length > 0 && !trials.some(isBroken)) return undefined;
  const declared = suites.map(({ runner, dir, setup, build, command, report }) => ({
    runner,
    dir,
    setup: setup ? lineOf(setup.command) : 'THE COMMAND THAT INSTALLS WHAT THE TESTS NEED',
    ...(build.length > 0 && { build: build.map(lineOf).join(' && ') }),
    command: lineOf(command),
    ...(report.length > 0 && { report }),
  }));
  const lines = suites.length > 0 ? stringify({ suites: declared }, { lineWidth: 0 }) : suggestion;
  return `# Complete these lines so that the tests run, and remove each "# " before them.\n${lines.trimEnd().replace(/^/gm, '# ')}`;
}

function suiteAsInCi({ suiteOfCi }: Survey): string | undefined {
  const lines = suiteOfCi && stringify({ suites: [suiteOfCi] }, { lineWidth: 0 }).trimEnd();
  return (
    lines && `# The project's CI runs its tests in this way, and more of them pass than without these lines.\n${lines}`
  );
}

/** The lines that the policy needs. With none, the project needs no policy. */
export function policyLines({ selfAccept, advisory }: Choices, survey: Survey, trials: Trial[]): string[] {
  return [
    advisory && 'enforce: false # The verdict is advice. Remove this line to let it block.',
    choosesRelated(survey, trials) &&
      "whole_suite: related # The suite is long, and the project's own CI runs all of it.",
    selfAccept && 'accept:\n  self: true # Authors with write permission may accept their own tests.',
    suitesToComplete(survey, trials) ?? suiteAsInCi(survey),
  ].filter((line) => typeof line === 'string');
}

export function policyText(lines: string[]): string {
  return ['# The policy of wasred. Every key is optional.', 'version: 1', ...lines, ''].join('\n');
}
