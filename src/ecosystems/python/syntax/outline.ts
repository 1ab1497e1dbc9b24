import type { Outline, OutlineEntry } from '../../../syntax/source.ts';
import { descendants, field, type Node, type Tree } from '../../../syntax/tree.ts';
import { familyFinder, isGenerated } from './families.ts';
import { codeForm } from './form.ts';
import {
  assignmentOf,
  basesOf,
  calleeOf,
  type Definition,
  definitionOf,
  definitionsIn,
  headersAndBlocksOf,
  type Import,
  importsOf,
  isDocstring,
  isFixture,
  isVariable,
  namesBoundBy,
  statementsOf,
  targetsOf,
} from './statements.ts';

/** Names that pytest or unittest act on without a test naming them. */
const CONVENTIONAL =
  /^(pytestmark|pytest_\w+|collect_ignore\w*|load_tests|__\w+__|(async_?)?(set_?up|tear_?down)\w*|run|debug|skipTest|subTest|fail\w*|assert[A-Z]\w*|_call\w+|doCleanups|addCleanup)$/i;

/** Calls that only make a value. */
const PURE =
  /^(re\.compile|(os\.path|math|json|textwrap|string|datetime|decimal|fractions|pathlib|collections|typing|itertools|functools|pytest\.mark)\.[\w.]+|pytest\.param|(np|numpy)\.array|logging\.getLogger|[A-Z]\w*|dedent|namedtuple|partial|date|datetime|timedelta|bool|bytes|bytearray|chr|complex|dict|float|frozenset|int|len|list|max|min|object|range|set|sorted|str|tuple|zip)$/;
const PURE_METHOD =
  /\.(resolve|absolute|joinpath|read_text|read_bytes|join|format|encode|decode|split\w*|[lr]?strip|replace)$/;

/** Decorators that make tests under other names. */
const GENERATING = /(^|\.)(parameterized\w*(\.\w+)?|expand|ddt|data|idata|file_data|(named_)?parameters)$/;

function isPure(code: Node): boolean {
  const runsNow = ({ type }: Node) => type !== 'lambda';
  return [code, ...(runsNow(code) ? descendants(code, runsNow) : [])].every((node) => {
    const callee = field(node, 'function')?.text;
    return callee === undefined || PURE.test(callee) || PURE_METHOD.test(callee);
  });
}

function isTestFunction(definition: Definition): boolean {
  return !definition.isClass && definition.name.text.startsWith('test') && !isFixture(definition);
}

/** What the classes and conditions around a statement mean for it. */
interface Enclosure {
  scope: string;
  titles: string[];
  exact: boolean;
  rows: boolean;
  /** The forms of the marks on the classes around it. */
  marks: string;
  inClass: boolean;
  /** For a class whose tests may run under other names: the classes that have them, if all are known. */
  family?(): string[] | undefined;
  /** Whether a member of this name could hide one that the class inherits. */
  mayOverride(name: string): boolean;
}

