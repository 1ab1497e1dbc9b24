import type { Toolchain } from '../../ecosystems/toolchain.ts';
import { escapePattern, linesOf, shorten } from '../../model/text.ts';
import { parseScript } from '../../shell/parse.ts';
import { isNamedForPublishing } from '../../shell/publishing.ts';
import { MAY_HOLD_THE_CHANGE, onlyDownloads } from './caches.ts';
import { isCheckout, isOwn } from './checkout.ts';
import { condition, fill, Withheld } from './expressions.ts';
import type { JobSetup, SetupStep, Variables } from './job-setup.ts';
import type { ScriptReader } from './scripts.ts';
import { flattened, localPath, type ReadStep } from './steps.ts';
import { type Leave, plainVariables, WHY_WITHHELD } from './values.ts';

export interface Carrier {
  setup: JobSetup;
  /** The step that starts the tests. */
  test: ReadStep;
  toolchains: Toolchain[];
  scripts: ScriptReader;
  leave: Leave;
  /** Gets the commands that are left out, and that may make what the tests need. */
  builds: Set<string>;
  /** The step ids that our job has. */
  ids: Set<string>;
}

/** Steps for our job, or the reason why there are none. */
type Outcome = SetupStep[] | string;

const PUBLISHES = 'it may publish or upload';
const NO_SETUP = 'it does not look like setup';
const NEEDS_A_BUILD = 'it installs what a step that was left out makes';

const OTHER_SHELL = /^(cmd|powershell)\b/;
const NAMED_FOR_SETUP =
  /(?<![a-z])(setup|install(er)?|toolchains?|s?c?cache|mise|asdf|nix|devbox|apt|redis|postgres(ql)?|mysql|mariadb|mongodb)(?![a-z])/i;
const TURNS_ON_PUBLISHING = /publish|submit|upload|deploy|push/i;
const ASKS_FOR_CREDENTIALS = /(?<![a-z])(login|auth|credentials?|ssh|vault|secrets?|oidc|tokens?)(?![a-z])/i;

function nameOf({ step, scope }: ReadStep): string {
  const written = step.name ?? step.uses?.replace(/@.*/, '') ?? step.run ?? '';
  const filled = fill(written, scope);
  return `the step "${shorten(linesOf((typeof filled === 'string' ? filled : written).trim())[0] ?? '', 60)}"`;
}

const showsTests = ({ script }: ReadStep) => Boolean(script?.tested.length || script?.isNamedForTests);

function takeCheckout({ step, scope }: ReadStep, { setup }: Carrier): Outcome {
  const input = (name: string) => fill(step.with[name] ?? '', scope);
  if (!isOwn(step)) return 'it checks out another repository';
  for (const [name, values] of Object.entries({
    lfs: /^true$/,
    submodules: /^(true|recursive)$/,
    'fetch-depth': /^0$/,
  })) {
    const value = input(name);
    if (typeof value === 'string' && values.test(value)) setup.checkout[name] = value;
  }
  return [];
}

