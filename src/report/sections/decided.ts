import type { GateState } from '../../model/gate-state.ts';
import { type Block, blocks, bullets, inline } from '../markdown.ts';
import { notListed } from '../phrase.ts';
import { decisionPhrase } from '../view/decisions.ts';
import { LAPSE_CAUSES } from '../view/lapses.ts';
import type { Room } from './fit.ts';

/** The newest decisions, oldest first. They are the record, so they get more room than other lists. */
export function decisionList(decisions: GateState['decisions'], room: Room): string {
  const shown = decisions.slice(-Math.max(room.items * 2, 5));
  const lines = shown.map((decision) => {
    const because = decision.lapse ? `, because ${LAPSE_CAUSES[decision.lapse]}` : '';
    return `${decision.inForce ? '' : `**No longer in force${because}:** `}${inline(decisionPhrase(decision), room.line)}`;
  });
  return bullets([notListed(decisions.length - shown.length, 'earlier decision'), ...lines].filter(Boolean));
}

export function decided(decisions: GateState['decisions'], room: Room): Block {
  const [only] = decisions;
  if (only?.inForce && decisions.length === 1) return `**Decided:** ${inline(decisionPhrase(only), room.line)}`;
  return only && blocks('**Decided:**', decisionList(decisions, room));
}
