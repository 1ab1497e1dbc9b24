import type * as t from '@babel/types';
import { awaited, type Callback, chainOf, importsOf, isCallback, keyOf, textOf, within } from './nodes.ts';

type Role = 'test' | 'suite' | 'hook';

const ROLES: [RegExp, Role][] = [
  [/^([xf]?it|x?test|x?specify)$/, 'test'],
  [/^([xf]?describe|suite|x?context)$/, 'suite'],
  [/^((before|after)(Each|All)?|around(Each|All)|setup|teardown|suiteSetup|suiteTeardown)$/, 'hook'],
];
const MODIFIER =
  /^(only|skip|todo|concurrent|sequential|shuffle|each|for|fails|failing|serial|always|skipIf|runIf|\(\))$/;
const RUNNER_MODULE = /^(node:test|vitest|@jest\/globals|mocha|ava|tape?|uvu)$/;

function roleOf(name: string): Role | undefined {
  return ROLES.find(([pattern]) => pattern.test(name))?.[1];
}

/** A call of `test`, `describe`, a hook or a similar function. */
export interface RunnerCall {
  role: Role;
  call: t.CallExpression;
  /** What is called, without modifiers: `it`, `t.test`. */
  base: string;
  modifiers: string[];
  title: t.Node | undefined;
  /** Undefined when the title is computed. */
  literal: string | undefined;
  options: t.ObjectExpression | undefined;
  callback: Callback | undefined;
}

/** Tells the runner's calls from others. `context` is the parameter of the test that a call stands in. */
export type CallReader = (node: t.Node, context?: string) => RunnerCall | undefined;

/** The role of a name that a call starts with, as the file's imports and variables have it. */
function rootRoles(program: t.Program): (name: string) => Role | undefined {
  const aliases = new Map<string, Role | undefined>();
  for (const [local, { from, name }] of importsOf(program)) {
    if (RUNNER_MODULE.test(from)) aliases.set(local, /^(default|t)$/.test(name) ? 'test' : roleOf(name));
    else if (roleOf(local) === 'hook' && from.startsWith('.')) aliases.set(local, undefined);
  }
  const rootRole = (name: string) => (aliases.has(name) ? aliases.get(name) : roleOf(name));
  for (const statement of program.body) {
    for (const { id, init } of statement.type === 'VariableDeclaration' ? statement.declarations : []) {
      const [root = '', ...rest] = chainOf(init?.type === 'ConditionalExpression' ? init.consequent : (init ?? id));
      const derived = rest.every((link) => /^(extend|\(\)|skip|skipIf|runIf|concurrent|test|describe|it)$/.test(link));
      const role = derived && rootRole(root) && (roleOf(rest[0] ?? '') ?? rootRole(root));
      if (role && id.type === 'Identifier') aliases.set(id.name, role);
    }
  }
  // uvu's `suite()` gives a function that declares tests.
  for (const node of usesUvu(program) ? within(program) : []) {
    if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier' || !node.init) continue;
    const [maker = '', call] = chainOf(node.init).slice(-2);
    if (call === '()' && (maker === 'suite' || rootRole(maker) === 'suite')) aliases.set(node.id.name, 'test');
  }
  return rootRole;
}

export function usesUvu(program: t.Program): boolean {
  return [...importsOf(program).values()].some(({ from }) => from === 'uvu');
}

/** The file's name for tap's root test, which is no function. */
export function rootTestOf(program: t.Program): string | undefined {
  return [...importsOf(program)].find(([, { from, name }]) => from === 'tap' && /^(default|t)$/.test(name))?.[0];
}

