import { css } from 'lit';

export const styles = css`
  .scroll {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 120px;
  }
  .padded {
    padding: 0 14px 14px;
  }
  .launch {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 12px 14px 10px;
    background: var(--_background);
    font-weight: 600;
  }
  .picker {
    font-weight: 600;
  }
  .about {
    white-space: pre-line;
  }
  .address {
    width: min(100%, 380px);
    gap: 8px;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 8px 12px 12px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
  }
  legend {
    padding: 0 4px;
    font-weight: 500;
  }

  .outcome {
    --_tone: var(--_success);
    display: grid;
    gap: 6px;
    padding-block: 4px 12px;
    padding-inline: 12px 4px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .outcome.failed {
    --_tone: var(--_danger);
    border-color: color-mix(in srgb, var(--_tone) 45%, transparent);
  }
  .outcome.stale {
    --_tone: var(--_muted);
    border-style: dashed;
    background: none;
    color: var(--_muted);
  }
  .outcome > :not(.row) {
    margin-inline-end: 8px;
  }
  .verdict {
    gap: 6px;
    min-height: 32px;
    font-weight: 600;
  }
  .verdict .icon {
    color: var(--_tone);
  }
  .outcome img,
  .outcome audio {
    max-width: calc(100% - 8px);
    border-radius: 4px;
  }

  .progress {
    display: grid;
    gap: 4px;
  }
  progress {
    width: 100%;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--_tint);
    appearance: none;
  }
  progress:indeterminate {
    display: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--_accent);
  }
  ::-moz-progress-bar {
    background: var(--_accent);
  }

  .trace {
    margin-top: 4px;
    padding: 0;
    list-style: none;
  }
  .trace li {
    --_tone: var(--_muted);
    --_indent: calc(min(var(--depth), 6) * 14px);
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) 4.6em;
    align-items: center;
    gap: 0 8px;
    padding: 2px 0;
  }
  .trace [data-status='running'] {
    --_tone: var(--_accent);
  }
  .trace [data-status='ok'] {
    --_tone: var(--_success);
  }
  .trace [data-status='error'] {
    --_tone: var(--_danger);
  }
  .part {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-inline-start: var(--_indent);
  }
  .part .icon {
    color: var(--_tone);
  }
  .part > :last-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .span {
    border-radius: 3px;
    background: var(--_hover);
  }
  .span::before {
    content: '';
    display: block;
    width: max(var(--length), 6px);
    height: 6px;
    margin-inline-start: min(var(--from), 100% - max(var(--length), 6px));
    border-radius: 3px;
    background: var(--_tone);
  }
  .time {
    position: relative;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  .trace p {
    grid-column: 1 / -1;
    padding-inline-start: calc(var(--_indent) + 22px);
  }

  .question {
    padding: 12px;
    border: 1px solid var(--_accent);
    border-radius: var(--_radius);
  }
  .scroll > .question {
    margin: 12px 14px 0;
  }
  .question .about {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .tests {
    list-style: none;
  }
  .tests li {
    display: grid;
    grid-template-columns: 20px 1fr auto auto;
    align-items: center;
    padding: 3px 0;
    border-top: 1px solid var(--_border);
  }
  .tests li > .input:not(:hover, :focus) {
    border-color: transparent;
  }
  .mark {
    display: flex;
  }
  .mark:empty {
    width: 10px;
    height: 10px;
    margin: 3px;
    border: 1.5px solid var(--_muted);
    border-radius: 50%;
  }
  .tests dl {
    display: grid;
    grid-column: 2 / -1;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 2px 12px;
    padding: 0 11px 8px;
  }
  .accept,
  .expectation {
    grid-column: 2 / -1;
    margin: 0 11px 8px;
  }
  .accept {
    justify-self: start;
  }
  .expectation {
    gap: 8px;
    padding-top: 4px;
  }

  .protocol {
    padding: 8px 14px;
  }
  .protocol > button {
    position: absolute;
    inset-block: 6px auto;
    inset-inline: auto 8px;
    background: var(--_background);
  }
  .protocol summary {
    padding: 4px 0;
  }
  .protocol summary > :first-child {
    display: inline-block;
    min-width: 5em;
  }
  .protocol .sent code {
    color: var(--_accent);
  }
  .protocol pre {
    padding: 8px 10px;
    border-radius: var(--_radius);
    background: var(--_surface);
  }
`;
