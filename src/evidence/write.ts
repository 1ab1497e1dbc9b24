import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from '../model/errors.ts';
import type { ProofRecord } from '../model/proof-record.ts';
import { sha256 } from '../model/sha256.ts';
import { listFiles, MANIFEST, manifestText, PARTS } from './manifest.ts';
import { claimFolder } from './output-folder.ts';

const OWN_NAMES: string[] = [MANIFEST, 'runs', ...Object.values(PARTS)];

/**
 * Makes the folder ready before anything runs. An earlier bundle is removed, so that it cannot pass for this one's
 * evidence. A folder that holds anything else is refused, so that nothing is lost.
 */
export function claimBundleFolder(folder: string): void {
  const isBundle = (names: string[]) =>
    names.includes(MANIFEST) && fs.readFileSync(path.join(folder, MANIFEST), 'utf8').includes('"wasred-bundle"');
  claimFolder(folder, {
    subject: 'The bundle',
    whole: 'an evidence bundle',
    ownAmong: (names) => (isBundle(names) ? OWN_NAMES : []),
  });
  empty(folder);
}

function empty(folder: string): void {
  for (const name of fs.readdirSync(folder)) fs.rmSync(path.join(folder, name), { recursive: true, force: true });
}

/** `folder` was claimed. `records` holds the runs' files, if anything ran. */
export function writeBundle(folder: string, proofRecord: ProofRecord, page: string, records: string | undefined): void {
  // Without a sandbox, the change's code could have put a file or a link here.
  fs.mkdirSync(folder, { recursive: true });
  empty(folder);
  try {
    writeParts(folder, proofRecord, page, records);
  } catch (error) {
    // Half a bundle would keep the folder from being claimed again.
    empty(folder);
    if (!/^(ENOSPC|EDQUOT)$/.test(codeOf(error) ?? '')) throw error;
    const advice = `The bundle cannot be written to ${folder}: the disk is full. Free some room, or name another folder.`;
    throw Object.assign(new Error(advice), { code: codeOf(error) });
  }
}

function writeParts(folder: string, proofRecord: ProofRecord, page: string, records: string | undefined): void {
  const { policy, change, evidence, result, patches } = proofRecord;
  const json = (value: unknown, indent = 2) => `${JSON.stringify(value, null, indent)}\n`;
  const cases = evidence.runs.reduce((sum, { report }) => sum + (report?.cases.length ?? 0), 0);
  const texts = {
    [PARTS.evidence]: json(evidence, cases > 10_000 ? 0 : 2),
    [PARTS.change]: json(change),
    [PARTS.policy]: json(policy),
    [PARTS.result]: json(result),
    [PARTS.tests]: patches.tests,
    [PARTS.repair]: patches.repair,
    [PARTS.page]: page,
  };
  for (const [name, text] of Object.entries(texts)) fs.writeFileSync(path.join(folder, name), text);
  for (const name of evidence.runs.flatMap(({ executions }) => executions.flatMap(({ files }) => files))) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    if (records) fs.copyFileSync(path.join(records, name), path.join(folder, name));
  }
  const digests = listFiles(folder).map((name) => [name, sha256(fs.readFileSync(path.join(folder, name)))]);
  // The manifest goes last, so that a bundle that was cut short has none.
  fs.writeFileSync(path.join(folder, MANIFEST), manifestText(Object.fromEntries(digests)));
}