export function outlineOf({ root }: Tree, path: string): Outline {
  const outline: Outline = { tests: [], others: [] };
  const classes = definitionsIn(root).filter(({ isClass }) => isClass);
  const classByName = new Map(classes.map((each) => [each.name.text, each]));
  const inherited = new Set(classes.flatMap(basesOf));
  const packages = new Set<string>();
  // What a conftest defines can stand in for a name in any other file.
  const isConftest = /(^|\/)conftest\.py$/.test(path);

  let findFamily: ReturnType<typeof familyFinder> | undefined;
  const familyOf = (name: string) => {
    findFamily ??= familyFinder(classes, root.text);
    return findFamily(name);
  };

  const overrides = (definition: Definition, name: string, depth = 0): boolean =>
    basesOf(definition).some((base) => {
      const known = classByName.get(base);
      if (!known || known === definition || depth > 8) return !/(TestCase|^object)$/.test(base);
      return statementsOf(known.body).flatMap(namesBoundBy).includes(name) || overrides(known, name, depth + 1);
    });

  const reachOf = (names: string[], enclosure: Enclosure): OutlineEntry['reach'] => {
    if (!names.some((name) => CONVENTIONAL.test(name) || enclosure.mayOverride(name))) return 'names';
    const global = !enclosure.inClass && (isConftest || names.includes('pytest_plugins'));
    return global ? 'all' : 'scope';
  };

  const addOther = (
    enclosure: Enclosure,
    form: string,
    names: string[],
    reach = reachOf(names, enclosure),
    opens?: string,
  ) => outline.others.push({ scope: enclosure.scope, form, names, member: enclosure.inClass, reach, opens });

  const addClass = (definition: Definition, enclosure: Enclosure) => {
    const name = definition.name.text;
    const scope = `${enclosure.scope}/${name}`;
    addOther(enclosure, codeForm(definition.whole, definition.body), [name], undefined, scope);
    const collected = name.startsWith('Test') || basesOf(definition).some((base) => base !== 'object');
    const exact =
      enclosure.exact &&
      collected &&
      !isGenerated(definition) &&
      !inherited.has(name) &&
      !/Mixin|^Base|Base$/.test(name);
    const marks = definition.decorators.map((each) => codeForm(each)).join('');
    visit(definition.body, {
      scope,
      titles: [...enclosure.titles, name],
      exact,
      rows: enclosure.rows || marks.includes('parametrize'),
      marks: enclosure.marks + marks,
      inClass: true,
      family: enclosure.inClass || exact ? undefined : () => familyOf(name),
      mayOverride: (member) => overrides(definition, member),
    });
  };

  const addTest = ({ whole, name, body: block, decorators }: Definition, enclosure: Enclosure) => {
    const keepsName = !decorators.some((each) => GENERATING.test(calleeOf(each)));
    const exact = enclosure.exact && keepsName;
    outline.tests.push({
      scope: enclosure.scope,
      conditions: enclosure.marks,
      names: [name.text],
      reach: whole.broken ? 'all' : enclosure.mayOverride(name.text) ? 'scope' : 'names',
      from: whole.from,
      to: whole.to,
      titles: exact ? [...enclosure.titles, name.text] : [],
      exact,
      inherited: () => (keepsName ? enclosure.family?.()?.map((owner) => [owner, name.text]) : undefined),
      rows:
        enclosure.rows ||
        !exact ||
        /parametrize/.test(decorators.map(calleeOf).join()) ||
        /\bsub[tT]ests?\b/.test(block.text),
      key: `${enclosure.scope}/${name.text}`,
      body: () => codeForm(whole, name),
      title: name,
    });
  };

  const addFixture = ({ whole, name, decorators }: Definition, enclosure: Enclosure) => {
    const settings = decorators.map(({ text }) => text).join();
    const alias = /\bname\s*=\s*["'](\w+)/.exec(settings)?.[1];
    const names = alias ? [name.text, alias] : [name.text];
    let reach: OutlineEntry['reach'] | undefined;
    if (/\bautouse\b/.test(settings)) reach = /session|package/.test(settings) ? 'all' : 'scope';
    addOther(enclosure, codeForm(whole), names, isConftest ? 'all' : reach);
  };

  const addImport = ({ name, form }: Import, enclosure: Enclosure) => {
    const fromElsewhere = isConftest && form.startsWith('from') && /^[a-z*]/.test(name);
    // `import a.b` after `import a` binds `a` to what it already is.
    const isPackage = form.startsWith('import ') && !form.includes(' as ');
    const names = isPackage && packages.has(name) ? [] : [name];
    if (isPackage) packages.add(name);
    addOther(enclosure, form, names, fromElsewhere ? 'all' : name === '*' ? 'scope' : undefined);
  };

  const addStatement = (statement: Node, enclosure: Enclosure) => {
    const definition = definitionOf(statement);
    const imports = importsOf(statement);
    if (definition?.isClass) addClass(definition, enclosure);
    else if (definition && isTestFunction(definition)) addTest(definition, enclosure);
    else if (statement.broken) addOther(enclosure, codeForm(statement), [], 'all');
    else if (definition && isFixture(definition)) addFixture(definition, enclosure);
    else if (definition) addOther(enclosure, codeForm(statement), [definition.name.text]);
    else if (imports.length > 0) for (const each of imports) addImport(each, enclosure);
    else if (assignmentOf(statement)) {
      const plain = isPure(statement) && targetsOf(statement).every(isVariable);
      addOther(enclosure, codeForm(statement), namesBoundBy(statement), plain ? undefined : 'all');
    } else if (/^if __name__ == ["']__main__["']:/.test(statement.text) && !field(statement, 'alternative')) {
      addOther(enclosure, codeForm(statement), []);
    } else if (/^(if|try|with|for)_statement$/.test(statement.type)) addCompound(statement, enclosure);
    else if (!isDocstring(statement) && statement.type !== 'pass_statement')
      addOther(enclosure, codeForm(statement), [], 'all');
  };

  const addCompound = (statement: Node, enclosure: Enclosure) => {
    const parts = headersAndBlocksOf(statement);
    const header = parts.map((each) => (each.type === 'block' ? ':' : codeForm(each))).join('');
    const harmless = parts.every((each) => each.type === 'block' || isPure(each));
    addOther(enclosure, header, [], harmless && statement.type !== 'for_statement' ? 'names' : 'all');
    for (const [clause, block] of parts.filter(({ type }) => type === 'block').entries()) {
      const start = outline.others.length;
      visit(block, { ...enclosure, marks: `${enclosure.marks}${header}${clause}` });
      for (const entry of outline.others.slice(start)) entry.form = `${header}${clause}${entry.form}`;
    }
  };

  const visit = (block: Node, enclosure: Enclosure) => {
    for (const statement of statementsOf(block)) addStatement(statement, enclosure);
  };

  visit(root, { scope: '', titles: [], exact: true, rows: false, marks: '', inClass: false, mayOverride: () => false });
  return outline;
}
