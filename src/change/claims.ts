import type { GitTree } from '../git/tree.ts';
import type { ClaimFault, Finding } from '../model/claim.ts';
import { LIMITS } from '../model/limits.ts';
import type { Policy } from '../model/policy.ts';
import { decodeText } from '../model/text.ts';
import { checkCitation } from './citation.ts';
import { followLinks } from './links.ts';

export interface Claims {
  findings: Finding[];
  claimFaults: ClaimFault[];
  /** The cited documents, and the links that lead to them. */
  cited: Set<string>;
}

/** Reads the claims at `paths` on the head, and checks what they cite against the base. */
export async function readClaims(paths: string[], policy: Policy, base: GitTree, head: GitTree): Promise<Claims> {
  const claims: Claims = { findings: [], claimFaults: [], cited: new Set() };
  let [size, count] = [0, 0];
  for (const path of paths) {
    const refuse = (message: string) => claims.claimFaults.push({ path, line: 1, message });
    const bytes = await head.bytes(path, LIMITS.documentBytes);
    size += bytes?.length ?? LIMITS.documentBytes;
    if (size > LIMITS.claimBytes) {
      refuse(`with this one, the claims pass the limit of ${LIMITS.claimBytes / 2 ** 20} MB for a change`);
      break;
    }
    if (!bytes) {
      refuse('the claim is larger than the limit of 1 MB');
      continue;
    }
    const { findings, faults } = (await import('../policy/claim.ts')).parseClaim(path, bytes, policy);
    count += Math.max(1, findings.length);
    if (count > LIMITS.findings) {
      refuse(`with this one, the claims pass the limit of ${LIMITS.findings} findings for a change`);
      break;
    }
    claims.claimFaults.push(...faults);
    for (const finding of findings) await add(finding, claims, base);
  }
  return claims;
}

async function add(finding: Finding, claims: Claims, base: GitTree): Promise<void> {
  const { path, line, id, requirement } = finding;
  const route = requirement?.file ? await followLinks(base, requirement.file) : [];
  if (!route) {
    claims.claimFaults.push({ path, line, message: `${requirement?.file} is a link that leaves the repository` });
  } else if (claims.findings.some((other) => other.id === id)) {
    claims.claimFaults.push({ path, line, message: `the id ${JSON.stringify(id)} is used by two findings` });
  } else {
    for (const place of route) claims.cited.add(place);
    claims.findings.push({ ...finding, citation: await citationOf(finding, route.at(-1), base) });
  }
}

async function citationOf(
  { requirement }: Finding,
  file: string | undefined,
  base: GitTree,
): Promise<Finding['citation']> {
  if (!requirement || !file) return undefined;
  const document = base.has(file) ? await base.bytes(file, LIMITS.searchedBytes) : undefined;
  return document ? checkCitation(decodeText(document), requirement) : { found: 'no_document' };
}
