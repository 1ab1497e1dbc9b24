// A repository in memory, with a `Forge` and a `Source` on it. The reconciler that runs against them is the real one.
import { ForgeError } from '../../../src/forge/forge.ts';
import { reconcile } from '../../../src/gate/reconcile.ts';
import { DEFAULT_POLICY } from '../../../src/policy/defaults.ts';
import { commitId, regressionTest, resultWith, sha256 } from '../results.ts';

export const BOT = 'github-actions[bot]';

/** `A2` is `A` on a newer base. `A3` has the same lines in another place on `A`'s base. */
const SETS = {
  A: { patch: 'a', base: 'old' },
  A2: { patch: 'a', base: 'new' },
  A3: { patch: 'a', base: 'old' },
  B: { patch: 'b', base: 'old' },
};

export const digestOf = (set) => sha256(`set ${set}`);
const baseOf = (commit) => commitId(SETS[commit.set]?.base ?? 'old');
const testSetOf = (commit) =>
  commit.set
    ? { digest: digestOf(commit.set), patchDigest: sha256(SETS[commit.set].patch), base: baseOf(commit) }
    : null;

/** `outcome` is `proven`, `reproduced`, `prose`, `untested`, `stale`, or `breaks <test>`. */
function resultOf(commit, outcome) {
  const ids = { head: commit.id, base: baseOf(commit), digest: digestOf(commit.set) };
  const tests = [regressionTest(`test/a.test.js::${SETS[commit.set]?.patch}`)];
  const rejected = (reason, more) =>
    resultWith({ ...ids, tests, proof: 'rejected', reasons: [{ message: 'It does.', ...reason }], ...more });
  if (outcome === 'proven') return resultWith({ ...ids, tests });
  if (outcome === 'reproduced') return resultWith({ ...ids, tests, proof: 'reproduced', repaired: false });
  if (outcome === 'prose') return resultWith({ ...ids, tests: [], proof: 'not_applicable', repaired: false });
  if (outcome === 'untested') return rejected({ code: 'no_regression_test' }, { tests: [] });
  if (outcome === 'stale') return rejected({ code: 'stale_evidence' }, { tests: [] });
  return rejected({ code: 'regression', test: outcome.slice('breaks '.length) });
}

/** With `folders`, the forge has no runs to ask for, and evidence comes with a pull request's event, as on Gitea. */
export function createWorld({ folders = false, approvals = false } = {}) {
  const world = {
    folders,
    approvals,
    seconds: 0,
    ids: 0,
    policy: 0,
    roles: { author: 'write', ada: 'write', ben: 'write', guest: 'read', 'helper[bot]': 'write' },
    commits: [],
    pulls: [],
    comments: [],
    statuses: [],
    /** The newest of each commit. */
    checks: new Map(),
    runs: [],
    events: [],
    calls: [],
    /** Every text that a verdict comment had. */
    bodies: [],
  };
  world.tick = () => new Date(Date.UTC(2030, 0, 1) + ++world.seconds * 1000).toISOString();
  world.post = (pull, login, body) => {
    const at = world.tick();
    const author = { login, bot: login.endsWith('[bot]') };
    const comment = { id: ++world.ids, pull, author, writer: author, body, reactions: new Set() };
    const unreviewed = { place: 'conversation', commit: null, reviewState: null };
    world.comments.push(Object.assign(comment, unreviewed, { createdAt: at, updatedAt: at }));
    return comment;
  };
  world.edit = (comment, body, login = 'author') =>
    Object.assign(comment, { body, updatedAt: world.tick(), writer: { login, bot: login === BOT } });
  world.remove = (comment) => {
    world.comments = world.comments.filter((other) => other !== comment);
  };
  world.verdicts = (pull) =>
    world.comments.filter((c) => c.pull === pull && c.author.login === BOT && c.body.startsWith('<!-- wasred:verdict'));
  world.status = (commit) => world.statuses.findLast((status) => status.commit === commit.id);
  return world;
}

