import { parser } from '../syntax/grammar.ts';

/** What one module's text declares. Items inside macro calls count, since `cfg_if!` and the like hold modules. */
export interface ModuleContents {
  /** With the features that each one's `cfg` asks for. */
  functions: Map<string, string[]>;
  modules: ModuleDeclaration[];
  /** The arguments of `include!`. */
  includes: string[];
  /** The arguments of `automod::dir!`, which makes a module of each file in a folder of the crate. */
  moduleFolders: string[];
  /** Asked for by `#![cfg]`. */
  features: string[];
}

export interface ModuleDeclaration {
  name: string;
  /** From `#[path]`. A `cfg_attr` can give several. */
  paths: string[];
  features: string[];
  /** Whether its `cfg` is for another system. */
  foreign: boolean;
  /** Undefined for a module in a file of its own. */
  body: ModuleContents | undefined;
}

const NEGATED = /not\((?:[^()]|\([^()]*\))*\)/g;

/** Features that make a `cfg` hold: all that it names outside `not`, and only the first of an `any`. */
function featuresOf(attributes: string[]): string[] {
  return attributes
    .filter((attribute) => attribute.startsWith('cfg('))
    .map((cfg) => cfg.replace(NEGATED, '').replace(/any\(([^()]*)\)/g, (_, terms: string) => firstChoice(terms)))
    .flatMap((cfg) => [...cfg.matchAll(/feature="([^"]+)"/g)].map(([, feature = '']) => feature));
}

function firstChoice(terms: string): string {
  return terms.split(',').includes('test') ? '' : (/feature="[^"]+"/.exec(terms)?.[0] ?? '');
}

function isForeign(attributes: string[]): boolean {
  const [own, other] = process.platform === 'win32' ? ['windows', 'unix'] : ['unix', 'windows'];
  const foreign = new RegExp(`^cfg\\(((target_(os|family)=)?"?${other}"?|not\\(${own}\\))\\)$`);
  return attributes.some((attribute) => foreign.test(attribute));
}

const noContents = (): ModuleContents => ({
  functions: new Map(),
  modules: [],
  includes: [],
  moduleFolders: [],
  features: [],
});

/** The grammar gives a macro's body as bare tokens, so items are found among tokens, in and out of macros alike. */
export function contentsOf(source: string): ModuleContents {
  const tokens = parser.outerTokens(source, 'block');
  const top = noContents();
  const open: ModuleContents[] = [];
  let current = top;
  let attributes: string[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const [token, next = '', third] = [tokens[at], tokens[at + 1], tokens[at + 2]];
    if (token === '#' && (next === '[' || (next === '!' && third === '['))) {
      const start = at + (next === '!' ? 3 : 2);
      at = start;
      for (let depth = 1; at < tokens.length; at += 1) {
        depth += Number(tokens[at] === '[') - Number(tokens[at] === ']');
        if (depth === 0) break;
      }
      const attribute = tokens.slice(start, at).join('');
      if (next === '!') current.features.push(...featuresOf([attribute]));
      else attributes.push(attribute);
    } else if (token === 'mod' && (third === ';' || third === '{')) {
      const body = third === '{' ? noContents() : undefined;
      const paths = attributes.flatMap((attribute) => /^(?:cfg_attr\(.*,)?path="([^"]*)"/.exec(attribute)?.[1] ?? []);
      current.modules.push({
        name: next,
        paths,
        features: featuresOf(attributes),
        foreign: isForeign(attributes),
        body,
      });
      if (body) open.push(current);
      current = body ?? current;
      attributes = [];
      at += 2;
    } else if (token === 'fn') current.functions.set(next, featuresOf(attributes));
    else if (token === 'include' && next === '!' && tokens[at + 3]?.startsWith('"')) {
      current.includes.push(tokens[at + 3]?.slice(1, -1) ?? '');
    } else if (token === 'automod' && third === 'dir') {
      const literal = tokens.slice(at, at + 10).find((one) => one.startsWith('"'));
      if (literal) current.moduleFolders.push(literal.slice(1, -1));
    } else if (token === '{' || token === '}' || token === ';') {
      if (token === '{') open.push(current);
      if (token === '}') current = open.pop() ?? top;
      attributes = [];
    }
  }
  return top;
}