function actionStep(read: ReadStep, { leave, toolchains }: Carrier): Outcome {
  const { step, scope, isOpaque, inner } = read;
  const { uses = '' } = step;
  const address = uses.replace(/@.*/, '');
  const isKnown = inner !== undefined || toolchains.some(({ setupAction }) => setupAction.test(uses));
  if (!isKnown && (isNamedForPublishing(address) || /\/save$/.test(address))) return PUBLISHES;
  if (!isKnown && ASKS_FOR_CREDENTIALS.test(address)) return WHY_WITHHELD.secret;
  if (isOpaque) return 'it is a local action whose work cannot be read';
  if (!isKnown && !NAMED_FOR_SETUP.test(address)) return NO_SETUP;
  const inputs: Variables = {};
  const dropped: [string, string][] = [];
  for (const [name, text] of Object.entries(step.with)) {
    const value = fill(text, scope);
    if (value instanceof Withheld) {
      const worksWithout = value.why === 'secret' && (isKnown || /token/i.test(name));
      if (!worksWithout) return WHY_WITHHELD[value.why];
      dropped.push([name, WHY_WITHHELD.secret]);
    } else if (value !== 'false' && !/\s|\//.test(value) && TURNS_ON_PUBLISHING.test(`${name} ${value}`)) {
      dropped.push([name, PUBLISHES]);
    } else inputs[name] = value;
  }
  for (const [name, why] of dropped) leave(`the input ${name} of ${nameOf(read)}`, why);
  const folder = localPath(uses);
  if (folder !== undefined) return [{ uses: `./${folder}`, with: inputs }];
  const cache = onlyDownloads(uses, inputs, toolchains);
  if (!cache) return [{ uses, with: inputs }];
  // The steps that a hit would skip have to make what is no longer restored.
  if (step.id && !isKnown && cache.inputs !== inputs) scope.steps.set(step.id, null);
  if (!cache.inputs) return MAY_HOLD_THE_CHANGE;
  for (const what of cache.left) leave(`${what} of ${nameOf(read)}`, MAY_HOLD_THE_CHANGE);
  return [{ uses, with: cache.inputs }];
}

async function scriptStep(read: ReadStep, { scripts, test, builds }: Carrier): Promise<Outcome> {
  const { step, scope, script } = read;
  if (read === test && !showsTests(read)) return 'it may run the tests';
  const texts = [step.run, step.shell, step['working-directory']].map((text) => fill(text ?? '', scope));
  if (script?.publishes && script.tested.length === 0) return PUBLISHES;
  const withheld = texts.find((text) => text instanceof Withheld);
  if (withheld) return WHY_WITHHELD[withheld.why];
  const [whole = '', shell, dir] = texts.map(String);
  if (OTHER_SHELL.test(shell ?? '')) return 'our job runs on Linux';
  const run = script?.tested.length ? script.beforeTests : whole;
  const facts = await scripts.read(run, dir || '.');
  if (facts.publishes) return PUBLISHES;
  if (facts.movesCheckout) return "it could bring the pull request's files into the checkout";
  if (!facts.prepares && facts.mayBuild && !dir && step.if === undefined)
    for (const { raw } of parseScript(run)) builds.add(raw);
  if (!facts.prepares || facts.isNamedForTests) return script?.tested.length ? 'it runs tests' : NO_SETUP;
  for (const [name, value] of Object.entries(scope.env)) {
    const isUsed = new RegExp(`\\b${escapePattern(name)}\\b`).test(run);
    if (value instanceof Withheld && isUsed) return WHY_WITHHELD[value.why];
  }
  return [{ run, shell: shell || undefined, 'working-directory': dir || undefined }];
}

/** A composite action is used as it is if all of it can be. Otherwise those of its steps that can be take its place. */
async function compositeSteps(read: ReadStep, inner: ReadStep[], carrier: Carrier): Promise<Outcome> {
  const left: Parameters<Leave>[] = [];
  const leave: Leave = (what, why) => left.push([`${what} in ${read.step.uses}`, why]);
  const steps = await carrySteps(inner, { ...carrier, leave });
  const all = flattened(inner);
  const mayRunWhole =
    !read.readsItsJob &&
    !all.some((one) => one === carrier.test || /checkout/i.test(one.step.uses ?? '')) &&
    // An action that is used as it is gets no secret, so a step of it that asks for one goes without.
    left.every(([what, why]) => why === NO_SETUP || (why === WHY_WITHHELD.secret && !what.startsWith('the step')));
  if (mayRunWhole && steps.length > 0) return actionStep(read, carrier);
  for (const [what, why] of left) carrier.leave(what, why);
  return steps;
}

function outcomeOf(read: ReadStep, carrier: Carrier): Outcome | Promise<Outcome> {
  if (read.inner) return compositeSteps(read, read.inner, carrier);
  if (read.script) return scriptStep(read, carrier);
  return isCheckout(read.step) ? takeCheckout(read, carrier) : actionStep(read, carrier);
}

