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

export function median(times, measure) {
  return Array.from({ length: times }, measure).sort((one, other) => one - other)[Math.floor(times / 2)];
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
export function wasred({ dir }, { proof = 'proven', args = [], nodeArgs = [] } = {}) {
  const run = timed(
    [process.execPath, ...nodeArgs, CLI, 'verify', '--base', 'main', '--head', 'pr', '--json', ...args],
    { cwd: dir },
  );
  if (!run.stdout || JSON.parse(run.stdout).proof !== proof)
    throw new Error(`Expected ${proof} in ${dir}:\n${run.stdout}${run.stderr}`);
  return run;
}

/** The same with a bundle, which tells how long the commands took that wasred started. Writing it counts as own time. */
export function profile(project) {
  const out = `${project.dir}-bundle`;
  const { ms, stderr } = wasred(project, { args: ['--out', out], nodeArgs: ['--import', TELL_MEMORY] });
  const { runs } = JSON.parse(fs.readFileSync(path.join(out, 'evidence.json'), 'utf8'));
  const executions = runs.flatMap((run) => run.executions);
  const commandsMs = executions.reduce((sum, execution) => sum + execution.ms, 0);
  return { ms, commandsMs, ownMs: ms - commandsMs, megabytes: Number(/peak (\d+)/.exec(stderr)[1]) / 1024, executions };
}

/** What a careful reviewer does: the changed test file on the base, then the suite on the head. */
export function byHand({ dir, git, changed }, { command }) {
  git('switch', '-q', '--detach', 'main');
  git('checkout', '-q', 'pr', '--', changed);
  const before = timed([...command, changed], { cwd: dir });
  git('switch', '-q', '--force', 'pr');
  git('clean', '-qfdx');
  const after = timed(command, { cwd: dir });
  git('clean', '-qfdx');
  if (before.status === 0 || after.status !== 0)
    throw new Error(`The check by hand did not go from red to green in ${dir}.`);
  return before.ms + after.ms;
}

/** What git itself needs to check the two sides out. The copies stay, as a disk is slow to write just after a removal. */
export function checkouts({ dir }) {
  const clone = (branch) => timed(['git', 'clone', '-q', '--shared', '--branch', branch, dir, `${dir}-${branch}`]).ms;
  return onIdleDisk(() => clone('main') + clone('pr'));
}

/** Waits until earlier writes have reached the disk. */
export function onIdleDisk(measure) {
  spawnSync('sync');
  return measure();
}
