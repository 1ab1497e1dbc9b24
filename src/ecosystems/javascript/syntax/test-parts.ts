import type * as t from '@babel/types';
import { branchesOf, loopOf, type TestPart, testPartAt } from '../../../syntax/assertions/parts.ts';
import { awaited, chainOf, isCallback, isFunction, keyOf, type Module, namesIn, span, within } from './nodes.ts';

function spanOf(node: t.Node | null | undefined) {
  return node ? span(node) : undefined;
}

/** A name that is given a function stands for that function, and one that is given a module stays as it is. */
function bindingOf(names: string[], value: t.Node | null | undefined, outlives: boolean): TestPart[] {
  if (!value || isCallback(value) || /^(require|import)$/.test(chainOf(awaited(value))[0] ?? '')) return [];
  return testPartAt(span(value), { kind: 'binding', names, outlives });
}

function assignmentOf(assignment: t.AssignmentExpression): TestPart[] {
  const { left, right } = assignment;
  const chain = chainOf(left);
  if (chain.join('.') === 'process.exitCode') return testPartAt(span(assignment), { kind: 'assertion' });
  const isOffered = /^(this|exports|module)$/.test(chain[0] ?? '');
  return bindingOf(isOffered ? chain.slice(-1) : namesIn(left), right, true);
}

/** `rows.forEach(callback)`, or `test.each(rows)(title, callback)`. */
function tableOf(call: t.CallExpression): TestPart[] {
  const { callee } = call;
  const chain = chainOf(callee).join('.');
  const names = call.arguments.find(isCallback)?.params.flatMap(namesIn) ?? [];
  if (callee.type === 'MemberExpression' && chain.endsWith('.forEach'))
    return loopOf(span(call), names, span(callee.object));
  if (!/\.(each|for)\.\(\)$/.test(chain)) return [];
  return loopOf(span(call), names, spanOf(callee.type === 'CallExpression' ? callee.arguments[0] : callee));
}

function resultOf(value: t.Node | null | undefined): TestPart[] {
  return [...testPartAt(spanOf(value), { kind: 'result' }), ...testPartAt(spanOf(value), { kind: 'statement' })];
}

function partsOf(node: t.Node): TestPart[] {
  switch (node.type) {
    case 'ExpressionStatement':
      return node.expression.type === 'AssignmentExpression'
        ? []
        : testPartAt(span(node.expression), { kind: 'statement' });
    case 'ThrowStatement':
      return testPartAt(span(node.argument), { kind: 'assertion' });
    case 'ReturnStatement':
      return [...testPartAt(span(node), { kind: 'exit' }), ...resultOf(node.argument)];
    case 'BreakStatement':
    case 'ContinueStatement':
      return testPartAt(span(node), { kind: 'exit' });
    case 'ArrowFunctionExpression':
      return node.body.type === 'BlockStatement' ? [] : resultOf(node.body);
    case 'VariableDeclarator':
      return bindingOf(namesIn(node.id), node.init, false);
    case 'AssignmentExpression':
      return assignmentOf(node);
    case 'ExportDefaultDeclaration':
      return isFunction(node.declaration) ? [] : bindingOf([], node.declaration, false);
    case 'IfStatement':
      return branchesOf(span(node.test), span(node.consequent), node.alternate ? [span(node.alternate)] : []);
    case 'WhileStatement':
    case 'ForStatement':
      return branchesOf(spanOf(node.test), span(node.body), []);
    case 'SwitchCase':
      return testPartAt(span(node), { kind: 'guard', label: 'case', condition: spanOf(node.test) });
    case 'TryStatement':
      return node.handler ? testPartAt(span(node), { kind: 'guard', label: 'try' }) : [];
    case 'ForOfStatement':
    case 'ForInStatement': {
      const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
      return loopOf(span(node.body), namesIn(target), span(node.right));
    }
    case 'CallExpression':
      return tableOf(node);
    default:
      return [];
  }
}

/** The function that a node gives a name to, with that name. */
function namedFunction(node: t.Node): [t.Node, string | undefined][] {
  if (node.type === 'FunctionDeclaration') return [[node, node.id?.name]];
  if (node.type === 'VariableDeclarator' && node.init) return [[node.init, keyOf(node.id)]];
  return node.type === 'AssignmentExpression' ? [[node.right, chainOf(node.left).at(-1)]] : [];
}

export function testPartsOf({ program }: Module): TestPart[] {
  const nodes = within(program);
  const names = new Map(nodes.flatMap(namedFunction));
  const functions = nodes
    .filter(isFunction)
    .flatMap((node) => testPartAt(span(node), { kind: 'function', name: names.get(node) }));
  return [...functions, ...nodes.flatMap(partsOf)];
}
