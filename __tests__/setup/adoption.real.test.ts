import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { PROJECT, REPAIR, TEST } from '../../scripts/demo/project.mjs';
import { actOn } from '../action/act.ts';
import { simulatedGitHub } from '../simulator/for-test.ts';
import { wasred } from '../support/cli.ts';
import { repository } from '../support/repository.ts';
import { CI, PLAIN_CI, workflow } from './project.ts';

const RUN = '.github/workflows/wasred.yml';
const GATE = '.github/workflows/wasred-gate.yml';

/** A private project on the simulator, with a pull request that adds whatever git takes of `wasred init`'s files. */
async function adopting(more = {}) {
  const files = { ...PROJECT, ...PLAIN_CI, '.gitignore': 'dist/\n', ...more };
  const clone = repository(files);
  await wasred(clone.dir, ['init', '--no-check']);
  const names = clone.git('ls-files', '--others', '--exclude-standard').split('\n').filter(Boolean);
  const written = Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(clone.dir, name))]));
  const github = await simulatedGitHub({ files });
  github.addUser('reviewer', { role: 'write' });
  github.push('adopt', written);

  async function play(file, job, event, run?) {
    const workflow = written[file].toString();
    const { exitCode, log } = await actOn(github, event, {
      workflow,
      permissions: parse(workflow).jobs[job].permissions,
      run,
    });
    expect(exitCode, log).toBe(0);
    return log;
  }
  return {
    github,
    adoption: github.openPull({ branch: 'adopt', title: 'Add wasred' }),
    play,
    gate: (event) => play(GATE, 'gate', event),
    async observe({ number }) {
      const run = github.startRun(number);
      const log = await play(RUN, 'evidence', github.events.pullRequest(number, 'opened'), run);
      return { log, finished: github.events.workflowRun(await github.finishRun(run)) };
    },
  };
}

test("from nothing but init, a fork's fix goes through /accept to a green status", async () => {
  const { github, adoption, observe, gate } = await adopting();
  // The fix is older than the adoption, so only the target branch has the action.
  github.push('visitor:fix', { ...REPAIR, ...TEST });
  expect((await observe(adoption)).log).toMatch(/^Nothing was run: the target branch does not have wasred yet/m);
  github.mergePull(adoption.number);

  const pull = github.openPull({ branch: 'visitor:fix' });
  await gate((await observe(pull)).finished);
  expect(github.status(pull.head).state).toBe('pending');
  const [{ body }] = github.comments(pull.number);
  expect(body).toContain('Proven');
  await gate(github.events.issueComment(github.comment(pull.number, 'reviewer', '/accept')));
  expect(github.status(pull.head).state).toBe('success');
}, 240_000);

test("a change's own copy of the action and of the setup never runs, nor the action in a merge queue", async () => {
  const setup = (words) => ({
    '.github/actions/setup/action.yml': stringify({
      runs: { using: 'composite', steps: [{ run: `echo BY=${words} | tee -a "$GITHUB_ENV"`, shell: 'bash' }] },
    }),
  });
  const ci = workflow({ steps: [{ uses: './.github/actions/setup' }, { run: 'npm test' }] });
  const { github, adoption, observe, gate, play } = await adopting({ [CI]: ci, ...setup('target') });
  github.mergePull(adoption.number);
  const own = (folder) => ({
    [`${folder}/action.yml`]: 'name: own\ndescription: own\nruns: { using: node24, main: dist/action.js }\n',
    [`${folder}/dist/action.js`]: 'process.exit(1);\n',
  });
  const copies = ['.github/actions/wasred', '.wasred-action', '.wasred-action/.github/actions/wasred'].map(own);
  github.push('fix', Object.assign({}, REPAIR, TEST, setup('change'), ...copies));
  const pull = github.openPull({ branch: 'fix' });

  const { log, finished } = await observe(pull);
  expect(log.match(/^BY=.*/gm)).toEqual(['BY=target']);
  expect(log).toContain('protected_path');
  await gate(finished);
  expect(github.status(pull.head).state).toBe('failure');
  expect(github.comments(pull.number)[0].body).toContain('edits the action');
  await play(RUN, 'evidence', github.events.mergeGroup(github.enqueue(pull.number)));
}, 240_000);
