import { escapePattern } from '../../model/text.ts';
import type { Step } from './workflow.ts';

export const isCheckout = ({ uses = '' }: Step) => /^actions\/checkout@/i.test(uses);

/** Whether a checkout is of the project itself. */
export function isOwn({ with: { repository } }: Step): boolean {
  return !repository || /github\.repository\b|\.head\.repo\./.test(repository);
}

/** A job may check the project out into a folder, and ours does not. These are its steps without that folder. */
export function atTheTop(steps: Step[]): Step[] {
  const folder = steps.find((step) => isCheckout(step) && isOwn(step))?.with.path?.replace(/^\.\/|\/$/g, '');
  if (!folder || folder === '.') return steps;
  const name = String.raw`(\./)?${escapePattern(folder)}`;
  const asPath = (text: string) => text.replace(new RegExp(`^${name}(?=/|$)`, 'gm'), '.');
  return steps.map((step) => ({
    ...step,
    uses: step.uses?.startsWith('./') ? asPath(step.uses) : step.uses,
    run: step.run?.replace(new RegExp(String.raw`(?<=\b(cd|pushd) +)${name}(?![\w.-])`, 'g'), '.'),
    'working-directory': step['working-directory'] && asPath(step['working-directory']),
    with: Object.fromEntries(
      Object.entries(step.with).map(([key, text]) => [key, /path|file|dir|workspace/i.test(key) ? asPath(text) : text]),
    ),
  }));
}
