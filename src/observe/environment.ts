import path from 'node:path';
import { REPOSITORY_VARIABLES } from '../git/process.ts';
import type { Environment } from '../projects/ecosystem.ts';

export type Variables = Record<string, string>;

/** Files through which a step gives orders to the rest of its job. */
export const COMMAND_FILES = /^(GITHUB|GITEA|FORGEJO)_(OUTPUT|ENV|PATH|STEP_SUMMARY|STATE)$/i;
const JOB_TOKENS =
  /^(ACTIONS|INPUT|STATE)_|^(GITHUB|GH|GITEA|FORGEJO|RUNNER)_\w*(TOKEN|PAT|KEY|SECRET)$|^GIT_(CONFIG_(COUNT|KEY|VALUE|PARAMETERS)|ASKPASS)/i;
export const FORGE_TOKEN = /\b(gh[pousr]_|github_pat_)\w{20,}/;
const NAMED_AS_SECRET = /TOKEN|SECRET|PASSW(OR)?D|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|_AUTH$/i;

/** Left by whatever started wasred. They would make a runner act as a child of it, or share bytecode between sides. */
const OF_THE_PARENT =
  /^(NODE_TEST_|VITEST|JEST_WORKER_ID$|PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|PYTHONPYCACHEPREFIX$|NODE_COMPILE_CACHE$|NODE_V8_COVERAGE$|INIT_CWD$|OLDPWD$|FORCE_COLOR$|WASRED_|npm_(package_|lifecycle_|command$|config_(local_prefix|call|package)$))/;

/** Short values such as `true` or `1234` are no secrets, and occur everywhere. */
const SHORTEST_SECRET = 8;

function entriesOf(env: NodeJS.ProcessEnv): [string, string][] {
  return Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

/** Values that must not reach a bundle or a log. */
export function secretsIn(env: NodeJS.ProcessEnv): string[] {
  return entriesOf(env)
    .filter(([name, value]) => NAMED_AS_SECRET.test(name) && value.length >= SHORTEST_SECRET)
    .map(([, value]) => value);
}

/** What the change's code may inherit: none of the job's tokens, under any name, and none of its command files. */
export function inheritable(env: NodeJS.ProcessEnv): Variables {
  const tokens = secretsIn(Object.fromEntries(entriesOf(env).filter(([name]) => JOB_TOKENS.test(name))));
  const kept = entriesOf(env).filter(
    ([name, value]) =>
      ![JOB_TOKENS, COMMAND_FILES, OF_THE_PARENT, REPOSITORY_VARIABLES].some((pattern) => pattern.test(name)) &&
      !FORGE_TOKEN.test(value) &&
      !tokens.some((token) => value.includes(token)),
  );
  // Windows spells it `Path`, and a second spelling would be ambiguous.
  const named = kept.map(([name, value]) => [name.toUpperCase() === 'PATH' ? 'PATH' : name, value]);
  return { ...Object.fromEntries(named), CI: 'true' };
}

export function withInstall(env: Variables, installed: Environment): Variables {
  const merged = { ...env, ...installed.env };
  return { ...merged, PATH: [...installed.path, merged.PATH].filter(Boolean).join(path.delimiter) };
}
