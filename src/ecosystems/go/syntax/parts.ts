import { type Access, type Layout, type Part, type PartList, partAt } from '../../../syntax/parts.ts';
import { wordsIn } from '../../../syntax/tokens.ts';
import { child, field, leavesOf, type Node, namedChildren, type Tree } from '../../../syntax/tree.ts';
import { importsOf, namesOf, receiverOf, specsOf } from './declarations.ts';

const declaredBy = (node: Node) => namesOf(node).filter((name) => name !== '_');

/** The fields of a struct. A new method of an interface is left out, since old types would no longer satisfy it. */
function fieldsOf(spec: Node): PartList | undefined {
  const list = child(field(spec, 'type'), 'field_declaration_list');
  const parts = namedChildren(list).map((each) => partAt(each, each.text, declaredBy(each)));
  return list && { parts, start: list.from + 1, separator: '\n' };
}

/** Such a comment can give a variable its value, as `go:embed` does, or a function its body, as `go:linkname` does. */
function directivesOf(...nodes: Node[]): string {
  return nodes.map((node) => leavesOf(node)[0]?.directive).join('');
}

function withDirectives(node: Node): string {
  return directivesOf(node) + node.text;
}

/** A directive needs one of these imported, though no code names it. */
const SERVES_DIRECTIVES = /^(embed|unsafe)$/;

function importParts(declaration: Node): Part[] {
  return importsOf(declaration).flatMap(({ name, path, spec }) => {
    const part = (bound: string, access: Access, code: string) =>
      partAt(declaration, '', [bound], { keys: [`${bound} ${path}`], access, code, isImport: true });
    // The comment above the import of cgo is C code.
    const preamble = path === 'C' ? directivesOf(declaration, spec) : '';
    const written = part(name, name === '_' ? 'implicit' : 'file', `${preamble}import ${spec.text}`);
    if (!SERVES_DIRECTIVES.test(path)) return written;
    // Its code needs no other addition, though it spells the package's name.
    const blank = { ...part('_', 'header', `import _ "${path}"`), source: { from: spec.from, to: spec.from } };
    return name === '_' ? blank : [written, blank];
  });
}

function specParts(declaration: Node): Part[] {
  const specs = specsOf(declaration);
  const keyword = declaration.children[0]?.text;
  const countsByPlace =
    keyword === 'const' && specs.some((spec) => !field(spec, 'value') || /\biota\b/.test(spec.text));
  if (!countsByPlace)
    return specs.map((spec) =>
      partAt(declaration, spec.text, declaredBy(spec), {
        code: `${directivesOf(spec, declaration)}${keyword} ${spec.text}`,
        members: fieldsOf(spec),
      }),
    );
  const parts = specs.map((spec) => partAt(spec, spec.text, declaredBy(spec)));
  const members = child(declaration, '(') && { parts, start: declaration.to - 1, separator: '\n' as const };
  return [partAt(declaration, declaration.text, specs.flatMap(declaredBy), { members })];
}

function partsOf(node: Node, text: string): Part[] {
  switch (node.type) {
    case 'package_clause':
      // The comments above it hold the file's build constraints.
      return [partAt(node, 'package', [], { access: 'header', code: text.slice(0, node.to) })];
    case 'import_declaration':
      return importParts(node);
    case 'method_declaration': {
      const receiver = receiverOf(node);
      const keys = [`${receiver}.${namesOf(node)}`];
      return [partAt(node, '', namesOf(node), { keys, completes: [receiver], code: withDirectives(node) })];
    }
    case 'function_declaration':
      // A new variable may get its value only there.
      return namesOf(node)[0] === 'init'
        ? [partAt(node, node.text, [], { completes: wordsIn(node.text), code: withDirectives(node) })]
        : [partAt(node, node.text, namesOf(node), { code: withDirectives(node) })];
    default:
      return specParts(node);
  }
}

export function layoutOf({ root, text }: Tree): Layout {
  const parts = namedChildren(root).flatMap((node) => partsOf(node, text));
  return { parts, start: 0, separator: '\n', innerNames: [] };
}
