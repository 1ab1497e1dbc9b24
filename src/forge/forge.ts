/** Weakest first. */
export const PERMISSIONS = ['none', 'read', 'triage', 'write', 'maintain', 'admin'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** The login of a workflow's own token on GitHub. */
export const WORKFLOW_BOT = 'github-actions[bot]';

export interface Account {
  login: string;
  /** An App, a workflow's token, or anything else that is not a person. */
  bot: boolean;
}

export interface Pull {
  number: number;
  url: string;
  author: Account;
  title: string;
  body: string;
  assignees: Account[];
  labels: string[];
  draft: boolean;
  createdAt: string | null;
  /** `repository` is `owner/name`, and null when the fork is gone. */
  head: { commit: string; branch: string; repository: string | null };
  /** `commit` is what the forge recorded, and can be behind the branch. */
  target: { commit: string; branch: string; cloneUrl: string | null };
  /** Null when the forge does not say. */
  defaultBranch: string | null;
}

/** On GitHub each place has a range of ids of its own. */
export interface CommentRef {
  place: 'conversation' | 'review' | 'diff';
  /** In the conversation, a later comment has a higher id. A review gets its id when it is begun. */
  id: number;
  /** GraphQL's id, or empty. */
  node: string;
}

/** A comment in the conversation, the body of a submitted review, or one of that review's comments on the diff. */
export interface Comment extends CommentRef {
  author: Account;
  body: string;
  /** When others could first read it, as an ISO time by the forge's clock. */
  createdAt: string;
  /** When its present text was written. */
  updatedAt: string;
  /** Whether it was edited after others could read it. Null when only its two times suggest so. */
  edited: boolean | null;
  /** Who wrote its present text. Null when the forge does not say. */
  writer: Account | null;
  /** The commit that was reviewed. Null in the conversation, and when the commit is gone. */
  commit: string | null;
  /** Set for the body of a review. */
  reviewState: 'commented' | 'approved' | 'changes_requested' | 'dismissed' | null;
}

type Reaction = '+1' | '-1';

export interface Issue {
  labels: string[];
  type: string | null;
}

export interface Discussion {
  /** Those of the conversation are in the order of their ids. */
  comments: Comment[];
  /** The issues that the pull request will close, as far as the token may read them. */
  closedIssues(): Promise<Issue[]>;
}

export interface Usage {
  /** The requests that were sent so far. */
  calls: number;
  /** What is left of the hour's tightest limit. Infinite until the forge says. */
  remaining: number;
}

export interface Status {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  url: string;
}

export interface PostedStatus extends Status {
  creator: string | null;
  /** Empty if the forge does not say. */
  createdAt: string;
}

export interface Check {
  name: string;
  /** `pending` leaves the check in progress, because `neutral` satisfies a rule that requires it. */
  state: 'pending' | 'success' | 'failure' | 'neutral';
  url: string;
  title: string;
  summary: string;
  text: string;
  annotations: {
    path: string;
    line: number;
    level: 'notice' | 'warning' | 'failure';
    title: string;
    message: string;
  }[];
}

export interface WorkflowRun {
  id: number;
  attempt: number;
  url: string;
  /** Such as `.github/workflows/wasred.yml`. */
  workflow: string;
  event: string;
  head: { commit: string; repository: string | null };
  createdAt: string;
  /** `approval`: a maintainer has to let it start. `ended`: it ran to its end, whether it passed or failed. */
  state: 'running' | 'approval' | 'cancelled' | 'ended';
}

/** One repository on GitHub or Gitea. Lists are complete, whatever their length. Every failure is a `ForgeError`. */
export interface Forge {
  /** The login that this token writes as. Null for a token that is not a person's, if the forge will not say. */
  identity(): Promise<string | null>;
  /** With `known`, an earlier answer, a long list is brought up to date in one request. */
  openPulls(known?: Pull[]): Promise<Pull[]>;
  /** Null when the pull request is closed. */
  pull(number: number): Promise<Pull | null>;
  /** The people who asked a bot for its pull request. */
  requesters(pull: Pull): Promise<string[]>;
  /** Whether the pull request is known to conflict with its target. */
  conflicts(pull: number): Promise<boolean>;
  /** Null when there is no such branch. */
  branchTip(branch: string): Promise<string | null>;
  permission(login: string): Promise<Permission>;

  discussion(pull: Pick<Pull, 'number' | 'body'>): Promise<Discussion>;
  /** It is not sent again after a lost reply, since it may have been posted. */
  addComment(pull: number, body: string): Promise<void>;
  editComment(id: number, body: string): Promise<void>;
  /** A comment that is already gone is no error. */
  deleteComment(id: number): Promise<void>;
  /** Adds the reaction, unless this token already gave it. Nobody else can take it away. */
  react(comment: CommentRef, reaction: Reaction): Promise<void>;
  /** Whether this token, whose account `isOwn` recognises, gave the reaction. */
  hasReacted(comment: CommentRef, reaction: Reaction, isOwn: (account: Account) => boolean): Promise<boolean>;

  /** Every status that was ever posted under the name, newest first. Empty for a commit that the forge lacks. */
  statuses(commit: string, name: string): Promise<PostedStatus[]>;
  addStatus(commit: string, name: string, status: Status): Promise<void>;
  /** When each open pull request last got a status of this name. Null when the forge cannot tell for all at once. */
  statusTimes(name: string): Promise<Map<number, string> | null>;
  /**
   * Makes this the commit's newest check run of its name, completes older ones, and tells whether it wrote anything. It
   * does nothing on a forge without check runs, or with a token that can never post one.
   */
  showCheck(commit: string, check: Check): Promise<boolean>;
  /** Completes the commit's pending check runs of this name, as cancelled. */
  cancelChecks(commit: string, name: string): Promise<void>;
  /** Null on a forge without a rate limit. */
  usage(): Usage | null;

  /**
   * The newest 100 `pull_request` runs of a workflow, named by its file, for head branches with this name. Newest
   * first. Null when the forge has no such runs to ask for: on Gitea, or when it does not know the workflow.
   */
  runs(workflowFile: string, head: Pick<Pull['head'], 'branch' | 'commit'>): Promise<WorkflowRun[] | null>;
  /** Starts a run again, and tells whether it is now under way. The token may lack the right, or the run be too old. */
  rerun(run: number): Promise<boolean>;
  /** Makes the folder's content an artifact of the present run, in place of an earlier one with that name. */
  uploadArtifact(name: string, folder: string): Promise<void>;
  /**
   * Unpacks each unexpired artifact of the run whose name starts with `prefix` into a new folder under `into`, and
   * gives those folders. Of two with one name it takes the newer. The archives are hostile: one that is malformed, is
   * past `LIMITS`, or holds a link or an unsafe path is a `ForgeError` of the kind `bad_artifact`.
   */
  downloadArtifacts(run: number, prefix: string, into: string): Promise<string[]>;
}

export interface ForgeOptions {
  kind: 'github' | 'gitea';
  apiUrl: string;
  /** `owner/name`. */
  repository: string;
  token: string;
  /** Whether `token` is the workflow's own, if that is known. On GitHub it saves asking who the token is. */
  workflowToken?: boolean;
}

/**
 * `denied`: the token is wrong or lacks a permission, which the message names. `unavailable`: an outage or a rate
 * limit that outlasted the retries. `refused`: any other answer that is not a success.
 */
export type ForgeFault = 'denied' | 'missing' | 'unavailable' | 'refused' | 'bad_artifact';

/** The message gives the cause and the remedy, and never holds the token. */
export class ForgeError extends Error {
  override readonly name = 'ForgeError';
  readonly kind: ForgeFault;

  constructor(kind: ForgeFault, message: string) {
    super(message);
    this.kind = kind;
  }
}

export function isOutage(error: unknown): boolean {
  return error instanceof ForgeError && error.kind === 'unavailable';
}
