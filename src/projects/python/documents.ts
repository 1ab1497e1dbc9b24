import { parse } from 'smol-toml';
import { linesOf } from '../../model/text.ts';
import type { Table } from '../loose.ts';

/** Undefined when the text is not TOML. */
export function readToml(text = ''): Table | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** Reads setup.cfg, tox.ini and pytest.ini. Each value is the list of its lines. */
export function readIni(text = ''): Record<string, Record<string, string[]>> {
  const sections: Record<string, Record<string, string[]>> = Object.create(null);
  let section: Record<string, string[]> = Object.create(null);
  let value: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (const raw of linesOf(text)) {
    const line = raw.replace(/(^|\s)#.*|^\s*;.*/, '').trim();
    const indent = raw.search(/\S/);
    if (!line) continue;
    const heading = /^\[(.+)\]$/.exec(line)?.[1];
    const [, key, first] = /^([^=:]+)[=:](.*)$/.exec(line) ?? [];
    if (indent > depth) value.push(line);
    else if (heading) {
      section = sections[heading] ??= Object.create(null);
      depth = Number.POSITIVE_INFINITY;
    } else if (key) {
      value = first?.trim() ? [first.trim()] : [];
      section[key.trim()] = value;
      depth = indent;
    }
  }
  return sections;
}
