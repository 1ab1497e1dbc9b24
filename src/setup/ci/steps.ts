import { posix as path } from 'node:path';
import { condition, fill, fillValue, type Scope, Withheld, withVariables } from './expressions.ts';
import type { ScriptFacts, ScriptReader } from './scripts.ts';
import { Action, type CiFiles, type Inputs, type Step } from './workflow.ts';

export interface CiReader {
  files: CiFiles;
  scripts: ScriptReader;
}

/** A step as it would run in one entry of a matrix. */
export interface ReadStep {
  step: Step;
  /** With the step's own variables. */
  scope: Scope;
  script?: ScriptFacts;
  /** The steps of a composite action of the project. */
  inner?: ReadStep[];
  /** Set for a local action whose work cannot be read. */
  isOpaque?: boolean;
  /** Set for a composite action that reads the matrix or the event, and so would do something else in our job. */
  readsItsJob?: boolean;
}

/** GitHub's own limit on actions within actions. */
const DEEPEST = 10;

const EMPTY_BY_TYPE = new Map<unknown, unknown>(Object.entries({ boolean: false, number: 0 }));

export function inputsOf(declared: Inputs, given: object, scope: Scope): Scope['inputs'] {
  const defaults = Object.entries(declared).map(([name, input]) => [
    name,
    input.default ?? EMPTY_BY_TYPE.get(input.type) ?? '',
  ]);
  const values = Object.entries({ ...Object.fromEntries(defaults), ...given });
  return Object.fromEntries(values.map(([name, value]) => [name, fillValue(value, scope)]));
}

/** The path in the repository that `uses` names, if it names one. */
export function localPath(uses: string | undefined): string | undefined {
  return uses && /^[.$]\//.test(uses) ? path.join(uses.slice(2), '.') : undefined;
}

/** The steps that can run for a pull request, with what their scripts do. */
export async function readSteps(steps: Step[], outer: Scope, reader: CiReader, depth = 0): Promise<ReadStep[]> {
  const read: ReadStep[] = [];
  for (const step of steps) {
    const scope = withVariables(outer, step.env);
    if (condition(step.if, scope) === false) continue;
    const known = (text: string) => {
      const filled = fill(text, scope);
      return filled instanceof Withheld ? text : filled;
    };
    const folder = localPath(step.uses);
    if (step.run !== undefined) {
      const script = await reader.scripts.read(known(step.run), known(step['working-directory'] ?? '.'));
      read.push({ step, scope, script });
    } else if (folder !== undefined)
      read.push({ step, scope, ...(await openAction(folder, step, scope, reader, depth)) });
    else
      read.push({ step, scope, script: await wrappedTests(known(step.with.command ?? step.with.run ?? ''), reader) });
  }
  return read;
}

/** An action may be handed the test command, to retry it or to give it a display. Nothing else of it is read. */
async function wrappedTests(command: string, reader: CiReader): Promise<ScriptFacts | undefined> {
  const script = await reader.scripts.read(command);
  return script.tested.length > 0 || script.isNamedForTests ? { ...script, beforeTests: '' } : undefined;
}

async function openAction(folder: string, step: Step, scope: Scope, reader: CiReader, depth: number) {
  const { files } = reader;
  const file = ['action.yml', 'action.yaml'].map((name) => path.join(folder, name)).find((one) => files.tree.has(one));
  const action = file !== undefined && depth < DEEPEST ? await files.read(file, Action) : undefined;
  if (!action?.runs.steps) return { isOpaque: true };
  const given = inputsOf(action.inputs, step.with, scope);
  // An action gets every input as text.
  const inputs = Object.entries(given).map(([name, value]) => [
    name,
    value instanceof Withheld ? value : String(value),
  ]);
  const ownFolder = /\$\{\{\s*github\.action_path\s*\}\}|\$\{GITHUB_ACTION_PATH\}|\$GITHUB_ACTION_PATH\b/g;
  const steps = action.runs.steps.map((one) => ({ ...one, run: one.run?.replace(ownFolder, `./${folder}`) }));
  const inside = { ...scope, inputs: Object.fromEntries(inputs), steps: new Map() };
  const inner = await readSteps(steps, inside, reader, depth + 1);
  const readsItsJob = /\bmatrix\.|\bgithub\.event/i.test(JSON.stringify(steps)) || inner.some((one) => one.readsItsJob);
  return { inner, readsItsJob };
}

/** The steps in the order in which they run, with those of each composite action in its place. */
export function flattened(steps: ReadStep[]): ReadStep[] {
  return steps.flatMap((step) => (step.inner ? flattened(step.inner) : step));
}
