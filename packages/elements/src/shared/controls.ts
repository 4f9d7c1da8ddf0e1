import { css } from 'lit';

/** Buttons, fields, bars, notices and the other small parts that elements are made of. */
export const controls = css`
  :where(h2, h3, p, pre, ul, ol, dl, dd) {
    margin: 0;
  }
  :where(h2, h3) {
    font-size: 1em;
    font-weight: 600;
  }
  :where(code, pre) {
    font: 12.5px / 1.55 var(--_mono);
  }
  :where(pre) {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  :where(a) {
    color: var(--_accent);
  }
  :where(button, a, summary, input, select, textarea, div[tabindex='0'], pre):focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
  }
  :where(summary) {
    cursor: pointer;
  }

  :where(button) {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 32px;
    min-height: 32px;
    padding: 0 12px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
    color: inherit;
    font: inherit;
    font-weight: 500;
    white-space: nowrap;
    cursor: pointer;
  }
  :where(button:enabled):hover {
    background-image: linear-gradient(var(--_hover) 0 0);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .primary {
    border-color: transparent;
    background-color: var(--_accent);
    color: var(--_on-accent);
    outline-offset: 2px;
  }
  .quiet {
    padding: 0 10px;
    border-color: transparent;
    background-color: transparent;
  }
  .quiet.square {
    padding: 0;
    color: var(--_muted);
  }
  button[aria-pressed='true'] {
    background-color: var(--_tint);
    color: var(--_accent);
  }
  .icon {
    flex: none;
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [data-turns]:dir(rtl) {
    scale: -1 1;
  }

  /* What is typed runs its own way. So does English, where a language has no texts of its own. */
  .input:not(select, :placeholder-shown),
  :is(p, .hint):dir(rtl):not(:lang(ar)) {
    unicode-bidi: plaintext;
  }
  .input {
    width: 100%;
    min-width: 0;
    min-height: 32px;
    padding: 5px 10px;
    border: 1px solid color-mix(in srgb, var(--_muted) 55%, transparent);
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_text);
    font: inherit;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  .input::placeholder {
    color: var(--_muted);
    opacity: 0.85;
  }
  .input[aria-invalid='true'] {
    border-color: var(--_danger);
  }
  select.input {
    padding-inline-end: 28px;
    background-image: url('data:image/svg+xml,%3Csvg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"%3E%3Cpath d="M7 10l5 5 5-5" fill="none" stroke="%23838b9e" stroke-width="2" stroke-linecap="round"/%3E%3C/svg%3E');
    background-position: right 6px center;
    background-size: 18px;
    background-repeat: no-repeat;
    appearance: none;
  }
  select.input:dir(rtl) {
    background-position: left 6px center;
  }
  textarea.input {
    display: block;
    max-height: 12em;
    field-sizing: content;
    resize: none;
  }
  .field {
    display: grid;
    gap: 4px;
    min-width: 0;
    font-weight: 500;
  }
  .hint {
    color: var(--_muted);
    font-size: 13px;
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    min-height: 44px;
    padding: 0 8px;
    border-bottom: 1px solid var(--_border);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .scroll {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .success {
    color: var(--_success);
  }
  .warning {
    color: var(--_warning);
  }
  .error {
    color: var(--_danger);
  }

  .notice {
    --_tone: var(--_accent);
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    padding-block: 6px;
    padding-inline: 14px 8px;
    border-bottom: 1px solid var(--_border);
    background: color-mix(in srgb, var(--_tone) 10%, var(--_background));
    color: var(--_text);
  }
  .notice.error {
    --_tone: var(--_danger);
  }
  .notice > .icon {
    color: var(--_tone);
  }
  .notice > p {
    flex: 1;
    max-height: 9em;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 28px 20px;
    color: var(--_muted);
    text-align: center;
  }
  .empty > .icon {
    width: 28px;
    height: 28px;
    stroke-width: 1.5;
  }
  .empty > p {
    max-width: 38ch;
    overflow-wrap: anywhere;
  }
  .spinner {
    flex: none;
    width: 16px;
    height: 16px;
    border: 2px solid var(--_border);
    border-top-color: var(--_accent);
    border-radius: 50%;
    animation: spin 0.8s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  .offscreen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
