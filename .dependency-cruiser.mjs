/** What each folder of `src/` may import, besides itself and `model/`. Entry points and `commands/` may import all. */
const MAY_IMPORT = {
  model: [],
  shell: [],
  secrets: ['ecosystems'],
  git: [],
  forge: [],
  syntax: ['ecosystems'],
  ecosystems: ['shell', 'syntax'],
  policy: ['ecosystems', 'git'],
  change: ['ecosystems', 'git', 'policy', 'secrets', 'shell', 'syntax'],
  judge: ['ecosystems', 'policy', 'shell'],
  observe: ['change', 'ecosystems', 'git', 'judge', 'policy', 'secrets', 'shell', 'syntax'],
  evidence: [],
  report: ['ecosystems', 'shell'],
  gate: ['forge', 'judge', 'report'],
  repair: ['change', 'ecosystems', 'evidence', 'git', 'judge', 'observe', 'policy', 'report', 'secrets', 'shell'],
  backtest: ['change', 'evidence', 'gate', 'git', 'observe', 'policy', 'report'],
  setup: ['ecosystems', 'git', 'policy', 'shell'],
  action: ['forge', 'gate', 'git', 'report', 'secrets'],
};

const PURE = ['model', 'shell', 'syntax', 'judge', 'report', 'gate'];
const START_PROCESSES = ['git', 'observe', 'repair', 'commands'];
const CALL_APIS = ['forge'];

const inside = (folders) => `^src/(${folders.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  allowed: [
    { from: {}, to: { pathNot: '^src/' } },
    { from: { path: '^src/(commands/|[^/]+$)' }, to: {} },
    ...Object.entries(MAY_IMPORT).map(([folder, others]) => ({
      from: { path: inside([folder]) },
      to: { path: inside([folder, 'model', ...others]) },
    })),
  ],
  allowedSeverity: 'error',
  forbidden: [
    rule(
      'ecosystems-only-through-their-list',
      { pathNot: inside(['ecosystems', 'commands']) },
      { path: '^src/ecosystems/[^/]+/' },
    ),
    rule('pure', { path: inside(PURE) }, { path: '^(fs|fs/promises|os)$' }),
    rule('no-processes', { pathNot: inside(START_PROCESSES) }, { path: '^child_process$|(^|node_modules/)execa' }),
    rule('no-api', { pathNot: inside(CALL_APIS) }, { path: '@octokit/|@actions/artifact' }),
  ],
  options: { parser: 'swc', doNotFollow: 'node_modules', exclude: '/recorders/' },
};
