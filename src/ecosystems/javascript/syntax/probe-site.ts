import type * as t from '@babel/types';
import { getOrCompute } from '../../../model/maps.ts';
import { isLoose, NO_TWIN, type ProbeSite, type ProbeTarget } from '../../../syntax/probe-site.ts';
import { indentAt, insertion, onLines, type Span, type Splice, spliced } from '../../../syntax/spans.ts';
import { type Token, tokensIn } from '../../../syntax/tokens.ts';
import {
  blocksOf,
  type CallReader,
  callReader,
  contextOf,
  expressionOf,
  fitOf,
  type RunnerCall,
  rootTestOf,
  statementsOf,
  usesUvu,
} from './declared-tests.ts';
import { equalitiesOf } from './equalities.ts';
import { type FailingCallFinder, failingCallFinder } from './failing-calls.ts';
import { awaited, chainOf, importsOf, type Module, span, within } from './nodes.ts';

interface DeclaredTest {
  test: RunnerCall;
  suites: RunnerCall[];
  statement: t.Node;
  /** False for the lone body of a loop or an arrow function. */
  inBlock: boolean;
  /** Whether the test is declared under a condition, which may not hold. */
  conditional: boolean;
  fit: number;
}

/** The tests that are declared in suites with these titles, whatever their own. */
function testsUnder(
  block: t.Node,
  titles: string[],
  readCall: CallReader,
  around: Omit<DeclaredTest, 'test' | 'statement' | 'inBlock'>,
): DeclaredTest[] {
  return statementsOf(block).flatMap((statement): DeclaredTest[] => {
    const node = awaited(expressionOf(statement));
    const call = readCall(node);
    if (call?.role === 'test')
      return [
        { ...around, test: call, statement, inBlock: statement !== block && statement.type === 'ExpressionStatement' },
      ];
    if (call?.role === 'suite' && call.callback) {
      const fit = around.suites.length < titles.length - 1 ? fitOf(call, titles[around.suites.length] ?? '') : -1;
      const inner = { ...around, suites: [...around.suites, call], fit: around.fit + fit };
      return fit < 0 ? [] : testsUnder(call.callback.body, titles, readCall, inner);
    }
    const conditional = around.conditional || node.type === 'IfStatement';
    return (
      blocksOf(node)?.blocks.flatMap((inner) => testsUnder(inner, titles, readCall, { ...around, conditional })) ?? []
    );
  });
}

function expectsFailure({ modifiers }: RunnerCall): boolean {
  return modifiers.some((each) => /^(fails|failing|todo|expectFailure)$/.test(each));
}

/** The one declared test that the titles can mean. A failure's own lines tell apart tests that fit alike. */
function declaredAs(
  titles: string[],
  tests: DeclaredTest[],
  failedIn: (span: Span) => boolean,
): DeclaredTest | undefined {
  const fitting = tests.flatMap((found) => {
    const fit = fitOf(found.test, titles[found.suites.length] ?? '');
    const deeper = found.suites.length + 1 < titles.length;
    return fit < 0 || (deeper && !contextOf(found.test)) ? [] : { ...found, fit: found.fit + fit };
  });
  const failed = fitting.filter(({ test }) => failedIn(span(test.call)));
  const [best, next] = (failed.length > 0 ? failed : fitting).toSorted((a, b) => b.fit - a.fit);
  if (!best || failed.length > 0) return best;
  // Without a line to go by, a test that a helper declares could have any title that is computed.
  const sure = best.test.literal !== undefined || (best.fit > 0 && !best.conditional);
  return sure && best.fit !== next?.fit ? best : undefined;
}

/** A file of tap's may make its assertions on the root test, and declare no other. */
function topLevelOf(program: t.Program): RunnerCall | undefined {
  const root = rootTestOf(program);
  const call = within(program).find(
    (node): node is t.CallExpression => node.type === 'CallExpression' && chainOf(node.callee)[0] === root,
  );
  const unwritten = { title: undefined, literal: undefined, options: undefined, callback: undefined };
  return call && { role: 'test', call, base: `${root}.test`, modifiers: [], ...unwritten };
}

/** A canary needs no more than a way to declare a test, which any test of the file shows. */
function endOfFile(program: t.Program, readCall: CallReader): DeclaredTest | undefined {
  const isPlain = ({ role, base }: RunnerCall) => role === 'test' && !/^[xf]/.test(base);
  const test =
    within(program)
      .flatMap((node) => readCall(node) ?? [])
      .find(isPlain) ?? topLevelOf(program);
  const statement = program.body.at(-1);
  return test && statement && { test, statement, suites: [], inBlock: true, conditional: false, fit: 0 };
}

/** A file that runs in several projects has the project's name, in brackets, after each last title. */
function withoutProject(titles: string[]): string[] {
  return titles.map((title, at) => (at === titles.length - 1 ? title.replace(/\[[^[\]]*\]$/, '') : title));
}

