import { html, type TemplateResult } from 'lit';
import type { Text } from './messages.js';

/** More text than this would stall the page. */
const MAX_SHOWN = 100_000;

export function renderText(text: string, t: Text): TemplateResult {
  const count = text.length - MAX_SHOWN;
  const shown = count > 0 ? text.slice(0, MAX_SHOWN) + t('shortened', { count }) : text;
  // An error's name is Python's, whatever the language of the rest.
  const dir = /^[[{]/.test(text) ? 'ltr' : /^\w+: .*\p{sc=Arabic}/u.test(shown) ? 'rtl' : 'auto';
  return html`<pre dir=${dir} .textContent=${shown}></pre>`;
}

export const renderJson = (json: unknown, t: Text) => renderText(JSON.stringify(json, null, 2), t);
