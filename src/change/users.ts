import { posix } from 'node:path';
import type { Import } from '../ecosystems/import-reader.ts';
import { importReaderOf } from '../ecosystems/imports.ts';
import type { GitTree } from '../git/tree.ts';
import { addTo } from '../model/maps.ts';
import type { Policy } from '../model/policy.ts';
import { isDocumentation, isProjectDocument, policyRole, roleByName, testRule } from '../policy/conventions.ts';
import { syntaxOf } from '../syntax/languages.ts';
import { parseSource } from '../syntax/parse.ts';
import { distinctWordsIn } from '../syntax/tokens.ts';
import type { Layout } from './layout.ts';
import { type Reference, referencesIn } from './references.ts';

interface Use extends Import {
  user: string;
  verb: 'imports' | 'reads' | 'reads the folder of' | 'documents';
}

export interface Users {
  /** The files that product code uses, each with the reason in words. */
  reasons: Map<string, string>;
  /** The pages that a source file includes in its documentation. */
  documented: Set<string>;
}

/** How many files that are named for tests may stand between product code and a file that it uses. */
const LONGEST_CHAIN = 6;
/** A string's token may start with a prefix, such as `r#`. */
const LONGEST_PREFIX = 4;

class UserFinder {
  readonly #policy: Policy;
  readonly #tree: GitTree;
  readonly #layout: Layout;
  #commandFiles: Promise<ReadonlyMap<string, string>> | undefined;

  constructor(policy: Policy, tree: GitTree, layout: Layout) {
    this.#policy = policy;
    this.#tree = tree;
    this.#layout = layout;
  }

