import tokens from '../tokens.css?raw';
import { type Content, Markup, markup } from './markup.ts';
import styles from './report.css?raw';

interface Page {
  title: string;
  heading: string;
  lead: string;
  body: Content;
  footer: Content;
}

/** One page with no script, which fetches nothing. */
export function htmlPage({ title, heading, lead, body, footer }: Page): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: Longtrack report</title>
<style>${new Markup(tokens + styles)}</style>
</head>
<body>
<header>
<p class="hint">Longtrack report</p>
<h1>${heading}</h1>
<p>${lead}</p>
</header>
<main>
${body}</main>
<footer class="hint">${footer}</footer>
</body>
</html>
`.source;
}
