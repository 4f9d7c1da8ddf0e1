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
    flex-wrap: nowrap;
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
    padding: 4px 4px 12px 12px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .outcome.failed {
    --_tone: var(--_danger);
    border-color: color-mix(in srgb, var(--_tone) 45%, transparent);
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

  .tests {
    list-style: none;
  }
  .tests li {
    display: grid;
    grid-template-columns: 20px 1fr auto;
    align-items: center;
    padding: 3px 0;
    border-top: 1px solid var(--_border);
  }
  .tests .input:not(:hover, :focus) {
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

  .protocol {
    padding: 8px 14px;
  }
  .protocol > button {
    position: absolute;
    inset: 6px 8px auto auto;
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
