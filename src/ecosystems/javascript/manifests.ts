import { linesOf } from '../../model/text.ts';
import { flatten, type KeyRules, type Keys, type Manifest } from '../manifest.ts';

const RULES: KeyRules = [
  [/^scripts\."?(pre|post)?tests?([:_.-]|$)|^(jest|mocha|vitest|ava|tap|tsd|jest-junit)$/, 'protected'],
  [/^(d|devD|peerD|optionalD)ependencies\./, 'dependency'],
  [/^(pnpm\.)?(overrides|resolutions)$|^packageManager$/, 'locked'],
  [/^scripts\.((pre|post)?install|prepare)$|^(pnpm\.|workspaces$|bundled?Dependencies$|name$|bin$)/, 'install'],
  [
    /^(version|description|keywords|homepage|bugs|repository|funding|license|author|contributors|maintainers)$/,
    'housekeeping',
  ],
  [/^(eslintConfig|eslintIgnore|prettier|xo|standard|lint-staged|husky|commitlint|renovate)$/, 'housekeeping'],
  [/^(exports|imports)$/, 'other'],
];

const STARTS_A_RUNNER = /(^|[\s"/])(jest|vitest|_?mocha|ava|tape?|jasmine|uvu|borp|--test)([\s"]|$)/;

export const packageJson: Manifest = {
  path: /(^|\/)package\.json$/,
  devDependencies: async () => (await import('./dev-dependencies.ts')).share,
  keys(text) {
    const keys = flatten(JSON.parse(text), RULES);
    for (const [name, key] of keys) {
      if (name.startsWith('scripts.') && STARTS_A_RUNNER.test(key.value)) key.kind = 'protected';
    }
    return keys;
  },
};

/** A release bumps the project's own version here too, which needs no second install. */
export const packageLock: Manifest = {
  path: /(^|\/)(package-lock|npm-shrinkwrap)\.json$/,
  keys: (text) =>
    flatten(JSON.parse(text), [
      [/^(packages\.\.)?version$/, 'housekeeping'],
      [/^(?!packages\.?$)/, 'locked'],
    ]),
};

export const npmrc: Manifest = {
  path: /(^|\/)\.npmrc$/,
  keys(text) {
    const keys: Keys = new Map();
    for (const line of linesOf(text).filter((line) => /^\s*[^\s#;]/.test(line))) {
      const name = line.split('=')[0]?.trim() ?? '';
      keys.set(name, {
        kind: /node[-_]options|script[-_]shell/i.test(name) ? 'protected' : 'install',
        value: line.trim(),
      });
    }
    return keys;
  },
};
