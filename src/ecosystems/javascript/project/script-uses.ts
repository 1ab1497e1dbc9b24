import { posix as path } from 'node:path';
import { isWithin, type Tree } from '../../../model/tree.ts';
import { splitWords } from '../../../shell/parse.ts';
import { lineOf } from '../../../shell/quote.ts';
import { type Call, operandsOf, type Use, valuesOf } from '../../../shell/reader.ts';
import { type Package, packageAt, packagesIn } from './packages.ts';
import { DELEGATORS, globOf, RUNS_SEVERAL, scriptsMatching, taskOf } from './script-names.ts';

const FOLDER_FLAG = /^(--prefix|-C|--dir|--cwd)$/;
const TAKES_VALUE = /^(--prefix|-C|--dir|--cwd|-F|--filter|--workspace|--loglevel|--reporter|--scope|workspace)$/;
const IN_MEMBERS = /^(-r|--recursive|-F|--filter|-w|-ws|--workspaces?|workspaces?|recursive)(=|$)/;
const BEFORE_THE_NAME = /^(run|run-script|workspaces?|foreach|recursive)$/;
const MAKES_THE_PRODUCT = /^(build|compile|bundle|transpile)($|[:_-])/;

/** A script with its hooks. A hook that is not set counts too, since a change could add it. */
export function scriptUses(
  { dir, manifest }: Package,
  name: string,
  args: string[] = [],
  tasks: readonly string[] = [],
): Use[] {
  // A build that a script asks for is part of the product, and mending it is a repair.
  const isProductBuild = tasks.length > 0 && MAKES_THE_PRODUCT.test(name);
  if (!Object.hasOwn(manifest.scripts, name) || isProductBuild || tasks.includes(path.join(dir, name))) return [];
  return [`pre${name}`, name, `post${name}`].flatMap((each): Use[] => {
    const key = `scripts.${each.includes('.') ? JSON.stringify(each) : each}`;
    const text = `${manifest.scripts[each] ?? ''} ${each === name ? lineOf(args) : ''}`;
    return [
      { kind: 'key', file: path.join(dir, 'package.json'), key },
      { kind: 'commands', text, dir, task: path.join(dir, each) },
    ];
  });
}

function matchingUses(owner: Package, pattern: string, { tasks }: Call, args: string[] = []): Use[] {
  const names = scriptsMatching(pattern, Object.keys(owner.manifest.scripts));
  return names.flatMap((name) => scriptUses(owner, name, args, tasks));
}

function severalUses(owner: Package, call: Call): Use[] {
  return operandsOf(call.args, /^(--names|--prefix-colors|--success)$/).flatMap((arg): Use[] => {
    const task = taskOf(call.program, arg);
    if (task === undefined) return [{ kind: 'commands', text: arg, dir: call.dir }];
    return matchingUses(owner, splitWords(task)[0] ?? '', call);
  });
}

/** The scripts that a package manager or a task runner starts. Undefined if the call starts none. */
export async function calledScripts(call: Call, tree: Tree): Promise<Use[] | undefined> {
  const { program, args, dir } = call;
  const isManager = /^(npm|pnpm|yarn|bun)$/.test(program) || (program === 'node' && args[0] === '--run');
  if (!isManager && !RUNS_SEVERAL.test(program) && !DELEGATORS.test(program)) return undefined;
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const owner = await packageAt(
    tree,
    path.join(dir, ...(isManager ? valuesOf(own, FOLDER_FLAG) : []), '.').replace(/\/$/, ''),
  );
  if (!owner) return undefined;
  if (RUNS_SEVERAL.test(program)) return severalUses(owner, call);

  const workspace = (await packagesIn(tree)).filter((each) => isWithin(each.dir, owner.root));
  if (!isManager) {
    const names = own.flatMap((arg) => arg.split(/[=,]/));
    return workspace.flatMap((each) => names.flatMap((name) => scriptUses(each, name, [], call.tasks)));
  }
  const takesValue = program === 'npm' ? new RegExp(`${TAKES_VALUE.source}|^-w$`) : TAKES_VALUE;
  const word = operandsOf(own, takesValue).find((each) => !BEFORE_THE_NAME.test(each));
  if (word === undefined) return undefined;
  const expression = /^\/(.+)\/$/.exec(word)?.[1];
  const name = expression ? globOf(expression) : word.replace(/^(t|tst)$/, 'test');
  const scope = program === 'npm' ? own : own.slice(0, own.indexOf(word));
  const passed = args.slice(program === 'npm' ? own.length : args.indexOf(word) + 1).filter((arg) => arg !== '--');
  const owners = scope.some((arg) => IN_MEMBERS.test(arg)) ? workspace : [owner];
  const uses = owners.flatMap((each) => matchingUses(each, name, call, passed));
  return uses.length > 0 ? uses : undefined;
}