  async find(files: string[]): Promise<Users> {
    const met = new Set(files);
    const uses: Use[] = [];
    for (let round = 0, wanted = files; wanted.length > 0 && round <= LONGEST_CHAIN; round++) {
      const found = await this.#usesOf(new Set(wanted));
      for (const use of found) uses.push(use);
      wanted = [...new Set(found.map(({ user }) => user))].filter((user) => !met.has(user) && this.#isInDoubt(user));
      for (const user of wanted) met.add(user);
    }
    const documented = new Set(uses.filter(({ verb }) => verb === 'documents').map(({ file }) => file));
    return { reasons: await this.#reasonsFor(met, uses), documented };
  }

  /** A use by a file in doubt waits until that file is known to be product. The rounds end when one finds no more. */
  async #reasonsFor(files: Set<string>, uses: Use[]): Promise<Users['reasons']> {
    const reasons = new Map<string, string>();
    for (const file of files)
      if (await this.#isEntryPoint(file)) reasons.set(file, 'the project offers it to its users');
    for (let open = uses.filter(({ verb }) => verb !== 'documents'), known = -1; known < reasons.size; ) {
      known = reasons.size;
      const waiting: Use[] = [];
      for (const use of open) {
        if (this.#isInDoubt(use.user) && !reasons.has(use.user)) waiting.push(use);
        else if (!reasons.has(use.file)) {
          const line = await this.#lineInProductCode(use);
          if (line) reasons.set(use.file, `${use.user}:${line} ${use.verb} it`);
        }
      }
      open = waiting;
    }
    return reasons;
  }

  /** Such a file is product code only if other product code uses it. */
  #isInDoubt(file: string): boolean {
    return !policyRole(this.#policy, file) && roleByName(file) !== undefined;
  }

  async #isEntryPoint(file: string): Promise<boolean> {
    const reader = this.#layout.isWithTests(file) ? undefined : await importReaderOf(file);
    return reader?.isEntryPoint(file, this.#tree) ?? false;
  }

  #mayUse(file: string): boolean {
    const given = policyRole(this.#policy, file);
    if (given) return given.role === 'product';
    const isNamedTwice = roleByName(posix.basename(file)) && testRule(this.#policy, `${posix.dirname(file)}/`);
    return !isNamedTwice && this.#layout.mayBeProductCode(file) && !this.#layout.isWithTests(file);
  }

  /** Tools work on their users' documents and tests, which have the same names as the project's own. */
  #hasCommonName(file: string): boolean {
    return isProjectDocument(file) || isDocumentation(file) || roleByName(file)?.role === 'test';
  }

  #countsWithItsFolder(file: string): boolean {
    const isAsset = file.includes('/') && !syntaxOf(file) && !isProjectDocument(file) && !isDocumentation(file);
    return isAsset && !this.#layout.isWithTests(file);
  }

  async #usesOf(wanted: Set<string>): Promise<Use[]> {
    const tree = this.#tree;
    const byFolder = new Map<string, string[]>();
    const words = new Set<string>();
    for (const file of wanted) {
      const names = (await (await importReaderOf(file))?.namesOf(file, tree)) ?? [];
      const base = posix.basename(file);
      for (const word of names.some((name) => base.includes(name)) ? names : [...names, base]) words.add(word);
      if (!this.#countsWithItsFolder(file)) continue;
      const folder = posix.dirname(file);
      words.add(posix.basename(folder));
      addTo(byFolder, folder, file);
    }
    const names = [...new Set([...wanted, ...byFolder.keys()].map((each) => posix.basename(each)))];
    const usesBy = async (user: string): Promise<Use[]> => {
      const [reader, text] = await Promise.all([importReaderOf(user), tree.text(user)]);
      if (!reader || !text) return [];
      const imports = (await reader.importsIn(text, user, tree)).filter(({ file }) => wanted.has(file));
      const references = names.some((name) => text.includes(name)) ? referencesIn(text, user, reader) : [];
      return [
        ...imports.map((each): Use => ({ ...each, user, verb: 'imports' })),
        ...references.flatMap((reference) => this.#usesThrough(reference, user, wanted, byFolder)),
      ].filter(({ file }) => file !== user);
    };
    const uses: Use[][] = [];
    for (const user of await tree.mentioning(words)) if (this.#mayUse(user)) uses.push(await usesBy(user));
    return uses.flat();
  }

  #usesThrough({ places, at, how }: Reference, user: string, wanted: Set<string>, byFolder: Map<string, string[]>) {
    const place = places.find((each) => this.#tree.has(each) || byFolder.has(each)) ?? '';
    const isFile = wanted.has(place);
    const files = isFile ? [place] : how === 'named' ? [] : (byFolder.get(place) ?? []);
    const verb = how === 'documented' ? 'documents' : isFile ? 'reads' : 'reads the folder of';
    return files
      .filter((file) => how === 'own' || !this.#hasCommonName(file))
      .map((file): Use => ({ file, at, user, verb }));
  }

  /** Undefined for a mention in a comment, in a longer string, in the user's own tests or in the test command's code. */
  async #lineInProductCode({ file, user, at, withPackage }: Use): Promise<number | undefined> {
    const text = (await this.#tree.text(user)) ?? '';
    const lines = text.slice(0, at + 1).split('\n');
    const source = await parseSource(user, text);
    const isCode = source
      ? source.tokens.some(({ from, to }) => from <= at && at < to && at - from <= LONGEST_PREFIX)
      : !/^\s*\*|\/[/*]|#(?!include|$)|--/.test(lines.at(-1) ?? '');
    if (!isCode || (await isInInlineTests(user, text, at))) return undefined;
    if (withPackage && !(await usesAName(text, file, this.#tree))) return undefined;
    this.#commandFiles ??= import('./command-files.ts').then(
      async ({ findCommandFiles }) => (await findCommandFiles(this.#policy, this.#tree, this.#tree)).rules,
    );
    return (await this.#commandFiles).has(user) ? undefined : lines.length;
  }
}

async function isInInlineTests(path: string, text: string, at: number): Promise<boolean> {
  const { mayHoldTests, testItemsOf } = await import('../syntax/inline-tests.ts');
  const layout = mayHoldTests(path, text) ? (await parseSource(path, text))?.inlineLayout?.() : undefined;
  return (
    layout === 'whole' || (layout !== undefined && testItemsOf(layout).some(({ from, to }) => from <= at && at < to))
  );
}

/** A file that comes along with a product's package is product, unless it is a helper of which nothing is used. */
async function usesAName(text: string, file: string, tree: GitTree): Promise<boolean> {
  if (roleByName(posix.basename(file)) === undefined) return true;
  const declared = (await parseSource(file, (await tree.text(file)) ?? ''))?.declarations() ?? [];
  const words = distinctWordsIn(text);
  return declared.some(({ name, owner, callable }) => (callable || owner === '') && words.has(name));
}

/** Finds the product code that imports, reads or runs each file. It reads only the files that a search by git gives. */
export function findUsers(files: string[], policy: Policy, tree: GitTree, layout: Layout): Promise<Users> {
  return new UserFinder(policy, tree, layout).find(files);
}
