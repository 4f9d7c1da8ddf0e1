import { css } from 'lit';

export const outcomeStyles = css`
  .outcome {
    --_tone: var(--_success);
    display: grid;
    gap: 6px;
    padding-block: 4px 12px;
    padding-inline: 12px;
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
  .outcome > .row {
    margin-inline-end: -8px;
  }
  .outcome pre[dir='rtl'] {
    font: inherit;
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
    max-width: 100%;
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
`;
