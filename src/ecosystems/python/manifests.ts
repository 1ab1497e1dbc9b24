import { linesOf } from '../../model/text.ts';
import { flatten, type KeyKind, type KeyRules, type Keys, type Manifest } from '../manifest.ts';
import { tableOf } from '../manifest-values.ts';
import { parseIni } from './ini.ts';

const REQUIREMENT_LIST =
  /^(project\.(dependencies$|optional-dependencies\.)|dependency-groups\.|build-system\.requires$|tool\.uv\.dev-dependencies$)/;

const RULES: KeyRules = [
  [/^tool\.pytest$|^(project\.entry-points|tool\.poetry\.plugins)\.pytest11$/, 'protected'],
  [/^tool\.poetry\.((dev-)?|group\.[^.]+\.)dependencies\./, 'dependency'],
  [
    /^(project|tool\.poetry)\.(version|description|keywords|classifiers|urls|homepage|repository|authors|maintainers)$/,
    'housekeeping',
  ],
  [/^tool\.(ruff|black|isort|pylint|mypy|codespell)$/, 'housekeeping'],
  [REQUIREMENT_LIST, 'install'],
];

/** Keys that decide what an install of the project itself holds. */
const PACKAGING =
  /^(build-system|tool\.(uv|poetry|setuptools|hatch|pdm|flit)|project\.(scripts|entry-points|requires-python))\b/;

function addRequirements(keys: Keys, list: string, requirements: unknown[]): void {
  for (const requirement of requirements) {
    const text = typeof requirement === 'string' ? requirement.trim() : JSON.stringify(requirement);
    const [, name, version, marker = ''] = /^([\w.-]+(?:\[[^\]]*\])?)\s*((?:[<>=!~(][^;]*)?)(;.*)?$/.exec(text) ?? [];
    if (name) keys.set(`${list}.${name}${marker}`, { kind: 'dependency', value: version ?? '' });
    else keys.set(`${list}.${text}`, { kind: 'install', value: text });
  }
}

/** Adds pytest's settings, with the markers that they register as a key of their own. */
function addSettings(keys: Keys, name: string, table: unknown): void {
  const { ini_options: nested, ...own } = tableOf(table);
  const { markers, ...settings } = { ...own, ...tableOf(nested) };
  const entries = Object.entries(settings).sort(([one], [other]) => (one < other ? -1 : 1));
  keys.set(name, { kind: 'protected', value: JSON.stringify(entries), settings: entries.length ? 'filled' : 'empty' });
  if (markers) keys.set(`${name} markers`, { kind: 'registration', value: JSON.stringify(markers) });
}

export const pytestToml: Manifest = {
  path: /(^|\/)\.?pytest\.toml$/,
  withRegistrations: async (base, head) => (await import('./markers.ts')).withTomlMarkers(base, head),
  async keys(text) {
    const keys: Keys = new Map();
    addSettings(keys, 'pytest', (await import('smol-toml')).parse(text).pytest);
    return keys;
  },
};

export const pyproject: Manifest = {
  path: /(^|\/)pyproject\.toml$/,
  devDependencies: async () => (await import('./dev-dependencies.ts')).sharePyproject,
  withRegistrations: async (base, head) => (await import('./markers.ts')).withTomlMarkers(base, head),
  async keys(text) {
    const { parse } = await import('smol-toml');
    const keys = flatten(parse(text), RULES);
    for (const [name, key] of [...keys]) {
      if (name === 'tool.pytest') addSettings(keys, name, JSON.parse(key.value));
      if (key.kind === 'other' && PACKAGING.test(name)) key.kind = 'install';
      if (!REQUIREMENT_LIST.test(name)) continue;
      keys.delete(name);
      addRequirements(keys, name, [JSON.parse(key.value)].flat());
    }
    return keys;
  },
};

export const requirements: Manifest = {
  path: /(^|\/)([\w.-]*(requirements|constraints)[\w.-]*|requirements\/[^/]+)\.(txt|in)$/,
  devDependencies: async () => (await import('./dev-dependencies.ts')).shareRequirements,
  keys(text) {
    const keys: Keys = new Map();
    const lines = linesOf(text.replace(/\\\r?\n/g, ' ')).map((line) =>
      line.replace(/(^|\s)(#.*|--hash=\S+)/g, '').trim(),
    );
    addRequirements(keys, 'requirements', lines.filter(Boolean));
    return keys;
  },
};

function sectionKind(section: string, values: object): KeyKind {
  if (section === 'testenv' || 'pytest11' in values) return 'protected';
  if (/^(flake8|pycodestyle|pydocstyle|isort|mypy|codespell)$/.test(section)) return 'housekeeping';
  return section.startsWith('options') ? 'install' : 'other';
}

/** Each section is one key. */
export const ini: Manifest = {
  path: /(^|\/)(setup\.cfg|tox\.ini|\.?pytest\.ini)$/,
  devDependencies: async () => (await import('./dev-dependencies.ts')).shareSetupCfg,
  withRegistrations: async (base, head) => (await import('./markers.ts')).withIniMarkers(base, head),
  keys(text) {
    const keys: Keys = new Map();
    for (const [section, values] of Object.entries(parseIni(text))) {
      if (section === 'metadata' && values.version) {
        keys.set('version', { kind: 'housekeeping', value: values.version.join() });
        delete values.version;
      }
      if (/^(tool:)?pytest$/.test(section)) addSettings(keys, `[${section}]`, values);
      else keys.set(`[${section}]`, { kind: sectionKind(section, values), value: JSON.stringify(values) });
    }
    return keys;
  },
};
