import { css } from 'lit';

export const paletteStyles = css`
  .scratch-canvas.with-palette > :is(.blocks, .empty) {
    margin-inline-start: 68px;
  }
  .categories {
    position: absolute;
    top: 0;
    bottom: 0;
    inset-inline-start: 0;
    display: flex;
    flex-direction: column;
    width: 68px;
    overflow: hidden auto;
    border-inline-end: 1px solid var(--_border);
    background: var(--_background);
    scrollbar-width: none;
  }
  .categories button {
    flex: 0 1 52px;
    flex-direction: column;
    gap: 2px;
    min-height: 42px;
    padding: 0 1px;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    color: var(--_muted);
    font-size: 11px;
    line-height: 13px;
  }
  .categories button:dir(ltr) {
    letter-spacing: -0.2px;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .categories button::before {
    flex: none;
    width: 22px;
    height: 22px;
    border: 1px solid color-mix(in srgb, var(--_dot) 80%, #000);
    border-radius: 50%;
    background: var(--_dot);
    content: '';
  }
  .categories [aria-current='true'] {
    background-color: color-mix(in srgb, var(--_dot) 20%, var(--_background));
    color: var(--_text);
  }

  .injectionDiv .blocklyFlyout.bw-palette {
    border: 0;
    background: var(--_background);
    box-shadow: 0 0 0 1px var(--_border);
  }
  .injectionDiv .blocklyFlyout.bw-palette.bw-over {
    box-shadow: var(--_shadow);
  }
  .injectionDiv .bw-palette .blocklyFlyoutBackground {
    fill: transparent;
  }
  .injectionDiv .bw-palette .blocklyFlyoutLabel text.blocklyFlyoutLabelText {
    fill: var(--_text) !important;
    font: 700 20px var(--_font);
  }
  .injectionDiv .bw-palette .blocklyFlyoutLabel.bw-remark text.blocklyFlyoutLabelText {
    fill: var(--_muted) !important;
    font: 400 17px var(--_font);
  }
  .bw-palette .blocklyHighlightedConnectionPath {
    display: none;
  }

  .bw-pressable {
    outline: none;
    cursor: pointer;
  }
  .bw-pressable rect {
    fill: var(--_background);
    stroke: color-mix(in srgb, var(--_muted) 75%, transparent);
    stroke-width: 1.5;
  }
  .bw-pressable:hover rect {
    fill: var(--_surface);
    stroke: var(--_accent);
  }
  .blocklyKeyboardNavigation .bw-pressable:focus rect {
    stroke: var(--_accent);
    stroke-width: 5;
    paint-order: stroke;
  }
  .bw-button text {
    fill: var(--_text);
    font: 600 14pt var(--_font);
    text-anchor: middle;
    dominant-baseline: central;
  }
  .bw-reach {
    fill: transparent;
  }
  .bw-check {
    fill: none;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bw-tick[aria-checked='true'] rect {
    fill: var(--_accent);
  }
  .bw-tick[aria-checked='true'] .bw-check {
    stroke: var(--_on-accent);
  }
`;
