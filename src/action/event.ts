import * as z from 'zod';
import type { Pull, WorkflowRun } from '../forge/forge.ts';
import { readQueueBranch } from '../gate/queue.ts';
import type { Trigger } from '../gate/trigger.ts';
import { UsageError } from '../model/errors.ts';
import { CommitId } from '../model/scalars.ts';

/** Forges differ in what they leave out, so a field that wasred can do without reads as null and never fails an event. */
const lenient = <T extends z.ZodType>(schema: T) => schema.nullable().catch(null);

const Repository = lenient(z.object({ full_name: lenient(z.string()), clone_url: lenient(z.string()) }));
const Label = z.object({ name: z.string() });

const PullRequestEvent = z.object({
  action: lenient(z.string()),
  number: lenient(z.int()),
  before: lenient(CommitId.regex(/[^0]/)),
  label: lenient(Label),
  changes: lenient(z.object({ title: z.object({ from: z.string() }) })),
  pull_request: z.object({
    number: lenient(z.int()),
    state: lenient(z.string()),
    title: z.string().catch(''),
    draft: z.boolean().catch(false),
    labels: z.array(Label).catch([]),
    head: z.object({ sha: CommitId, repo: Repository }),
    base: z.object({ sha: CommitId, ref: z.string(), repo: Repository }),
  }),
});

const CommentEvent = z.object({
  action: lenient(z.string()),
  issue: z.object({ number: z.int() }),
  comment: lenient(z.object({ id: z.int(), body: lenient(z.string()) })),
});

const RunEvent = z.object({
  workflow_run: z.object({
    id: lenient(z.int()),
    run_attempt: z.int().catch(1),
    html_url: z.string().catch(''),
    path: lenient(z.string()),
    created_at: z.string().catch(''),
    conclusion: lenient(z.string()),
    event: lenient(z.string()),
    display_title: lenient(z.string()),
    head_sha: CommitId,
    head_branch: lenient(z.string()),
    head_repository: Repository,
  }),
});

const ReviewEvent = z.object({ pull_request: z.object({ number: z.int() }) });

const QueueEvent = z.object({ merge_group: z.object({ head_sha: CommitId, head_ref: z.string() }) });

export interface Event {
  name: string;
  payload: unknown;
}

/** A pull request as its event shows it. */
export interface PullEvent extends Pick<Pull, 'number' | 'draft' | 'target'> {
  head: string;
  /** The head before this push. */
  before: string | null;
  closed: boolean;
  fork: boolean;
  /** Such as `synchronize` or `labeled`. */
  action: string | null;
  /** Its titles and labels at this event and just before it. Those of a draft do not count. */
  told: { titles: string[]; labels: string[] };
}

function parse<T>(schema: z.ZodType<T>, { name, payload }: Event): T {
  const { data, error } = schema.safeParse(payload);
  if (!error) return data;
  const field = error.issues[0]?.path.join('.');
  throw new UsageError(`The ${name} event has no usable \`${field}\`. GITHUB_EVENT_PATH must name the event's JSON.`);
}

export function readPullEvent(event: Event): PullEvent {
  const { action, number: outer, before, label, changes, pull_request: pull } = parse(PullRequestEvent, event);
  const number = pull.number ?? outer;
  if (number === null) throw new UsageError(`The ${event.name} event has no pull request number.`);
  const labels = [...pull.labels, ...(label ? [label] : [])].map(({ name }) => name);
  const [from, into] = [pull.head.repo?.full_name, pull.base.repo?.full_name];
  return {
    number,
    draft: pull.draft,
    head: pull.head.sha,
    before,
    target: { commit: pull.base.sha, branch: pull.base.ref, cloneUrl: pull.base.repo?.clone_url ?? null },
    closed: action === 'closed' || pull.state === 'closed',
    // A fork that was deleted has no name.
    fork: Boolean(into) && from !== into,
    action,
    told: pull.draft ? { titles: [], labels: [] } : { titles: [pull.title, changes?.title.from ?? ''], labels },
  };
}

function runTrigger(event: Event): Trigger | undefined {
  const { workflow_run: run } = parse(RunEvent, event);
  const branch = run.head_branch;
  // The sweep's schedule has a workflow of its own, which only wakes the gate.
  if (run.event === 'schedule' || run.event === 'workflow_dispatch') return { kind: 'sweep' };
  if (run.event === 'merge_group') {
    return branch && readQueueBranch(branch) ? { kind: 'queue', commit: run.head_sha, branch } : undefined;
  }
  const head = { commit: run.head_sha, repository: run.head_repository?.full_name ?? null };
  const { id, run_attempt: attempt, html_url: url, path: workflow, created_at: createdAt } = run;
  const ended: WorkflowRun | null =
    id !== null &&
    workflow &&
    run.event === 'pull_request' &&
    (run.conclusion === 'success' || run.conclusion === 'failure')
      ? { id, attempt, url, workflow, event: run.event, head, createdAt, state: 'ended' }
      : null;
  // A fork's run lists no pull request, so our workflows put the number in the title. Concurrency groups ignore its case.
  const number = Number(/^wasred #(\d+)/i.exec(run.display_title ?? '')?.[1]) || null;
  if (number && run.event?.startsWith('pull_request_review'))
    return { kind: 'comment', number, comment: null, posted: null };
  return { kind: 'run', number, head: head.commit, branch, repository: head.repository, ended };
}

/** What an event asks of the gate. Undefined when it cannot bear on any pull request. */
export function readTrigger(event: Event): Trigger | undefined {
  // Gitea has several names for a review's event, and one of them is also its name for a plain comment's.
  const mayBeReview = /^pull_request_(review|comment|approved|rejected)/.test(event.name);
  if (mayBeReview && !CommentEvent.safeParse(event.payload).success) {
    return { kind: 'comment', number: parse(ReviewEvent, event).pull_request.number, comment: null, posted: null };
  }
  switch (event.name) {
    case 'pull_request':
    case 'pull_request_target': {
      const { number, head, before, told } = readPullEvent(event);
      return { kind: 'pull', number, head, before, told };
    }
    case 'issue_comment':
    case 'pull_request_comment': {
      const { action, issue, comment } = parse(CommentEvent, event);
      const altered = action === 'edited' || action === 'deleted';
      const posted = altered ? null : comment?.body;
      const told = comment && (altered || typeof posted === 'string');
      return { kind: 'comment', number: issue.number, comment: told ? comment.id : null, posted: posted ?? null };
    }
    case 'workflow_run':
      return runTrigger(event);
    case 'merge_group': {
      const { head_sha, head_ref } = parse(QueueEvent, event).merge_group;
      return { kind: 'queue', commit: head_sha, branch: head_ref.replace(/^refs\/heads\//, '') };
    }
    case 'schedule':
    case 'workflow_dispatch':
    case 'repository_dispatch':
    case 'push':
      return { kind: 'sweep' };
    default:
      throw new UsageError(
        `The gate does not act on ${event.name} events. Start it on workflow_run, issue_comment, schedule or workflow_dispatch.`,
      );
  }
}
