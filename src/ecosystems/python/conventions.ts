import type { Conventions } from '../conventions.ts';

export const conventions: Conventions = {
  testFiles: [[/(^|\/)(test_[^/]*|[^/]*_test|tests?|conftest)\.py$/, 'a Python test file']],
  typeTests: [],
  checkerSettings: [],
  styleSettings: [/^(\.flake8|\.?pylintrc|\.?ruff\.toml|\.isort\.cfg|\.style\.yapf|\.?mypy\.ini)$/],
  runnerSettings: [
    [/(^|\/)\.?pytest\.(ini|toml)$/, "pytest's settings"],
    [
      /(^|\/)(site|user)customize(\.py|\/__init__\.py)$|^(src\/)?(_?pytest|pluggy)(\.py|\/__init__\.py)$/,
      'code that Python loads in place of pytest or before it',
    ],
    [/\.(dist|egg)-info\/entry_points\.txt$/, 'a list of plugins that pytest loads'],
  ],
  loadedByRunner: [/(^|\/)(conftest|__init__)\.py$/],
  testsSharingAFolder: [],
  // pytest calls a parameter that it cannot print `args3`.
  rowNumbers: [{ number: /(?<=[[-])[a-z_]{2,}\d+(?=[\]-])/ }],
  unparsedSources: [/\.pyx$/],
  notProse: [/(^|\/)(requirements|constraints)[^/]*\.txt$/i],
  lockFiles: [/(^|\/)pylock\.toml$/],
  installInputs: [/(^|\/)(setup\.py|Pipfile|environment\.ya?ml|uv\.toml)$|\.whl$/],
  dependencySources: [],
  installCommands: [],
  rootPlaceholders: [],
  credentialFiles: [/(^|\/)\.pypirc$/i],
  installFolders: ['__pycache__', '.venv'],
  // Python takes bytecode as fresh if the source's size and second of change are the same.
  staleCaches: [{ source: /\.py$/, folder: '__pycache__' }],
  byProducts: [
    ...['__pycache__/', '*.py[co]', '*.egg-info/', '.venv', '.tox/', '.nox/', '.hypothesis/', '.coverage'],
    ...['.pytest_cache/', '.mypy_cache/', '.ruff_cache/', 'uv.lock', 'poetry.lock'],
  ],
  installMarkers: ['pyvenv.cfg'],
  parentVariables: [/^PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)/, /^PYTHONPYCACHEPREFIX$/],
  cacheVariables: [],
  interpreters: [/^(python[\d.]*|py|uv)$/],
  packageFolders: [],
  preparingCommands: [/(^|[ /:_-])venv([ :_.-]|$)/],
  newestReleases: [],
  unusualReleases: [/pypy|graalpy|^\d+\.\d+t$/i],
  specialJobs: [],
};
