import fs from 'node:fs';
import path from 'node:path';
import { claimFolder } from '../evidence/output-folder.ts';
import type { Decision } from '../model/decision.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import { shorten } from '../model/text.ts';
import { remove } from '../observe/removal.ts';
import { renderDescription } from '../report/description.ts';
import { type Attempt, renderPage } from '../report/page/page.ts';
import type { AttemptWithRecord } from './attempts.ts';

const PAGE = 'report.html';
const DESCRIPTION = 'pull-request.md';
const EVIDENCE = 'evidence';
const PARTS = [PAGE, DESCRIPTION, EVIDENCE];

export interface Packet {
  folder: string;
  page: string;
  /** Null unless a repair is proven. */
  description: string | null;
}

/** Refuses a folder that holds anything but an earlier packet, before an attempt is spent. */
export function checkPacketFolder(folder: string): void {
  const isPacket = (names: string[]) =>
    names.includes(PAGE) && fs.readFileSync(path.join(folder, PAGE), 'utf8').includes(' · wasred</title>');
  claimFolder(folder, {
    subject: 'The review packet',
    whole: 'a review packet',
    ownAmong: (names) => (isPacket(names) ? PARTS : []),
  });
}

function rowOf({ attempt, proofRecord }: AttemptWithRecord): Attempt {
  const { number, candidate, note, hypothesis, questions, time, usage } = attempt;
  return {
    number,
    candidate,
    note,
    hypothesis,
    questions,
    ms: time.agentMs === null ? null : time.agentMs + (time.judgeMs ?? 0),
    usage: usage === null || typeof usage === 'string' ? usage : shorten(JSON.stringify(usage), 1000),
    proofRecord,
  };
}

interface Contents {
  /** What the page is about. */
  proofRecord: ProofRecord;
  /** The bundle of the candidate on the branch, if there is one. */
  evidence: string | null;
  attempts: AttemptWithRecord[];
  decisions: Decision[];
}

export function writePacket(folder: string, { proofRecord, evidence, attempts, decisions }: Contents): Packet {
  fs.mkdirSync(folder, { recursive: true });
  for (const name of PARTS) remove(path.join(folder, name));
  const page = path.join(folder, PAGE);
  fs.writeFileSync(page, renderPage(proofRecord, { decisions, attempts: attempts.map(rowOf) }));
  if (evidence) fs.cpSync(evidence, path.join(folder, EVIDENCE), { recursive: true });
  if (!evidence || proofRecord.result.proof !== 'proven') return { folder, page, description: null };
  const description = path.join(folder, DESCRIPTION);
  fs.writeFileSync(description, renderDescription(proofRecord, { decisions, attempts: attempts.length }));
  return { folder, page, description };
}
