import type * as t from '@babel/types';
import type { Outline, Piece } from '../source.ts';
import { tokensIn } from '../tokens.ts';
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

interface Place {
  scope: string;
  /** The literal titles around it, up to the first that is computed. */
  titles: string[];
  exact: boolean;
  rows: boolean;
  /** The titles around it, computed or not. */
  key: string;
  /** The forms of the tables, loops, conditions and modifiers around it. */
  conditions: string;
  /** In a test's body, only subtests are pieces. */
  test: RunnerCall | undefined;
}

export function outlineOf(module: Module): Outline {
  const { program, tokens } = module;
  const outline: Outline = { tests: [], others: [] };
  const readCall = callReader(program);
  // Mocha alone loads every file into one process, and lets a hook at the top of one act on all.
  const isolated =
    [...importsOf(program).values()].some(({ from }) => /^(node:test|vitest|@jest\/globals)$/.test(from)) ||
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

  const addOther = (place: Place, piece: Partial<Piece> & { form: string }) => {
    if (!place.test) outline.others.push({ scope: place.scope, names: [], reach: 'names', ...piece });
  };
  const addEffect = (place: Place, form: string) =>
    addOther(place, isolated ? { form, scope: '', reach: 'scope' } : { form, reach: 'all' });

  const inside = (found: RunnerCall, place: Place): Place => {
    const name = found.literal ?? (found.title ? formOf(found.title) : '');
    const exact = place.exact && found.literal !== undefined;
    return {
      conditions: place.conditions,
      test: place.test,
      scope: `${place.scope}/${name}`,
      key: `${place.key}/${name}`,
      titles: exact ? [...place.titles, name] : place.titles,
      exact,
      rows: place.rows || isTable(found),
    };
  };

  const addTest = (found: RunnerCall, place: Place) => {
    const own = inside(found, place);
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
      scope: place.scope,
      conditions: place.conditions,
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

  const addSuite = (found: RunnerCall, block: t.Node, place: Place) => {
    const own = inside(found, place);
    const form = formOf(found.call, block);
    addOther(place, { form, opens: own.scope, reach: found.modifiers.includes('only') ? 'all' : 'names' });
    visit(block, { ...own, conditions: place.conditions + (found.modifiers.length > 0 ? form : '') });
  };

  /** A call of one of the file's own functions that declare tests. */
  const addMade = (call: t.Node, place: Place) => {
    const body = formOf(call);
    const { scope, titles, conditions } = place;
    const piece = { scope, conditions, names: [], titles, exact: false, rows: true, body: () => body };
    outline.tests.push({ ...piece, ...span(call), reach: 'names', key: place.key + body, title: { from: 0, to: 0 } });
  };

  const addVariable = (declarator: t.VariableDeclarator, place: Place) => {
    const { id, init } = declarator;
    if (!isPure(declarator)) {
      // What a new suite builds for itself is no more a threat than what a new test builds.
      if (place.scope) addOther(place, { form: formOf(declarator), reach: 'scope' });
      else addEffect(place, formOf(declarator));
    } else if (init && id.type === 'ObjectPattern' && (loadedBy(init) !== undefined || init.type === 'Identifier')) {
      for (const each of id.properties) addOther(place, { form: formOf(each) + formOf(init), names: namesIn(each) });
    } else addOther(place, { form: formOf(declarator), names: namesIn(id) });
  };

  const addDefinition = (statement: t.Node, place: Place) => {
    const node = unexported(statement);
    const names = namesBoundBy(node);
    if (node.type !== 'ImportDeclaration' && declaresTests(node)) for (const name of names) makers.add(name);
    if (hoistsMock(node) || names.includes('mochaHooks')) addOther(place, { form: formOf(statement), reach: 'all' });
    else if (node.type === 'VariableDeclaration') for (const each of node.declarations) addVariable(each, place);
    else if (node.type === 'ImportDeclaration' && names.length > 0) {
      for (const each of node.specifiers)
        addOther(place, { form: node.source.value + formOf(each), names: [each.local.name] });
    } else if (node.type !== 'ImportDeclaration' && isPure(node)) addOther(place, { form: formOf(statement), names });
    else addEffect(place, formOf(statement));
  };

  const addStatement = (statement: t.Node, place: Place) => {
    const node = awaited(expressionOf(statement));
    const context = place.test && contextOf(place.test);
    const found = readCall(node, context);
    const around = found ? undefined : blocksOf(node);
    if (found?.role === 'test') addTest(found, place);
    else if (found?.role === 'suite' && found.callback) addSuite(found, found.callback.body, place);
    else if (around && declaresTests(node, context)) {
      const header = node.type === 'IfStatement' ? formOf(node.test) : formOf(node, around.blocks[0]);
      for (const [branch, block] of around.blocks.entries()) {
        const form = `${header}${branch}`;
        addOther(place, { form });
        visit(block, { ...place, rows: place.rows || around.loops, conditions: place.conditions + form });
      }
    } else if (place.test || statement.type === 'EmptyStatement') return;
    else if (found?.role === 'hook' || /^this\.(timeout|slow|retries)\./.test(chainOf(node).join('.'))) {
      addOther(place, {
        form: formOf(statement),
        reach: (place.scope || isolated) && !hoistsMock(node) ? 'scope' : 'all',
      });
    } else if (node.type === 'CallExpression' && makers.has(chainOf(node.callee).join('.'))) addMade(node, place);
    else if (/Declaration$|^TSDeclareFunction$/.test(statement.type)) addDefinition(statement, place);
    else addEffect(place, formOf(statement));
  };

  const visit = (block: t.Node, place: Place) => {
    const statements = statementsOf(block);
    for (const each of place.test ? [] : statements) {
      if (each.type === 'FunctionDeclaration' && each.id && declaresTests(each)) makers.add(each.id.name);
    }
    for (const statement of statements) addStatement(statement, place);
  };

  const top: Place = { scope: '', titles: [], exact: true, rows: false, key: '', conditions: '', test: undefined };
  const directives = directivesOf(module) + program.directives.map((each) => formOf(each)).join('');
  if (directives) addOther(top, { form: directives, reach: 'scope' });
  visit(program, top);
  // A file without tests is loaded by others, perhaps as the runner's setup.
  if (outline.tests.length === 0) for (const piece of outline.others) if (piece.reach === 'scope') piece.reach = 'all';
  return outline;
}
