import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from './model/play.ts';

const HISTORIES = Number(process.env.WASRED_HISTORIES ?? 200);
const SEED = Number(process.env.WASRED_SEED ?? 1);

const weighted = (weights) =>
  fc.oneof(...weights.map(([weight, value]) => ({ weight, arbitrary: value?.generate ? value : fc.constant(value) })));
const chosen = (weights) => weighted(Object.entries(weights).map(([value, weight]) => [weight, value]));
const index = weighted([
  [3, 0],
  [2, fc.nat(5)],
]);
const outcome = chosen({ proven: 6, 'breaks X': 2, 'breaks Y': 1, reproduced: 1 });
const act = (name, fields = {}) => fc.record({ act: fc.constant(name), pull: fc.nat(1), ...fields });

const change = weighted([
  [4, act('push', { set: fc.constantFrom('same', 'same', 'same', 'A', 'A2', 'A3', 'B', null), outcome })],
  [2, act('pushBack', { index: fc.nat(3) })],
  [12, act('finish', { index, ending: chosen({ evidence: 8, flaky: 1, cancelled: 1, empty: 1 }) })],
  [
    14,
    act('command', {
      who: chosen({ ada: 8, ben: 4, author: 1, guest: 1, 'helper[bot]': 1 }),
      command: chosen({ bare: 4, digest: 5, waive: 3, revoke: 2, quoted: 1 }),
      index,
    }),
  ],
  [
    6,
    act('review', {
      who: chosen({ ada: 8, ben: 4, author: 1, guest: 1 }),
      command: chosen({ accept: 3, approve: 3, revoke: 2 }),
      place: fc.constantFrom('review', 'diff'),
      index,
    }),
  ],
  [1, act('dismiss', { index })],
  [1, act('label', { byBot: fc.boolean() })],
  [3, act('alter', { index, how: fc.constantFrom('edit', 'delete') })],
  [2, act('tamper', { index: fc.nat(3), how: fc.constantFrom('delete', 'garble', 'restore', 'copy') })],
  [2, act('role', { who: fc.constantFrom('ada', 'ben') })],
  ...['twin', 'closeTwin', 'retitle', 'draft', 'policy', 'expire', 'idle'].map((name) => [1, act(name)]),
]);

const at = fc.integer({ min: 1, max: 16 });
const delivery = weighted([
  [12, { heard: true }],
  [4, { heard: false }],
  [
    2,
    fc.record({
      heard: fc.constant(true),
      fault: fc.record({ at, kind: fc.constantFrom('502', 'rate limit', 'dropped reply', 'outage') }),
    }),
  ],
  [
    2,
    fc.record({
      heard: fc.constant(true),
      meanwhile: fc.record({ at, step: fc.option(change, { freq: 6 }), rival: chosen({ '': 2, yes: 1 }) }),
    }),
  ],
]);

const step = fc
  .tuple(
    weighted([
      [12, change],
      [2, act('late', { index: fc.nat(8) })],
      [1, act('sweep')],
    ]),
    delivery,
  )
  .map(([what, how]) => ({ ...what, ...how }));

// Most of what can go wrong takes a verdict that was shown and accepted, so most histories begin with one.
const opening = [
  { act: 'finish', index: 0, ending: 'evidence', heard: true },
  { act: 'command', who: 'ada', command: 'bare', index: 0, heard: true },
];

// Chance alone would seldom line up the steps of undoing a revocation.
const undoing = fc
  .tuple(fc.nat(3), fc.boolean(), fc.boolean())
  .map(([back, heard, moves]) => [
    ...(moves ? [{ act: 'push', set: 'same', outcome: 'proven', heard: true }, opening[0]] : []),
    { act: 'command', who: 'ben', command: 'revoke', index: 0, heard: true },
    { act: 'alter', how: 'delete', index: 0, heard },
    ...(moves ? [{ act: 'pushBack', index: 1, heard: false }] : []),
    { act: 'tamper', how: 'restore', index: back, heard: true },
  ]);

const history = fc.record({
  folders: weighted([
    [2, false],
    [1, true],
  ]),
  approvals: fc.boolean(),
  start: fc.record({
    title: chosen({ 'Fix it': 7, 'Tidy up': 1 }),
    set: fc.constantFrom('A', 'A', 'A', null),
    outcome,
  }),
  steps: fc
    .tuple(
      fc.nat(2),
      fc.array(
        weighted([
          [60, step],
          [1, undoing],
        ]),
        { maxLength: 30, size: 'max' },
      ),
    )
    .map(([count, rest]) => [...opening.slice(0, count), ...rest.flat()]),
});

test('never writes green against what it read, and one more event brings the right verdict', {
  timeout: 0,
}, async () => {
  const total = { runs: 0, checked: 0, exact: 0, greens: 0, decided: 0 };
  const holds = fc.asyncProperty(history, async (played) => {
    for (const [name, count] of Object.entries(await play(played))) total[name] += count;
  });
  await fc.assert(holds, { numRuns: HISTORIES, seed: SEED });
  if (process.env.WASRED_HISTORIES) console.log(total);
  // An oracle that allowed everything, or histories that never reached a decision, would prove nothing.
  expect(total.exact / total.checked).toBeGreaterThan(0.7);
  expect(total.decided).toBeGreaterThan(HISTORIES / 2);
});

test('an acceptance that a new ledger passed over stays revoked when an old ledger is put back', async () => {
  const steps = [
    opening[0],
    { act: 'tamper', how: 'delete', index: 0, heard: false },
    { act: 'review', who: 'ada', command: 'accept', place: 'review', index: 0, heard: false },
    { act: 'push', set: 'same', outcome: 'proven', heard: true },
    opening[0],
    { act: 'command', who: 'ben', command: 'revoke', index: 0, heard: true },
    { act: 'alter', how: 'delete', index: 0, heard: false },
    { act: 'pushBack', index: 1, heard: false },
    { act: 'tamper', how: 'restore', index: 2, heard: true },
  ];
  const start = { title: 'Fix it', set: 'A', outcome: 'proven' };
  expect(await play({ folders: true, approvals: false, start, steps })).toMatchObject({ greens: 0 });
});
