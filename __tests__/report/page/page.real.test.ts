import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { renderPage } from '../../../src/report/page/page.ts';
import { scratchFolder } from '../../support/repository.ts';
import { soakedIn } from '../hostile.ts';
import { accept, BASE, finding, HEAD, proofRecord } from '../samples.ts';

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const PHONE = { viewport: { width: 360, height: 740 } };
const MARKUP = '</pre></code></title><img src="x.png" onerror="document.title=1"><script>document.title=1</script>';

let browser;

beforeAll(async () => {
  const candidates = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
  const executablePath = candidates.find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error('This test needs chromium on the PATH.');
  browser = await chromium.launch({ executablePath, args: OFFLINE });
});
afterAll(() => browser?.close());

/** Opens the markup as a local file. `complaints` gathers console messages, and requests for anything else. */
async function open(markup, options = {}) {
  const file = path.join(scratchFolder(), 'report.html');
  fs.writeFileSync(file, markup);
  const url = pathToFileURL(file).href;
  const context = await browser.newContext({ offline: true, ...options });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const complaints = [];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('request', (request) => request.url() !== url && complaints.push(request.url()));
  await page.goto(url);
  return { page, complaints };
}

const full = (options = {}) =>
  renderPage(proofRecord({ findings: [finding()] }), { decisions: [accept()], ...options });
const unfold = (page) => page.$$eval('details', (all) => all.map((one) => one.setAttribute('open', '')));
const styleOf = (page, selector, property) =>
  page.$eval(selector, (element, name) => getComputedStyle(element).getPropertyValue(name), property);

it('opens offline, loads nothing, and has before beside after', async () => {
  const { page, complaints } = await open(full());
  expect(complaints).toEqual([]);
  const [before, after] = await Promise.all([0, 1].map((side) => page.locator('.pane').nth(side).boundingBox()));
  expect(after.y).toBe(before.y);
  expect(after.x).toBeGreaterThan(before.x + before.width);
  expect(await page.locator('.compare').innerText()).toMatch(/Expected\s+268\s+Actual\s+267/);
});

it('places each run on the timeline by its start and its time', async () => {
  const { page } = await open(full());
  const track = await page.locator('.bar').first().boundingBox();
  const second = await page.locator('.bar rect').nth(1).boundingBox();
  expect((second.x - track.x) / track.width).toBeCloseTo(0.5);
  expect(second.width / track.width).toBeCloseTo(0.5);
});

it('tells the origins and the states apart without colour', async () => {
  const { page } = await open(full());
  const borders = ['claimed', 'observed', 'decided'].map((voice) => styleOf(page, `.box.${voice}`, 'border-top-style'));
  expect(await Promise.all(borders)).toEqual(['dashed', 'solid', 'double']);
  const looks = [];
  for (const state of ['current', 'replayed']) {
    const { page: one } = await open(full({ state }));
    expect(await one.locator('.banner .state').textContent()).toBe(state);
    looks.push(await styleOf(one, '.banner', 'border-bottom').then((border) => border.replace(/ rgb.*/, '')));
  }
  expect(new Set(looks).size).toBe(2);
});

it('works by keyboard', async () => {
  const { page } = await open(full());
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (let presses = 0; presses < 20 && (await focused()) !== 'Runs'; presses++) await page.keyboard.press('Tab');
  expect(await styleOf(page, ':focus', 'outline-style')).toBe('solid');
  const output = page.locator('.run pre').first();
  expect(await output.isVisible()).toBe(false);
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await output.isVisible()).toBe(true);
});

it.each([PHONE, { viewport: { width: 760, height: 900 } }, {}])(
  'shows hostile names as text, in the width (%#)',
  async (size) => {
    const name = `${MARKUP}\u202e${'long'.repeat(80)}`;
    const { proofRecord: soaked, decisions } = soakedIn(name);
    const attempts = [{ number: 1, candidate: HEAD, note: name, ms: 1, usage: name, proofRecord: soaked }];
    const { page, complaints } = await open(renderPage(soaked, { decisions, attempts }), size);
    await unfold(page);
    expect(await page.locator('img, script').count()).toBe(0);
    expect(await page.locator('#tests td').first().innerText()).toContain(`${MARKUP}\\u{202E}long`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)).toBeLessThanOrEqual(0);
    expect(complaints).toEqual([]);
  },
);

it('would run no script even if one got in', async () => {
  const { page, complaints } = await open(full().replace('</main>', `${MARKUP}</main>`));
  expect(await page.title()).toMatch(/^Proven/);
  expect(complaints.join()).toContain('Content Security Policy');
});

/** The text with the least contrast to what lies behind it, by the WCAG formula. It runs in the page. */
function faintest() {
  const luminance = (colour) =>
    colour
      .match(/[\d.]+/g)
      .slice(0, 3)
      .map((value) => (value / 255 <= 0.04045 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4))
      .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0);
  const behind = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : backgroundColor;
  };
  const ratios = [...document.body.querySelectorAll('*')]
    .filter(({ childNodes }) => [...childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .map((element) => {
      const [dark, light] = [getComputedStyle(element).color, behind(element)].map(luminance).sort((a, b) => a - b);
      return (light + 0.05) / (dark + 0.05);
    });
  return { contrast: Math.min(...ratios), dark: luminance(behind(document.body)) < 0.1 };
}

it.each(['light', 'dark'])('is legible in %s mode', async (colorScheme) => {
  const { proofRecord: soaked, decisions } = soakedIn('text');
  for (const markup of [full({ state: 'replayed' }), renderPage(soaked, { decisions })]) {
    const { page } = await open(markup, { colorScheme });
    const { contrast, dark } = await page.evaluate(faintest);
    expect(dark).toBe(colorScheme === 'dark');
    expect(contrast).toBeGreaterThanOrEqual(4.5);
  }
});

it('as a review packet, supersedes earlier attempts and marks what was not measured', async () => {
  const earlier = proofRecord({
    proof: 'rejected',
    head: BASE,
    reasons: [{ code: 'fails_after', message: 'Still red.' }],
  });
  const said = { hypothesis: 'It is a float.', questions: [{ question: 'Up?', answer: 'Yes.', by: 'reviewer' }] };
  const attempts = [
    { number: 1, candidate: null, note: 'The agent hung.', ms: null, usage: null, proofRecord: null },
    { number: 2, candidate: BASE, note: '', ms: 61_000, usage: '900 tokens', proofRecord: earlier, ...said },
    { number: 3, candidate: HEAD, note: '', ms: 0, usage: null, proofRecord: proofRecord() },
  ];
  const { page } = await open(full({ attempts, decisions: [accept({ via: 'local' })] }));
  await unfold(page);
  expect(await page.locator('.attempt .state').allTextContents()).toEqual(['superseded', 'superseded', 'current']);
  const [first, second, third] = await page.locator('.attempt').allInnerTexts();
  expect(first).toMatch(/Not judged.*Time\s+missing.*usage\s+missing/s);
  expect(second).toMatch(/Rejected.*1 min 1 s.*900 tokens.*Still red\./s);
  expect(second).toMatch(/CLAIMED.*It is a float\..*Up\?.*DECIDED.*locally.*reviewer: Yes\..*OBSERVED/s);
  expect(third).toMatch(/Time\s+0 ms/);
  expect(await page.locator('#decisions').innerText()).toContain('This decision is local');
});
