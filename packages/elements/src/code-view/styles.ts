import { css } from 'lit';

export const styles = css`
  :host {
    height: 360px;
  }
  .bar {
    gap: 10px;
    padding-inline-start: 14px;
  }
  .code {
    flex: 1;
    min-height: 0;
  }
  .bar .warning {
    min-width: 0;
    font-size: 13px;
    line-height: 1.15;
  }
  .code .cm-line.bw-error {
    background: color-mix(in srgb, var(--_danger) 13%, transparent);
    box-shadow: inset 3px 0 var(--_danger);
  }
  .code .cm-line.bw-warning {
    box-shadow: inset 3px 0 var(--_warning);
  }
  ul {
    flex: none;
    max-height: 120px;
    margin: 0;
    padding: 4px;
    overflow: auto;
    border-top: 1px solid var(--_border);
    list-style: none;
  }
  li button {
    align-items: baseline;
    justify-content: start;
    gap: 10px;
    width: 100%;
    height: auto;
    padding: 5px 10px;
    border: 0;
    background: none;
    font-size: 13px;
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
  li strong {
    flex: none;
    color: var(--_danger);
  }
  li strong.warning {
    color: var(--_warning);
  }
  .code:has(:focus-visible) {
    box-shadow: inset 0 2px var(--_accent);
  }
`;
