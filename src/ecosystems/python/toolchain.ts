import { at } from '../manifest-values.ts';
import { nearestFile, type Toolchain, type ToolStep, versionFile } from '../toolchain.ts';
import { readToml } from './project/documents.ts';

const SETUP_PYTHON = { uses: 'actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97', release: 'v7.0.0' };
const SETUP_UV = { uses: 'astral-sh/setup-uv@cec208311dfd045dd5311c1add060b2062131d57', release: 'v8.0.0' };

export const toolchain: Toolchain = {
  testCommand: /(^|[ /])(py\.?test|unittest|tox|nox|runtests\.py|(manage\.py|setup\.py|django-admin|hatch) test)( |$)/,
  setupAction: /\/(setup-(python|uv|pdm|miniconda|micromamba|pixi)|(install|actions)-poetry)@/,
  languageAction: /\/setup-python@/,
  releaseKey: /^py(thon)?([-_]?version)?$/i,
  packageInstall: /^(python[\d.]* -I?m |uv )?(pip[\d.x]*|tool)( -\S+)* install /,
  downloads: /\.cache\/(pip|uv|pypoetry\/(cache|artifacts))\b|\b(pip|uv)[-_]cache/i,
  retired: [
    {
      address: 'actions/setup-python',
      upTo: 4,
      successor: (inputs, major) => ({
        ...SETUP_PYTHON,
        with: { ...(major < 4 && { 'python-version': '3.x' }), ...inputs },
      }),
    },
  ],
  async steps(tree, suite) {
    const steps: ToolStep[] = [];
    const file = await versionFile(tree, suite, ['.python-version'], /^python\s/m);
    if (file) steps.push({ ...SETUP_PYTHON, with: { 'python-version-file': file } });
    if (nearestFile(tree, suite, ['uv.lock'])) steps.push(SETUP_UV);
    else if (nearestFile(tree, suite, ['poetry.lock'])) steps.push({ run: 'pipx install poetry' });
    return steps;
  },
  async install(tree, suite, release): Promise<ToolStep[]> {
    // A matrix may spell 3.12 as `312`, for tox.
    const version = release?.replace(/^3(\d+)$/, '3.$1');
    if (version) return [{ ...SETUP_PYTHON, with: { 'python-version': version, 'allow-prereleases': 'true' } }];
    const file = nearestFile(tree, suite, ['pyproject.toml']);
    const document = file && readToml(await tree.text(file));
    const range =
      at(document, 'project', 'requires-python') ?? at(document, 'tool', 'poetry', 'dependencies', 'python');
    return [{ ...SETUP_PYTHON, with: file && range ? { 'python-version-file': file } : { 'python-version': '3.x' } }];
  },
};
