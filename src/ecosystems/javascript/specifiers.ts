/** The specifiers that a script imports or requires, going by its text. */
export function specifiersIn(source: string): { name: string; at: number }[] {
  const found = source.matchAll(/\b(?:from|import|require(?:\.resolve)?)\s*(?:\(\s*)?['"]([^'"\s]+)['"]/g);
  return Array.from(found, ({ 1: name = '', index }) => ({ name, at: index }));
}

export function importedNames(source = ''): string[] {
  return specifiersIn(source).map(({ name }) => name);
}

export function importsNodeTest(source: string | undefined): boolean {
  return importedNames(source).includes('node:test');
}

/** `tap` or `tape`, if the script imports one. */
export function tapModuleIn(source: string | undefined): 'tap' | 'tape' | undefined {
  return importedNames(source).find((name) => name === 'tap' || name === 'tape');
}
