import type * as t from '@babel/types';
import { type Access, type Layout, type Part, type PartList, partAt } from '../../../syntax/parts.ts';
import { withDocComments } from './doc-comments.ts';
import { innerNamesOf } from './inner-names.ts';
import {
  bare,
  chainOf,
  isNode,
  keyOf,
  loadedBy,
  type Module,
  namesBoundBy,
  namesIn,
  span,
  unexported,
  within,
} from './nodes.ts';

/** Members that the language itself calls. */
const CALLED_UNASKED = /^(constructor|toString|toJSON|valueOf|then)$/;

/** The symbols without which their operation, such as a spread, is an error. */
const PROTOCOL = /(?:^|\[)Symbol\.(iterator|asyncIterator|dispose|asyncDispose)\]?$/;

const codeOf = (node: t.Node, text: string) => text.slice(node.start ?? 0, node.end ?? 0);

function protocolPart(node: t.Node, key: string): Part | undefined {
  const name = PROTOCOL.exec(key)?.[1];
  return name ? partAt(span(node), '', [name], { keys: [key], access: 'protocol' }) : undefined;
}

/** A block for a class's body. Only a run can tell what a class from another package offers. */
function deletionIfInherited(member: t.Node, text: string): string | undefined {
  if (member.type !== 'ClassMethod') return undefined;
  const key = member.computed ? codeOf(member.key, text) : JSON.stringify(keyOf(member.key));
  const holder = member.static ? 'this' : 'this.prototype';
  return `static { if (${key} in Object.getPrototypeOf(${holder})) Reflect.deleteProperty(${holder}, ${key}); }`;
}

function memberPart(member: t.Node, text: string, access: Access): Part {
  const key = 'key' in member ? member.key : member.type === 'TSEnumMember' ? member.id : undefined;
  const name = key?.type === 'PrivateName' ? `#${key.id.name}` : key && keyOf(key);
  const code = codeOf(member, text);
  if (!name || ('computed' in member && member.computed))
    return (key && protocolPart(member, codeOf(key, text))) ?? partAt(span(member), key ? codeOf(key, text) : code, []);
  const isImplicit = CALLED_UNASKED.test(name) || code.includes(`super.${name}(`);
  const members = 'value' in member && isNode(member.value) ? membersOf(member.value, text) : undefined;
  return partAt(span(member), '', [name.replace('#', '')], { access: isImplicit ? 'implicit' : access, members });
}

function namespacePart(statement: t.Statement, text: string): Part {
  const names = namesBoundBy(statement);
  const members = membersOf(unexported(statement), text);
  return partAt(
    span(statement),
    codeOf(statement, text),
    names,
    names.length > 0 ? { access: 'guarded', members } : {},
  );
}

/** `access` is that of an object's properties. */
function membersOf(written: t.Node, text: string, access: Access = 'entry'): PartList | undefined {
  const node = bare(written);
  const listOf = (holder: t.Node, members: t.Node[], separator: PartList['separator'], each: Access) => ({
    parts: members.map((member) => memberPart(member, text, each)),
    start: span(holder).to - 1,
    separator,
  });
  switch (node.type) {
    case 'ClassDeclaration':
    case 'ClassExpression': {
      const bases = node.superClass ? chainOf(node.superClass).slice(-1) : [];
      const list = listOf(node.body, node.body.body, '\n', node.superClass ? 'guarded' : 'name');
      if (!node.superClass) return { ...list, bases };
      const parts = list.parts.map((part, at) => ({
        ...part,
        unlessInherited: deletionIfInherited(node.body.body[at] as t.Node, text),
      }));
      return { ...list, parts, bases };
    }
    case 'ObjectExpression':
      return listOf(node, node.properties, ',', access);
    case 'TSEnumDeclaration':
      return listOf(node, node.members, ',', 'name');
    case 'TSInterfaceDeclaration':
      return listOf(node.body, node.body.body, '\n', 'guarded');
    case 'TSTypeAliasDeclaration':
      return membersOf(node.typeAnnotation, text);
    case 'TSTypeLiteral':
      return listOf(node, node.members, '\n', 'guarded');
    case 'TSModuleDeclaration':
      return node.body ? membersOf(node.body, text) : undefined;
    case 'TSModuleBlock':
      return { parts: node.body.map((each) => namespacePart(each, text)), start: span(node).to - 1, separator: '\n' };
    case 'CallExpression':
      return chainOf(node.callee).join('.') === 'Object.freeze' && node.arguments[0]
        ? membersOf(node.arguments[0], text, access)
        : undefined;
    default:
      return undefined;
  }
}

