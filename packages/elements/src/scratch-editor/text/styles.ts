import { css, unsafeCSS } from 'lit';
import { CODE_COLOURS } from '../../shared/code-colours.js';

export const textStyles = css`
  ${unsafeCSS(
    Object.entries(CODE_COLOURS)
      .map(([kind, { color }]) => `.text-pane .bw-${kind}{color:${color}}`)
      .join(''),
  )}
  .text-pane .bw-comment {
    font-style: italic;
  }
  /* These have the measures of CodeMirror's text, so that nothing moves when that comes. */
  .plain-text,
  .plain-lines {
    position: absolute;
    inset: 0;
    padding-block: 10px;
    padding-inline: 44px 14px;
    font: 12.5px / 1.6 var(--_mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .plain-text {
    width: 100%;
    border: 0;
    background: var(--_background);
    color: inherit;
    resize: none;
  }
  .plain-lines {
    overflow: hidden;
    background: var(--_background);
    counter-reset: line;
    pointer-events: none;
  }
  .plain-text:is(:focus, :placeholder-shown) + .plain-lines {
    display: none;
  }
  .plain-lines > div {
    min-height: 1lh;
  }
  .plain-lines > div::before {
    content: counter(line);
    position: absolute;
    inset-inline-end: calc(100% - 30px);
    color: var(--_muted);
    counter-increment: line;
  }
`;
