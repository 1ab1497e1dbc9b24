/** A script of wasred's own, with these names set above it. The values are texts, or lists and tables of texts. */
export function withConstants(script: string, constants: Record<string, unknown>): string {
  const lines = Object.entries(constants).map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`);
  return lines.join('') + script;
}
