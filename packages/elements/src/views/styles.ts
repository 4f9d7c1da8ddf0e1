import { css } from 'lit';

/** A view says what `--_height` it would like. The chat's colours replace ours where it gives any. */
export const viewStyles = css`
  :host {
    --bw-background: var(--color-background-primary);
    --bw-surface: var(--color-background-secondary);
    --bw-border: var(--color-border-tertiary, var(--color-border-primary));
    --bw-text: var(--color-text-primary);
    --bw-muted: var(--color-text-secondary);
    --bw-font: var(--font-sans);
    --bw-font-mono: var(--font-mono);
    --bw-radius: var(--border-radius-md);
    width: auto;
    height: var(--_height);
    max-height: var(--_most);
  }
  :host([state]:not([state='shown'])) {
    --_height: auto;
  }
  :host([fills]) {
    height: var(--_most);
  }
  :host([mode='fullscreen']) {
    --bw-frame-border: 0;
    --bw-frame-radius: 0;
  }
  .title {
    flex: 1;
    min-width: 0;
    padding-inline: 6px;
    overflow: hidden;
    font-size: 1em;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .absent {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 4px 10px;
    margin-block: auto;
    padding: 14px 16px;
    color: var(--_muted);
  }
  :host([fills]) .absent {
    margin-inline: auto;
  }
  .absent details {
    grid-column: 2;
    font-size: 13px;
  }
  .absent pre {
    max-height: 9em;
    margin-top: 4px;
    overflow: auto;
  }
`;
