import { literal, type Word } from '../../../shell/parse.ts';
import { type JavaScriptRunner, splitArguments } from './flags.ts';
import { programOf } from './wrappers.ts';

export interface RunnerCommand {
  runner: JavaScriptRunner;
  /** The program and the flags to keep. */
  words: Word[];
  targets: Word[];
  /** `node FILE` runs tests only if the file uses node:test. */
  bare?: true;
}

const NODE = /^(node|tsx|ts-node|babel-node)$/;
const STARTS_JEST = /^(react-scripts|craco|react-app-rewired|tsdx|dts|kcd-scripts) test$|^vue-cli-service test:unit$/;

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
  return /^(node|tsx)$/.test(programOf(node))
    ? { runner: 'node', words: [node, ...before, literal('--test')], targets: [entry], bare: true }
    : undefined;
}

/** Reads a command that has no wrapper left. Undefined if it does not start a built-in runner. */
export function runnerCommand(words: Word[]): RunnerCommand | undefined {
  const [first, ...args] = words;
  if (!first) return undefined;
  const program = programOf(first);
  const [second] = args;
  if (NODE.test(program)) return nodeCommand(first, args);
  if (/^(_?mocha|ts-mocha)$/.test(program)) return commandOf('mocha', [literal(program.replace(/^_/, ''))], args);
  if (program === 'jest' || program === 'ava') return commandOf(program, [literal(program)], args);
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
