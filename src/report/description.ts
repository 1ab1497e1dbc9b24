import type { Decision } from '../model/decision.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import type { Result } from '../model/result.ts';
import { pathsWithRole, regressionTests } from '../model/roles.ts';
import { counted, shorten } from '../model/text.ts';
import { blocks, folded, inline } from './markdown.ts';
import { joined, literal, say } from './phrase.ts';
import { claimed } from './sections/claimed.ts';
import { decided } from './sections/decided.ts';
import { passingNearMisses } from './sections/diffs.ts';
import { characters, fit, type Room } from './sections/fit.ts';
import { limits, observed } from './sections/observed.ts';
import { recordOfProof } from './sections/record.ts';
import { nextStep, noticeBlocks, obstacleBlocks } from './sections/verdict.ts';
import { withInForce } from './view/decisions.ts';
import { headlineOfResult, headlineText } from './view/headline.ts';
import { grouped } from './view/remarks.ts';

const DESCRIPTION_CHARACTERS = 65_000;

/** A title takes no code spans, so it keeps only letters and digits, and no commit id. `Fix #1` would close an issue. */
function words(text: string): string {
  return (shorten(text, 200).match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => !/\p{DI}|^(?=.*\d)[a-f\d]{7}/iu.test(word))
    .join(' ');
}

function titleOf(result: Result): string {
  const findings = result.findings.slice(0, 3).flatMap(({ id }) => words(id) || []);
  if (findings.length) return shorten(`Fix ${findings.join(' and ')}`, 72);
  const [test] = regressionTests(result);
  const name = words(test?.id.slice(test.id.lastIndexOf('::') + 1) ?? '').replace(/^test /i, '');
  return name ? `Fix the bug shown by "${shorten(name, 48)}"` : 'Fix a bug';
}

/** A pull request's title, a blank line, and its description. */
export function renderDescription(
  proofRecord: ProofRecord,
  { decisions, attempts }: { decisions: Decision[]; attempts: number },
): string {
  const { result, change } = proofRecord;
  const commits = recordOfProof(proofRecord);
  const headline = headlineOfResult(result, '/accept');
  const title = titleOf(result);
  const heading = `**${headlineText(headline)}.**`;
  const paths = pathsWithRole(change, 'repair');
  const named = paths.length > 5 ? [[counted(paths.length, 'file')]] : paths.map((path) => [literal(path)]);
  const repair = say`An agent wrote the repair in ${counted(attempts, 'attempt')}. It changes ${joined(named, ', ')}.`;
  const render = (room: Room) =>
    blocks(
      title,
      heading,
      paths.length > 0 && inline(repair, room.line),
      obstacleBlocks(headline, result, room),
      claimed(result, room),
      observed(result, null, room),
      noticeBlocks(grouped(result.notices), room),
      ...Object.values(passingNearMisses(result, room)),
      decided(withInForce(decisions, result.digest), room),
      headline.reasons.length === 0 && nextStep(headline),
      folded('Commits and digests', commits),
      limits(result, room),
    );
  return `${fit(render, [blocks(title, heading, commits)], DESCRIPTION_CHARACTERS, characters)}\n`;
}
