import type { Declaration, PrivateDeclaration } from '../../../syntax/source.ts';
import { stringValue } from '../../../syntax/tokens.ts';
import { descendants, field, fields, leavesOf, type Node, type Tree } from '../../../syntax/tree.ts';

/** What an `import`, `var`, `const` or `type` declares, in brackets or not. */
export function specsOf(declaration: Node): Node[] {
  return declaration.children
    .flatMap((each) => (each.type.endsWith('_spec_list') ? each.children : each))
    .filter(({ type }) => type.endsWith('_spec') || type === 'type_alias');
}

export function namesOf(node: Node): string[] {
  return fields(node, 'name').map(({ text }) => text);
}

interface ImportSpec {
  path: string;
  /** The name that it binds, as far as its path tells. `_` and `.` are as written. */
  name: string;
  form: string;
  spec: Node;
}

export function importsOf(declaration: Node): ImportSpec[] {
  if (declaration.type !== 'import_declaration') return [];
  return specsOf(declaration).flatMap((spec) => {
    const [literal, alias] = [field(spec, 'path'), field(spec, 'name')];
    if (!literal) return [];
    const path = stringValue(literal);
    const name = alias?.text ?? /(\w+)([./]v\d+)?$/.exec(path.replace(/[./]v\d+$/, ''))?.[1] ?? path;
    return { path, name, spec, form: `${leavesOf(spec)[0]?.directive}${alias?.text ?? ''} ${path}` };
  });
}

export function receiverOf(method: Node): string {
  return descendants(field(method, 'receiver') ?? method).find(({ type }) => type === 'type_identifier')?.text ?? '';
}

export function declarationsOf({ root }: Tree): Declaration[] {
  return root.children.flatMap((node): Declaration[] => {
    const owner = node.type === 'method_declaration' ? `.${receiverOf(node)}` : '';
    if (owner || node.type === 'function_declaration')
      return namesOf(node).map((name) => ({ name, owner, callable: true }));
    return (node.type === 'import_declaration' ? [] : specsOf(node)).flatMap((spec) => {
      const members =
        node.type === 'type_declaration' ? descendants(spec).filter(({ type }) => type === 'field_identifier') : [];
      return [
        ...namesOf(spec).map((name) => ({ name, owner: '', callable: false })),
        ...members.map(({ text }) => ({ name: text, owner: `.${namesOf(spec)[0]}`, callable: false })),
      ];
    });
  });
}

export function privatesOf({ root }: Tree): PrivateDeclaration[] {
  return root.children.flatMap((node) => {
    const isFunction = node.type === 'function_declaration';
    const [name = '', more] = isFunction ? namesOf(node) : specsOf(node).flatMap(namesOf);
    const isPrivate = /^(?!(init|main)$)[a-z]/.test(name) && node.type !== 'import_declaration';
    return isPrivate && !more ? { from: node.from, to: node.to, name, isFunction } : [];
  });
}
