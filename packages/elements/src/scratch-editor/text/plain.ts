import type { Grammar } from '#sb3/editing';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Page } from './pane.js';
import { tokensIn } from './tokens.js';

/** More than any screen shows. To scroll is to use the text, which brings CodeMirror. */
const DRAWN_LINES = 120;

function renderLine(line: string, grammar: Grammar): TemplateResult {
  let at = 0;
  const pieces = tokensIn(line, grammar).flatMap(({ from, to, className }) => [
    line.slice(at, from),
    html`<span class=${className}>${line.slice(from, (at = to))}</span>`,
  ]);
  return html`<div>${[...pieces, line.slice(at)]}</div>`;
}

/** A text that can be read and typed in without CodeMirror. Its colours show until it has the focus. */
export function renderPlainText(
  { text, label, placeholder, readonly, grammar }: Page,
  on: { used(): void; changed(text: string): void },
): TemplateResult {
  const lines = guard([text, grammar], () =>
    text.split('\n', DRAWN_LINES).map((line) => renderLine(line, grammar)),
  );
  return html`<textarea
      class="plain-text"
      spellcheck="false"
      autocapitalize="off"
      data-kept
      aria-label=${label}
      placeholder=${placeholder}
      ?readonly=${readonly}
      .value=${live(text)}
      @pointerenter=${on.used}
      @focus=${on.used}
      @input=${({ target }: Event) => on.changed((target as HTMLTextAreaElement).value)}
    ></textarea>
    <div class="plain-lines" aria-hidden="true">${lines}</div>`;
}