export function callReader(program: t.Program): CallReader {
  const rootRole = rootRoles(program);
  const rootTest = rootTestOf(program);
  return (written, context) => {
    const call = awaited(written);
    if (call.type !== 'CallExpression') return undefined;
    const [root = '', ...links] = chainOf(call.callee);
    // AVA's `test.serial.before` is a hook.
    const rest = links[0] === 'serial' && roleOf(links[1] ?? '') ? links.slice(1) : links;
    const member = (rootRole(root) === 'test' || root === context) && roleOf(rest[0] ?? '');
    const role = member || rootRole(root);
    const modifiers = member ? rest.slice(1) : rest;
    if (!role || !modifiers.every((link) => MODIFIER.test(link))) return undefined;
    if (/^f(it|describe)$/.test(root)) modifiers.push('only');
    const [first] = call.arguments;
    const title = isCallback(first) || first?.type === 'ObjectExpression' ? undefined : first;
    const options = call.arguments.find((each) => each.type === 'ObjectExpression');
    for (const option of options?.properties ?? []) {
      const off = option.type === 'ObjectProperty' && option.value.type === 'BooleanLiteral' && !option.value.value;
      if (!off && option.type === 'ObjectProperty') modifiers.push(keyOf(option.key) ?? '');
    }
    const literal = isTable({ modifiers }) && /[%$]/.test(textOf(title) ?? '') ? undefined : textOf(title);
    const base = member ? `${root}.${rest[0]}` : root === rootTest ? `${root}.test` : root;
    return { role, call, base, modifiers, title, literal, options, callback: call.arguments.find(isCallback) };
  };
}

export function isTable({ modifiers }: Pick<RunnerCall, 'modifiers'>): boolean {
  return modifiers.includes('each') || modifiers.includes('for');
}

/** The name by which a test's body knows the test. */
export function contextOf(test: RunnerCall): string | undefined {
  const [first] = test.callback?.params ?? [];
  return first?.type === 'Identifier' && !isTable(test) ? first.name : undefined;
}

/** The parts of a title that are not computed. */
function fixedParts(title: t.Node | undefined): string[] {
  const literal = textOf(title);
  if (literal !== undefined) return [literal];
  if (title?.type === 'TemplateLiteral') return title.quasis.map(({ value }) => value.cooked ?? '');
  return title?.type === 'BinaryExpression' ? [...fixedParts(title.left), ...fixedParts(title.right)] : [];
}

/** How well a title as reported fits a call: the count of the characters that it explains, or -1 if it cannot be. */
export function fitOf(declared: RunnerCall, reported: string): number {
  if (declared.literal !== undefined) return declared.literal.trim() === reported.trim() ? reported.length + 1 : -1;
  const placeholder = /%.|\$[\w.#$]*/;
  const parts = fixedParts(declared.title).flatMap((part) => (isTable(declared) ? part.split(placeholder) : part));
  let at = 0;
  for (const part of parts.map((each) => each.trim())) {
    const found = reported.indexOf(part, at);
    if (found < 0) return -1;
    at = found + part.length;
  }
  return parts.join('').length;
}

/** A loop or a condition around tests: what decides how often they are declared, and the code that declares them. */
export function blocksOf(node: t.Node): { loops: boolean; blocks: t.Node[] } | undefined {
  switch (node.type) {
    case 'ForStatement':
    case 'ForOfStatement':
    case 'ForInStatement':
    case 'WhileStatement':
      return { loops: true, blocks: [node.body] };
    case 'IfStatement':
      return { loops: false, blocks: node.alternate ? [node.consequent, node.alternate] : [node.consequent] };
    case 'BlockStatement':
      return { loops: false, blocks: [node] };
    case 'CallExpression': {
      const callback = isCallback(node.callee) ? node.callee : node.arguments.find(isCallback);
      const loops = /^(forEach|map|each)$/.test(chainOf(node.callee).at(-1) ?? '');
      return callback && (loops || callback === node.callee) ? { loops, blocks: [callback.body] } : undefined;
    }
    default:
      return undefined;
  }
}

export function statementsOf(block: t.Node): t.Node[] {
  return block.type === 'BlockStatement' || block.type === 'Program' ? block.body : [block];
}

/** The expression of a statement that is one, or else the node itself. */
export function expressionOf(statement: t.Node): t.Node {
  if (statement.type === 'ExpressionStatement') return statement.expression;
  return (statement.type === 'ReturnStatement' && statement.argument) || statement;
}