function importParts(node: t.ImportDeclaration, text: string): Part[] {
  const source = text.slice(span(node.source).from, span(node).to);
  return node.specifiers.map((each) => {
    const clause = each.type === 'ImportSpecifier' ? `{ ${codeOf(each, text)} }` : codeOf(each, text);
    const code = `import ${node.importKind === 'type' ? 'type ' : ''}${clause} from ${source}`;
    return partAt(span(node), '', [each.local.name], { access: 'file', code, isImport: true });
  });
}

/** An export is a part of its own, since a change may export an old declaration. */
function exportParts(node: t.ExportNamedDeclaration, text: string): Part[] {
  const source = node.source ? ` from ${codeOf(node.source, text)}` : '';
  const partOf = (name: string, clause: string) => {
    const code = `export ${node.exportKind === 'type' ? 'type ' : ''}${clause}${source};`;
    return partAt(span(node), '', [name], { keys: [`export ${name}`], code });
  };
  return [
    ...namesBoundBy(node).map((name) => partOf(name, `{ ${name} }`)),
    ...node.specifiers.map((each) =>
      partOf(
        keyOf(each.exported) ?? '',
        each.type === 'ExportSpecifier' ? `{ ${codeOf(each, text)} }` : codeOf(each, text),
      ),
    ),
  ];
}

function variableParts(statement: t.Node, { kind, declarations }: t.VariableDeclaration, text: string): Part[] {
  return declarations.flatMap((declarator) => {
    const { id, init } = declarator;
    const isImport = loadedBy(init) !== undefined;
    const partOf = (pattern: t.Node, code: string) =>
      partAt(span(statement), code, namesIn(pattern), {
        code: `${kind} ${code};`,
        access: isImport ? 'file' : 'guarded',
        isImport,
        members: init ? membersOf(init, text) : undefined,
      });
    if (id.type !== 'ObjectPattern' || !init) return partOf(id, codeOf(declarator, text));
    return id.properties.map((each) => partOf(each, `{ ${codeOf(each, text)} } = ${codeOf(init, text)}`));
  });
}

/** A statement that declares nothing belongs with a new name whose members it sets or calls. */
function fillingPart(statement: t.Node, text: string): Part {
  const completes = within(statement).flatMap((node) => {
    const target = node.type === 'AssignmentExpression' ? node.left : node.type === 'CallExpression' && node.callee;
    return target && target.type === 'MemberExpression' ? chainOf(target).slice(0, 1) : [];
  });
  return partAt(span(statement), codeOf(statement, text), [], { completes });
}

function expressionPart(statement: t.ExpressionStatement, text: string): Part {
  const { expression } = statement;
  if (expression.type === 'AssignmentExpression') {
    const chain = chainOf(expression.left);
    const protocol = protocolPart(statement, codeOf(expression.left, text));
    if (protocol) return { ...protocol, completes: chain.slice(0, 1) };
    const path = chain.join('.').replace(/^module\.exports\b/, 'exports');
    const name = chain.at(-1) ?? '';
    const isInterface = /^exports(\.[^.]+)?$|\.prototype(\.[^.]+)?$/.test(path);
    const isImplicit = name === '?' || name === 'prototype' || CALLED_UNASKED.test(name);
    let value = expression.right;
    while (value.type === 'AssignmentExpression') value = value.right;
    return partAt(span(statement), '', [name], {
      keys: [path],
      access: isImplicit ? 'implicit' : isInterface ? 'name' : /Function/.test(value.type) ? 'guarded' : 'entry',
      completes: chain.slice(0, 1),
      members: membersOf(value, text, isInterface && /^(exports|prototype)$/.test(name) ? 'name' : 'entry'),
    });
  }
  const [target, key] = expression.type === 'CallExpression' ? expression.arguments : [];
  const callee = expression.type === 'CallExpression' ? chainOf(expression.callee).join('.') : '';
  if (!target || !/^Object\.|\binherits$/.test(callee)) return fillingPart(statement, text);
  const name = key?.type === 'StringLiteral' ? [key.value] : [];
  const keys = [name.length > 0 ? [...chainOf(target), ...name].join('.') : codeOf(statement, text)];
  return partAt(span(statement), '', name, { keys, completes: chainOf(target).slice(0, 1) });
}

