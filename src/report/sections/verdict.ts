import type { Actor } from '../../model/reasons.ts';
import type { Result } from '../../model/result.ts';
import { type Block, blocks, bullets, code, fence, folded, inline } from '../markdown.ts';
import { literal, type Phrase, say, uncapitalised, withLiterals } from '../phrase.ts';
import { openQuestions } from '../view/claims.ts';
import { type Headline, headlineText, type Tone } from '../view/headline.ts';
import { causeOf, type Group } from '../view/remarks.ts';
import type { Room } from './fit.ts';

const MARKS: Record<Tone, string> = { good: '🟢', pending: '🟡', bad: '🔴', unsure: '🟠', waived: '🟣', quiet: '⚪' };

export function heading(headline: Headline): string {
  return `### ${MARKS[headline.tone]} ${headlineText(headline)}`;
}

const ACTORS: Record<Actor, string> = { author: 'the author', maintainer: 'a maintainer' };

function stepLine(step: Phrase | undefined, actor: Actor | undefined): Block {
  return step && `**Next${actor ? `, for ${ACTORS[actor]}` : ''}:** ${inline(uncapitalised(step), 200)}`;
}

/** The first step. The steps for further reasons are shown beside their causes. */
export function nextStep({ steps, actor }: Headline): Block {
  return stepLine(steps[0], actor);
}

/** The causes of one code. A tool's output is shown for the first only, since the others mostly repeat it. */
function groupBlocks(group: Group, room: Room, label: string, advice: Block): string {
  const shown = group.remarks.slice(0, Math.min(room.items, 5)).map(causeOf);
  const causes = shown.map(({ cause }) => inline(cause, room.line));
  const left = group.remarks.length - shown.length;
  const output = shown.find(({ output }) => output)?.output;
  const title = `${label}${code(group.code)}`;
  return blocks(
    group.remarks.length === 1
      ? `${title}: ${causes[0]}`.replace(/[.?!:]?$/, (stop) => (advice ? `${stop || '.'} ${advice}` : stop))
      : blocks(
          `${title}, ${group.remarks.length} times${advice ? `. ${advice}` : ':'}`,
          bullets([...causes, ...(left ? [`and ${left} more`] : [])]),
        ),
    output && room.block > 0 && fence(output, Math.min(room.block, 1500)),
  );
}

/** An open question is shown in the author's name, and not as our own words. */
function reasonBlocks(groups: Group[], result: Result | null, room: Room): string {
  const questions = (result ? openQuestions(result) : []).slice(0, room.items).map(({ id, question }) => {
    const asks = inline(say`The author of ${literal(id)} asks:`, room.line);
    return `> ${asks}\n>\n> ${inline(question, room.line * 2)}`;
  });
  return blocks(
    ...groups.map((group) =>
      group.code === 'ambiguous_requirement' && questions.length > 0
        ? blocks(`${code(group.code)}: Only a person can settle this.`, ...questions)
        : groupBlocks(group, room, '', false),
    ),
  );
}

/** The most important reason, and who can do what about it. The others are folded away under their titles. */
export function obstacleBlocks(headline: Headline, result: Result | null, room: Room): Block {
  const [first, ...others] = headline.reasons;
  const titles = others.map(({ advice }) => advice.title).join('. ');
  return (
    first &&
    blocks(
      reasonBlocks([first], result, room),
      nextStep(headline),
      folded(
        `Also in the way: ${titles}`,
        ...others.flatMap((group, index) => [
          reasonBlocks([group], result, room),
          stepLine(headline.steps[index + 1], group.actor),
        ]),
      ),
    )
  );
}

export function waivedBlocks(groups: Group[], room: Room): string {
  return blocks(...groups.map((group) => groupBlocks(group, room, '**Waived** ', false)));
}

export function noticeBlocks(groups: Group[], room: Room): string {
  return blocks(
    ...groups.map((group) => groupBlocks(group, room, '**Notice** ', inline(withLiterals(group.advice.step)))),
  );
}

/** Ever shorter texts, for when even the shortest report is too long. The verdict and the next step are cut last. */
export function bareVerdicts(headline: Headline, record: string): string[] {
  const first = nextStep(headline);
  const codes = headline.reasons.map((group) => code(group.code)).join(', ');
  const cut = 'The details are cut to fit.';
  return [
    blocks(heading(headline), codes, first, record, cut),
    blocks(heading(headline), codes, first, cut),
    blocks(heading(headline), first),
    heading(headline),
  ];
}
