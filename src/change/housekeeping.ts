import { CONVENTIONS } from '../ecosystems/index.ts';
import { matchesAny } from '../model/patterns.ts';
import type { Policy } from '../model/policy.ts';
import { isUsedByProduct, type Trees } from './use.ts';

/** Many programs spell these names and mean their user's files, so a mention in product code says nothing. */
const OF_THE_REPOSITORY = [
  /(^|\/)\.(gitignore|git-blame-ignore-revs|mailmap|editorconfig)$/,
  /^(\.travis|\.gitlab-ci|\.circleci\/config|\.?appveyor|\.?codecov|\.coveralls|azure-pipelines)\.yml$/,
];

/** The settings of editors, bots, hooks and release tools, and of each language's formatters and linters. */
const OF_DEVELOPERS_TOOLS = [
  /^\.(vscode|idea|devcontainer|changeset|husky)\//,
  /^\.?(renovate(rc)?|mergify|pre-commit-config|lefthook|readthedocs|all-contributorsrc)(\.(json5?|ya?ml))?$/,
  /^\.?(releaserc|release-it|release-please-(config|manifest)|commitlint(rc|\.config))(\.\w+)?$/,
  /^(\.?(markdownlint|yamllint|cspell|codespellrc)[\w.-]*|CODEOWNERS|CITATION\.cff)$/,
  ...CONVENTIONS.styleSettings,
];

/** Whether a file serves only those who work on the project. Its name suggests that, and use corrects it. */
export async function isHousekeeping(path: string, policy: Policy, trees: Trees): Promise<boolean> {
  if (matchesAny(OF_THE_REPOSITORY, path)) return true;
  return matchesAny(OF_DEVELOPERS_TOOLS, path) && !(await isUsedByProduct(path, policy, trees));
}
