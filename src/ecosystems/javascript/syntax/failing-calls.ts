import type * as t from '@babel/types';
import { getOrCompute } from '../../../model/maps.ts';
import { holds, type Span } from '../../../syntax/spans.ts';
import { assertionOf } from './assertions.ts';
import { contextOf, type RunnerCall } from './declared-tests.ts';
import { importsOf, isFunction, namesBoundBy, namesIn, span, unexported, within } from './nodes.ts';

interface PlacedAssertion extends Span {
  /** Undefined if there is none that a new test could make. */
  failingCall: string | undefined;
}

/** Gives failing calls. The assertion that failed comes first, even from a helper, then the test's own or the file's. */
export type FailingCallFinder = (test: RunnerCall, failedIn: (span: Span) => boolean) => string[];

/** Names that only some function or block has, which a new test may not see. */
function localsOf(program: t.Program, nodes: t.Node[]): Set<string> {
  const top = new Set([...program.body, ...program.body.map(unexported)]);
  return new Set(
    nodes.flatMap((node) => [
      ...(top.has(node) ? [] : namesBoundBy(node)),
      ...(isFunction(node) ? node.params.flatMap(namesIn) : []),
    ]),
  );
}

export function failingCallFinder(program: t.Program): FailingCallFinder {
  const imports = importsOf(program);
  const nodes = within(program);
  const locals = localsOf(program, nodes);
  const byContext = new Map<string | undefined, PlacedAssertion[]>();

  const assertionsFor = (context: string | undefined): PlacedAssertion[] =>
    nodes.flatMap((node) => {
      const assertion = assertionOf(node, imports, context);
      if (!assertion) return [];
      const root = /^(?:await )?([\w$]+)/.exec(assertion.failingCall ?? '')?.[1] ?? '';
      const isVisible = root === context || imports.has(root) || !locals.has(root);
      return { ...span(node), failingCall: isVisible ? assertion.failingCall : undefined };
    });

  return (test, failedIn) => {
    const assertions = getOrCompute(byContext, contextOf(test), assertionsFor);
    const call = span(test.call);
    const own = assertions.filter((each) => holds(call, each));
    return [...assertions.filter(failedIn), ...(own.length > 0 ? own : assertions)].flatMap(
      ({ failingCall }) => failingCall ?? [],
    );
  };
}
