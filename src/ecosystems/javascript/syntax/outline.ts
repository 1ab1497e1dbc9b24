import type * as t from '@babel/types';
import type { Outline, OutlineEntry } from '../../../syntax/source.ts';
import { tokensIn } from '../../../syntax/tokens.ts';
import {
  blocksOf,
  callReader,
  contextOf,
  expressionOf,
  isTable,
  type RunnerCall,
  statementsOf,
} from './declared-tests.ts';
import { directivesOf, formOf } from './form.ts';
import {
  awaited,
  chainOf,
  importsOf,
  isFunction,
  loadedBy,
  type Module,
  namesBoundBy,
  namesIn,
  span,
  unexported,
  within,
} from './nodes.ts';

/** Calls that only make a value. */
const PURE =
  /^((path|JSON|Math|Array|String|Number|Symbol|Buffer|Date|Promise|url)\..*|Object\.(freeze|keys|values|entries|fromEntries|create)|(fs\.)?readFileSync|join|resolve|dirname|fileURLToPath|createRequire|require(\.resolve)?|import|Array|String|Number|Symbol|BigInt|(vi|jest|mock)\.fn|\w+\.extend|.*\.(map|filter|join|split|repeat|trim|concat|slice|replace|toString))$/;

function isPure(node: t.Node): boolean {
  return within(node, (each) => !isFunction(each)).every((each) => {
    if (each.type === 'CallExpression') {
      const callee = chainOf(each.callee).join('.');
      return PURE.test(callee) && callee !== 'expect.extend';
    }
    const deletes = each.type === 'UnaryExpression' && each.operator === 'delete';
    return !deletes && !/^(Assignment|Update|OptionalCall)Expression$|^(StaticBlock|Decorator)$/.test(each.type);
  });
}

interface Enclosure {
  scope: string;
  /** The literal titles around it, up to the first that is computed. */
  titles: string[];
  exact: boolean;
  rows: boolean;
  /** The titles around it, computed or not. */
  key: string;
  /** The forms of the tables, loops, conditions and modifiers around it. */
  conditions: string;
  /** In a test's body, only subtests are entries. */
  test: RunnerCall | undefined;
}

