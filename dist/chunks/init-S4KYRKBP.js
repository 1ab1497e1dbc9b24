import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as b}from"./chunk-5C3USDME.js";import{b as c,c as u,d as g}from"./chunk-54UFXVK5.js";import{a as y}from"./chunk-VZ3E3KGA.js";import"./chunk-V2J7TIRV.js";import"./chunk-ZQJIBG26.js";import"./chunk-Y5PNS3NZ.js";import{a,c as m,d as f}from"./chunk-7NYTBOF6.js";import{c as w}from"./chunk-LIJZLG5O.js";import"./chunk-PRSNB5LZ.js";import R from"node:path";import d from"node:fs";import l from"node:path";function v(e){try{return d.lstatSync(e,{throwIfNoEntry:!1})!==void 0}catch{return!1}}function p(e,t){return[`${t}.yml`,`${t}.yaml`].find(s=>v(l.join(e,s)))}function o(e,t,s){let r=l.join(e,t);if(v(r))return`Kept ${t}, which already exists.`;try{return d.mkdirSync(l.dirname(r),{recursive:!0}),d.writeFileSync(r,s,{flag:"wx"}),`Wrote ${t}`}catch(n){let i=["ENOTDIR","EEXIST"].includes(f(n)??"")?"A file stands where a folder is needed. Move it":"Make the folder writable";throw new a(`Could not write ${t}: ${m(n)}. ${i}, and run \`wasred init\` again.`)}}var k=`---

name: wasred
description: Fixes a bug test first, and proves the fix with the wasred command line. Use it when asked to fix, reproduce or investigate a bug, a regression or a bug report in a git repository, or to make a pull request pass the wasred check. It finds the requirement, stops for the person's acceptance, shows a red test, makes the smallest repair, and reads the verdict from wasred's JSON.
license: MIT
compatibility: Needs git, Node.js 20.19 or later, the wasred command on PATH, and the project's own test tools.
---

# No reproduction, no patch

Go through the seven stages in order. What you say is a claim. Only what wasred observes counts.

- wasred judges commits, so commit before each run. It never changes the checkout.
- The commands below use \`main\` for the target branch and \`fix-the-bug\` for yours. Put the real names in their place.
- Exit codes 1 and 3 are answers: read the JSON. Exit code 2 is a mistake in the call or the policy.
- Never run \`wasred accept\` or comment \`/accept\`. Those are the person's decisions.

## 1. Baseline

\`\`\`sh
git status --short
git switch -c fix-the-bug main
wasred explain --base main --json
\`\`\`

If \`git status\` lists anything, ask the person what to do with it before you switch.

\`explain\` runs nothing. It shows the policy and the suites. Run each suite's \`command\` once in its \`dir\`, and note
which tests fail already. Those are not yours to mend. Note the policy's \`protected\`, \`scope\`, \`checks\` and \`forbid\`.

## 2. Two investigators

Start two read-only investigators, as subagents if you have them, or else as two separate passes. Give each the bug
report. Neither edits a file, and neither sees the other's notes.

| Investigator | Reads                                                                | Brings back                                                                                                   |
| ------------ | -------------------------------------------------------------------- | ------------------------------------------------------------------------------------------------------------- |
| Documents    | The README, contracts, specifications and API documents, but no code | What is required: the file, the lines and an exact quote. Or that nothing says, or that two passages disagree |
| Code         | The code and its tests, but no documents                             | What happens: the symbol, what it takes for granted, and the smallest input that breaks that                  |

## 3. The finding

Set the two reports side by side, and write one finding for each fault:

- **Requirement**, with its status: \`documented\` (you can quote it), \`inferred\` (you cannot), or \`ambiguous\` (it can
  be read in two ways, and you have a question).
- **Assumption**: what the code wrongly takes for granted, and in which symbol.
- **Counterexample**: an input, the required result, and today's result.
- **The test** that you propose, and the **guards**: behaviour next to it that has to stay as it is.

If the code does what the documents require, say so and end here.

## 4. Full stop

Show the finding, ask any question, and ask whether the person accepts it. **End your turn.** Write no test and no
repair until they have said yes. If they correct the finding, show it again.

## 5. The red run

Write the test, and no product code. It calls the project's present interface and asserts the required result. Save
the accepted finding as \`.wasred/<name>.yml\`:

\`\`\`yaml
findings:
  - id: leading-zero
    requirement:
      file: docs/contract.md
      lines: 3-4
      quote: It is read back character for character as the supplier sent it.
      status: documented
    assumption: A column of type STRING holds text.
    symbol: invoices.database.SCHEMA
    counterexample: "0731"
    tests: [tests/test_numbers.py::test_keeps_a_leading_zero]
    fails_with: "'731' == '0731'"
    guards: [tests/test_numbers.py::test_keeps_letters_and_dashes]
\`\`\`

Only \`id\` and \`tests\` are required. An \`inferred\` requirement needs no file. If the person left a question open, keep
\`status: ambiguous\` and add \`question:\`. Every run then gives \`ambiguous_requirement\`, which only a reviewer can lift.

\`\`\`sh
git add --all
git commit --message "Show the bug with a test"
wasred verify --base main --json
\`\`\`

Go on when \`proof\` is \`reproduced\`, and the failure in \`tests[].failures.before\` is the one that the finding
predicts. Note the \`digest\`. Otherwise read \`reasons\`, correct the test, commit, and run it again:

| You see                                        | It means                                                                               |
| ---------------------------------------------- | -------------------------------------------------------------------------------------- |
| \`passes_before\`, or the proof \`not_applicable\` | The test does not show the bug. If no test can, go back to stage 2                     |
| \`weak_red\`                                     | It fails on an import, a missing name or a hang. Assert on behaviour that exists today |
| \`wrong_failure\`                                | It fails for another cause than \`fails_with\`                                           |
| \`flaky\`                                        | Its runs disagree. Take out clocks, chance and leftover state                          |
| \`requirement_mismatch\`, \`invalid_claim\`        | The quote or the claim is wrong, at the file and line given                            |

## 6. The smallest repair

Change the product code that holds the wrong assumption, and nothing else. Leave the tests, the claim, the policy and
the runner's settings as they are. Do not treat the test's input as a special case. If the test turns out to be wrong,
go back to stage 4.

\`\`\`sh
git add --all
git commit --message "Fix the bug"
\`\`\`

## 7. The verdict

\`\`\`sh
wasred verify --base main --json
\`\`\`

Read the verdict from this JSON. Never assert one from your own test runs.

| \`proof\`                        | What to do                                                                 |
| ------------------------------ | -------------------------------------------------------------------------- |
| \`proven\`                       | Check that \`digest\` is that of stage 5, and report                         |
| \`rejected\`                     | Mend what each of the \`reasons\` names, commit, and run it again            |
| \`inconclusive\`                 | The evidence cannot tell. Mend the cause if it is yours, or else report it |
| \`reproduced\`, \`not_applicable\` | There is no repair in your commits                                         |

After three repairs that are not proven, stop and report that. Your report gives, as the JSON has them: \`proof\`,
\`digest\`, each test whose \`role\` is \`regression\` with its \`before\` and \`after\`, and every reason and notice. Keep what
you claim apart from what was observed, and say that the proof covers the tested scenarios only.
`;var S=[".agents/skills",".claude/skills"];function _(e){return S.map(t=>o(e,`${t}/wasred/SKILL.md`,k)).join(`
`)}var T=`# Judges the evidence, posts the verdict and the status \`wasred\`, and records /accept.
# This job can write. Add no step that checks out or runs a pull request's code.
name: wasred gate # zizmor: ignore[concurrency-limits] Only the job \`gate\` writes, and it has a group.

on: # zizmor: ignore[dangerous-triggers] No job here runs a pull request's code, and its artifact is read as hostile data.
  workflow_run:
    workflows: [wasred]
    types: [requested, completed]
  issue_comment:
    types: [created, edited, deleted]
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  # The run of a fork does not name its pull request, and the gate needs the number to wait its turn.
  find:
    name: Find the pull request
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pull-requests: read # Lists the pull requests of the run's branch.
    outputs:
      number: \${{ steps.pull.outputs.number }}
    steps:
      - id: pull
        name: Look up its number
        shell: bash
        env:
          TOKEN: \${{ github.token }}
          BRANCH: \${{ github.event.workflow_run.head_repository.owner.login }}:\${{ github.event.workflow_run.head_branch }}
        run: |
          curl --fail --silent --show-error --retry 3 --header "Authorization: Bearer $TOKEN" \\
            --get --data-urlencode "head=$BRANCH" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/pulls" |
            jq --raw-output '"number=\\(map(.number) | min // "")"' >> "$GITHUB_OUTPUT"

  gate:
    name: Post the verdict
    needs: find
    # It also runs when \`find\` was skipped or failed.
    if: \${{ !cancelled() && (github.event_name != 'issue_comment' || github.event.issue.pull_request) }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # A newer gate replaces a waiting one of the same pull request. It reads the whole present state, so nothing is lost.
    concurrency:
      group: wasred-gate-\${{ github.event.issue.number || needs.find.outputs.number || github.event.workflow_run.head_sha || 'sweep' }}
      cancel-in-progress: false
    permissions:
      actions: read # Finds the run and downloads its evidence.
      checks: write # Posts the check run with its annotations.
      contents: read
      pull-requests: write # Keeps the verdict comment and reacts to commands.
      statuses: write # Posts the status that you require.
    steps:
      - uses: OWNER/NAME@REF # zizmor: ignore[unpinned-uses] The tag brings fixes. Pin a commit if you prefer.
        with:
          mode: gate
`;var q=`# Runs a pull request's tests without its repair and with it, and uploads the evidence.
# This job runs the pull request's code. Give it no secrets and no permission to write.
name: wasred

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled, ready_for_review, converted_to_draft, closed]
  merge_group:

permissions: {}

concurrency:
  group: wasred-run-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  evidence:
    name: Gather evidence
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pull-requests: read # A pull request that was judged once stays judged. The verdict comment
      statuses: read # and the status say whether it was.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # If your tests need a language version or a service that the runner lacks, set it up here.

      - uses: OWNER/NAME@REF # zizmor: ignore[unpinned-uses] The tag brings fixes. Pin a commit if you prefer.
        with:
          mode: run
`;var $=e=>e.replaceAll("OWNER/NAME@REF",`${c.repository}@${c.ref}`);function N(){return $(q)}function I(e){return $(T)+(e==="wasred.yml"?"":`          workflow: ${e}
`)}function x(){return`# yaml-language-server: $schema=${g("policy")}
# Every key is optional: ${u("policy")}
version: 1
accept:
  self: true # Authors with write permission may accept their own tests.
`}var E=".github/wasred",P=`
Next:
1. Commit these files and merge them into the default branch. The gate runs from there,
   so the pull request that adds it gets only a job summary.
2. In that branch's ruleset or protection, require the commit status \`wasred\`.
   Require that name alone, and not a job or the check run \`wasred verdict\`.

Who is trusted with what: ${u("security")}`;async function W(){let e=await y(process.cwd());if(e.close(),e.root)return e.root;throw new a("There is no checkout here to write workflows into. Run `wasred init` in a clone of the project.")}function z(e,t,s){if(t){let r=s===void 0?"":` For your choice to hold, see that it has \`accept: { self: ${s} }\`.`;return`Kept ${t}, which already exists.${r}`}return s?o(e,`${E}.yml`,x()):"No policy file is needed. Someone other than the author will accept each test."}async function ue(e){let t=await W(),s=p(t,E),r=e.selfAccept??(s?void 0:await F()),n=i=>p(t,`.github/workflows/${i}`)??`.github/workflows/${i}.yml`,h=n("wasred");return console.log(o(t,h,N())),console.log(o(t,n("wasred-gate"),I(R.posix.basename(h)))),console.log(z(t,s,r)),e.skill&&console.log(_(t)),console.log(P),0}async function F(){let e=new b;try{let t="May authors accept their own tests? Say yes only if the project has one maintainer. [y/N] ";for(;;){let s=await e.ask(t);if(/^(y|yes|n|no|)$/i.test(s))return/^y/i.test(s);if(!process.stdin.isTTY){let r="Answer y or n, or pass --self-accept or --no-self-accept.";throw new a(`${JSON.stringify(w(s,40))} is neither yes nor no. ${r}`)}t="Please answer y or n. [y/N] "}}finally{e.close()}}export{ue as init};
