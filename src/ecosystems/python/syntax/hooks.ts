import { addTo } from '../../../model/maps.ts';
import type { Hooks } from '../../../syntax/source.ts';
import { stringValue, wordsIn } from '../../../syntax/tokens.ts';
import { descendants, leavesOf, type Node, type Tree } from '../../../syntax/tree.ts';
import { codeForm } from './form.ts';
import {
  definitionOf,
  flattened,
  type Import,
  importsOf,
  isFixture,
  isFormatString,
  isImport,
  isVariable,
  namesBoundBy,
  statementsOf,
} from './statements.ts';

const HOOK = /^(pytest_\w+|collect_ignore\w*)$/;

/** One top-level statement, or one name of an import. */
interface Binding {
  names: string[];
  hooks: string[];
  form: string;
  uses: string[];
}

/** Hooks that a statement defines at any depth, as a plugin class does, or binds in any other way. */
function hooksIn(statement: Node): string[] {
  const hooks: string[] = [];
  for (const node of [statement, ...descendants(statement)]) {
    const definition = node.parent?.type === 'decorated_definition' ? undefined : definitionOf(node);
    if (definition && !isFixture(definition)) hooks.push(definition.name.text);
    if (/^(global|nonlocal)_statement$/.test(node.type)) hooks.push(...wordsIn(node.text));
    if (node.type === 'decorator') hooks.push(/\bspecname\s*=\s*["'](\w+)/.exec(node.text)?.[1] ?? '');
  }
  const plain = (node: Node) => !definitionOf(node) && !isImport(node);
  if (statement.broken || plain(statement)) {
    for (const leaf of statement.broken ? leavesOf(statement) : descendants(statement, plain)) {
      // `pytest_asyncio.fixture` and `importorskip("pytest_mock")` name modules.
      const isModule = leaf.field === 'object';
      if (leaf.kind === 'name' && !(isModule && /^pytest_(?!plugins$)/.test(leaf.text))) hooks.push(leaf.text);
      if (leaf.kind === 'string' && /\b(globals|vars|locals|setattr|__dict__)\b/.test(statement.text)) {
        hooks.push(stringValue(leaf));
      }
    }
  }
  return hooks.filter((name) => HOOK.test(name));
}

function hookOfImport({ name, form }: Import): string[] {
  if (name === '*') return [form.replace('*', ' *')];
  return HOOK.test(name) && form.startsWith('from') ? [name] : [];
}

/** Registering a marker decides nothing, as long as the call's arguments are plain strings. */
function registersMarker(statement: Node): boolean {
  const tokens = leavesOf(statement);
  const shape = tokens.map((token) => (token.kind === 'string' && !isFormatString(token) ? '"' : token.text)).join('');
  const setting = tokens.find(({ kind }) => kind === 'string');
  return (
    /^config\.addinivalue_line\(","+,?\)$/.test(shape) && setting !== undefined && stringValue(setting) === 'markers'
  );
}

/** The form of a statement. That of `pytest_configure` leaves out its markers, and is empty if it has nothing else. */
function decidingForm(statement: Node): string {
  const definition = definitionOf(statement);
  if (
    !definition ||
    statement.broken ||
    !/^def pytest_configure\(config(: *[\w.]+)?\)( *-> *None)?:/.test(statement.text)
  )
    return codeForm(statement);
  const isDocstring = (each: Node) => leavesOf(each).every((leaf) => leaf.kind === 'string' && !isFormatString(leaf));
  const deciding = statementsOf(definition.body).filter((each) => !registersMarker(each) && !isDocstring(each));
  return deciding.map((each) => codeForm(each)).join('');
}

function bindingsOf(statement: Node): Binding[] {
  const imports = importsOf(statement);
  if (imports.length > 0) {
    return imports.map((each) => ({ names: [each.name], hooks: hookOfImport(each), form: each.form, uses: [] }));
  }
  const inner = flattened(statement);
  // `SLOW.append(…)` and `SLOW += …` change what a hook sees as much as an assignment does.
  const changed = inner.flatMap(({ text }) => /^(\w+)(\.\w+\(|\[|\s*[-+|]=|\.\w+\s*=)/.exec(text)?.[1] ?? []);
  return [
    {
      names: [...inner.flatMap(namesBoundBy), ...changed],
      hooks: [...hooksIn(statement), ...inner.flatMap(importsOf).flatMap(hookOfImport)],
      form: decidingForm(statement),
      uses: leavesOf(statement).flatMap((leaf) => (isVariable(leaf) || isFormatString(leaf) ? wordsIn(leaf.text) : [])),
    },
  ];
}

export function hooksOf({ root }: Tree): Hooks {
  const bindings = new Map<string, Binding[]>();
  const hooks = new Set<string>();
  for (const binding of statementsOf(root).flatMap(bindingsOf)) {
    for (const hook of binding.hooks) hooks.add(hook);
    for (const name of new Set([...binding.names, ...binding.hooks])) addTo(bindings, name, binding);
  }
  const used = new Set(hooks);
  for (const name of used) for (const { uses } of bindings.get(name) ?? []) for (const use of uses) used.add(use);
  const forms = new Map([...bindings].map(([name, all]) => [name, all.map(({ form }) => form).join('')]));
  return { forms, hooks, used };
}
