import type { GateState } from '../model/gate-state.ts';
import { blocks } from './markdown.ts';
import { characters, fit } from './sections/fit.ts';
import { foldedPart, openPart } from './sections/gate-state.ts';
import { record } from './sections/record.ts';
import { bareVerdicts } from './sections/verdict.ts';
import { headlineOfGateState } from './view/headline.ts';

/** The verdict comment in at most `limit` characters, without the gate's marker and ledger. */
export function renderComment(gateState: GateState, limit: number): string {
  const headline = headlineOfGateState(gateState);
  return fit(
    (room) => blocks(openPart(gateState, headline, room), foldedPart(gateState, headline, room)),
    bareVerdicts(headline, record(gateState)),
    limit,
    characters,
  );
}