function partsOf(statement: t.Statement, text: string): Part[] {
  if (statement.type === 'ImportDeclaration') return importParts(statement, text);
  if (statement.type === 'ExpressionStatement') return [expressionPart(statement, text)];
  if (statement.type === 'ExportAllDeclaration')
    return [partAt(span(statement), '', ['*'], { keys: [`* ${statement.source.value}`] })];
  const node = unexported(statement);
  const names = namesBoundBy(node);
  if (statement.type === 'ExportDefaultDeclaration') {
    const members = membersOf(node, text, 'guarded');
    return [partAt(span(statement), '', ['default', ...names], { keys: ['export default', ...names], members })];
  }
  const exported = statement.type === 'ExportNamedDeclaration' ? exportParts(statement, text) : [];
  if (node.type === 'ExportNamedDeclaration') return exported;
  if (node.type === 'VariableDeclaration') return [...variableParts(statement, node, text), ...exported];
  const code = codeOf(statement, text).replace(/^export\s+|(?<=\s)export\s+(?=(abstract )?class\b)/, '');
  if (node.type === 'TSModuleDeclaration') {
    // A namespace often shares its name with the function or the class that it belongs to.
    const keys = [`namespace ${codeOf(node.id, text)}`];
    return [
      partAt(span(statement), code, names, { keys, code, access: 'guarded', members: membersOf(node, text) }),
      ...exported,
    ];
  }
  if (names.length === 0) return [fillingPart(statement, text)];
  return [
    partAt(span(statement), code, names, { code, access: 'guarded', members: membersOf(node, text) }),
    ...exported,
  ];
}

/** The object and the key of the member that a statement sets. */
function memberSetBy(statement: t.Statement, text: string): { holder: t.Node; key: string } | undefined {
  const node = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
  if (node?.type === 'CallExpression' && chainOf(node.callee).join('.') === 'Object.defineProperty') {
    const [holder, key] = node.arguments;
    return holder && key && { holder, key: codeOf(key, text) };
  }
  if (node?.type !== 'AssignmentExpression' || node.left.type !== 'MemberExpression') return undefined;
  const { object, property, computed } = node.left;
  return { holder: object, key: computed ? codeOf(property, text) : JSON.stringify(keyOf(property)) };
}

/** To set a member that an imported or a global object has already is an edit. Only a run can tell whether it has. */
function unlessPresent(statement: t.Statement, text: string, own: Set<string>): Partial<Part> {
  const member = memberSetBy(statement, text);
  if (!member || own.has(chainOf(member.holder)[0] ?? '')) return {};
  return { code: `if (!Reflect.has(${codeOf(member.holder, text)}, ${member.key})) { ${codeOf(statement, text)} }` };
}

export function layoutOf(module: Module): Layout {
  const { program, text } = module;
  const written = program.body.map((statement) => ({ statement, parts: partsOf(statement, text) }));
  const declared = written
    .flatMap(({ statement, parts }) => (statement.type === 'ExpressionStatement' ? [] : parts))
    .flatMap(({ isImport, names }) => (isImport ? [] : names));
  const own = new Set(['module', 'exports', ...declared]);
  const parts = written.flatMap(({ statement, parts }) =>
    parts.map((part) => ({ ...part, ...unlessPresent(statement, text, own) })),
  );
  return {
    parts: withDocComments(parts, module),
    start: text.length,
    separator: '\n',
    innerNames: innerNamesOf(program),
  };
}
