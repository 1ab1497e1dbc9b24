import { type Access, type InnerName, type Layout, type Part, type PartList, partAt } from '../../../syntax/parts.ts';
import { stringValue } from '../../../syntax/tokens.ts';
import {
  child,
  childrenOf,
  descendants,
  field,
  leavesOf,
  type Node,
  namedChildren,
  type Tree,
} from '../../../syntax/tree.ts';
import { deletionIfInherited, fallbacksOf, keepingTruth, WITHOUT_DEFAULT } from './special-methods.ts';
import {
  assignmentOf,
  basesOf,
  calleeOf,
  type Definition,
  definitionOf,
  flattened,
  importsOf,
  isDocstring,
  isImport,
  isVariable,
  namesBoundBy,
  statementsOf,
  targetsOf,
} from './statements.ts';

function importParts(statement: Node): Part[] {
  const access = statement.type === 'future_import_statement' ? 'header' : 'name';
  return importsOf(statement).map(({ name, form }) => {
    // `import a.b` and `import a.c` both bind `a`.
    const isShared = name === '*' || /^import \w+\.[\w.]+$/.test(form);
    return partAt(statement, form, [name], {
      keys: [isShared ? form : name],
      code: form,
      access,
      isImport: name !== '*',
    });
  });
}

function accessOfSpecial(name: string, statement: Node): Access {
  return statement.parent?.parent && WITHOUT_DEFAULT.test(name) ? 'protocol' : 'implicit';
}

function accessOf({ name, whole, decorators }: Definition, inherits: boolean): Access {
  const extendsInherited = new RegExp(`\\bsuper\\([^()]*\\)\\.${name.text}\\b`).test(whole.text);
  if (extendsInherited) return 'implicit';
  if (/^__\w+__$/.test(name.text)) return accessOfSpecial(name.text, whole);
  const mayRegister = decorators.some((each) => !/^(property|staticmethod|classmethod)$/.test(calleeOf(each)));
  return inherits || mayRegister || name.text.startsWith('_') ? 'guarded' : 'name';
}

/** The names in `__all__`, without which `import *` leaves a new name out. */
function exportedNames(statement: Node): PartList | undefined {
  const list = field(assignmentOf(statement), 'right');
  if (namesBoundBy(statement)[0] !== '__all__' || !list || !/^(list|tuple)$/.test(list.type)) return undefined;
  const parts = childrenOf(list, 'string').map((each) =>
    partAt(each, stringValue(each), [], { completes: [stringValue(each)] }),
  );
  return { parts, start: list.from + 1, separator: ',' };
}

/** The names whose items or members a statement sets, or whose method it calls. */
function filledBy(statement: Node): string[] {
  const called = statement.type === 'expression_statement' ? field(child(statement, 'call'), 'function') : undefined;
  const targets = [...targetsOf(statement), ...(called ? [called] : [])];
  return targets.flatMap((target) => (isVariable(target) ? [] : (leavesOf(target)[0]?.text ?? [])));
}

/** To set an attribute that something imported has already is an edit. Only a run can tell whether it has. */
function unlessPresent(statement: Node, imported: Set<string>): string | undefined {
  const target = field(assignmentOf(statement), 'left');
  if (target?.type !== 'attribute' || !imported.has(leavesOf(target)[0]?.text ?? '')) return undefined;
  return `if not hasattr(${field(target, 'object')?.text}, "${field(target, 'attribute')?.text}"): ${statement.text}`;
}

function partsOf(statement: Node, inherits: boolean, imported: Set<string>): Part[] {
  if (isImport(statement)) return importParts(statement);
  if (isDocstring(statement)) return [partAt(statement, '__doc__', [])];
  const definition = definitionOf(statement);
  if (definition) {
    const members = definition.isClass ? membersOf(definition) : undefined;
    return [partAt(statement, '', [definition.name.text], { access: accessOf(definition, inherits), members })];
  }
  const names = flattened(statement).flatMap(namesBoundBy);
  const isSpecial = names.every((name) => /^__\w+__$/.test(name));
  return [
    // A library may read a setting or a field without any code of the project naming it.
    partAt(statement, statement.text, names, {
      access:
        names.length === 0 || (isSpecial && statement.parent?.parent)
          ? accessOfSpecial(names[0] ?? '', statement)
          : 'guarded',
      completes: flattened(statement).flatMap(filledBy),
      members: exportedNames(statement),
      code: unlessPresent(statement, imported),
    }),
  ];
}

