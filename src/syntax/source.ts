import type { Tree } from '../model/tree.ts';
import type { TestPart } from './assertions/parts.ts';
import type { Mutation } from './mutations/operators.ts';
import type { Layout } from './parts.ts';
import type { ProbeSite, ProbeTarget } from './probe-site.ts';
import type { Span, Splice } from './spans.ts';
import type { Token } from './tokens.ts';

/** A statement of a test file, or one name that an import binds. */
export interface OutlineEntry {
  /** The classes, suites or modules around it. Empty at the top of the file. */
  scope: string;
  /** Its form is its code without comments and layout. The form of a class or a suite leaves out its entries. */
  form: string;
  /** The names that it binds. */
  names: string[];
  /** Whether they are reached through an object, as a class's members are. */
  member?: boolean;
  /** Which tests it acts on by being there: those that use its names, those in its scope, or any. */
  reach: 'names' | 'scope' | 'all';
  /** For a class, a suite or a module, the scope of the entries in it. */
  opens?: string;
}

export interface TestEntry extends Omit<OutlineEntry, 'form'>, Span {
  titles: string[];
  /** Whether the runner reports the test under exactly these titles. */
  exact: boolean;
  /** For a test that classes inherit: its titles in each of them, if the file shows them all. This is slow to compute. */
  inherited?(): string[][] | undefined;
  /** Whether the runner may report several cases for it, such as the rows of a table. */
  rows: boolean;
  /** What tells it from the file's other tests, even when a title is computed. */
  key: string;
  /** The forms of the marks, tables, loops and conditions that it stands under. */
  conditions: string;
  /** Its form without its title. This is slow to compute, and not needed for a test whose text is unchanged. */
  body(): string;
  title: Span;
}

export interface Outline {
  tests: TestEntry[];
  others: OutlineEntry[];
}

export interface Declaration {
  name: string;
  /** The class, type or function that it is a member or a parameter of. Empty, or `export`, at the top of a module. */
  owner: string;
  callable: boolean;
}

/** A top-level statement that declares one name, which its module does not offer to others. */
export interface PrivateDeclaration extends Span {
  name: string;
  isFunction: boolean;
}

/** Code that decides when two values of a type are equal. */
export interface Comparison extends Span {
  type: string;
  /** Set if it counts only for a test that uses one of these names. */
  calledAs?: string[];
}

/** Tests that share a file with the code that they test. */
export interface InlineLayout {
  /** The first offset at which an item may be inserted. */
  start: number;
  items: InlineItem[];
}

export interface InlineItem extends Span {
  /** Identifies the item on both sides of a change. */
  key: string;
  test: boolean;
  /** For code that may hold tests, such as a module. */
  inside?: InlineLayout;
}

/** A module or an item, whose documentation may hold examples that run as tests. */
export interface Documented {
  /** Identifies the item on both sides of a change. */
  key: string;
  /** The documentation as it is written. Empty if there is none. */
  text: string;
  /** Its examples, without its prose. */
  examples: string;
  /** What gives the item other documentation. */
  replace(text: string): Splice;
}

/** Examples in documentation that a runner can run. */
export interface DocTests {
  /** Matches every text that holds one. */
  mark: RegExp;
  /** Text files that may hold them too, and the examples in such a file. */
  texts?: { paths: RegExp; examples: RegExp };
  /** Whether the project's runner runs those of the file. `policy` is the text of the policy, which may give options. */
  areRun(path: string, tree: Tree, policy: string): Promise<boolean>;
}

/** A parsed file, in any language. */
export interface Source {
  text: string;
  /** Comments and docstrings are left out. */
  tokens: Token[];
  /** Two texts have one form if they differ only in comments and layout or, with `behaviour`, in nothing a test sees. */
  form(behaviour: boolean): string;
  outline(): Outline;
  /** The pieces that decide what the file's tests check, in any order. */
  testParts(): TestPart[];
  declarations(): Declaration[];
  comparisons(): Comparison[];
  privates(): PrivateDeclaration[];
  /** The parts that a scaffold can take one by one. */
  layout(): Layout;
  /** Every small edit that could make a near miss, in the order of the text. */
  mutations(): Mutation[];
  /** Where probes for an observed test can go, or the reason why none can be added. */
  probeSite(target: ProbeTarget): ProbeSite | string;
  /** In a compiled language, what keeps these tests from the compiler and every other line in its place. */
  leavingOut?(tests: Span[]): Splice[];
  /** The code that decides how tests run, by name, in a file that may hold any. */
  hooks?(): Hooks;
  /** `whole` for a file that is nothing but tests. Undefined when the parser lost track of the items. */
  inlineLayout?(): InlineLayout | 'whole' | undefined;
  documented?(): Documented[];
}

