import type { GateState } from '../../model/gate-state.ts';
import type { ProofRecord } from '../../model/proof-record.ts';
import { blocks, bullets, code, fence } from '../markdown.ts';
import { verifyCommand } from '../view/record.ts';

type Recorded = Pick<GateState, 'base' | 'head' | 'digest' | 'target' | 'result'>;

/** The commits and the digest. The artifact expires, and these are enough to check the result again from a clone. */
export function record({ base, head, digest, target, result }: Recorded): string {
  const named = Object.entries({ Base: base, Target: result?.merge?.target, Head: head, 'Test set': digest });
  const list = bullets(named.flatMap(([name, value]) => (value ? [`${name}: ${code(value)}`] : [])));
  if (base === null || target === null) return list;
  return blocks(
    list,
    'To check it again, in a clone:',
    fence(verifyCommand(target, head, result), 400, 'sh'),
    result &&
      `Or run ${code('wasred replay DIR')} on the unpacked evidence. A digest shows integrity, not who made the evidence.`,
  );
}

export function recordOfProof({ result, change }: ProofRecord): string {
  return record({ ...result, target: change.target, result });
}
