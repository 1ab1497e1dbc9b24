import type { Decision } from '../../model/decision.ts';
import type { FindingResult, Result, TestResult } from '../../model/result.ts';
import { regressionTests } from '../../model/roles.ts';
import { withLiterals } from '../phrase.ts';
import { accountOf, citationOf, sourceOf } from '../view/claims.ts';
import { acceptanceOf, answerPhrase, decisionPhrase } from '../view/decisions.ts';
import { PROOF_TONES, PROOF_WORDS } from '../view/headline.ts';
import { causeOf } from '../view/remarks.ts';
import { relevantTests } from '../view/tests.ts';
import { type Content, type Html, html, type Origin, originBox, terms, unlisted, words } from './html.ts';
import { sides, testTable } from './sides.ts';

const CHAINS = 20;
/** The page shows both sides in full for at most this many tests. The table of tests has the others. */
const IN_FULL = 30;

function link(origin: Origin, title: string, ...body: Content[]): Html {
  return html`<li class="${origin}">${originBox(origin, title, ...body)}</li>`;
}

/** A missing link of a chain keeps its place, so that the reader sees the gap. */
function gap(text: string): Html {
  return html`<li class="gap"><p class="note">${text}</p></li>`;
}

export function proofTag(proof: Result['proof']): Html {
  return html`<span class="proof ${PROOF_TONES[proof]}">${PROOF_WORDS[proof]}</span>`;
}

function chain(title: Html, tag: Content, links: Content[]): Html {
  return html`<article class="card"><div class="card-title"><h3>${title}</h3>${tag}</div><ol class="chain">${links}</ol></article>`;
}

function decision(result: Result, decisions: Decision[], finding?: FindingResult): Html {
  const acceptance = acceptanceOf(decisions, result.digest);
  if (finding?.answer) return link('decided', 'The answer', html`<p>${words(answerPhrase(finding))}</p>`);
  if (finding?.claim.requirement?.status === 'ambiguous') return gap('Nobody has answered the question.');
  if (!acceptance) return gap('This record holds no acceptance of the test.');
  return link('decided', 'The acceptance', html`<p>${words(decisionPhrase(acceptance))}</p>`);
}

function requirement({ claim }: FindingResult): Html {
  const quote = claim.requirement?.quote;
  const account = accountOf(claim).map(([label, text]): [string, Content] => [label, words(text)]);
  return link(
    'claimed',
    claim.requirement ? 'The requirement, and what breaks it' : 'The finding',
    quote && html`<blockquote>${words(withLiterals(quote.trim()))}</blockquote>`,
    terms([
      ['Source', words(sourceOf(claim))],
      ...account,
      ['Question', claim.question && html`<b>${words(withLiterals(claim.question.trim()))}</b>`],
      ['Claimed in', html`<code>${claim.path}:${claim.line}</code>`],
    ]),
  );
}

function findingChain(result: Result, decisions: Decision[], finding: FindingResult, inFull: number): Html {
  const among = (ids: string[]) => {
    const wanted = new Set(ids);
    return result.tests.filter(({ id }) => wanted.has(id));
  };
  const tests = among(finding.tests);
  const guards = among(finding.guards);
  const citation = citationOf(finding.claim);
  const against = result.reasons.filter(
    ({ finding: id, code }) => id === finding.id && code !== 'ambiguous_requirement',
  );
  const named = (test: TestResult) => html`<p class="test-name"><code>${test.id}</code></p>${sides(result, test)}`;
  return chain(html`${finding.id}`, proofTag(finding.proof), [
    requirement(finding),
    citation.length > 0 && link('observed', 'The document', html`<p>${words(citation)}</p>`),
    decision(result, decisions, finding),
    tests.length > 0
      ? link('observed', 'Before and after', tests.slice(0, inFull).map(named), unlisted(tests.length, inFull, 'test'))
      : gap('No test that the claim names was observed.'),
    guards.length > 0 && link('observed', 'What must not change', testTable(guards, inFull)),
    against.length > 0 &&
      link(
        'observed',
        'What speaks against it',
        html`<ul>${against.slice(0, 5).map((reason) => html`<li>${words(causeOf(reason).cause)}</li>`)}</ul>`,
        unlisted(against.length, 5, 'reason'),
      ),
  ]);
}

function testChain(result: Result, decisions: Decision[], test: TestResult): Html {
  return chain(html`<code>${test.id}</code>`, false, [
    gap('No claim states a requirement. The test is its only statement.'),
    decision(result, decisions),
    link('observed', 'Before and after', sides(result, test)),
  ]);
}

/**
 * A chain leads from a requirement through its acceptance to what was observed. There is one for each finding, and one
 * for each relevant test that no finding names.
 */
export function chains(result: Result, decisions: Decision[]): Content[] {
  const findings = result.findings.slice(0, CHAINS);
  const inFull = Math.max(1, Math.floor(IN_FULL / Math.max(findings.length, 1)));
  const claimed = new Set(result.findings.flatMap(({ tests, guards }) => [...tests, ...guards]));
  const blamed = new Set(result.reasons.map(({ test }) => test));
  const red = new Set(regressionTests(result));
  const tests = relevantTests(result).filter((test) => !claimed.has(test.id) && (red.has(test) || blamed.has(test.id)));
  const shown = tests.slice(0, findings.length ? 5 : 10);
  const other = (test: TestResult) =>
    chain(html`<code>${test.id}</code>`, false, [link('observed', 'Before and after', sides(result, test))]);
  return [
    ...findings.map((finding) => findingChain(result, decisions, finding, inFull)),
    unlisted(result.findings.length, CHAINS, 'finding'),
    ...shown.map((test) => (red.has(test) ? testChain(result, decisions, test) : other(test))),
    unlisted(tests.length, shown.length, 'test'),
  ].filter(Boolean);
}
