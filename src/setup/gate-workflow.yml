# Judges the evidence, posts the verdict and the status `wasred`, and records /accept.
# This job can write. Add no step that checks out or runs a pull request's code.
name: wasred gate # zizmor: ignore[concurrency-limits] The one job has a group of its own.

on: # zizmor: ignore[dangerous-triggers] No job here runs a pull request's code, and its artifact is read as hostile data.
  workflow_run:
    workflows: [wasred, wasred review, wasred sweep]
    types: [requested, completed]
  issue_comment:
    types: [created, edited, deleted]
  workflow_dispatch:

permissions: {}

jobs:
  gate:
    name: Post the verdict
    # Each job is billed, so one starts only for the end of a run, or for a comment that may bear on a decision.
    if: >-
      github.event_name == 'workflow_dispatch'
      || endsWith(github.event.workflow_run.display_title, '(changed)')
      || github.event.action == 'completed'
      && (github.event.workflow_run.conclusion != 'skipped' || github.event.workflow_run.event == 'pull_request')
      || github.event.issue.pull_request
      && (github.event.sender.type != 'Bot' || github.event.sender.login != github.event.comment.user.login)
      && (github.event.action == 'edited' || contains(github.event.comment.body, 'wasred:verdict')
      || contains(github.event.comment.body, '/accept') || contains(github.event.comment.body, '/waive')
      || contains(github.event.comment.body, '/revoke'))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # A newer gate replaces a waiting one of the same pull request. It reads the whole present state, so nothing is lost.
    # A job that will be skipped must replace none, so the group repeats the condition above.
    concurrency:
      group: >-
        wasred-gate-${{ !(github.event_name == 'workflow_dispatch'
        || endsWith(github.event.workflow_run.display_title, '(changed)')
        || github.event.action == 'completed'
        && (github.event.workflow_run.conclusion != 'skipped' || github.event.workflow_run.event == 'pull_request')
        || github.event.issue.pull_request
        && (github.event.sender.type != 'Bot' || github.event.sender.login != github.event.comment.user.login)
        && (github.event.action == 'edited' || contains(github.event.comment.body, 'wasred:verdict')
        || contains(github.event.comment.body, '/accept') || contains(github.event.comment.body, '/waive')
        || contains(github.event.comment.body, '/revoke')))
        && github.run_id
        || github.event.issue && format('wasred #{0}', github.event.issue.number)
        || startsWith(github.event.workflow_run.display_title, 'wasred #') && github.event.workflow_run.display_title
        || github.event.workflow_run.head_sha || 'sweep' }}
      cancel-in-progress: false
    permissions:
      actions: write # Downloads the evidence, and starts a run again that came before a workflow's label.
      checks: write # Posts the check run with its annotations.
      contents: read
      issues: read # A pull request that closes a bug is judged.
      pull-requests: write # Keeps the verdict comment and reacts to commands.
      statuses: write # Posts the status that you require.
    steps:
      # ACTION_STEPS
