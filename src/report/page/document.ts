import { createHash } from 'node:crypto';
import { type Html, html } from './html.ts';
import folds from './styles/folds.css?raw';
import layout from './styles/layout.css?raw';
import marks from './styles/marks.css?raw';
import phone from './styles/phone.css?raw';
import theme from './styles/theme.css?raw';

/** A whole page: one file with no script, whose security policy admits its one stylesheet and nothing else. */
export function htmlDocument(title: Html, body: Html, ownStyles = ''): string {
  // A browser hashes the text after it has turned CRLF into LF, so no CR may be left.
  const markup = [theme, marks, layout, folds, phone, ownStyles].join('').replace(/\r?\n */g, '\n');
  const hash = createHash('sha256').update(markup).digest('base64');
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · wasred</title>
    <style>${{ markup }}</style></head>
    ${body}</html>
  `.markup;
}
