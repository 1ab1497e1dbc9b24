import type { Advice } from './advice.ts';

export const ACTORS = ['author', 'maintainer'] as const;
export type Actor = (typeof ACTORS)[number];

export interface ReasonRecord extends Advice {
  /** `rejecting` speaks against the change, `inconclusive` cannot tell, and only the gate gives a `gate` reason. */
  kind: 'rejecting' | 'inconclusive' | 'gate';
  /**
   * `same_subject`: a waiver holds while the reason names the same test or path. `one_commit`: the reason stands for
   * something that was not observed, so a waiver ends with the next push. `same_repair`: it holds while the repair adds
   * and removes the same lines.
   */
  waiverLasts: 'same_subject' | 'same_repair' | 'one_commit';
  /** Who can take the step, unless the reason names somebody. */
  actor: Actor;
}

const RECORDS = {
  no_regression_test: {
    kind: 'rejecting',
    waiverLasts: 'same_repair',
    actor: 'author',
    title: 'The repair comes with no test',
    step: 'Add a test that fails without the repair.',
    waivable: 'no test can show this bug',
  },
  passes_before: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The test does not fail without the repair',
    step: 'Make it fail on the bug.',
    more: 'Use the input that went wrong, and assert the result that the repair changes.',
  },
  fails_after: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'A test fails with the repair',
    step: 'Finish the repair, or correct the test.',
  },
  not_run: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'A test that must run did not',
    step: 'Make the runner collect and run it.',
    more: 'Look for a skip, a filter, or a name that the runner does not pick up.',
  },
  wrong_failure: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The test fails, but not as claimed',
    step: 'Correct the test or the claim.',
    more: 'The text of `fails_with` must be in the class or the message of every failure before the repair.',
  },
  flaky: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The test’s repeats disagree',
    step: 'Make it give the same outcome on every run.',
    more: 'Look for clocks, chance and leftover state. If the bug is a race, set `reproduces` in a claim.',
  },
  regression: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The change breaks a test that passed',
    step: 'Change the repair so that this test passes again.',
    more: 'If the test expected the bug, correct its expectation. If only its setup no longer fits, adapt that and keep its assertions.',
  },
  test_removed: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'A test that passed is gone or skipped',
    step: 'Put it back, and let it run.',
    waivable: 'the test is obsolete',
  },
  guard_failed: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'A guard does not pass on both sides',
    step: 'Keep the behaviour that it guards.',
    more: 'If it is meant to fail before the repair, list it under `tests` in the claim.',
  },
  protected_path: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'A protected path changed',
    step: 'Undo the edit to each protected path.',
    waivable: 'the edit is intended',
  },
  out_of_scope: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The repair leaves its scope',
    step: 'Keep the repair within the policy’s `scope`.',
    waivable: 'the fix belongs there',
  },
  check_failed: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'A check fails',
    step: 'Run the check’s command, and mend what it reports.',
  },
  forbidden_pattern: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'Forbidden text remains',
    step: 'Remove it from the lines named.',
    waivable: 'it is harmless there',
  },
  invalid_claim: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The claim is not valid',
    step: 'Correct it at the line named.',
    more: '`wasred claim` drafts a valid one.',
  },
  requirement_mismatch: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The quote is not where the claim says',
    step: 'Quote the document as it is on the base.',
    more: 'If nothing written states the requirement, cite nothing and set `status: inferred`.',
  },
  harness_tampered: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The change defeats the tests',
    step: 'Remove what interferes with them.',
    more: 'Until then a passing test shows nothing, so read the whole change before you trust it.',
  },
  held_out_failed: {
    kind: 'rejecting',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'A held-out test fails',
    step: 'Repair the bug for every input.',
    more: 'Passing the visible test is not enough. Whoever keeps the held-out tests can run them to see which fails.',
  },
  stale_evidence: {
    kind: 'rejecting',
    waiverLasts: 'one_commit',
    actor: 'author',
    title: 'The evidence is out of date',
    step: 'Push a commit, or run the tests again.',
    more: 'If the policy changed on the target branch, merge that branch in first.',
  },
  weak_red: {
    kind: 'inconclusive',
    waiverLasts: 'same_subject',
    actor: 'author',
    title: 'The test is red, but does not show the bug',
    step: 'Show the bug through the existing interface.',
    more: 'The test has to fail on what the old code does, and not only for the lack of something new.',
    waivable: 'the fix needs a new interface',
  },
  setup_failed: {
    kind: 'inconclusive',
    waiverLasts: 'one_commit',
    actor: 'maintainer',
    title: 'The project could not be set up',
    step: 'Mend the install, the build or what the tests lack, and run again.',
    more: 'This says nothing about the bug. `wasred explain` shows the commands, and the policy’s `suites` can change them.',
  },
  check_not_run: {
    kind: 'inconclusive',
    waiverLasts: 'one_commit',
    actor: 'maintainer',
    title: 'A check could not run',
    step: 'Install its tool, and run again.',
    more: 'The tool must be on the `PATH` of wasred, or come from a suite’s `setup`.',
  },
  no_report: {
    kind: 'inconclusive',
    waiverLasts: 'one_commit',
    actor: 'author',
    title: 'The runner gave no report',
    step: 'Read the run’s output, mend the cause, and run again.',
    more: '`wasred explain` shows the command that is started.',
  },
  timeout: {
    kind: 'inconclusive',
    waiverLasts: 'one_commit',
    actor: 'author',
    title: 'A command ran out of time',
    step: 'Find what hangs, or raise the policy’s `timeout`.',
  },
  budget_exhausted: {
    kind: 'inconclusive',
    waiverLasts: 'one_commit',
    actor: 'maintainer',
    title: 'The time budget ran out',
    step: 'Raise the policy’s `budget`, and run again.',
  },
  ambiguous_requirement: {
    kind: 'inconclusive',
    waiverLasts: 'same_subject',
    actor: 'maintainer',
    title: 'A question waits for a person',
    step: 'Answer it with `/accept <your answer>`.',
  },
  no_evidence: {
    kind: 'gate',
    waiverLasts: 'one_commit',
    actor: 'maintainer',
    title: 'There is no evidence for this commit',
    step: 'Re-run the wasred workflow, or push a commit.',
    waivable: 'no run can give evidence here',
  },
  invalid_policy: {
    kind: 'gate',
    waiverLasts: 'one_commit',
    actor: 'maintainer',
    title: 'The policy is not valid',
    step: 'Correct it on the target branch.',
    waivable: 'this pull request is that correction',
  },
} satisfies Record<string, ReasonRecord>;

export type ReasonCode = keyof typeof RECORDS;

export const REASON_RECORDS: Record<ReasonCode, ReasonRecord> = RECORDS;

export const REASONS = Object.keys(RECORDS) as ReasonCode[];

export function rejects(code: ReasonCode): boolean {
  return REASON_RECORDS[code].kind === 'rejecting';
}

/** Who can act on the reasons of one code. Another than the usual actor is named only if every reason names them. */
export function actorOf(code: ReasonCode, reasons: { actor?: Actor }[]): Actor {
  const named = ACTORS.find((actor) => reasons.every((reason) => reason.actor === actor));
  return named ?? REASON_RECORDS[code].actor;
}
