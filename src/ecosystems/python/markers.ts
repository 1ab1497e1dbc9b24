import { parse, stringify } from 'smol-toml';
import { setAt, tableAt } from '../manifest-values.ts';
import { parseIni } from './ini.ts';

const TABLES = [['tool', 'pytest', 'ini_options'], ['tool', 'pytest'], ['pytest']];

/** The base's TOML with the markers of the head. */
export function withTomlMarkers(baseText: string, headText: string): string {
  const [base, head] = [parse(baseText), parse(headText)];
  const own = TABLES.find((keys) => tableAt(head, keys).markers);
  if (!own) return baseText;
  // pytest refuses settings in two tables at once, so the markers join those that the base has.
  const table = TABLES.find((keys) => Object.keys(tableAt(base, keys)).length > 0) ?? own;
  setAt(base, [...table, 'markers'], tableAt(head, own).markers);
  return stringify(base);
}

/** The base's INI text with the markers of the head. */
export function withIniMarkers(baseText: string, headText: string): string {
  const [base, head] = [parseIni(baseText), parseIni(headText)];
  const section = ['pytest', 'tool:pytest'].find((name) => head[name]?.markers);
  if (!section) return baseText;
  const old = base[section]?.markers;
  const added = (head[section]?.markers ?? []).filter((marker) => !old?.includes(marker));
  const lines = (indent = '') => added.map((marker) => `\n${indent}    ${marker}`).join('');
  if (!base[section]) return `${baseText.trimEnd()}\n[${section}]\nmarkers =${lines()}\n`;
  const heading = `^\\[${section}\\].*`;
  if (old) {
    const key = new RegExp(`${heading}[^]*?^([ \\t]*)markers[ \\t]*[=:].*`, 'm');
    return baseText.replace(key, (found, indent: string) => found + lines(indent));
  }
  // At the end of its section, the new key cannot take an indented one for a part of its value.
  const whole = new RegExp(`${heading}(\\r?\\n(?!\\[).*)*`, 'm');
  return baseText.replace(whole, (found) => `${found}\nmarkers =${lines()}`);
}
