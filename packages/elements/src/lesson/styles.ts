import { css } from 'lit';
import { layoutStyles } from './layout-styles.js';
import { proseStyles } from './prose/styles.js';
import { replayStyles } from './replay-styles.js';
import { resultStyles } from './result-styles.js';

export const styles = css`
  .step,
  .results {
    padding: 18px;
  }
  h2 {
    font-size: 19px;
    line-height: 1.25;
  }
  .heading {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 4px;
  }
  .heading button {
    flex: none;
    margin-block: -4px;
    margin-inline-end: -8px;
  }
  h3 {
    font-size: 15px;
  }
  h4 {
    margin: 0;
    font-size: 13px;
    font-weight: 600;
  }
  [tabindex='-1'] {
    outline: none;
  }
  .dots {
    gap: 8px;
  }
  .dots button {
    position: relative;
    min-width: 28px;
    min-height: 28px;
    padding: 0;
    border-radius: 14px;
    color: var(--_muted);
    font-size: 13px;
    outline-offset: 2px;
  }
  .seal {
    position: absolute;
    inset-block: -5px auto;
    inset-inline: auto -5px;
    display: grid;
    place-items: center;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--_success);
    box-shadow: 0 0 0 1.5px var(--_background);
    color: var(--_background);
  }
  .seal > .icon {
    width: 10px;
    height: 10px;
    stroke-width: 4;
  }
  .begun > .seal {
    border: 1.5px solid var(--_success);
    background: conic-gradient(var(--_success) 50%, var(--_background) 0);
  }
  .begun > .seal > .icon {
    display: none;
  }
  .dots .done {
    border-color: var(--_success);
    color: var(--_success);
  }
  .dots [aria-current] {
    border-color: var(--_accent);
    background-color: var(--_tint);
    color: var(--_accent);
    font-weight: 600;
  }

  ${proseStyles}

  .tips {
    display: grid;
    gap: 8px;
  }
  .tips:not(:has(.tip)) {
    margin-top: -12px;
  }
  .tip {
    display: flex;
    gap: 8px;
    padding: 8px 10px;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_warning) 11%, transparent);
  }
  .tip > .icon {
    margin-top: 3px;
    color: var(--_warning);
  }
  .onward {
    margin-inline-start: auto;
  }
  .ask {
    margin-inline-start: -10px;
    color: var(--_accent);
  }

  .foot {
    border-top: 1px solid var(--_border);
    background: var(--_surface);
  }
  .standing:has(p) {
    display: grid;
    justify-items: start;
    gap: 6px;
    padding: 10px 14px 0;
    color: var(--_muted);
    font-size: 12.5px;
  }
  .standing > p {
    grid-area: 1 / 1;
  }
  .standing > .covered {
    visibility: hidden;
  }
  .standing.warns {
    padding-bottom: 10px;
    background: color-mix(in srgb, var(--_warning) 14%, transparent);
    color: var(--_text);
    font-size: 13px;
  }
  .actions {
    display: flex;
    align-items: center;
    padding: 10px;
    padding-inline: 14px 6px;
  }
  .actions .square {
    min-width: 28px;
  }
  /* With Earlier versions there are four, and “Best score:” still needs a line of its own. */
  .actions:has(.square:nth-of-type(5)) .square {
    min-width: 24px;
  }
  .score {
    position: relative;
    display: grid;
    padding-inline-start: 8px;
    font-size: 13px;
    font-weight: 600;
    line-height: 1.2;
  }
  .earlier {
    color: var(--_muted);
    font-size: 12px;
    font-weight: 500;
  }

  ${resultStyles}
  ${replayStyles}
  ${layoutStyles}
`;
