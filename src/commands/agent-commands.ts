import { type Command, InvalidArgumentError } from 'commander';
import { type Finish, withRefs } from './options.ts';

const MOST_ATTEMPTS = 1000;

function parseAttempts(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_ATTEMPTS) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_ATTEMPTS}.`);
}

function parseText(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('It must not be empty.');
}

function withLoop(command: Command): Command {
  return command
    .option('--agent <command>', 'a shell command that gets a workspace, and its brief on standard input', parseText)
    .option('--attempts <n>', 'how many the loop may use in all, over every run (default: 3)', parseAttempts)
    .option('--timeout <time>', "for one run of the agent, such as 20m (default: the policy's timeout)")
    .option('--answer <text>', "answer the agent's question, and go on", parseText)
    .option('--held-out <dir>', 'tests that a repair must pass, and that the agent never sees', parseText)
    .option('--out <dir>', 'write the review packet there (default: in the git directory)', parseText)
    .option('--unconfined', 'start the agent outside the sandbox')
    .option('--json', 'print the result as JSON');
}

export function addAgentCommands(program: Command, finish: Finish): void {
  const reproduce = program
    .command('reproduce')
    .description('have an agent turn a bug report into a red test, on a new branch')
    .requiredOption('--report <file>', 'the bug report')
    .option('--base <ref>', 'the code that has the bug (default: the default branch)')
    .option('--known-good <ref>', 'a commit on which the test must pass, and that the agent never sees');
  withLoop(reproduce).action(async (options) => finish((await import('./reproduce.ts')).reproduce(options)));
  withRefs(program.command('accept'))
    .description('show the requirement, the test and its failure, and record a local acceptance')
    .option('--yes', 'skip the question, which is recorded as such')
    .option('--answer <text>', 'answer the question of an ambiguous claim', parseText)
    .option('--json', 'print the decision as JSON')
    .action(async (options) => finish((await import('./accept.ts')).accept(options)));
  withLoop(withRefs(program.command('repair')))
    .description('have an agent repair an accepted red test, within a budget of attempts')
    .action(async (options) => finish((await import('./repair.ts')).repair(options)));
}
