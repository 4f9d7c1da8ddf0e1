import { css } from 'lit';

/** A step's own checks, and what the last check found. */
export const resultStyles = css`
  .goals {
    display: grid;
    gap: 6px;
    padding: 10px 12px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
  }
  :is(.goals, .roles) h4,
  .others {
    color: var(--_muted);
  }
  .results {
    border-top: 1px solid var(--_border);
  }
  .results[aria-busy='true'] {
    opacity: 0.5;
  }
  :is(.results, .goals) > ul {
    display: grid;
    gap: 10px;
    padding: 0;
  }
  .goals > ul {
    gap: 4px;
  }
  .others,
  .roles {
    padding-top: 12px;
    border-top: 1px solid var(--_border);
  }
  .roles {
    display: grid;
    gap: 4px;
  }

  .marked {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
  }
  .marked > .icon {
    margin-top: 2px;
    color: var(--_muted);
    stroke-width: 2.6;
  }
  .pass > .icon {
    color: var(--_success);
  }
  .fail > .icon {
    color: var(--_danger);
  }
  .look > .icon {
    color: var(--_warning);
  }
  .blocked {
    color: var(--_muted);
  }
  .detail {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .blocked > .detail {
    gap: 0;
  }
  details > .detail {
    margin-top: 6px;
    color: var(--_text);
  }
  :is(.fail, .look):not(:has(.detail > details)) .name {
    font-weight: 600;
  }
  .tag {
    display: inline-block;
    padding: 0 6px;
    border-radius: 9px;
    background: var(--_hover);
    color: var(--_muted);
    font-size: 12px;
    font-weight: 500;
  }
  .results dl {
    padding: 2px 10px 8px;
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .results dt {
    margin-top: 6px;
    color: var(--_muted);
    font-size: 12px;
    font-weight: 500;
  }
  .results dd > p {
    min-height: 1lh;
    white-space: pre-wrap;
  }
  .results dd > p + p {
    margin-top: 4px;
  }
`;