function forgeOn(world) {
  // The ids of reviews say nothing about their order, so here they run backwards.
  const idOf = ({ place, id }) => (place === 'conversation' ? id : 1e6 - id);
  const comment = (id) => world.comments.find((candidate) => idOf(candidate) === id);
  const existing = (id) => {
    if (!comment(id)) throw new ForgeError('missing', 'There is no such comment.');
    return comment(id);
  };
  const noting = (body) => body.startsWith('<!-- wasred:verdict') && world.bodies.push(body);
  return {
    identity: () => BOT,
    openPulls: () =>
      world.pulls
        .filter(({ open }) => open)
        .map(({ number, title, labels = [], draft, head }) => ({
          number,
          url: `https://forge.test/pull/${number}`,
          author: { login: 'author', bot: false },
          defaultBranch: 'main',
          title,
          labels,
          draft,
          createdAt: '2030-01-01T00:00:00.000Z',
          head: { commit: head.id, branch: `branch-${number}`, repository: 'fork/shop' },
          target: { commit: commitId('old'), branch: 'main', cloneUrl: null },
        })),
    conflicts: () => false,
    permission: (login) => world.roles[login] ?? 'none',
    discussion: ({ number }) => ({
      comments: world.comments
        .filter(({ pull }) => pull === number)
        .map((found) => ({
          ...found,
          id: idOf(found),
          // A forge with folders is like Gitea here too: it has only the two times to tell of an edit.
          edited: found.createdAt !== found.updatedAt && (world.folders ? null : true),
          writer: world.folders ? null : found.writer,
        })),
      closedIssues: async () => [],
    }),
    addComment(pull, body) {
      world.post(pull, BOT, body);
      noting(body);
    },
    editComment(id, body) {
      world.edit(existing(id), body, BOT);
      noting(body);
    },
    deleteComment: (id) => world.remove(comment(id)),
    react: ({ id }, reaction) => existing(id).reactions.add(reaction),
    hasReacted: ({ id }, reaction) => comment(id)?.reactions.has(reaction) ?? false,
    statuses: (commit) => world.statuses.filter((status) => status.commit === commit).reverse(),
    addStatus: (commit, _name, status) => world.statuses.push({ ...status, commit, creator: BOT }),
    showCheck(commit, { state, title, summary }) {
      const shown = `${state} ${title} ${summary}`;
      const differs = world.checks.get(commit) !== shown;
      if (differs) world.calls.push({ name: 'showCheck', write: true });
      world.checks.set(commit, shown);
      return differs;
    },
    cancelChecks: (commit) => world.checks.get(commit)?.startsWith('pending') && world.checks.delete(commit),
    rerun: () => false,
    runs: (_workflow, { branch }) =>
      world.folders
        ? null
        : world.runs
            .filter(({ pull, gone }) => branch === `branch-${pull}` && !gone)
            .map(({ id, state, head, createdAt }) => ({
              id,
              state,
              createdAt,
              attempt: 1,
              url: `https://forge.test/runs/${id}`,
              workflow: '.github/workflows/wasred.yml',
              event: 'pull_request',
              head: { commit: head.id, repository: 'fork/shop' },
            }))
            .reverse(),
  };
}

export function sourceOn(world, event) {
  const commit = (id) => world.commits.find((candidate) => candidate.id === id);
  const tip = () => `policy ${world.policy}`;
  return {
    target: () => ({ tip: tip(), queue: [] }),
    moved: (_pull, from) => from !== tip(),
    patchSince: () => '',
    testSetAt: (_pull, _tip, head) => testSetOf(commit(head)),
    inspect(pull, at) {
      const head = commit(pull.head.commit);
      const read = async (run) => {
        if (!run?.outcome) return undefined;
        const fits = run.head === head && at === `policy ${run.policy}`;
        return { result: resultOf(head, fits ? run.outcome : 'stale'), foreign: run.head !== head };
      };
      return {
        policy: { ...DEFAULT_POLICY, accept: { ...DEFAULT_POLICY.accept, approval: world.approvals } },
        rules: { tests: [at] },
        repairDigest: async () => head.id,
        dependenciesOnly: false,
        fault: null,
        target: commitId(at),
        base: baseOf(head),
        testSet: testSetOf(head),
        claimed: false,
        paths: [],
        testsPatch: async () => (head.set ? `+test ${head.set}\n` : ''),
        unobserved: (judged) => (judged && head.outcome !== 'prose' ? undefined : resultOf(head, 'prose')),
        evidentReasons: () => [],
        readFolder: () => read(event.evidence),
        readRun: (id) => read(world.runs.find((run) => run.id === id && !run.expired)),
      };
    },
  };
}

const WRITES = ['addComment', 'editComment', 'deleteComment', 'react', 'addStatus'];

/** Runs the gate for an event. `around(call, work)` may delay, fail or watch each call to the forge or the source. */
export function runGate(world, event, around = (_call, work) => work()) {
  const watched = (methods) =>
    Object.fromEntries(
      Object.entries(methods).map(([name, method]) => [
        name,
        async (...args) => {
          const call = { name, args, write: WRITES.includes(name) };
          world.calls.push(call);
          return around(call, () => method(...args));
        },
      ]),
    );
  return reconcile({
    forge: { ...watched(forgeOn(world)), usage: () => null },
    source: watched(sourceOn(world, event)),
    trigger: event.trigger,
    workflow: 'wasred.yml',
    folder: event.trigger.kind === 'pull' && world.folders ? 'evidence' : null,
    now: () => new Date(Date.UTC(2030, 0, 1) + world.seconds * 1000),
  });
}
