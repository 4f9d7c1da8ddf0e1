import { css } from 'lit';

export const styles = css`
  :host {
    height: 360px;
  }
  .bar {
    gap: 10px;
    padding-inline-start: 14px;
  }
  .bar .warning {
    font-size: 13px;
  }
  .code {
    flex: 1;
    min-height: 0;
  }
  .code:has(:focus-visible) {
    box-shadow: inset 0 2px var(--_accent);
  }
`;
