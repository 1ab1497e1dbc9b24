import { literal, type SimpleCommand, type Word } from '../../../shell/parse.ts';
import { type JavaScriptRunner, splitArguments } from './flags.ts';
import { programOf } from './wrappers.ts';

export interface RunnerCommand {
  runner: JavaScriptRunner;
  /** The program and the flags to keep. */
  words: Word[];
  targets: Word[];
  /** Whether it is started once for each of the targets' files. */
  fileByFile?: true;
  /** `node FILE` runs tests only if the file uses one of these modules. This is what the command then comes to. */
  ifImports?: Record<string, RunnerCommand>;
}

const NODE = /^(node|tsx|ts-node|babel-node)$/;
const STARTS_JEST = /^(react-scripts|craco|react-app-rewired|tsdx|dts|kcd-scripts) test$|^vue-cli-service test:unit$/;
const JASMINE_TASKS = /^(init|examples|enumerate|help|version)$/;
const TAP_TASKS = /^(report|replay|repl|build|plugin|config|list|versions?|help)$/;

function commandOf(runner: JavaScriptRunner, program: Word[], args: Word[]): RunnerCommand {
  const { flags, targets } = splitArguments(runner, args);
  return { runner, words: [...program, ...flags], targets };
}

/** Node's own flags end at the first file. What follows belongs to that file, unless `--test` came before. */
function nodeCommand(node: Word, args: Word[]): RunnerCommand | undefined {
  if (args.some(({ text }) => /^(-e|-p|--eval|--print|--run|-c|--check)$/.test(text))) return undefined;
  const { flags, targets } = splitArguments('node', args);
  const [entry] = targets;
  const at = entry ? args.indexOf(entry) : args.length;
  const before = splitArguments('node', args.slice(0, at)).flags;
  if (before.some(({ text }) => text === '--test')) return { runner: 'node', words: [node, ...flags], targets };
  if (!entry) return undefined;
  const inner = entry.text.includes('node_modules') || entry.dynamic ? runnerCommand(args.slice(at)) : undefined;
  if (inner) return { ...inner, words: [node, ...before, entry, ...inner.words.slice(1)] };
  return fileCommand(node, before, entry);
}

/** A file of tests is also a program of its own. */
function fileCommand(node: Word, flags: Word[], file: Word): RunnerCommand {
  const program = programOf(node);
  const targets = [file];
  const tape: RunnerCommand = { runner: 'tape', words: [node, ...flags], targets };
  const ifImports: Record<string, RunnerCommand> = { tape };
  if (/^(node|tsx)$/.test(program))
    ifImports['node:test'] = { runner: 'node', words: [node, ...flags, literal('--test')], targets };
  if (program === 'node') {
    const words = ['tap', ...flags.map(({ text }) => `--node-arg=${text}`)].map(literal);
    ifImports.tap = { runner: 'tap', words, targets };
  }
  return { ...tape, ifImports };
}

function tapCommand(args: Word[]): RunnerCommand | undefined {
  const command = commandOf('tap', [literal('tap')], args[0]?.text === 'run' ? args.slice(1) : args);
  const [first] = command.targets;
  // With no file named, these flags make tap report on its last run.
  const reports = !first && args.some(({ text }) => /^--(coverage-report|check-coverage)(=|$)/.test(text));
  return reports || TAP_TASKS.test(first?.text ?? '') ? undefined : command;
}

/** Reads a command that has no wrapper left. Undefined if it does not start a built-in runner. */
export function runnerCommand(words: Word[]): RunnerCommand | undefined {
  const [first, ...args] = words;
  if (!first) return undefined;
  const program = programOf(first);
  const [second] = args;
  if (NODE.test(program)) return nodeCommand(first, args);
  if (/^(_?mocha|ts-mocha)$/.test(program)) return commandOf('mocha', [literal(program.replace(/^_/, ''))], args);
  if (program === 'jasmine' && JASMINE_TASKS.test(second?.text ?? '')) return undefined;
  if (program === 'jest' || program === 'ava' || program === 'tape' || program === 'jasmine' || program === 'uvu')
    return commandOf(program, [literal(program)], args);
  if (program === 'tap') return tapCommand(args);
  if (second && STARTS_JEST.test(`${program} ${second.text}`)) return commandOf('jest', [first, second], args.slice(1));
  if (program === 'borp') {
    const { flags, targets } = splitArguments('borp', args);
    return { runner: 'node', words: [literal(program), ...flags], targets };
  }
  if (program !== 'vitest') return undefined;
  const { flags, targets } = splitArguments('vitest', args);
  const mode = targets[0]?.text ?? '';
  if (/^(bench|typecheck|list|init)$/.test(mode)) return undefined;
  return {
    runner: 'vitest',
    words: [literal(program), literal('run'), ...flags.filter(({ text }) => text !== '--run')],
    targets: mode === 'related' ? [] : targets.slice(/^(run|watch|dev)$/.test(mode) ? 1 : 0),
  };
}

/** A runner that is given the variable of a `for` runs the files that the loop goes through. */
export function inLoop(call: RunnerCommand, { loop }: SimpleCommand): RunnerCommand {
  const [target, ...others] = call.targets;
  if (!loop || !target?.dynamic || others.length > 0) return call;
  const isVariable = [`$${loop.name}`, `\${${loop.name}}`].includes(target.text);
  if (!isVariable) return call;
  return { ...call, targets: loop.words, ...(loop.words.every(({ dynamic }) => !dynamic) && { fileByFile: true }) };
}
