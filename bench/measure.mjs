import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../scripts/programs.mjs';

const CLI = path.join(process.env.WASRED_DIST ?? path.join(ROOT, 'dist'), 'cli.js');
const TELL_MEMORY =
  "data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))";

export function timed([program, ...args], options) {
  const start = performance.now();
  const run = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28, ...options });
  if (run.error) throw run.error;
  return { ms: performance.now() - start, ...run };
}

export function medianOf(values) {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export function median(times, measure) {
  return medianOf(Array.from({ length: times }, measure));
}

/** Takes the two measures in turn, since a machine's speed drifts, and gives the pair whose ratio is the median. */
export function medianPair(times, first, second) {
  const pairs = Array.from({ length: times }, () => [first(), second()]);
  return pairs.sort(([a, b], [c, d]) => b / a - d / c)[Math.floor(times / 2)];
}

export function emptyNode() {
  return timed([process.execPath, '-e', '']).ms;
}

/** Runs `wasred verify`, and fails unless it gives the proof, since the time of a wrong answer means nothing. */
export function wasred({ dir }, { proof = 'proven', nearMisses = false, args = [], nodeArgs = [] } = {}) {
  const [base, head] = nearMisses ? ['main', 'pr'] : ['main-plain', 'pr-plain'];
  const run = timed([process.execPath, ...nodeArgs, CLI, 'verify', '--base', base, '--head', head, '--json', ...args], {
    cwd: dir,
  });
  if (!run.stdout || JSON.parse(run.stdout).proof !== proof)
    throw new Error(`Expected ${proof} in ${dir}:\n${run.stdout}${run.stderr}`);
  return run;
}

/** How long some command was running. A listing may run beside the suite. */
function busyMs(executions) {
  const spans = executions.map(({ startedAt, ms }) => [Date.parse(startedAt), Date.parse(startedAt) + ms]);
  let [sum, end] = [0, 0];
  for (const [from, to] of spans.sort(([one], [other]) => one - other)) {
    sum += Math.max(0, to - Math.max(from, end));
    end = Math.max(end, to);
  }
  return sum;
}

/** The same with a bundle, which tells how long the commands took that wasred started. Writing it counts as own time. */
export function profile(project, { args = [], ...options } = {}) {
  const out = `${project.dir}-bundle`;
  fs.rmSync(out, { recursive: true, force: true });
  const nodeArgs = ['--import', TELL_MEMORY];
  const { ms, stdout, stderr } = wasred(project, { ...options, args: [...args, '--out', out], nodeArgs });
  const { runs } = JSON.parse(fs.readFileSync(path.join(out, 'evidence.json'), 'utf8'));
  const executions = runs.flatMap((run) => run.executions);
  const commandsMs = busyMs(executions);
  const megabytes = Number(/peak (\d+)/.exec(stderr)[1]) / 1024;
  return { ms, commandsMs, ownMs: ms - commandsMs, megabytes, executions, result: JSON.parse(stdout) };
}

/** Runs the project's own test command in a shell, on the given files or else on all. */
export function runTests({ dir }, command, files = []) {
  return timed(['sh', '-c', `${command} "$@"`, 'sh', ...files], { cwd: dir });
}

/** What a careful reviewer does: the changed test files on the base, then the suite on the head. */
export function byHand(project, command, { tests }) {
  const { dir, git } = project;
  const changed = git('diff', '--name-only', '-z', 'main', 'pr').split('\0');
  const files = changed.filter((file) => tests.some(({ id }) => id.startsWith(`${file}::`)));
  git('switch', '-q', '--detach', 'main');
  git('checkout', '-q', 'pr', '--', ...files);
  const before = runTests(project, command, files);
  git('switch', '-q', '--force', 'pr');
  // Python takes a file of the same size and second for unchanged, so it gets no bytecode of the base.
  git('clean', '-qfdx', '--', '*.pyc');
  const after = runTests(project, command);
  git('clean', '-qfdx', '--', '*.pyc');
  if (before.status === 0 || after.status !== 0)
    throw new Error(`The check by hand did not go from red to green in ${dir}:\n${after.stdout}${after.stderr}`);
  return before.ms + after.ms;
}

/** What git itself needs to check the two sides out. The copies stay, as a disk is slow to write just after a removal. */
export function checkouts({ dir }) {
  const clone = (branch) => timed(['git', 'clone', '-q', '--shared', '--branch', branch, dir, `${dir}-${branch}`]).ms;
  return onIdleDisk(() => clone('main') + clone('pr'));
}

/** What `rm` needs to remove those two copies side by side, once they have reached the disk. */
export function removals({ dir }) {
  return onIdleDisk(() => timed(['sh', '-c', 'rm -rf "$0-main" & rm -rf "$0-pr"; wait', dir]).ms);
}

/** Waits until earlier writes have reached the disk. */
export function onIdleDisk(measure) {
  spawnSync('sync');
  return measure();
}
