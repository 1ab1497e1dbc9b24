// What the manual promises, worked out from what really happened. It uses none of the gate's code, and never reads a
// ledger. Where the promise depends on what a failed or overtaken run got to see, it allows each outcome.
const NO = 0;
const MAYBE = 1;
const YES = 2;
const either = (truth) => (truth === MAYBE ? [false, true] : [truth === YES]);

export const GREEN = ['verified', 'waived', 'not_applicable'];

export function createOracle(world, pull) {
  const commands = [];
  /** Test sets that the pull request had, and those of them that the gate is bound to know of. */
  const had = new Set();
  const known = new Set();
  /** How surely each test set was shown, and the broken test that the comment surely or perhaps offers to waive. */
  const shown = new Map();
  let offered = { surely: null, perhaps: new Set() };
  const everOffered = new Set();
  /** Runs whose evidence the gate may have read, and the one that its ledger surely holds. */
  const read = new Set();
  let kept = null;
  let judged = NO;
  let everDoubted = false;
  let inDoubt = false;
  /** With evidence in folders, only a run names the earlier head, whose stamps may then outrank a new ledger. */
  let mayLoseAgain = false;

  const mayDecide = (login) => ['ada', 'ben'].includes(login) && world.roles[login] === 'write';
  const stands = ({ comment, text }) => world.comments.includes(comment) && comment.body === text && !comment.touched;
  const isFix = () => pull.title.startsWith('Fix') || pull.labels.length > 0;
  const sameLines = (a, b) => a?.[0] === b?.[0];

  /** Whether a gate that first saw the command now would have to take it, or could. */
  function takenNow(command) {
    if (!stands(command) || !mayDecide(command.comment.author.login)) return NO;
    if (command.kind === 'revoke' || command.kind === 'waive') return YES;
    if (command.kind === 'review') return command.set && pull.head.set ? YES : NO;
    if (command.kind === 'bare') {
      if (pull.head.set !== command.set || known.size > 1) return NO;
      return had.size === 1 ? YES : MAYBE;
    }
    if (pull.head.set === command.set) return YES;
    return sameLines(pull.head.set, command.set) ? MAYBE : NO;
  }

  function force(command) {
    if (!stands(command) || !mayDecide(command.comment.author.login) || command.forgotten) return NO;
    if (command.comment.reviewState === 'dismissed') return NO;
    const later = commands.filter(({ kind, comment }) => kind === 'revoke' && comment.id > command.comment.id);
    const revoked = Math.max(NO, ...later.map((revoke) => (revoke.least === YES ? YES : Math.min(revoke.most, MAYBE))));
    const taken = command.least === YES && !command.doubted ? YES : Math.min(command.most, MAYBE);
    return Math.min(command.posted, taken, YES - revoked);
  }

  function accepted() {
    const fits = ({ set }) => {
      if (set === pull.head.set) return YES;
      const rebased = sameLines(set, pull.head.set) && (set === 'A2') !== (pull.head.set === 'A2');
      return rebased ? MAYBE : NO;
    };
    const accepting = commands.filter(({ kind }) => ['bare', 'digest', 'review'].includes(kind));
    return Math.max(NO, ...accepting.map((command) => Math.min(force(command), fits(command))));
  }

  function waived(test) {
    const waivers = commands.filter(({ kind, tests }) => kind === 'waive' && tests.has(test));
    return Math.max(NO, ...waivers.map(force));
  }

  const ownRuns = () => world.runs.filter((run) => run.pull === pull.number && run.head === pull.head);
  const atHand = (event) =>
    world.folders
      ? ownRuns().find((run) => run === event?.evidence && run.outcome)
      : ownRuns().findLast((run) => run.outcome && !run.expired);

  /** The runs that the verdict may rest on. Null stands for none. */
  function evidence(event) {
    const fresh = atHand(event) ?? null;
    if (world.folders && fresh) return [fresh];
    const holds = kept?.head === pull.head && kept.policy === world.policy;
    if (holds && (!fresh || kept.id >= fresh.id)) return [kept];
    return [fresh, ...ownRuns().filter((run) => read.has(run) && run.id > (fresh?.id ?? 0))];
  }

  function verdictsOn(run) {
    if (!run || run.policy !== world.policy) {
      if (world.folders || ownRuns().every(({ gone }) => gone)) return ['waiting', 'blocked'];
      return [ownRuns().some(({ state }) => state === 'running') ? 'waiting' : 'blocked'];
    }
    return either(accepted()).flatMap((isAccepted) => {
      if (run.outcome === 'proven') return isAccepted ? 'verified' : 'awaiting_acceptance';
      if (run.outcome === 'reproduced') return isAccepted ? 'blocked' : 'awaiting_acceptance';
      if (run.outcome === 'untested' || !isAccepted) return 'blocked';
      return either(waived(run.outcome)).map((isWaived) => (isWaived ? 'waived' : 'blocked'));
    });
  }

  function verdicts(event) {
    if (pull.draft) return ['waiting'];
    const all = either(isFix() ? YES : judged).flatMap((isJudged) =>
      isJudged && pull.head.outcome !== 'prose' ? evidence(event).flatMap(verdictsOn) : 'not_applicable',
    );
    return [...new Set(all)];
  }

  return {
    verdicts,
    pushed() {
      if (pull.head.set) had.add(pull.head.set);
      if (pull.head.set && !world.folders) known.add(pull.head.set);
    },
    /** The runs are gone, and with them what they told of earlier heads. */
    idled: () => known.clear(),
    calledAFix() {
      judged = Math.max(judged, MAYBE);
    },
    commanded(kind, comment, set) {
      const command = { kind, comment, text: comment.body, set, least: YES, most: NO, posted: inDoubt ? MAYBE : YES };
      command.doubted = mayLoseAgain;
      if (kind === 'bare') {
        // The reviewer can only mean a test set that was shown. Which one, the gate may settle only if there is one.
        const candidates = [...shown.keys()];
        command.set = candidates.includes(pull.head.set) ? pull.head.set : candidates[0];
        const ambiguous = known.size > 1 ? NO : everDoubted ? MAYBE : YES;
        command.posted = Math.min(shown.get(command.set) ?? NO, ambiguous);
      }
      if (kind === 'waive') {
        command.tests = new Set(offered.perhaps);
        command.posted = Math.min(command.posted, offered.surely ? YES : MAYBE);
      }
      commands.push(command);
    },
    /** The ledger may have been lost or put back. With `lost` it surely was lost. */
    doubt({ lost = false } = {}) {
      [everDoubted, inDoubt, kept] = [true, true, null];
      // An older ledger brings its offer back.
      offered = { surely: null, perhaps: new Set(everOffered) };
      mayLoseAgain ||= lost && world.folders && pull.heads.length > 1;
      judged = Math.min(judged, MAYBE);
      for (const command of commands) {
        command.doubted = true;
        command.forgotten = lost && (command.forgotten || command.closed);
        if (!lost) command.most = Math.max(command.most, MAYBE);
      }
    },
    /** A gate reads the present state. If it is `whole`, it is this pull request's own, and nothing disturbs it. */
    glance(event, whole) {
      const commented = world.verdicts(pull.number).length > 0;
      const hasNoRun = world.folders
        ? event?.trigger.kind === 'sweep'
        : world.runs.every((run) => run.pull !== pull.number || run.gone);
      const speaks = commented || (isFix() && !hasNoRun && (pull.draft || pull.head.outcome !== 'prose'));
      for (const command of commands.filter(({ closed }) => !closed)) {
        const taken = takenNow(command);
        command.least = Math.min(command.least, speaks || taken === NO ? taken : MAYBE);
        command.most = Math.max(command.most, taken);
        command.closed = whole && speaks;
      }
      const [possible, runs] = [verdicts(event), evidence(event)];
      const silent = (verdict) => verdict === 'waiting';
      const surely = whole && speaks && !possible.some(silent);
      if (pull.head.set && !possible.every(silent)) {
        shown.set(pull.head.set, Math.max(shown.get(pull.head.set) ?? NO, surely ? YES : MAYBE));
      }
      if (pull.head.set && whole && speaks && !world.folders) known.add(pull.head.set);
      if (atHand(event)) read.add(atHand(event));
      if (!pull.draft) {
        const only = runs.length === 1 && !possible.includes('not_applicable') ? runs[0] : null;
        const sound = only?.policy === world.policy ? only : null;
        kept = (whole || sound === kept) && sound ? sound : null;
        const broken = runs.map((run) => run?.outcome).filter((outcome) => outcome?.startsWith('breaks'));
        for (const test of broken) everOffered.add(test);
        const sure = sound?.outcome.startsWith('breaks') ? sound.outcome : null;
        offered =
          surely && !everDoubted
            ? { surely: sure, perhaps: new Set(broken) }
            : {
                surely: sure && sure === offered.surely ? sure : null,
                perhaps: new Set([...offered.perhaps, ...broken]),
              };
        if (isFix()) judged = Math.max(judged, whole && speaks ? YES : MAYBE);
      }
      if (whole) inDoubt = false;
      return possible;
    },
  };
}
