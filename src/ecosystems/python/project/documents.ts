import { parse } from 'smol-toml';
import type { Table } from '../../manifest-values.ts';
import { type Ini, parseIni } from '../ini.ts';

/** Undefined when the text is not TOML. */
export function readToml(text = ''): Table | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** Reads setup.cfg, tox.ini and pytest.ini, without the comments that pip and tox allow at the end of a line. */
export function readIni(text = ''): Ini {
  return parseIni(text.replace(/[ \t]#.*/g, ''));
}
