import { css } from 'lit';

export const styles = css`
  .scratch-canvas {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    height: 100%;
    background: var(--_surface);
    isolation: isolate;
  }
  .scratch-canvas > .blocks,
  .scratch-canvas > .empty {
    position: absolute;
    inset: 0;
  }
  .scratch-canvas > .blocks[inert] {
    opacity: 0;
  }
  .scratch-canvas > .hint {
    inset-inline-start: var(--_covered, 0);
    overflow: hidden;
    font-size: 15px;
    pointer-events: none;
  }
  .scratch-canvas > .hint p {
    max-width: 28ch;
  }
  .scratch-canvas.bare .blocklyMainWorkspaceScrollbar {
    visibility: hidden;
  }
  .invitation {
    flex: none;
    width: 132px;
    max-width: 100%;
  }
  .invitation .gap {
    fill: none;
    stroke: var(--_muted);
    stroke-dasharray: 4;
    opacity: 0.6;
  }
  .unreadable > .icon {
    color: var(--_warning);
  }
  .unreadable strong {
    color: var(--_text);
  }

  .bw-lift {
    display: contents;
  }
  .bw-lift:popover-open {
    display: block;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .bw-lift .blocklyBlockDragSurface > g > .blocklyDragging {
    filter: drop-shadow(0 4px 5px #0005);
  }
  .scratch-canvas .blocks .blocklyDragging > .blocklyPath {
    fill-opacity: 1;
    stroke-opacity: 1;
  }
  .bw-over-tile {
    opacity: 0.6;
  }
  .scratch-canvas .blocks [data-marked] > .blocklyPath {
    stroke: var(--_text);
    stroke-width: 3px;
  }
  .bw-running {
    filter: drop-shadow(0 0 2px #ffe600) drop-shadow(0 0 3px #ffe600) drop-shadow(0 0 4px #ffd000);
  }
  .scratch-canvas .bw_scratch_prototype > .bw-custom > .blocklyPath {
    fill: #ff6680;
  }

  .scratch-canvas .blocks .bw-fault > .blocklyPath {
    stroke: #d92d3f;
    stroke-width: 3px;
  }
  .scratch-canvas .blocks .bw-fault .blocklyText {
    fill: #232838;
  }
  .scratch-canvas .blocks .bw-fault .blocklyText:is(.bw-title, .bw-wrong) {
    fill: #b3182a;
  }
  .scratch-canvas .blocks .bw-fault .blocklyText.bw-source {
    fill: #5a6275;
  }
  .scratch-canvas .blocks .bw-fault .blocklyText:is(.bw-source, .bw-wrong) {
    font: 15px var(--_mono);
  }
  .scratch-canvas .blocks .bw-fault .blocklyText.bw-title {
    font-weight: 700;
  }
  .scratch-canvas .blocks .bw-fault .bw-wrong {
    text-decoration: underline wavy;
  }
  .scratch-canvas .blocks .bw-fault .blocklyText.bw-link {
    fill: #4f46e5;
    text-decoration: underline;
    cursor: pointer;
  }

  .scratch-canvas .blocklyTextInputBubble .blocklyEmboss {
    filter: none;
  }
  .scratch-canvas .blocklyTextInputBubble .blocklyEmboss > * {
    fill: #f2d974;
  }
  .scratch-canvas .blocklyTextInputBubble .blocklyBubbleTail {
    stroke: #d9b93a;
    stroke-width: 1.5px;
    pointer-events: none;
  }

  .scratch-canvas .blocklyToast {
    right: 64px;
    padding: 8px 8px 8px 14px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_text);
    box-shadow: var(--_shadow);
    font-size: 14px;
  }
  .scratch-canvas .blocklyToast svg {
    filter: invert(0.5);
  }
  @media (pointer: coarse) {
    .scratch-canvas .blocklyShortcut {
      display: none;
    }
  }

  .bw-value {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 90;
    max-width: min(300px, 90%);
    color: #232838;
    filter: drop-shadow(0 0 1px #0008) drop-shadow(0 2px 4px #0003);
  }
  .bw-value p {
    position: relative;
    min-width: 48px;
    min-height: 34px;
    max-height: 160px;
    margin: 0;
    padding: 7px 12px;
    overflow: hidden;
    border-radius: var(--_radius);
    background: #fff;
    text-align: center;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .bw-value:not(:empty)::before {
    content: '';
    position: absolute;
    top: -5px;
    left: calc(var(--_tail) - 6px);
    width: 12px;
    height: 12px;
    background: #fff;
    rotate: 45deg;
  }
  .bw-value.bw-above:not(:empty)::before {
    top: calc(100% - 7px);
  }
`;