export function outlineOf(module: Module): Outline {
  const { program, tokens } = module;
  const outline: Outline = { tests: [], others: [] };
  const readCall = callReader(program);
  // Other runners load every file into one process, where code at the top of one can act on all.
  const isolated =
    [...importsOf(program).values()].some(({ from }) => /^(node:test|tap|vitest|@jest\/globals)$/.test(from)) ||
    tokens.some(({ text }) => /^(jest|vi|toBe|toEqual|toStrictEqual)$/.test(text));

  const declaresTests = (node: t.Node, context?: string) =>
    within(node).some((each) => each.type === 'CallExpression' && readCall(each, context)?.role === 'test');
  const makers = new Set<string>();
  const mocks = tokens.some(({ text }) => text === 'vi');
  const hoistsMock = (node: t.Node) =>
    mocks &&
    tokensIn(tokens, span(node)).some(
      ({ text }, at, all) => text === 'vi' && /^(mock|unmock|hoisted)$/.test(all[at + 2]?.text ?? ''),
    );

  const addOther = (enclosure: Enclosure, entry: Partial<OutlineEntry> & { form: string }) => {
    if (!enclosure.test) outline.others.push({ scope: enclosure.scope, names: [], reach: 'names', ...entry });
  };
  const addEffect = (enclosure: Enclosure, form: string) =>
    addOther(enclosure, isolated ? { form, scope: '', reach: 'scope' } : { form, reach: 'all' });

  const inside = (found: RunnerCall, enclosure: Enclosure): Enclosure => {
    const name = found.literal ?? (found.title ? formOf(found.title) : '');
    const exact = enclosure.exact && found.literal !== undefined;
    return {
      conditions: enclosure.conditions,
      test: enclosure.test,
      scope: `${enclosure.scope}/${name}`,
      key: `${enclosure.key}/${name}`,
      titles: exact ? [...enclosure.titles, name] : enclosure.titles,
      exact,
      rows: enclosure.rows || isTable(found),
    };
  };

  const addTest = (found: RunnerCall, enclosure: Enclosure) => {
    const own = inside(found, enclosure);
    const { from, to } = span(found.call);
    const index = outline.tests.length;
    const context = contextOf(found);
    const nests =
      context !== undefined && tokensIn(tokens, span(found.call)).some(({ text }, at) => at > 0 && text === 'test');
    if (found.callback && nests) visit(found.callback.body, { ...own, test: found });
    const subtests = nests && declaresTests(found.callback?.body ?? found.call, context);
    outline.tests.splice(index, 0, {
      from,
      to,
      scope: enclosure.scope,
      conditions: enclosure.conditions,
      names: [],
      reach: found.modifiers.includes('only') || hoistsMock(found.call) ? 'all' : 'names',
      titles: own.titles,
      exact: own.exact,
      rows: own.rows || subtests,
      key: own.key,
      body: () => formOf(found.call, found.title),
      title: found.title ? span(found.title) : { from: 0, to: 0 },
    });
  };

  const addSuite = (found: RunnerCall, block: t.Node, enclosure: Enclosure) => {
    const own = inside(found, enclosure);
    const form = formOf(found.call, block);
    addOther(enclosure, { form, opens: own.scope, reach: found.modifiers.includes('only') ? 'all' : 'names' });
    visit(block, { ...own, conditions: enclosure.conditions + (found.modifiers.length > 0 ? form : '') });
  };

  /** A call of one of the file's own functions that declare tests. */
  const addMade = (call: t.Node, enclosure: Enclosure) => {
    const body = formOf(call);
    const { scope, titles, conditions } = enclosure;
    const entry = { scope, conditions, names: [], titles, exact: false, rows: true, body: () => body };
    outline.tests.push({
      ...entry,
      ...span(call),
      reach: 'names',
      key: enclosure.key + body,
      title: { from: 0, to: 0 },
    });
  };

  const addVariable = (declarator: t.VariableDeclarator, enclosure: Enclosure) => {
    const { id, init } = declarator;
    if (!isPure(declarator)) {
      // A new suite's own setup is treated like the body of a new test, which does not reach other tests.
      if (enclosure.scope) addOther(enclosure, { form: formOf(declarator), reach: 'scope' });
      else addEffect(enclosure, formOf(declarator));
    } else if (init && id.type === 'ObjectPattern' && (loadedBy(init) !== undefined || init.type === 'Identifier')) {
      for (const each of id.properties)
        addOther(enclosure, { form: formOf(each) + formOf(init), names: namesIn(each) });
    } else addOther(enclosure, { form: formOf(declarator), names: namesIn(id) });
  };

  const addDefinition = (statement: t.Node, enclosure: Enclosure) => {
    const node = unexported(statement);
    const names = namesBoundBy(node);
    if (node.type !== 'ImportDeclaration' && declaresTests(node)) for (const name of names) makers.add(name);
    if (hoistsMock(node) || names.includes('mochaHooks'))
      addOther(enclosure, { form: formOf(statement), reach: 'all' });
    else if (node.type === 'VariableDeclaration') for (const each of node.declarations) addVariable(each, enclosure);
    else if (node.type === 'ImportDeclaration' && names.length > 0) {
      for (const each of node.specifiers)
        addOther(enclosure, { form: node.source.value + formOf(each), names: [each.local.name] });
    } else if (node.type !== 'ImportDeclaration' && isPure(node))
      addOther(enclosure, { form: formOf(statement), names });
    else addEffect(enclosure, formOf(statement));
  };

  const addStatement = (statement: t.Node, enclosure: Enclosure) => {
    const node = awaited(expressionOf(statement));
    const context = enclosure.test && contextOf(enclosure.test);
    const found = readCall(node, context);
    const around = found ? undefined : blocksOf(node);
    if (found?.role === 'test') addTest(found, enclosure);
    else if (found?.role === 'suite' && found.callback) addSuite(found, found.callback.body, enclosure);
    else if (around && declaresTests(node, context)) {
      const header = node.type === 'IfStatement' ? formOf(node.test) : formOf(node, around.blocks[0]);
      for (const [branch, block] of around.blocks.entries()) {
        const form = `${header}${branch}`;
        addOther(enclosure, { form });
        visit(block, { ...enclosure, rows: enclosure.rows || around.loops, conditions: enclosure.conditions + form });
      }
    } else if (enclosure.test || statement.type === 'EmptyStatement') return;
    else if (found?.role === 'hook' || /^this\.(timeout|slow|retries)\./.test(chainOf(node).join('.'))) {
      addOther(enclosure, {
        form: formOf(statement),
        reach: (enclosure.scope || isolated) && !hoistsMock(node) ? 'scope' : 'all',
      });
    } else if (node.type === 'CallExpression' && makers.has(chainOf(node.callee).join('.'))) addMade(node, enclosure);
    else if (/Declaration$|^TSDeclareFunction$/.test(statement.type)) addDefinition(statement, enclosure);
    else addEffect(enclosure, formOf(statement));
  };

  const visit = (block: t.Node, enclosure: Enclosure) => {
    const statements = statementsOf(block);
    for (const each of enclosure.test ? [] : statements) {
      if (each.type === 'FunctionDeclaration' && each.id && declaresTests(each)) makers.add(each.id.name);
    }
    for (const statement of statements) addStatement(statement, enclosure);
  };

  const top: Enclosure = { scope: '', titles: [], exact: true, rows: false, key: '', conditions: '', test: undefined };
  const directives = directivesOf(module) + program.directives.map((each) => formOf(each)).join('');
  if (directives) addOther(top, { form: directives, reach: 'scope' });
  visit(program, top);
  // A file without tests is loaded by others, perhaps as the runner's setup.
  if (outline.tests.length === 0) for (const entry of outline.others) if (entry.reach === 'scope') entry.reach = 'all';
  return outline;
}
