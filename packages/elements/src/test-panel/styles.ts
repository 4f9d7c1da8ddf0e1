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
`;
