import { linesOf } from '../../model/text.ts';
import type { Keys, Manifest } from '../manifest.ts';

export const goMod: Manifest = {
  path: /(^|\/)go\.(mod|work)$/,
  devDependencies: async () => (await import('./dev-dependencies.ts')).share,
  keys(text) {
    const keys: Keys = new Map();
    let isExcluded = false;
    for (const line of linesOf(text)) {
      // A line of an `exclude` block reads like a requirement, and must not take the place of one.
      if (/^\s*(\w+\s*\(|\))/.test(line)) isExcluded = /^\s*exclude\b/.test(line);
      const words = line
        .replace(/\/\/.*/, '')
        .trim()
        .replace(/^require\s*\(?|^\)$/, '')
        .trim();
      const [, name, version] = /^(\S+)\s+((?:v|go)?\d\S*)$/.exec(words) ?? [];
      if (name && version && !isExcluded)
        keys.set(name, { kind: /\/\/ indirect/.test(line) ? 'locked' : 'dependency', value: version });
      else if (words) keys.set(words, { kind: 'install', value: words });
    }
    return keys;
  },
};
