import { flatten, type KeyRules, type Manifest } from '../manifest.ts';

const CARGO_RULES: KeyRules = [
  [/^(test|profile\.test|package\.autotests|lib\.(test|doctest|harness))$/, 'protected'],
  [/(^|\.)((dev|build)-)?dependencies\.[^.]+\.version$/, 'dependency'],
  [
    /^(workspace\.)?package\.(version|description|keywords|categories|homepage|repository|documentation|authors)$/,
    'housekeeping',
  ],
];

export const cargoToml: Manifest = {
  path: /(^|\/)Cargo\.toml$/,
  devDependencies: async () => (await import('./dev-dependencies.ts')).share,
  async keys(text) {
    const { parse } = await import('smol-toml');
    const keys = flatten(parse(text), CARGO_RULES);
    for (const [name, key] of keys) {
      if (key.kind !== 'other' || !/dependencies\.|^(patch|replace|features|workspace)\b/.test(name)) continue;
      key.kind = /dependencies\.[^.]+$/.test(name) ? 'dependency' : 'install';
    }
    return keys;
  },
};
