import { css } from 'lit';

export const styles = css`
  .paint {
    display: flex;
    flex: 1;
    flex-direction: column;
    container: paint / inline-size;
  }
  .paint-top,
  .paint-options {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
    padding: 6px 10px;
    border-bottom: 1px solid var(--_border);
  }
  .paint-top {
    justify-content: space-between;
  }
  .paint-actions,
  .paint-actions > span,
  .paint-tool-options > span {
    display: flex;
  }
  .paint-actions button {
    flex-direction: column;
    gap: 0;
  }
  .paint-actions small {
    display: none;
    padding-inline: 4px;
    color: var(--_text);
    font-size: 10.5px;
  }
  .paint-actions > span + span {
    margin-inline-start: 3px;
    padding-inline-start: 3px;
    border-inline-start: 1px solid var(--_border);
  }
  :is(.paint-actions, .paint-tool-options) .quiet.square:enabled {
    color: var(--_accent);
  }
  :is(.paint-actions, .paint-tool-options) .icon {
    width: 20px;
    height: 20px;
    stroke-width: 1.75;
  }

  .paint-options,
  .paint-colour {
    font-size: 12px;
    font-weight: 600;
  }
  .paint-options > .input {
    width: 58px;
    padding-inline: 10px 4px;
    border-radius: 16px;
  }
  .paint-colour.quiet {
    gap: 4px;
    padding-block: 0;
    padding-inline: 4px 2px;
  }
  .paint-colour span {
    margin-inline-end: 3px;
  }
  .paint-swatch {
    flex: none;
    width: 26px;
    height: 26px;
    border-radius: 7px;
    outline: 1px solid color-mix(in srgb, var(--_text) 30%, transparent);
    outline-offset: -1px;
  }
  .paint-tool-options {
    display: flex;
    flex: 1 0 170px;
    align-items: center;
    min-height: 32px;
    padding-inline-start: 6px;
  }
  .paint-tool-options label {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
  }
  .paint-tool-options input {
    flex: 1;
    width: 0;
    max-width: 160px;
    height: 32px;
    margin: 0;
  }
  .paint-tool-options select {
    width: 150px;
    min-height: 32px;
    padding-block: 0;
    font-size: 13px;
  }
  .paint-number {
    min-width: 3ch;
    font-weight: 400;
  }
  .paint-picker {
    inset: auto;
    margin: 0;
    padding: 10px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) + 4px);
    background: var(--_background);
    color: inherit;
    box-shadow: var(--_shadow);
    font-size: 13px;
    font-weight: 500;
  }
  .paint-swatches {
    display: grid;
    grid-template-columns: repeat(10, 32px);
    margin-bottom: 8px;
  }
  .paint-swatches button {
    padding: 0;
    border: 2px solid transparent;
    border-radius: 10px;
  }
  .paint-swatches [aria-pressed='true'] {
    border-color: var(--_text);
  }
  .paint-picker .quiet {
    padding-inline: 3px 10px;
  }
  .paint-picker label {
    display: flex;
    align-items: center;
    gap: 6px;
    cursor: pointer;
  }
  .paint-picker input {
    width: 26px;
    height: 26px;
    padding: 0;
    border: 0;
    border-radius: 7px;
    background: conic-gradient(#f33, #fd1, #3c3, #1cc, #38f, #95f, #f5a, #f33);
    cursor: pointer;
    appearance: none;
  }
  .paint-picker ::-webkit-color-swatch {
    opacity: 0;
  }
  .paint-picker ::-moz-color-swatch {
    opacity: 0;
  }

  .paint-body {
    display: flex;
    flex: 1;
  }
  .paint-tools {
    display: grid;
    grid-template-columns: repeat(2, 42px);
    align-content: start;
    gap: 4px;
    padding: 10px 8px;
  }
  .paint-tools .quiet {
    height: 42px;
    padding: 0;
  }
  .paint-tools .icon {
    width: 24px;
    height: 24px;
    stroke-width: 1.75;
  }
  .paint-tools [aria-pressed='true'] {
    background-color: var(--_accent);
    color: var(--_on-accent);
    outline-offset: 1px;
  }
  .paint-area {
    position: relative;
    flex: 1;
    min-height: 220px;
    background: color-mix(in srgb, var(--_muted) 12%, var(--_background));
  }
  .paint-surface,
  .paint-surface canvas,
  .paint-still {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: clip;
  }
  .paint-marks {
    outline: none;
    touch-action: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .paint-marks:focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  .paint-still img {
    width: 100%;
    height: 100%;
    padding: 12px;
    object-fit: scale-down;
  }
  .paint-surface .paint-field {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0;
    overflow: hidden;
    border: 0;
    outline: 1px dashed #2b7fff;
    outline-offset: 3px;
    background: none;
    caret-color: #2b7fff;
    transform-origin: 0 0;
    resize: none;
  }
  .paint-zoom {
    position: absolute;
    inset-block-end: 8px;
    inset-inline-end: 8px;
    display: flex;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
  }

  @container paint (width >= 700px) {
    .paint-actions > :not(:last-child) small {
      display: block;
    }
  }
  @container paint (width < 500px) {
    .paint-body {
      flex-direction: column;
    }
    .paint-tools {
      grid-template-columns: repeat(10, minmax(0, 44px));
      justify-content: center;
      gap: 2px;
      padding: 4px 6px;
    }
    .paint-tools .quiet {
      min-width: 0;
      height: 36px;
    }
  }
`;
