import type { Tree } from '../../../model/tree.ts';
import type { JavaScriptRunner } from './flags.ts';
import type { Package } from './packages.ts';

const SETTINGS_FILES: Partial<Record<JavaScriptRunner, RegExp>> = {
  vitest: /^vite(st)?\.(config|workspace|projects)\./,
  jest: /^jest\.config\./,
  mocha: /^\.mocharc\.|^test\/mocha\.opts$/,
  ava: /^ava\.config\./,
  tap: /^\.taprc$/,
  jasmine: /^spec\/support\/jasmine\.(json|m?js)$/,
  node: /^node\.config\.json$/,
};

export function settingsFilesOf({ dir, files }: Package, runner: JavaScriptRunner): string[] {
  return files.filter((file) => SETTINGS_FILES[runner]?.test(dir === '.' ? file : file.slice(dir.length + 1)));
}

/** All the settings that the package gives the runner. Most are code, so they can only be searched. */
export async function settingsTextOf(tree: Tree, owner: Package, runner: JavaScriptRunner): Promise<string> {
  const texts = await Promise.all(
    settingsFilesOf(owner, runner).map(async (file) => `${file}\n${await tree.text(file)}`),
  );
  return [JSON.stringify(owner.manifest[runner]) ?? '', ...texts].join('\n');
}
