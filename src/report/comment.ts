import type { Standing } from '../model/standing.ts';
import { blocks } from './markdown.ts';
import { characters, fit } from './sections/fit.ts';
import { record } from './sections/record.ts';
import { details, face } from './sections/standing.ts';
import { bareVerdicts } from './sections/verdict.ts';
import { outlookOfStanding } from './view/outlook.ts';

/** The verdict comment in at most `limit` characters, without the gate's marker and ledger. */
export function renderComment(standing: Standing, limit: number): string {
  const outlook = outlookOfStanding(standing);
  return fit(
    (room) => blocks(face(standing, outlook, room), details(standing, room)),
    bareVerdicts(outlook, record(standing)),
    limit,
    characters,
  );
}