function isLooseTest({ call }: RunnerCall, titles: string[], tokens: Token[]): boolean {
  const names = tokensIn(tokens, span(call)).filter(({ kind }) => kind === 'name');
  const words = titles.join(' ').split(/\W+/);
  return (
    names.some(({ text }, at) => isLoose(text) || (text === 'any' && names[at - 1]?.text === 'expect')) ||
    words.some((word) => word !== 'Any' && isLoose(word))
  );
}

/** A table would read `%` and `$` as placeholders. */
function titleLike(title: string, suffix: string): string {
  const plain = title.replace(/[%$]|\p{Cc}/gu, '').slice(0, 120);
  return `${plain} ${suffix}`.replace(/\s+/g, ' ').trim();
}

/** A test of tap or tape that does not call `end` fails for that alone, whatever its assertions do. */
function mustEndItself(test: RunnerCall, program: t.Program): boolean {
  if ([...importsOf(program).values()].some(({ from }) => /^tape?$/.test(from))) return true;
  const ending = `${contextOf(test)}.end`;
  return within(program).some((node) => node.type === 'MemberExpression' && chainOf(node).join('.') === ending);
}

/** A probe keeps the `only` and the tags of `test`, so that the runner picks both. */
function canaryLike(test: RunnerCall, title: string, failure: string, { text, program }: Module): string {
  const { base, modifiers, options } = test;
  const mustEnd = mustEndItself(test, program);
  // tape allows one `only` in all, and tap heeds it only when asked to.
  const only = modifiers.includes('only') && !base.startsWith('f') && !mustEnd ? '.only' : '';
  const isTagged = options && modifiers.includes('tags') && !expectsFailure(test);
  const tags = isTagged ? `${spliced(text, [], span(options))}, ` : '';
  const context = contextOf(test) ?? (mustEnd ? 't' : undefined);
  const parameter = mustEnd || failure.replace(/^await /, '').startsWith(`${context}.`) ? context : '';
  const ending = mustEnd && !failure.startsWith('throw') ? ` ${context}.end();` : '';
  const body = `${failure.startsWith('await') ? 'async ' : ''}(${parameter}) => { ${failure};${ending} }`;
  return `${base}${only}(${JSON.stringify(title)}, ${tags}${body})`;
}

function placeAfter({ statement, inBlock }: DeclaredTest, tests: string[], text: string): Splice[] {
  const expression = expressionOf(statement);
  const waits = expression.type === 'AwaitExpression' ? 'await ' : '';
  const { from, to } = span(inBlock ? statement : expression);
  if (inBlock) return tests.map((each) => insertion(to, `\n${indentAt(text, from)}${waits}${each};`));
  return [insertion(from, '('), ...tests.map((each) => insertion(to, `, ${waits}${each}`)), insertion(to, ')')];
}

/** What is worked out once for all the targets in a file. */
interface Readers {
  readCall: CallReader;
  failingCallsOf: FailingCallFinder;
}

const READERS = new WeakMap<t.Program, Readers>();

function readersOf(program: t.Program): Readers {
  return getOrCompute(READERS, program, () => ({
    readCall: callReader(program),
    failingCallsOf: failingCallFinder(program),
  }));
}

export function probeSiteOf(module: Module, { titles: reported, failureLines }: ProbeTarget): ProbeSite | string {
  const { text, program, tokens } = module;
  const { readCall, failingCallsOf } = readersOf(program);
  const failedIn = onLines(text, failureLines);
  const tests = testsUnder(program, reported, readCall, { suites: [], conditional: false, fit: 0 });
  const titles = [reported, withoutProject(reported)].find((each) => declaredAs(each, tests, failedIn)) ?? reported;
  const declared = declaredAs(titles, tests, failedIn);
  // A test of uvu's that comes after its suite's `run()` never runs.
  const found =
    declared ?? (usesUvu(program) ? tests.find(({ conditional }) => !conditional) : endOfFile(program, readCall));
  if (!found) return NO_TWIN.undeclared;
  const { test, suites } = found;
  if (suites.some(expectsFailure)) return NO_TWIN.expectsFailure;

  const onRoot = !test.callback && rootTestOf(program) ? ["t.equal('left', 'right')"] : [];
  const call = span(test.call);
  const twinOf = (): ProbeSite['twin'] => {
    if (!declared || !test.title) return NO_TWIN.undeclared;
    if (expectsFailure(test)) return NO_TWIN.expectsFailure;
    if (isLooseTest(test, titles, tokens)) return NO_TWIN.loose;
    const oldTitle = span(test.title);
    return {
      equalities: equalitiesOf(test, module, readCall),
      copy: (title, wrong) => spliced(text, [{ ...oldTitle, text: JSON.stringify(title) }, ...wrong], call),
    };
  };
  return {
    suites: titles.slice(0, suites.length),
    from: call.from,
    kind: test.base,
    title: (suffix) => titleLike(titles.at(declared ? suites.length : -1) ?? '', suffix),
    failures: ["throw new Error('unexpected value')", ...failingCallsOf(test, failedIn), ...onRoot],
    canary: (title, failure) => canaryLike(test, title, failure, module),
    twin: twinOf(),
    place: (added) => placeAfter(found, added, text),
  };
}
