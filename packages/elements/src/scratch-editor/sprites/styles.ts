import { css } from 'lit';

export const spriteStyles = css`
  .sprites {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--_surface);
  }
  .sprite-shelf {
    position: relative;
    display: flex;
    min-height: 0;
  }
  .sprite-tile[role='tab'] {
    position: relative;
    gap: 0;
    padding: 0;
    border: 2px solid var(--_border);
    border-radius: calc(var(--_radius) + 2px);
    background: var(--_background);
    color: var(--_text);
    font-size: 12px;
    outline-offset: 2px;
    user-select: none;
    transition: scale 0.12s;
  }
  .sprite-tile[role='tab']:hover {
    border-color: color-mix(in srgb, var(--_accent) 55%, var(--_border));
  }
  .sprite-tile[role='tab'][aria-selected='true'] {
    border-color: var(--_accent);
    box-shadow: 0 0 0 3px var(--_tint);
    touch-action: none;
  }
  .sprite-tile[role='tab'].dropping {
    z-index: 1;
    border-color: var(--_success);
    box-shadow: 0 0 0 4px color-mix(in srgb, var(--_success) 35%, transparent);
    scale: 1.08;
  }
  .sprite-tile.dragged {
    z-index: 2;
    filter: drop-shadow(0 4px 6px #0004);
  }
  .sprite-face {
    display: flex;
    flex: none;
  }
  .sprite-face img {
    width: 100%;
    height: 100%;
    object-fit: contain;
    filter: drop-shadow(0 0 0.5px var(--_muted));
    pointer-events: none;
  }
  .stage-tile img {
    border-radius: 4px;
    outline: 1px solid var(--_border);
    background: #fff;
    object-fit: cover;
    filter: none;
  }
  .sprite-label {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .sprite-tile .badge {
    position: absolute;
    inset-block-start: -6px;
    inset-inline-end: -6px;
    background: var(--_danger);
    color: var(--_background);
    font-weight: 600;
  }
  .adder > button {
    position: relative;
    width: 38px;
    height: 38px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background-color: var(--_accent);
    color: var(--_on-accent);
    outline-offset: 2px;
  }
  .adder > button > .icon {
    width: 58%;
    height: 58%;
  }
  .adder > button > .icon + .icon {
    position: absolute;
    inset-block-start: -3px;
    inset-inline-end: -3px;
    width: 42%;
    height: 42%;
    border: 1.5px solid var(--_accent);
    border-radius: 50%;
    background: var(--_background);
    color: var(--_accent);
    stroke-width: 3.5;
  }

  .sprite-fields {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px 6px;
    padding: 8px 10px 10px;
    border-bottom: 1px solid var(--_border);
    background: var(--_background);
  }
  .sprite-name {
    display: flex;
    flex: 1 0 100%;
    gap: 2px;
  }
  .sprite-name .input {
    margin-inline-end: 4px;
    font-weight: 600;
  }
  .sprite-fields label {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    min-width: 41px;
    color: var(--_muted);
    font-size: 11.5px;
    font-weight: 500;
    text-align: center;
  }
  .sprite-fields .rotation {
    flex-grow: 2;
    min-width: 108px;
  }
  .sprite-fields .input {
    border-radius: 16px;
    font-size: 13px;
  }
  .sprite-fields .input:disabled {
    border-color: var(--_border);
    background-color: var(--_surface);
  }
  .sprite-fields [type='number'] {
    padding-inline: 2px;
    text-align: center;
    appearance: textfield;
    direction: ltr;
  }
  .sprite-fields ::-webkit-inner-spin-button {
    display: none;
  }
  .sprite-fields select.input {
    padding-inline: 8px 22px;
    background-size: 15px;
  }

  .in-grid .sprite-fields {
    order: -1;
  }
  .in-grid .sprite-shelf {
    flex: 1;
    min-height: 140px;
  }
  /* The stage's tile is first in the list, and is set apart in the margin. */
  .in-grid [role='tablist'] {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(64px, 1fr));
    grid-auto-rows: max-content;
    gap: 8px;
    margin-inline-end: 88px;
    padding: 10px 10px 64px;
    overflow: hidden auto;
    border-inline-end: 1px solid var(--_border);
  }
  .in-grid .sprite-tile {
    flex-direction: column;
    align-items: stretch;
  }
  .in-grid .stage-tile[role='tab'] {
    position: absolute;
    inset-block-start: 10px;
    inset-inline-end: 7px;
    width: 74px;
  }
  .in-grid .sprite-face {
    height: 54px;
    padding: 6px 6px 4px;
  }
  .in-grid .sprite-label {
    padding: 2px 3px;
    border-radius: 0 0 calc(var(--_radius) - 1px) calc(var(--_radius) - 1px);
  }
  .in-grid [aria-selected='true'] .sprite-label {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .in-grid .adder {
    position: absolute;
    inset-block-end: 10px;
    inset-inline-end: 21px;
  }
  .in-grid .add-sprite {
    inset-inline-end: 102px;
  }
  .in-grid .adder > button {
    width: 46px;
    height: 46px;
    box-shadow: 0 0 0 4px var(--_tint);
  }
  .in-grid .hint {
    position: absolute;
    inset-block-start: 20px;
    inset-inline: 16px 104px;
    text-align: center;
  }

  .in-strip .sprite-shelf {
    align-items: center;
    gap: 8px;
    padding-inline-end: 8px;
    border-bottom: 1px solid var(--_border);
  }
  .in-strip [role='tablist'] {
    gap: 6px;
    padding-block: 7px;
    padding-inline: 8px 6px;
  }
  .in-strip .sprite-tile {
    gap: 6px;
    max-width: 150px;
    padding-block: 3px;
    padding-inline: 4px 8px;
    font-size: 13px;
  }
  .in-strip .sprite-face {
    width: 30px;
    height: 30px;
  }
  .in-strip .sprite-shelf > button {
    margin-inline-start: auto;
  }
  .in-strip .add-backdrop > button {
    background-color: var(--_tint);
    color: var(--_accent);
  }
  .in-strip .sprite-fields {
    align-items: end;
  }
  @container (width >= 620px) {
    .in-strip .sprite-name {
      flex: 4 1 0;
    }
  }
  /* There is room for the selected tile's name, and for one way to add. */
  @container (width < 540px) {
    .in-strip [aria-selected='false'] .sprite-label {
      position: absolute;
      clip-path: inset(50%);
      inset: 0;
    }
    .in-strip .sprite-tile[aria-selected='false'] {
      padding-inline: 4px;
    }
    .in-strip:not(:has(.stage-tile[aria-selected='true'])) .add-backdrop {
      display: none;
    }
  }
`;