/** Gives the step an id that no other of our job has, and lets later expressions find it. */
function idFor({ step, scope }: ReadStep, { ids }: Carrier): string | undefined {
  if (step.id === undefined || scope.steps.has(step.id)) return undefined;
  let id = step.id;
  for (let count = 2; ids.has(id); count++) id = `${step.id}-${count}`;
  ids.add(id);
  scope.steps.set(step.id, id);
  return id;
}

async function carryStep(read: ReadStep, carrier: Carrier): Promise<Outcome> {
  const { step, scope } = read;
  const written = condition(step.if, scope);
  // What only the project's job can work out holds all the same, if its tests run under that very condition.
  const isAsTheTests = step.if === carrier.test.step.if && scope.steps === carrier.test.scope.steps;
  const when = written instanceof Withheld && isAsTheTests ? true : written;
  const outcome = await outcomeOf(read, carrier);
  if (typeof outcome === 'string' || outcome.length === 0) return outcome;
  if (when instanceof Withheld) return WHY_WITHHELD[when.why];
  const env = plainVariables(Object.keys(step.env), scope, carrier.leave);
  const name = fill(step.name ?? '', scope);
  const isInlined = read.inner !== undefined && outcome[0]?.uses !== `./${localPath(step.uses)}`;
  const own = isInlined ? {} : { id: idFor(read, carrier), name: (typeof name === 'string' && name) || undefined };
  const mayFail = condition(step['continue-on-error'] ?? 'false', scope) === true;
  return outcome.map((one) => {
    const conditions = [when, one.if].filter((part) => typeof part === 'string');
    return {
      ...own,
      ...one,
      if: conditions.length > 1 ? conditions.map((part) => `(${part})`).join(' && ') : conditions[0],
      env: { ...env, ...one.env },
      ...(mayFail && { 'continue-on-error': true }),
    };
  });
}

/** A script, an install, and what uses their output, may need what was left. Its failure must not block every fix. */
function allowedToFail(step: SetupStep): SetupStep {
  const isPlainAction = step.uses !== undefined && !/^\.\/|install/i.test(step.uses);
  const standsAlone = isPlainAction && !/\bsteps\./.test(JSON.stringify(step.with));
  return standsAlone ? step : { ...step, 'continue-on-error': true };
}

/** The script up to its first install of a file that neither the repository nor an earlier step of ours has. */
async function withoutBuilt(read: ReadStep, step: SetupStep, earlier: SetupStep[], carrier: Carrier): Promise<Outcome> {
  const { installsBuilt } = await carrier.scripts.read(step.run ?? '', step['working-directory']);
  if (!installsBuilt) return [step];
  const { name, before } = installsBuilt;
  const parts = name.split(/[/*]/).filter((part) => /\w/.test(part));
  if (earlier.some(({ run }) => parts.some((part) => run?.includes(part)))) return [step];
  if (!(await carrier.scripts.read(before)).prepares) return NEEDS_A_BUILD;
  carrier.leave(`the end of ${nameOf(read)}`, NEEDS_A_BUILD);
  return [{ ...step, run: before }];
}

/** The steps up to the tests that set something up, as our job can run them. `isUnsure` lets every script fail. */
export async function carrySteps(steps: ReadStep[], carrier: Carrier, isUnsure = false): Promise<SetupStep[]> {
  const carried: SetupStep[] = [];
  let isAfterTests = false;
  let lacksSomething = false;
  for (const read of steps) {
    let outcome: Outcome = isAfterTests ? 'it comes after the tests' : await carryStep(read, carrier);
    if (lacksSomething && read.script && typeof outcome !== 'string' && outcome[0])
      outcome = await withoutBuilt(read, outcome[0], carried, carrier);
    const mayFail = lacksSomething || isUnsure;
    if (typeof outcome !== 'string') carried.push(...(mayFail ? outcome.map(allowedToFail) : outcome));
    else if (read !== carrier.test || !showsTests(read)) carrier.leave(nameOf(read), outcome);
    lacksSomething ||= typeof outcome === 'string';
    isAfterTests ||= flattened([read]).includes(carrier.test);
  }
  return carried;
}