function listOf(block: Node, superclasses: string[] = []): PartList {
  const bases = superclasses.map((base) => base.replace(/.*\./, '')).filter((base) => base !== 'object');
  const statements = statementsOf(block);
  const imported = new Set(statements.filter(isImport).flatMap((each) => importsOf(each).map(({ name }) => name)));
  const parts = statements.flatMap((statement) => partsOf(statement, bases.length > 0, imported));
  return { parts, start: block.to, separator: '\n', bases };
}

function membersOf(definition: Definition): PartList {
  const list = listOf(definition.body, basesOf(definition));
  const bases = namedChildren(field(definition.node, 'superclasses'))
    .filter(({ type }) => !/^(keyword_argument|dictionary_splat|comment)$/.test(type))
    .map(({ text }) => text);
  const methods = new Set(
    statementsOf(definition.body).flatMap((each) => (definitionOf(each)?.isClass === false ? each.from : [])),
  );
  // A property's setter needs its getter, so only the last of a name is followed by the deletion.
  for (const [name, part] of new Map(list.parts.map((each) => [each.names[0] ?? '', each]))) {
    part.fallbacks = fallbacksOf(name);
    if (name === '__len__' && methods.has(part.from)) part.keepsDefault = keepingTruth(bases);
    if (bases.length > 0 && methods.has(part.from)) part.unlessInherited = deletionIfInherited(name, bases);
  }
  return list;
}

/** The keys that a function takes out of its `**` parameter. */
function optionsOf({ node, body }: Definition): InnerName[] {
  const rest = /\*\*(\w+)/.exec(field(node, 'parameters')?.text ?? '')?.[1];
  const reads = rest
    ? body.text.matchAll(new RegExp(`\\b${rest}(?:\\.(?:get|pop)\\(|\\[)\\s*["'](\\w+)["'](?!\\] *=[^=])`, 'g'))
    : [];
  return [...reads].map(([, name = '']) => ({ name, at: node.from, isOption: true }));
}

function parameterNamesOf({ node, name, whole }: Definition): InnerName[] {
  const owner = field(whole.parent?.parent, 'name');
  const of = name.text === '__init__' && owner ? owner.text : name.text;
  return namedChildren(field(node, 'parameters'))
    .flatMap((each) => (each.text.startsWith('*') ? [] : (leavesOf(each).find(isVariable)?.text ?? [])))
    .filter((each) => each !== 'self' && each !== 'cls')
    .map((each, position) => ({ name: each, at: node.from, parameter: { of, position } }));
}

function innerNamesOf(root: Node): InnerName[] {
  const declared = descendants(root).flatMap((node): InnerName[] => {
    const at = node.from;
    const definition = node.parent?.type === 'decorated_definition' ? undefined : definitionOf(node);
    const isLocal = node.parent?.parent?.type === 'function_definition';
    if (definition)
      return [{ name: definition.name.text, at, isLocal }, ...parameterNamesOf(definition), ...optionsOf(definition)];
    const attributes = targetsOf(node).filter(({ text }) => /^(self|cls)\.\w+$/.test(text));
    return attributes.map(({ text }) => ({ name: text.replace(/.*\./, ''), at }));
  });
  const conditional = statementsOf(root).flatMap((statement) => flattened(statement).slice(1));
  const assigned = conditional.flatMap(targetsOf).filter(isVariable);
  return [...declared, ...assigned.map(({ text, from }) => ({ name: text, at: from }))];
}

export function layoutOf({ root }: Tree): Layout {
  return { ...listOf(root), innerNames: innerNamesOf(root) };
}
