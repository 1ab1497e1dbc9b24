export const PROOFS = ['proven', 'not_applicable', 'reproduced', 'rejected', 'inconclusive'] as const;
export type Proof = (typeof PROOFS)[number];

export const EXIT_CODES: Record<Proof, number> = {
  proven: 0,
  not_applicable: 0,
  reproduced: 1,
  rejected: 1,
  inconclusive: 3,
};

export type Verdict = 'verified' | 'awaiting_acceptance' | 'waiting' | 'blocked' | 'waived' | 'not_applicable';

export const ROLES = ['protected', 'test', 'inert', 'repair'] as const;
export type Role = (typeof ROLES)[number];
