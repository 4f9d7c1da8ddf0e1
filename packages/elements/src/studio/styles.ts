import { css } from 'lit';

export const styles = css`
  :host {
    height: 720px;
  }
  .top {
    flex-wrap: wrap;
    gap: 0 2px;
    padding: 6px 8px;
  }
  .logo {
    display: flex;
    margin-inline: 4px;
    padding: 6px;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .name {
    flex: 0 1 170px;
    width: 60px;
    font-weight: 600;
  }
  .name:not(:hover, :focus) {
    border-color: transparent;
  }
  .status {
    padding-inline: 8px;
    overflow: hidden;
    font-size: 13px;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .views {
    display: none;
    padding: 0;
  }
  .views > *,
  .views button {
    flex: 1;
  }

  .panes {
    --bw-frame-border: 0;
    --bw-frame-radius: 0;
    display: grid;
    flex: 1;
    grid-template:
      'blocks python' minmax(0, 1fr) 'blocks test' minmax(0, 1.15fr) / minmax(0, 1fr)
      clamp(340px, 36%, 600px);
    gap: 1px;
    min-height: 0;
    background: var(--_border);
  }
  .panes > * {
    height: auto;
  }
  bw-block-canvas {
    grid-area: blocks;
  }
  bw-code-view {
    grid-area: python;
  }
  bw-test-panel {
    grid-area: test;
  }

  .remember {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 6px;
  }
  .remember .hint {
    grid-column: 2;
  }

  @container (width < 820px) {
    .views {
      display: flex;
    }
    .panes {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    .panes > * {
      grid-area: 1 / 1;
    }
    /* Hidden panes keep their size, so that blocks stay measured and questions can be shown. */
    .panes > :not(.shown) {
      visibility: hidden;
    }
    .panes > .shown {
      z-index: 1;
    }
    .status:not(.warning) {
      visibility: hidden;
    }
  }
  @container (width < 560px) {
    .logo {
      display: none;
    }
    .name {
      flex: 1;
    }
    .status:not(.warning) {
      display: none;
    }
    .status {
      flex: 1 0 100%;
      order: 1;
      text-align: start;
    }
  }
`;
