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
  author: string;
  title: string;
  labels: string[];
  draft: boolean;
  createdAt: string | null;
  /** `repository` is `owner/name`, and null when the fork is gone. */
  head: { commit: string; branch: string; repository: string | null };
  /** `commit` is what the forge recorded, and can be behind the branch. */
  target: { commit: string; branch: string; cloneUrl: string | null };
}

export interface Comment {
  /** A later comment has a higher id. */
  id: number;
  author: Account;
  body: string;
  /** ISO times by the forge's clock. They are equal until the comment is edited. */
  createdAt: string;
  updatedAt: string;
}

export interface Status {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  url: string;
}

export interface PostedStatus extends Status {
  creator: string | null;
}

export interface Check {
  name: string;
  /** `pending` leaves the check in progress, because `neutral` would satisfy a rule that requires it. */
  state: 'pending' | 'success' | 'failure';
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
  openPulls(): Promise<Pull[]>;
  /** Whether the pull request is known to conflict with its target. */
  conflicts(pull: number): Promise<boolean>;
  /** Null when there is no such branch. */
  branchTip(branch: string): Promise<string | null>;
  permission(login: string): Promise<Permission>;

  /** Oldest first. */
  comments(pull: number): Promise<Comment[]>;
  /** It is not sent again after a lost reply, since it may have been posted. */
  addComment(pull: number, body: string): Promise<void>;
  editComment(id: number, body: string): Promise<void>;
  /** A comment that is already gone is no error. */
  deleteComment(id: number): Promise<void>;
  /** Adds a thumbs-up, unless this token already gave one. */
  acknowledge(comment: number): Promise<void>;
  /** Who gave the comment a thumbs-up. */
  acknowledgers(comment: number): Promise<Account[]>;

  /** Every status that was ever posted under the name, newest first. Empty for a commit that the forge lacks. */
  statuses(commit: string, name: string): Promise<PostedStatus[]>;
  addStatus(commit: string, name: string, status: Status): Promise<void>;
  /** Does nothing on a forge without check runs, or with a token that can never post one. */
  addCheck(commit: string, check: Check): Promise<void>;
  /** Whether the newest check run of that name has this state, title and summary. True where `addCheck` does nothing. */
  showsCheck(commit: string, check: Check): Promise<boolean>;

  /**
   * The newest 100 `pull_request` runs of a workflow, named by its file, for head branches with this name. Newest
   * first. Null when the forge has no such runs to ask for: on Gitea, or when it does not know the workflow.
   */
  runs(workflowFile: string, branch: string): Promise<WorkflowRun[] | null>;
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
