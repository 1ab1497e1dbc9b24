import type { GateState } from '../../model/gate-state.ts';
import { counted, shortCommit } from '../../model/text.ts';
import { type Block, blocks, code, folded, inline, plain, table } from '../markdown.ts';
import { notListed } from '../phrase.ts';
import { probesOf } from '../view/facts.ts';
import { type Headline, PROOF_WORDS } from '../view/headline.ts';
import { lapsesThatMatter } from '../view/lapses.ts';
import { shortDigest, timeOf } from '../view/record.ts';
import { grouped, groupedReasons } from '../view/remarks.ts';
import { claimed } from './claimed.ts';
import { decided, decisionList } from './decided.ts';
import { openIfShort, passingNearMisses, testDiff } from './diffs.ts';
import type { Room } from './fit.ts';
import { limits, observed } from './observed.ts';
import { record } from './record.ts';
import { heading, nextStep, noticeBlocks, obstacleBlocks, waivedBlocks } from './verdict.ts';

/** The line that lets a blocked change through. It is in a block of its own, so that GitHub offers a button to copy it. */
function settleBlock({ verdict, settleLine, advisory }: GateState): Block {
  if (verdict !== 'blocked' || advisory || !settleLine) return false;
  return blocks(
    'To let it through as it is, a reviewer can comment this line, with their own reason:',
    `\`\`\`text\n${settleLine}\n\`\`\``,
  );
}

function changesSinceAccepted({ sinceAccepted }: GateState, room: Room): Block {
  return (
    !!sinceAccepted &&
    openIfShort(`What changed since ${shortCommit(sinceAccepted.head)} was accepted`, sinceAccepted.patch, room)
  );
}

/** The part of a report that a reader sees at once: the verdict, its causes and the next step. */
export function openPart(gateState: GateState, headline: Headline, room: Room): string {
  const { result, reasons, decisions } = gateState;
  const holding = decisions.filter(({ inForce, kind }) => inForce && kind !== 'revoke');
  return blocks(
    heading(headline),
    lapsesThatMatter(gateState)
      .map((sentence) => inline(sentence))
      .join(' '),
    changesSinceAccepted(gateState, room),
    obstacleBlocks(headline, result, room),
    result && observed(result, testDiff(gateState.testsPatch, result, headline, room).open, room),
    waivedBlocks(groupedReasons(reasons.filter(({ waived }) => waived)), room),
    result && noticeBlocks(grouped(result.notices), room),
    result && passingNearMisses(result, room).open,
    omissions(gateState),
    decided(holding, room),
    headline.reasons.length === 0 && nextStep(headline),
    settleBlock(gateState),
  );
}

function attemptTable({ attempts }: GateState, room: Room): Block {
  const shown = attempts.slice(-room.items);
  const rows = shown.map(({ at, head, digest, proof }) => [
    plain(timeOf(at)),
    code(head),
    code(shortDigest(digest)),
    PROOF_WORDS[proof],
  ]);
  return (
    rows.length > 0 &&
    blocks(
      table(['Attempt', 'Head', 'Test set', 'Proof'], rows),
      notListed(attempts.length - rows.length, 'earlier attempt'),
    )
  );
}

function runLink({ runUrl, result }: GateState): Block {
  if (runUrl === null || !/^https?:\/\/[\w.:/%~[\]-]+$/.test(runUrl)) return false;
  return `[The workflow run](${runUrl}) has ${result ? 'the evidence' : 'no evidence that can be used'}.`;
}

function omissions({ omitted }: GateState): Block {
  const counts = [
    omitted.reasons && counted(omitted.reasons, 'more reason'),
    omitted.notices && counted(omitted.notices, 'more notice'),
    omitted.tests && counted(omitted.tests, 'more test'),
  ].filter(Boolean);
  return counts.length > 0 && `Not listed here: ${counts.join(', ')}. The evidence has them all.`;
}

/** The part of a report that a reader has to unfold. */
export function foldedPart(gateState: GateState, headline: Headline, room: Room): string {
  const { result, decisions } = gateState;
  return blocks(
    testDiff(gateState.testsPatch, result, headline, room).fold,
    result && passingNearMisses(result, room).fold,
    result && folded('What the author claims', claimed(result, room)),
    decisions.some(({ inForce, kind }) => !inForce || kind === 'revoke') &&
      folded('Every decision', decisionList(decisions, room)),
    folded(
      'Runs and digests',
      runLink(gateState),
      result && inline(probesOf(result)),
      record(gateState),
      attemptTable(gateState, room),
    ),
    result && limits(result, room),
  );
}
