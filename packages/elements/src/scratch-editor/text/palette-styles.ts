import { css } from 'lit';

export const paletteStyles = css`
  .chips {
    display: flex;
    flex: none;
    width: 310px;
    min-height: 0;
    border-inline-end: 1px solid var(--_border);
  }
  .chips [role='tablist'] {
    flex: none;
    flex-direction: column;
    overflow: auto;
    border-inline-end: 1px solid var(--_border);
  }
  .chips [role='tab'] {
    flex-direction: column;
    gap: 2px;
    padding: 6px 4px 4px;
    font-size: 10.5px;
  }
  .chips [role='tab'][aria-selected='true'] {
    background: var(--_hover);
    box-shadow: none;
  }
  .chips .dot {
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--_shelf);
  }
  .offers {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: start;
    gap: 6px;
    min-width: 0;
    padding: 10px;
    overflow: hidden auto;
  }
  .chips .datum {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    max-width: 100%;
  }
  .chips .datum input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
    cursor: pointer;
  }
  .chips .datum .offer {
    flex: 0 1 auto;
  }
  .offer {
    max-width: 100%;
    min-height: 30px;
    padding: 4px 9px;
    border-color: var(--_shelf);
    border-radius: 5px;
    background-color: color-mix(in srgb, var(--_shelf) 24%, var(--_background));
    font: 12px / 1.35 var(--_mono);
    text-align: start;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .offer.hat {
    border-start-start-radius: 15px;
  }
  .offer:is(.reporter, .boolean) {
    border-radius: 15px;
  }
  @container work (width < 560px) {
    .chips {
      flex: 1.2 1 0;
      order: 1;
      width: auto;
      border-inline: 0;
      border-top: 1px solid var(--_border);
    }
  }
`;
