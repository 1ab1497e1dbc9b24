import { listOf, stringsOf, tableOf } from '../../manifest-values.ts';

/** One of Poetry's version constraints in pip's notation. */
function range(constraint: string): string {
  const [, sign = '', version = ''] = /^([<>=!~^]*)(.*)$/.exec(constraint) ?? [];
  if (sign !== '^' && sign !== '~') return `${sign === '' || sign === '=' ? '==' : sign}${version}`;
  const parts = (/^[\d.]*\d/.exec(version)?.[0] ?? '0').split('.').map(Number);
  const significant = parts.findIndex((part) => part > 0);
  const raised = Math.min(sign === '~' ? 1 : significant < 0 ? parts.length : significant, parts.length - 1);
  return `>=${version},<${[...parts.slice(0, raised), (parts[raised] ?? 0) + 1].join('.')}`;
}

/** pip has no way to say "or", so such a constraint allows any version. */
export function rangesOf(constraint = '*'): string[] {
  if (constraint.includes('|')) return [];
  const parts = constraint.replace(/([<>=!~^])\s+/g, '$1').split(/[\s,]+/);
  return parts.filter((part) => part && part !== '*').flatMap((part) => range(part).split(','));
}

function requirementOf(name: string, spec: unknown): string {
  const table = typeof spec === 'string' ? { version: spec } : tableOf(spec);
  const text = (key: string) => stringsOf(table[key])[0];
  const extras = stringsOf(table.extras).length > 0 ? `[${stringsOf(table.extras).join(',')}]` : '';
  const local = text('path');
  if (local) return `./${local}${extras}`;
  const revision = text('rev') ?? text('tag') ?? text('branch') ?? text('ref');
  const url = text('git') ? `git+${text('git')}${revision ? `@${revision}` : ''}` : text('url');
  const markers = [
    ...rangesOf(text('python')).map((part) => part.replace(/^([<>=!~]+)(.*)/, 'python_version $1 "$2"')),
    ...stringsOf(table.platform).map((platform) => `sys_platform == "${platform}"`),
    ...stringsOf(table.markers).map((marker) => `(${marker})`),
  ];
  const source = url ? ` @ ${url}` : rangesOf(text('version')).join(',');
  return `${name}${extras}${source}${markers.length > 0 ? ` ; ${markers.join(' and ')}` : ''}`;
}

/** A table of dependencies from Poetry or a Pipfile, as pip's requirements. `wanted` names the optional ones to take. */
export function poetryRequirements(table: unknown, wanted?: string[]): string[] {
  return Object.entries(tableOf(table))
    .filter(([name]) => name !== 'python' && (!wanted || wanted.includes(name)))
    .flatMap(([name, specs]) =>
      listOf(specs)
        .filter((spec) => wanted || tableOf(spec).optional !== true)
        .map((spec) => requirementOf(name, spec)),
    );
}
