import { css } from 'lit';

export const styles = css`
  :host {
    height: 480px;
  }
  .modes {
    display: flex;
    gap: 2px;
  }
  .modes [aria-pressed='false'] {
    color: var(--_muted);
  }
  .empty {
    justify-content: safe center;
  }
  .empty strong {
    color: var(--_text);
  }
  .empty slot {
    display: block;
    margin-top: 6px;
  }
  :host(:state(one-line)) {
    height: auto !important;
  }
  :host(:state(one-line)) .empty {
    flex: none;
    flex-direction: row;
    justify-content: space-between;
    padding: 8px 14px;
    text-align: start;
  }
  :host(:state(one-line)) .empty > :is(svg, p) {
    display: none;
  }
  :host(:state(one-line)) .empty slot {
    flex: none;
    margin: 0;
  }

  .log {
    position: relative;
    padding: 14px 14px 6px;
  }
  .turn {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .turn + .turn {
    margin-top: 18px;
  }
  .message {
    align-self: end;
    max-width: 88%;
    margin-bottom: 2px;
    padding: 7px 12px;
    border-radius: calc(var(--_radius) * 1.5);
    border-end-end-radius: 4px;
    background: var(--_tint);
  }
  .message,
  .plain {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .undone .reply,
  .undone .card {
    color: var(--_muted);
  }
  .turn .notice {
    padding: 8px 12px;
    border: 0;
    border-radius: var(--_radius);
  }
  .actions {
    gap: 0;
    margin: -4px -8px 0;
  }
  .actions > * {
    padding-inline: 8px;
    color: var(--_muted);
    font-size: 13px;
  }

  .reply,
  .reply blockquote {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    line-height: 1.55;
    overflow-wrap: anywhere;
  }
  .reply :is(ul, ol) {
    padding-inline-start: 22px;
  }
  .reply :not(pre) > code {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--_hover);
  }
  .reply pre {
    padding: 8px 10px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    direction: ltr;
  }
  .reply blockquote {
    margin: 0;
    padding-inline-start: 10px;
    border-inline-start: 3px solid var(--_border);
    color: var(--_muted);
  }
  .reply table {
    justify-self: start;
    border-collapse: collapse;
    font: inherit;
  }
  .reply :is(th, td) {
    padding: 3px 8px;
    border: 1px solid var(--_border);
    text-align: start;
  }
  .reply hr {
    width: 100%;
    border: 0;
    border-top: 1px solid var(--_border);
  }

  .card {
    --_tone: var(--_muted);
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .card + .card {
    margin-top: -4px;
  }
  .card.done {
    --_tone: var(--_success);
  }
  .card.failed {
    --_tone: var(--_danger);
  }
  .card.asking {
    --_tone: var(--_accent);
    border-color: var(--_accent);
  }
  .card.waiting .spinner {
    border-top-color: var(--_border);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 32px;
    padding-block: 0;
    padding-inline: 10px 8px;
    border-radius: var(--_radius);
    list-style: none;
    white-space: nowrap;
  }
  summary > .icon {
    color: var(--_muted);
  }
  summary > .icon:first-child {
    color: var(--_tone);
  }
  [open] > summary > .icon:last-child {
    rotate: 180deg;
  }
  .title {
    font-size: 13px;
    font-weight: 500;
  }
  .title,
  summary > .grow {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  dl:has(dt) {
    padding-block: 0 8px;
    padding-inline: 34px 10px;
  }
  dd + dt {
    margin-top: 6px;
  }
  dd pre {
    max-height: 16em;
    overflow: auto;
  }
  .note {
    display: -webkit-box;
    margin-block: -4px 7px;
    margin-inline: 34px 10px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .failed [open] + .note {
    display: none;
  }
  .card img {
    display: block;
    max-width: min(240px, 100% - 44px);
    margin: 0 0 10px;
    margin-inline-start: 34px;
    border: 1px solid var(--_border);
    border-radius: 4px;
  }
  .leave {
    justify-content: end;
    padding: 8px 10px;
    border-top: 1px solid var(--_border);
  }
  .leave p {
    flex: 1 1 100%;
  }

  .composer {
    display: flex;
    flex: none;
    align-items: end;
    gap: 8px;
    padding: 8px 12px 12px;
  }
  .composer .input {
    min-height: 36px;
    max-height: 9em;
    padding-block: 7px;
  }
  .composer button {
    width: 36px;
    height: 36px;
    padding: 0;
  }
`;
