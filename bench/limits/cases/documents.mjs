import { FIX, files, filled, MB, POLICY, policy, range, TEST_FILE, verify } from '../inputs.mjs';
import { hasProof, isProven, isRefused } from '../outcomes.mjs';

const longPolicy = (bytes) => ({
  [POLICY]: filled(bytes, (at) => `- packages/old-${at}/*.js\n`, { start: 'repeat: 1\nprotected:\n' }),
});
/** Five tokens, and then two for each path. */
const tokens = (count) => policy('protected:', '- old\n'.repeat(Math.floor((count - 5) / 2)));
const aliases = (count) => policy(`protected: [&path old, ${range(count).map(() => '*path')}]`);

/** 90 aliases that stand for a thousand million texts. */
const BOMB = range(10)
  .map((level) => `l${level}: &l${level} [${range(10).map(() => (level ? `*l${level - 1}` : 'x'))}]`)
  .join('\n');

const claim = (text) => ({ ...FIX, '.wasred/halves.yml': text });
const finding = (id) => `- id: ${id}\n  tests: ["${TEST_FILE}::odd 1"]\n`;
function findings(count, name = 'odd', more = '') {
  const entries = range(count).map((at) => finding(`${name}-${at}`) + more);
  return `findings:\n${entries.join('')}`;
}
const long = (bytes, name) => findings(200, name, `  assumption: ${'word '.repeat(1000)}\n`).padEnd(bytes, '\n');
const longClaim = (bytes) => claim(long(bytes));
const claims = (count, text) => ({ ...FIX, ...files(count, (at) => [`.wasred/c${at}.yml`, text(`c${at}`)]) });
const isInvalid = (run, cause) => hasProof(run, 'rejected', 'invalid_claim', cause);

const QUOTE = 'A half is rounded up.';
const contract = (bytes) => ({ 'contract.md': filled(bytes, (at) => `Rule ${at} holds.\n`, { end: QUOTE }) });
const CITING = claim(`findings:\n${finding('odd')}  requirement: { file: contract.md, quote: ${QUOTE} }\n`);

const searched = (bytes) => ({
  ...policy(String.raw`forbid: [{ pattern: '\b(parseFloat|eval)\s*\(', in: rules.js }]`),
  'rules.js': filled(bytes, (at) => `export const rule${at} = parse(${at});\n`),
});

export const documents = {
  'A policy of 1 MB': async (trial) => isProven(await verify(trial, longPolicy(MB))),
  'A policy past 1 MB': async (trial) => isRefused(await verify(trial, longPolicy(MB + 1)), /limit of 1 MB/),
  'A policy with 100 aliases': async (trial) => isProven(await verify(trial, aliases(100))),
  'A policy with 101 aliases': async (trial) => isRefused(await verify(trial, aliases(101)), /100 aliases/),
  'A policy that is an alias bomb': async (trial) => isRefused(await verify(trial, policy(BOMB)), /alias/),
  'A policy of 99,999 tokens': async (trial) => isProven(await verify(trial, tokens(99_999))),
  'A policy of 100,001 tokens': async (trial) => isRefused(await verify(trial, tokens(100_001)), /more than 100,000/),
  'A claim of 100,000 misplaced brackets': async (trial) =>
    isInvalid(await verify(trial, {}, claim(']'.repeat(100_000))), /not valid YAML/),
  'A claim of 1 MB of open brackets': async (trial) =>
    isInvalid(await verify(trial, {}, claim('['.repeat(MB))), /more than 100,000/),
  'A claim of 1 MB and 200 findings': async (trial) => isProven(await verify(trial, {}, longClaim(MB))),
  'A claim of 201 findings': async (trial) => isInvalid(await verify(trial, {}, claim(findings(201))), /at most 200/),
  'A claim past 1 MB': async (trial) => isInvalid(await verify(trial, {}, longClaim(MB + 1)), /limit of 1 MB/),
  'A claim that is an alias bomb': async (trial) => isInvalid(await verify(trial, {}, claim(BOMB)), /alias/),
  'Claims of 4 MB in all': async (trial) =>
    isProven(
      await verify(
        trial,
        {},
        claims(4, (name) => long(MB, name)),
      ),
    ),
  'Claims past 4 MB in all': async (trial) =>
    isInvalid(
      await verify(
        trial,
        {},
        claims(5, (name) => long(MB, name)),
      ),
      /limit of 4 MB/,
    ),
  '1,000 claims of one finding': async (trial) =>
    isProven(
      await verify(
        trial,
        {},
        claims(1000, (name) => findings(1, name)),
      ),
    ),
  '1,001 claims of one finding': async (trial) =>
    isInvalid(
      await verify(
        trial,
        {},
        claims(1001, (name) => findings(1, name)),
      ),
      /limit of 1,?000 findings/,
    ),
  'A cited document of 16 MB': async (trial) => isProven(await verify(trial, contract(16 * MB), CITING)),
  'A cited document past 16 MB': async (trial) =>
    hasProof(await verify(trial, contract(16 * MB + 1), CITING), 'rejected', 'requirement_mismatch'),
  'A file of 16 MB under `forbid`': async (trial) => isProven(await verify(trial, searched(16 * MB))),
  'A file past 16 MB under `forbid`': async (trial) =>
    hasProof(await verify(trial, searched(16 * MB + 1)), 'rejected', 'forbidden_pattern', /limit of 16 MB/),
};
