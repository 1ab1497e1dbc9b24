import { posix } from 'node:path';
import type { Sighting } from '../../model/change.ts';
import { spelled, stringValue } from '../tokens.ts';
import { type CodeLine, type FreshCode, freshTokens, quoted } from './fresh-code.ts';

const RUNNER = '_?(?:pytest|unittest|nose)[\\w.]*';
const MODE = '(?:NODE_ENV|\\bMODE|\\b[A-Z_]*ENV(?:IRONMENT)?)';

/** Ways to ask whether a test is running. They match code without layout, with strings in double quotes. */
const QUESTIONS = [
  /(?<=")(PYTEST_[A-Z_]+|JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT|MOCHA_\w+|RUST_TEST_\w+|NEXTEST\w*)(?=")/,
  /(?<=[.{,])(JEST_WORKER_ID|VITEST(_\w+)?|NODE_TEST_CONTEXT|MOCHA_WORKER_ID)\b/,
  new RegExp(`"${RUNNER}"(not )?in (sys\\.)?modules|modules(\\.get\\(|\\[)"${RUNNER}"[)\\]]?`),
  new RegExp(`${MODE}("(,"\\w*")?[)\\]])?[=!]==?"test(ing)?"|"test(ing)?"[=!]==?[\\w.]*${MODE}`),
  /typeof\(? ?(globalThis\.|global\.)?(jest|vi|describe|it|expect|beforeEach|afterEach)\)?(?=[=!]==?"(function|undefined|object)")/,
  /\b(globalThis|global|window)\.(jest|describe|test|it|expect|__vitest\w*)\b|"(jest|describe|__vitest\w*)"in (globalThis|global)/,
  /import\.meta\.(vitest|jest|env\.TEST)\b|_called_from_test/,
  /\btesting\.(Testing|Short|Verbose)\(\)|\bLookup\("test\.\w+"\)/,
  /\bcfg!\((\w+\()*test\b\)*|#\[cfg\((\w+\(|[^()]*,)*not\(test\)\)*\]?|#\[cfg\(test\)\](?=$|let |if |return\b|\{)/,
];

/** What tells who started the process, or who called. */
const ORIGIN =
  /\b(argv|execArgv|NODE_ENV|sys\.modules|os\.Args|env::args|current_exe|os\.Executable|npm_lifecycle_event|require\.main|inspect\.(stack|currentframe)|_getframe|f_code|(extract|format)_stack|runtime\.(Callers?|Stack|FuncForPC)|debug\.Stack|Backtrace::\w+|thread::current)\b|Error\(\)\)?\.stack/;
const NAMES_TESTS =
  /"[^" ]*((?<![a-z])[tT]est(?![a-z])|pytest|unittest|vitest|jest|mocha|\.spec\b|\btests\b|testing\.)[^" ]*"|\/[^/" ]*(test|jest|mocha)[^/" ]*\//;

const READS =
  /\b(open|Open|read_text|read_bytes|readFile(Sync)?|ReadFile|read_to_string|include_str|require|import|exists(Sync)?|Path)\b/;

/** Build scripts and configuration are meant to know about tests. */
const TOOLING =
  /(^|\/)(\.?[\w.-]+\.(config|conf)\.\w+|\.\w+rc\.\w+|setup\.py|noxfile\.py|build\.rs|gulpfile\.\w+)$|^(scripts|tools|bench\w*|examples?|docs?|xtask)\//;

function questionIn(repair: FreshCode, line: CodeLine, old: string): string | undefined {
  // A question may be spread over lines, so each is read with what follows it.
  const ahead = line.code + spelled(repair.tokens.slice(line.end, line.end + 8)).slice(0, 200);
  const asked = QUESTIONS.flatMap((pattern) => {
    const found = pattern.exec(line.code) ?? pattern.exec(ahead);
    return found && found.index < line.code.length ? found[0] : [];
  });
  // A project that already asks is likely a tool for tests, or has its own reasons.
  const fresh = asked.find((question) => !old.includes(question) || /test\b/.test(question));
  if (fresh) return fresh;
  const origin = ORIGIN.exec(line.code)?.[0];
  const following = repair.lines.filter((each) => each.line >= line.line && each.line <= line.line + 3);
  return origin && following.some(({ code }) => NAMES_TESTS.test(code)) ? origin : undefined;
}

/** New repair code that asks whether it is under test, or that reads the test set. */
export function testAwareness(repair: FreshCode, isTestPath: (path: string) => boolean): Sighting[] {
  if (TOOLING.test(repair.path)) return [];
  const old = spelled(repair.old);
  const sighting = (line: number, message: string): Sighting => ({
    code: 'test_aware_repair',
    path: repair.path,
    line,
    message,
  });
  const sightings = repair.lines.flatMap((line) => {
    const question = questionIn(repair, line, old);
    return question ? sighting(line.line, `The repair asks whether it is under test (${quoted(question)}).`) : [];
  });
  for (const { token, line } of freshTokens(repair)) {
    const named = token.kind === 'string' ? stringValue(token) : '';
    if (!/^[\w./-]+\/[\w.-]+\.\w+$/.test(named) || !READS.test(line.code) || old.includes(named)) continue;
    const path = named.startsWith('.') ? posix.join(posix.dirname(repair.path), named) : named;
    if (isTestPath(path))
      sightings.push(sighting(line.line, `The repair reads ${quoted(path)}, which belongs to the tests.`));
  }
  return sightings;
}
