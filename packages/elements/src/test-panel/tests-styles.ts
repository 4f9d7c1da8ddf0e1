import { css } from 'lit';

export const testsStyles = css`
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
`;
