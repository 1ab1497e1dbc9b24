import { CONVENTIONS } from '../ecosystems/index.ts';
import { matchesAny } from '../model/patterns.ts';
import type { Policy } from '../model/policy.ts';
import { roleByName } from '../policy/conventions.ts';
import { Layout } from './layout.ts';
import { productUsesAny, type Trees } from './use.ts';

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

/** The pages, styles and settings of a site that documents the project. A script there could be an application. */
const OF_THE_MANUAL = [
  /^docs?\/(.*\.(html|s?css)|(source\/)?(conf\.py|Makefile|make\.bat|_config\.yml))$/,
  /^mkdocs\.ya?ml$/,
];

/** Whether its name suggests that a file serves only those who work on the project, or read about it. */
export function isNamedAsHousekeeping(path: string): boolean {
  return matchesAny([...OF_THE_REPOSITORY, ...OF_DEVELOPERS_TOOLS, ...OF_THE_MANUAL], path);
}

/** Whether use corrects any such name. In a repository with no other code, the site is the product. */
export async function housekeepingIsProduct(paths: string[], policy: Policy, trees: Trees): Promise<boolean> {
  const layout = new Layout(trees.base);
  const editsSite = paths.some((path) => matchesAny(OF_THE_MANUAL, path));
  const isProductCode = (path: string) => layout.mayBeProductCode(path) && !roleByName(path);
  if (editsSite && !trees.base.paths.some(isProductCode)) return true;
  const inDoubt = paths.filter((path) => !matchesAny(OF_THE_REPOSITORY, path));
  return inDoubt.length > 0 && productUsesAny(inDoubt, policy, trees);
}
