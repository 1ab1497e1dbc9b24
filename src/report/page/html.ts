import { notListed, type Phrase, visibleParts } from '../phrase.ts';
import { excerpt, visibleLine } from '../visible.ts';

/** Markup that may be written out as it is. Anything else that goes into `html` is escaped. */
export interface Html {
  readonly markup: string;
}

export type Content = Html | string | number | false | null | undefined | Content[];

const LINE = 600;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');
}

function markupOf(content: Content): string {
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (typeof content === 'string') return escaped(visibleLine(content, LINE));
  if (typeof content === 'number') return `${content}`;
  return content ? content.markup : '';
}

export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: strings.map((text, index) => text.replace(/\n\s*/g, '\n') + markupOf(values[index])).join('') };
}

export function words(phrase: Phrase): Html {
  return html`${visibleParts(phrase, LINE).map((part) => (typeof part === 'string' ? part : html`<code>${part.literal}</code>`))}`;
}

/** A tool's text, with its line breaks. */
export function output(text: string, length: number): Html {
  const { lines, cut } = excerpt(text, length);
  const body = { markup: escaped(lines.join('\n')) };
  return html`<pre>${body}</pre>${cut && html`<p class="note">The rest is cut.</p>`}`;
}

/** Stands for a value that was not measured, so that it cannot be taken for zero. */
export const MISSING = html`<span class="missing">missing</span>`;

export function unlisted(total: number, shown: number, noun: string): Content {
  return total > shown && html`<p class="note">${notListed(total - shown, noun)}</p>`;
}

export function terms(entries: [term: string, description: Content][]): Content {
  const filled = entries.filter(([, description]) => markupOf(description) !== '');
  return filled.length > 0 && html`<dl>${filled.map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`)}</dl>`;
}

/** On a narrow screen each row becomes a block, and `data-label` stands in for the head. */
export function table(heads: string[], rows: Content[][]): Content {
  const row = (cells: Content[]) =>
    html`<tr>${cells.map((cell, index) => html`<td data-label="${heads[index]}">${cell}</td>`)}</tr>`;
  return (
    rows.length > 0 &&
    html`<table><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody></table>`
  );
}

export type Origin = 'claimed' | 'observed' | 'decided';

const ORIGINS: Record<Origin, string> = { claimed: 'Claimed', observed: 'Observed', decided: 'Decided' };

export function originTag(origin: Origin): Html {
  return html`<span class="origin ${origin}">${ORIGINS[origin]}</span>`;
}

/** A box whose look and label say whether its content was claimed, observed or decided. */
export function originBox(origin: Origin, title: string, ...body: Content[]): Html {
  return html`<div class="box ${origin}"><p class="box-title">${originTag(origin)} ${title}</p>${body}</div>`;
}

export type PageState = 'current' | 'replayed';
export type AttemptState = PageState | 'superseded';

export function stateTag(state: AttemptState): Html {
  return html`<span class="state ${state}">${state}</span>`;
}