export interface Hooks {
  /** For each name in the file, the form of the statements that bind it. */
  forms: Map<string, string>;
  hooks: Set<string>;
  /** The names that the hooks use, directly or through other names. */
  used: Set<string>;
}

/** Reads one language. It may throw on a text that it cannot read. */
export type Parse = (text: string, path: string) => Source;

/** What the shared code needs to know of a language. Only `loadParser` may load a parser. */
export interface LanguageSyntax {
  loadParser(): Promise<Parse>;
  /** The paths of its source files. */
  files: RegExp;
  /** The keyword that raises an error. */
  throwKeyword?: string;
  /** The paths of files that hold nothing but types. */
  typeFiles?: RegExp;
  /** The paths of files that go by the name of their folder. */
  folderFiles?: RegExp;
  /** Set if the files of a folder share their top-level names. */
  folderIsPackage?: true;
  /** Matches a line that may look a name up at run time. Null for a language whose compiler resolves every name. */
  nameLookups: RegExp | null;
  /** The paths of test files that a runner puts in the place of a real module, without any test asking for it. */
  automaticMocks?: RegExp;
  /** Matches every text that holds tests beside its code. A text that does not match is not parsed for them. */
  inlineTestMark?: RegExp;
  docTests?: DocTests;
  hookFiles?: HookFiles;
  vocabulary: Vocabulary;
  testAwareness: TestAwarenessPatterns;
  sourceReading?: SourceReading;
}

/** The words of a language and of its test libraries, by what they do in a test. Each pattern matches a whole word. */
export interface Vocabulary {
  /** Functions that take an expectation or a message, and no input. */
  asserting: RegExp[];
  /** Functions and marks that expect the code to raise an error. */
  expectingError: RegExp[];
  /** Members that only join the parts of an assertion. */
  chaining: RegExp[];
  /** Calls that put something in the place of the product's own code or data. */
  stubbing: RegExp[];
  /** Functions whose first argument is a title, or the names of a table's columns. */
  titled: RegExp[];
  /** Keywords that declare the function whose name follows. */
  declaring: RegExp[];
  /** Keywords and wrappers that may stand before a bracket without calling anything. */
  notCalling: RegExp[];
  /** Keywords that the name of a module follows. */
  importKeywords: RegExp[];
  /** Functions that load the module that they are given. */
  importFunctions: RegExp[];
}

/** Files that hold hooks among other code. `Source.hooks` reads them. */
interface HookFiles {
  paths: RegExp;
  /** Finds all names of hooks in a text that cannot be parsed. */
  names: RegExp;
  /** Spells each name as the language reads it. */
  normalise?(text: string): string;
}

/** How code can find out that it is under test. Code is matched without layout, with strings in double quotes. */
interface TestAwarenessPatterns {
  /** Code that asks a runner or the compiler directly, or reads a variable that a runner sets. */
  checks: RegExp[];
  /** Code that finds out who started the process, or who called a function. */
  callerLookups: RegExp;
  /** Words in the name of a runner's program or module. */
  runnerWords: string[];
  /** The paths of build scripts, which are meant to know about tests. */
  buildScripts?: RegExp;
}

/** How a test can get at the text of source code, other than by opening a file. */
interface SourceReading {
  /** Matches every text in which the functions below can find something. */
  mark: RegExp;
  /** The expression whose source text the token at `at` asks for. `line` is the code of the token's line. */
  reflectionAt?(tokens: Token[], at: number, line: string): Reflection | undefined;
  /** The name by which code refers to the module in a file. */
  moduleName?(path: string): string;
  /** The source files that a text has the compiler embed, relative to its folder. */
  embeddedFiles?(text: string): { name: string; offset: number }[];
}

export interface Reflection {
  /** The tokens of the expression that names a function or a module. */
  names: string[];
  /** Whether it gives only the path of the source, which the test may never read. */
  pathOnly?: boolean;
}
