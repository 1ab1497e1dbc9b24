import { distinctWordsIn } from '../../../syntax/tokens.ts';
import { type FormRules, formOf, isTrailingComma, type Node, type Tree } from '../../../syntax/tree.ts';
import { importsOf } from './declarations.ts';

const CODE: FormRules = {
  containers: new Set(['source_file']),
  special(node) {
    if (node.type === 'import_declaration') return node.children[0]?.directive ?? '';
    // In a loop's header, semicolons tell what runs once from what runs on each turn.
    const endsStatement = node.text === ';' && node.parent?.type !== 'for_clause';
    return endsStatement || isTrailingComma(node) ? '' : undefined;
  },
};

export function codeForm(node: Node, omit?: Node): string {
  return formOf(node, CODE, omit);
}

export function fileForm({ root }: Tree, behaviour: boolean): string {
  const code = codeForm(root);
  const words = behaviour ? distinctWordsIn(code) : undefined;
  const imports = root.children.flatMap(importsOf);
  const used = imports.filter(({ name }) => !words || /^[_.]$/.test(name) || words.has(name)).map(({ form }) => form);
  return code + used.sort().join('\n');
}
