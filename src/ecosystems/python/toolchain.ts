import { nearestFile, type Toolchain, type ToolStep, versionFile } from '../toolchain.ts';

const SETUP_PYTHON = { uses: 'actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97', release: 'v7.0.0' };
const SETUP_UV = { uses: 'astral-sh/setup-uv@cec208311dfd045dd5311c1add060b2062131d57', release: 'v8.0.0' };

export const toolchain: Toolchain = {
  testCommand: /(^|[ /])(py\.?test|unittest|tox|nox|runtests\.py|(manage\.py|setup\.py|django-admin|hatch) test)( |$)/,
  setupAction: /\/(setup-(python|uv|pdm|miniconda|micromamba|pixi)|(install|actions)-poetry)@/,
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
};
